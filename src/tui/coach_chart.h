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

/* Black's chance after each move, over a row that marks the mistakes and the move at `index`. Each
 * column is a TARGET_ITEM with a move's index. */
void chart_draw_review(rect area, const review *r, int index);

#endif
