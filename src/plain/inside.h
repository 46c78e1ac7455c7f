/* What the files of plain mode share. */
#ifndef PLAIN_INSIDE_H
#define PLAIN_INSIDE_H

#include "app/game/status.h"

typedef struct {
    front_end front;
    app *app;
    /* A question that the next line answers: what a yes does, with what, and the words for a no. */
    action_handler *on_yes;
    buffer subject;
    const char *on_no;
} plain;

#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    action_handler plain_##handler;
#define PLAIN SHOW
#define DO(...)
#define SCREEN(...)
#include "app/actions.def"

/* Makes `talk` the app's front end; free its `subject` afterwards. */
void plain_attach(plain *talk, app *a);

/* Prints `text`, if there is any, with `prefix` before each of its lines; then frees it. */
void plain_print(const char *prefix, buffer *text);
void plain_say(const char *format, ...) PRINTF_LIKE(1, 2);

/* While they are caught, a signal ends the dialogue in good order, at its next wait. */
void plain_catch_signals(bool caught);

/* The action that a line's first word names, with what follows the word; ACTION_PLACE for a point,
 * and ACTION_NONE for anything else. */
action_id plain_parse(const char *line, const char **argument);
void plain_obey(plain *talk, const char *line);

void plain_restate(front_end *self, restatement what);

#endif
