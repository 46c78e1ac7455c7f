/* Beside the game's board: the players and their clocks, the moves, the comment and the chat. */
#ifndef TUI_PANEL_H
#define TUI_PANEL_H

#include "tui/view.h"

/* A move in the list is a TARGET_ITEM with the move's number. */
void panel_draw(tui *t, rect room, const char *chat);

/* A mode's text in place of all that. */
void panel_draw_text(tui *t, rect room, const char *text);

/* For a screen without a panel: adds both clocks, or without clocks the last move. */
void panel_add_summary(buffer *out, const play *p);

#endif
