/* Drawing a page: the title, the board, the panel, the status and the row of controls. */
#ifndef TUI_STAGE_H
#define TUI_STAGE_H

#include "tui/view.h"

/* The stones of a five light up one after another, this far apart. */
enum { STAGE_LIGHT_MS = 90, STAGE_LIGHTS = 6 };

/* May add sections to the page, for what the status has no room for. A ghost stone stands at
 * `hover`, which may be POINT_PASS, if the page shows no cursor. */
void stage_draw(tui *t, page *p, gmk_point hover);

/* For a prompt: clears at least `rows` in the status's place, growing up over the board. */
rect stage_take_status(tui *t, int rows);

/* For a prompt: draws the bottom row, which is left empty under any dialog. */
void stage_draw_keys(tui *t, const control *keys);

/* For a dialog: draws buttons from the top left of `room`. */
void stage_draw_buttons(rect room, const control *buttons);

#endif
