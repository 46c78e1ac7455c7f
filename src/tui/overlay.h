/* An overlay is a view that is not on the stack, and adds to the game's own. Besides `watch`,
 * `update`, `hear` and `destroy`, it has:
 *
 *     follow     the board has changed, or t->advises has; also called by overlay_refresh
 *     decorate   marks the board, if t->advises
 *     panel      takes rows of the panel, likewise
 *     brief      adds a few words instead, on a screen without a panel
 */
#ifndef TUI_OVERLAY_H
#define TUI_OVERLAY_H

#include "tui/view.h"

/* The one overlay with these operations: `size` bytes that start with a view, and are zero at the
 * first call. NULL, with that said, if memory ran out. */
view *overlay_get(tui *t, const view_ops *ops, size_t size);

/* After an overlay has been switched on or off. Says why, if it can show nothing yet. */
bool overlay_refresh(tui *t, view *v, bool is_on);

void overlays_follow(tui *t);
void overlays_say_briefly(tui *t);
void overlays_decorate(tui *t, scene *s);
void overlays_draw(tui *t, rect *room);

#endif
