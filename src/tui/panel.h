/* Beside the game's board: the players and their clocks, the moves, the comment and the chat. */
#ifndef TUI_PANEL_H
#define TUI_PANEL_H

#include "tui/view.h"

/* A move in the list is a TARGET_ITEM with the move's number. */
void panel_draw(tui *t, rect room, const char *chat);

/* Adds both clocks in a few columns, for a screen without a panel; nothing if there are none. */
void panel_add_clocks(buffer *out, const play *p);

#endif
