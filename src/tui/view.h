/* The screen is the top activity's page, with dialogs stacked over it. The top dialog gets the
 * input, or else the page does. The frame is drawn afresh after anything that happens. */
#ifndef TUI_VIEW_H
#define TUI_VIEW_H

#include "app/app.h"
#include "tui/draw.h"

typedef struct tui tui;
typedef struct view view;

typedef enum {
    INPUT_KEY,   /* `key` and the `action` bound to it; a control has only one of the two */
    INPUT_WHEEL, /* `key` is UI_KEY_UP or UI_KEY_DOWN */
    INPUT_POINT, /* `at` was clicked */
    INPUT_ITEM   /* a TARGET_ITEM was clicked: `item` is its value */
} input_source;

typedef struct {
    input_source kind;
    int key, item;
    action_id action;
    const char *argument; /* of a link that was clicked, or NULL */
    gmk_point at;
    bool pasted;    /* only for a view that takes text */
    bool secondary; /* by the right button */
} input;

/* Whether it is Escape, or the key that goes back or quits. */
bool input_goes_back(const input *in);

/* A dialog. */
typedef struct {
    bool takes_text; /* every key is its own, pastes included */
    void (*draw)(view *self, tui *t);
    bool (*handle)(view *self, tui *t, const input *in); /* false if it has no use for the input */
    void (*destroy)(view *self);                         /* frees the view itself too */
} view_ops;

/* The first member of each dialog's own struct. */
struct view {
    const view_ops *ops;
    view *below;
    uint64_t activity; /* the serial of the one that it was opened over, and closes with */
    bool closed;       /* it is destroyed before the next frame, so a view may close itself */
    bool waits; /* unseen, under one that it has opened: it closes with that, unless the user goes
                   back */
};

struct tui {
    app *app;
    view *top; /* NULL without a dialog */

    layout layout; /* of the last frame */
    int label_width;
    int last_key;   /* that the page was given */
    int64_t won_ms; /* when the five was made, while its stones light up; otherwise 0 */

    /* Shown until the next key that does something, or until so many more moves have been made. */
    buffer message;
    look message_look;
    int message_moves;
    bool is_message_seen; /* it has been in a frame */
};

#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    action_handler screen_##handler;
#define SCREEN SHOW
#define DO(...)
#define KEYED(...)
#define PLAIN(...)
#include "app/actions.def"

static inline tui *tui_of(const app *a)
{
    return a->view;
}

/* The dialogs that the mid-end describes. */
void tui_ask(app *a, const question *q);
void tui_open_list(app *a, listing *l);
void tui_open_document(app *a, document *d);
void tui_open_form(app *a, const form_request *request);

/* Adds a zeroed dialog of `size` bytes. */
void *tui_push(tui *t, const view_ops *ops, size_t size);

/* After an action that a dialog closed itself for has refused: opens it again, if its activity is
 * still there, and moves the reason to `error`. */
void tui_reopen(tui *t, view *v, buffer *error);

/* Gives input to the top dialog, or to the page. */
void tui_send(tui *t, const input *in);

void tui_say(tui *t, look kind, const char *text);

#endif
