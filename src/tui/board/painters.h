/* The ways to paint a board's points. Each paints all of the layout's `board`. */
#ifndef TUI_PAINTERS_H
#define TUI_PAINTERS_H

#include "tui/board/point_look.h"
#include "tui/layout.h"
#include "tui/theme.h"

void paint_plain(board_view shown, const layout *l);
void paint_large(board_view shown, const layout *l);
void paint_pictures(board_view shown, const layout *l);

/* The characters of a label that a picture of a point can hold, in a cell of this size. */
int pictures_label_room(int columns, int rows);

/* ---- What they share, in characters. ---- */

/* The tint behind a point, the cursor apart. */
int paint_shade(const point_look *point);

/* The sign for a point of the grid, when that is one character. */
const char *paint_crossing(const point_look *point);

/* A stone's colour as ink, and as paper to write on. */
style paint_stone_ink(gmk_color color, int shade);
style paint_stone_body(gmk_color color, int shade);

/* Writes the point's label or sign in the middle of `face`, which is one row; false if it has none.
 */
bool paint_label(const point_look *point, const scene *s, rect face, int shade);

/* Fills the board, and writes the coordinates for points that stand at this offset in their cell.
 */
void paint_margins(const layout *l, int size, int across, int down);

/* Steps `at` through the points in sight. Start from POINT_PASS. */
bool paint_next(const layout *l, gmk_point *at, rect *cell);

#endif
