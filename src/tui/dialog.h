/* Where a dialog stands: beside the board, which then stays in sight, or else in the middle. */
#ifndef TUI_DIALOG_H
#define TUI_DIALOG_H

#include "tui/view.h"

/* The inside width to lay a dialog out in: what there is beside the board, up to `most`, if that is
 * at least `least`; and otherwise as much of `most` as the screen has. */
int dialog_width(const tui *t, int least, int most);

/* Draws the frame, shrunk to fit the screen, and returns the room inside it. */
rect dialog_draw(const tui *t, int width, int height, const char *title);

#endif
