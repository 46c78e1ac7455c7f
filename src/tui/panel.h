/* Beside the board: the players and their clocks, and the page's sections. */
#ifndef TUI_PANEL_H
#define TUI_PANEL_H

#include "app/page.h"
#include "tui/layout.h"

void panel_draw(const page *p, rect room);

/* For a screen without a panel: adds both clocks, or without clocks the last move. */
void panel_add_summary(buffer *out, const page *p);

#endif
