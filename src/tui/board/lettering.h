/* Writing on a picture, in a font of pen strokes that takes any size. A terminal's own text cannot
 * stand in the middle of a stone, and under sixel not on a picture at all. */
#ifndef TUI_LETTERING_H
#define TUI_LETTERING_H

#include <stdbool.h>

#include "tui/board/canvas.h"

/* Whether the font has every character: it has the letters, digits and commoner signs of ASCII. */
bool lettering_has(const char *text);

typedef struct {
    canvas_point centre;
    float height;     /* of a capital, in pixels */
    float most_width; /* a longer text is narrowed */
    float weight;     /* the pen's width, as a share of the height */
    rgb color;
    bool keeps_baseline; /* as its neighbours in a row do; otherwise it is centred by its ink */
} lettering;

void lettering_write(canvas *c, const char *text, lettering how);

#endif
