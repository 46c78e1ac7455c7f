/* What every screen with a board has: a title, the board, room for a panel, a status and keys. */
#ifndef TUI_STAGE_H
#define TUI_STAGE_H

#include "tui/view.h"

/* Texts are translated, and may be NULL. */
typedef struct {
    const scene *scene;
    const char *title;
    const char *status; /* wrapped; t->message follows it */
    look status_look;
    bool names_cursor;      /* after the status, if there is room */
    const char *aside;      /* a few words at the right of the keys, where there is no panel */
    const control *keys;    /* for the bottom row, before help and quit; as many as fit */
    const control *buttons; /* for the foot of the panel */
} stage;

/* Returns what is left of the panel; it has no height where the screen is too narrow. */
rect stage_draw(tui *t, const stage *s);

/* For a prompt: clears at least `rows` in the status's place, growing up over the board. */
rect stage_take_status(tui *t, int rows);

/* For a prompt: draws the bottom row, which is left empty under any dialog. */
void stage_draw_keys(tui *t, const control *keys);

/* Draws buttons from the top left of `room`, and returns the rows that they took. */
int stage_draw_buttons(rect room, const control *buttons);

typedef enum { STEER_NONE, STEER_MOVED, STEER_CHOSEN } steer;

/* Moves t->cursor over a board of `size` by keys, clicks and typed points. STEER_CHOSEN: the user
 * wants a stone at the cursor. */
steer stage_steer(tui *t, const input *in, int size);

#endif
