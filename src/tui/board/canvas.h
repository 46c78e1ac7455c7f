/* Drawing smooth shapes on a small picture. Places are in pixels from the top left corner, so the
 * middle of the first pixel is at 0.5, 0.5. */
#ifndef TUI_CANVAS_H
#define TUI_CANVAS_H

#include <stdint.h>

typedef uint32_t rgb; /* 0xRRGGBB */

typedef struct {
    float x, y;
} canvas_point;

typedef struct {
    int width, height;
    rgb *pixels; /* row by row */
} canvas;

/* All that lies within `radius` of a line, or of a level rectangle with these opposite corners. A
 * line of no length makes a disc. */
typedef struct {
    canvas_point from, to;
    float radius;
    enum { FIGURE_LINE, FIGURE_BOX } kind;
} figure;

/* Zero is the default for all but the colour and the opacity. */
typedef struct {
    rgb color;
    float opacity;
    float outline; /* only so many pixels within the edge are painted */
    float blur;    /* the edge fades over so many more pixels */
    /* The colour turns to `shine` towards the place `light`, from `reach` pixels away. */
    rgb shine;
    canvas_point light;
    float reach;
} brush;

static inline figure figure_disc(canvas_point centre, float radius)
{
    return (figure){centre, centre, radius, FIGURE_LINE};
}

rgb rgb_mix(rgb from, rgb to, float share);

canvas canvas_new(int width, int height, rgb color);
void canvas_free(canvas *c);

/* Paints the union of the shapes, so that no pixel gets two coats. */
void canvas_paint_all(canvas *c, const figure *figures, int count, brush with);
void canvas_paint(canvas *c, figure one, brush with);

#endif
