/* The pictures that a terminal would be showing, found by decoding all that a program has sent. A
 * fault in a picture's encoding fails the test. */
#ifndef TUI_DISPLAY_H
#define TUI_DISPLAY_H

#include "support/screen.h"

enum { DISPLAY_CELL_WIDTH = 10, DISPLAY_CELL_HEIGHT = 20, NO_PICTURE = -1 };

/* What terminals say of themselves, for screen_options. */
#define AS_SIXEL "\033[6;20;10t\033[?62;4;22c"
#define AS_KITTY "\033_Gi=31;OK\033\\\033[6;20;10t\033[?62c"
#define AS_VTE "\033[>65;7006;1c\033[?65;1;9c"

typedef struct {
    int width, height; /* in pixels */
    int32_t *pixels;   /* 0xRRGGBB or NO_PICTURE, row by row */
    int pictures;      /* sixels, or kitty's images, that were sent */
} display;

/* Replays the program's output on a screen of the size that it has now. Text wipes a sixel off its
 * cell, while a kitty image stays until it is deleted. */
display display_of(screen *s);
void display_free(display *d);

int32_t display_at(const display *d, int x, int y);
int display_count_pictured_cells(const display *d);

#endif
