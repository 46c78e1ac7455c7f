/* The pictures on the screen, which curses knows nothing of. A frame lays tiles over its text, and
 * only what differs from the last frame is sent. Text that is drawn later cuts them away. */
#ifndef TUI_PICTURES_H
#define TUI_PICTURES_H

#include "tui/board/point_look.h"
#include "tui/layout.h"

/* Each lays one tile. */
void pictures_put(rect area, point_look point);
void pictures_put_margin(rect area, const char *coordinate);

/* Lays only the characters at the tile's four corners. */
void pictures_put_corners(rect area, point_look point);

/* The terminal may have lost its sixels, so the next frame sends them all. */
void pictures_doubt(void);

/* For draw.c. */
void pictures_begin(void);
void pictures_cover(rect area);
void pictures_dim(void);
void pictures_refresh(void); /* in place of curses' own refresh */
void pictures_free(void);

#endif
