/* The pictures on the screen, which curses knows nothing of. A frame lays tiles over its text, and
 * only what differs from the last frame is sent. Text that is drawn later cuts them away. */
#ifndef TUI_PICTURES_H
#define TUI_PICTURES_H

#include "tui/board/point_look.h"
#include "tui/layout.h"

/* Each lays one tile, which is left out unless it lies wholly on the screen. */
void pictures_put(rect area, point_look point);
void pictures_put_margin(rect area, const char *coordinate);

/* The terminal may have lost what it was showing, so the next frame sends every picture. */
void pictures_doubt(void);

/* For draw.c. */
void pictures_begin(void);
void pictures_cover(rect area);
void pictures_dim(void);
void pictures_refresh(void); /* in place of curses' own refresh */
void pictures_free(void);

#endif
