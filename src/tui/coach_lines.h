/* Live analysis on the game's screen: the best moves, their lines and the chances. */
#ifndef TUI_COACH_LINES_H
#define TUI_COACH_LINES_H

#include "engine/engine.h"
#include "tui/view.h"

/* An answer without lines is a search that has only just begun. */
void lines_mark(const engine_answer *answer, scene *s);

/* Takes rows from `room`. */
void lines_draw(const engine_answer *answer, gmk_color to_move, rect *room);

/* The same in a few words, for a screen without a panel. */
void lines_add_brief(const engine_answer *answer, buffer *out);

#endif
