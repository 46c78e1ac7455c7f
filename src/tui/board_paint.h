/* Painting a scene in the best way that the terminal has, or the way that the user chose. */
#ifndef TUI_BOARD_PAINT_H
#define TUI_BOARD_PAINT_H

#include "tui/board/point_look.h"
#include "tui/layout.h"

/* The columns that a cell's face needs, if the cell is one row high. */
int board_label_width(const scene *s);

/* Whether the stones grow with their cells. */
bool board_can_grow(void);

void board_paint(board_view shown, const layout *l);

/* As much of the board as fits, around the last move, with no coordinates. */
void board_paint_small(const scene *s, rect area);

/* A few stones, to show the theme and the kind of stones that are chosen. */
enum { BOARD_SAMPLE_COLUMNS = 15, BOARD_SAMPLE_ROWS = 3 };
void board_paint_sample(int x, int y);

#endif
