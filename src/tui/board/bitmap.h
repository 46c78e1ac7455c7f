/* A picture of few colours, and the two forms in which terminals take one. */
#ifndef TUI_BITMAP_H
#define TUI_BITMAP_H

#include "base/buffer.h"
#include "tui/board/canvas.h"
#include "tui/layout.h"

/* Enough for a shaded stone with a smooth edge. Each one more costs bytes on the wire. */
enum { BITMAP_MOST_COLORS = 32 };

typedef struct {
    int width, height, color_count;
    rgb colors[BITMAP_MOST_COLORS];
    uint8_t *pixels; /* indexes of colours, row by row */
} bitmap;

/* Colours that fill large areas are kept exactly, so that neighbouring tiles match. */
bitmap bitmap_from_canvas(const canvas *c, int most_colors);
void bitmap_free(bitmap *b);

/* Adds the whole control sequence that draws this part of it at the terminal's cursor. */
void bitmap_add_sixel(buffer *out, const bitmap *b, rect part);

void bitmap_add_png(buffer *out, const bitmap *b);

#endif
