/* Painting a scene with characters. */
#ifndef TUI_BOARD_PAINT_H
#define TUI_BOARD_PAINT_H

#include "app/scene.h"
#include "tui/layout.h"

/* A scene, and what the screen adds to it. */
typedef struct {
    const scene *scene;
    gmk_point cursor; /* POINT_PASS for none */
    int unlit;        /* how many stones of a five are yet to light up */
} board_view;

/* The columns that a cell's face needs. */
int board_label_width(const scene *s);

void board_paint(board_view shown, const layout *l);

/* As much of the board as fits, around the last move, with no coordinates. */
void board_paint_small(const scene *s, rect area);

#endif
