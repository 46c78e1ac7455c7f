/* The picture of one point, or of a piece of the board's margin. Tiles fit edge to edge. */
#ifndef TUI_TILE_H
#define TUI_TILE_H

#include "app/settings/settings.h"
#include "tui/board/canvas.h"
#include "tui/board/point_look.h"

/* All bytes, as point_look is. Two that are equal make the same picture. */
typedef struct {
    point_look point;
    uint8_t columns, rows; /* of characters */
    uint8_t theme;         /* a theme_id */
    bool is_margin;        /* its label is a coordinate */
    bool is_dimmed;
} tile;

/* How many characters of a label can be read on a tile of this many pixels. */
int tile_label_room(int width, int height);

/* `width` and `height` are those of one character, in pixels. */
canvas tile_draw(const tile *t, int width, int height);

#endif
