/* A mode is another use of the board than playing a game: puzzles, say. It lasts until the user
 * starts or opens a game. */
#ifndef APP_MODE_H
#define APP_MODE_H

#include "app/controls.h"
#include "app/marks.h"
#include "play/events.h"

typedef struct mode mode;

/* While the mode lasts, the key and the word of `typed` run `meant`. A list ends with {0}. */
typedef struct {
    action_id typed, meant;
} action_alias;

/* Any but `destroy` may be NULL. None may block. */
typedef struct {
    const action_alias *aliases;

    /* Around every poll. Returns a descriptor to wait for while the mode works, or else -1. */
    int (*update)(mode *self, app *a);
    void (*hear)(mode *self, app *a, const play_event *event);

    /* Each returns false to leave the matter to the game. */
    bool (*status)(const mode *self, const app *a, buffer *out);
    bool (*controls)(const mode *self, const app *a, controls *keys, controls *buttons);

    void (*destroy)(mode *self);

    /* Sees each action that is available, before its handler; on true, the handler is not run. A
     * point that is clicked or typed, or is under the cursor on Enter, comes as ACTION_PLACE. */
    bool (*intercept)(mode *self, const action_call *call);

    /* A title, and a text that lasts: the screen shows it in place of the players and the moves. */
    void (*describe)(const mode *self, const app *a, buffer *title, buffer *text);
    void (*mark)(const mode *self, const app *a, board_marks *marks);
} mode_ops;

/* The first member of each mode's own struct. */
struct mode {
    const mode_ops *ops;
    /* Unless it is ACTION_NONE, Enter runs this and places no stone; so does an empty line. */
    action_id on_enter;
};

/* Ends the mode that there is, and takes `m` over; NULL for none. */
void app_set_mode(app *a, mode *m);

#endif
