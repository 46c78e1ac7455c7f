/* Where things go on a screen of any size. A large one gets larger cells; a small one loses its
 * trimmings, then the panel, and then the board scrolls. */
#ifndef TUI_LAYOUT_H
#define TUI_LAYOUT_H

#include "core/board.h"

typedef struct {
    int x, y, width, height;
} rect;

static inline bool rect_has(rect r, int x, int y)
{
    return x >= r.x && y >= r.y && x < r.x + r.width && y < r.y + r.height;
}

/* What the two have in common. */
rect rect_within(rect a, rect b);

/* Cuts up to `rows` off the top or the bottom of `r`, and returns them. */
rect rect_take_top(rect *r, int rows);
rect rect_take_bottom(rect *r, int rows);

typedef struct {
    int width, height; /* of the screen */
    int size;          /* of the board */
    int label_width;   /* the columns that a cell's face should have */
    bool large_stones; /* stones grow with their cells; otherwise a cell is one row */
    gmk_point focus;   /* must be in sight */
    int status_rows;   /* that the status must have, even at the cost of scrolling the board */
    bool is_picture;
} layout_request;

/* A cell is one column shared with its left neighbour, and then its face. */
typedef struct {
    rect title, board, panel, status, keys; /* a part that is left out has no height */
    rect cells;                             /* within `board`, without the coordinates */
    int cell_width, cell_height;
    int columns, rows; /* of the board that are in sight */
    gmk_point corner;  /* the point at the top left */
} layout;

/* Start from {0}. The board scrolls as little as it can from where `l` had it. */
void layout_update(layout *l, layout_request request);

/* The cell of a point; false if it is out of sight. */
bool layout_cell(const layout *l, gmk_point at, rect *cell);

/* The point under a place on the screen; false if there is none. */
bool layout_point(const layout *l, int x, int y, gmk_point *at);

#endif
