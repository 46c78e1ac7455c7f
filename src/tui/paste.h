/* Tells a paste from typing on a terminal that does not bracket its pastes. A slow link also
 * delivers keys together, so keys that come at once count as typed if they read as play: cursor
 * moves, a stone, an undo, a typed point. */
#ifndef TUI_PASTE_H
#define TUI_PASTE_H

#include "app/actions.h"
#include "tui/decoder.h"

/* Start from {0}. */
typedef struct {
    int64_t until_ms; /* whatever comes before this is more of the last paste */
} paste_watch;

/* Sets `pasted` on the keys of one read if they look like a paste. `in_text` says that they go to
 * a text field. */
void paste_mark(paste_watch *watch, decoded *burst, int count, const keymap *keys, bool in_text,
                int64_t now_ms);

#endif
