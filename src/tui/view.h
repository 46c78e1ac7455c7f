/* The front end is a stack of views: the game at the bottom, and above it dialogs or screens that
 * take its place. The top one gets the input. All are polled, and the frame is drawn afresh after
 * anything that happens, so a view never asks for that. */
#ifndef TUI_VIEW_H
#define TUI_VIEW_H

#include "app/app.h"
#include "tui/draw.h"
#include "tui/scene.h"

typedef struct tui tui;
typedef struct view view;

typedef enum {
    INPUT_KEY,   /* `key` and the `action` bound to it; a button has only one of the two */
    INPUT_WHEEL, /* `key` is UI_KEY_UP or UI_KEY_DOWN */
    INPUT_POINT, /* `at` was clicked or typed */
    INPUT_ITEM   /* a TARGET_ITEM was clicked: `item` is its value */
} input_source;

typedef struct {
    input_source kind;
    int key, item;
    action_id action;
    gmk_point at;
    bool pasted;    /* only for a view that takes text */
    bool secondary; /* by the right button */
} input;

/* Any operation may be NULL. None may block. */
typedef struct {
    bool is_dialog;  /* the view below it is drawn first */
    bool takes_text; /* every key is its own, pastes included */

    void (*draw)(view *self, tui *t);

    /* False leaves the input to the actions that work everywhere: those of GROUP_PROGRAM. */
    bool (*handle)(view *self, tui *t, const input *in);

    /* A descriptor to poll for reading, or -1. May lower `*deadline`, a time of clock_ms(). */
    int (*watch)(view *self, const tui *t, int64_t *deadline);

    /* Before every frame, whatever caused it. play_revision tells whether the board has changed. */
    void (*update)(view *self, tui *t);

    void (*hear)(view *self, tui *t, const play_event *event);

    /* For an overlay alone; see tui/overlay.h. */
    void (*follow)(view *self, tui *t);
    void (*decorate)(view *self, tui *t, scene *s);
    void (*panel)(view *self, tui *t, rect *room);
    void (*brief)(view *self, tui *t, buffer *out);

    /* Frees the view itself too. */
    void (*destroy)(view *self);
} view_ops;

/* The first member of each view's own struct. */
struct view {
    const view_ops *ops;
    view *below;
    bool closed;
};

struct tui {
    front_end front;
    app *app;
    view *top;

    /* For tui/overlay.c. */
    view *overlays;
    uint64_t revision; /* of the board that they follow */
    bool advises;      /* that board is in sight and open, and help is allowed */
    buffer passing;    /* their last message, which another may replace */

    bool numbered;
    gmk_point cursor;
    layout layout; /* of the last frame */
    int label_width;
    int64_t won_ms; /* when the five was made, while its stones light up; otherwise 0 */

    buffer message; /* see tui_say */
    look message_look;
    bool message_lasts;
};

#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    action_handler screen_##handler;
#define SCREEN SHOW
#define DO(...)
#define PLAIN(...)
#include "app/actions.def"

static inline tui *tui_of(const action_call *call)
{
    return (tui *)call->app->front;
}

/* Makes `t` the app's front end. */
void tui_attach(tui *t, app *a);

/* The dialogs that the mid-end describes, besides tui/prompt.h's. */
void tui_open_list(front_end *self, listing *l);
void tui_open_page(front_end *self, const char *title, const char *text);
void tui_open_form(front_end *self, const form_request *request);

/* Takes NULL too, for a view that memory ran out for, and then says so and returns false. */
bool tui_push(tui *t, view *v);

/* The view is destroyed before the next frame, so it may close itself. */
void tui_close(tui *t, view *v);

/* Gives input to the top view. */
void tui_send(tui *t, const input *in);

/* Shows a message under the board until the next key that does something, or the next move. */
void tui_say(tui *t, look kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* A `destroy` for a view that owns nothing. */
void view_free(view *self);

#endif
