/* Bars and graphs, from eighths of a cell down to ASCII. */
#ifndef TUI_COACH_CHART_H
#define TUI_COACH_CHART_H

#include "base/buffer.h"
#include "coach/review.h"
#include "tui/draw.h"

/* Adds `width` columns of text, filled from the left by `share`, from 0 to 1. */
void chart_add_bar(buffer *out, int width, double share);

/* One row: each side's stone and chance, and a bar between them. */
void chart_draw_chances(rect row, double black);

/* Who leads after each move, and by how much, over a row that marks the mistakes, the good moves
 * and the move at `index`, and a row of move numbers. Each column is a TARGET_ITEM with a move's
 * index. Returns the rows that it took: none if there are fewer than CHART_LEAST_ROWS. */
enum { CHART_LEAST_ROWS = 6 };
int chart_draw_review(rect area, const review *r, int index);

#endif
