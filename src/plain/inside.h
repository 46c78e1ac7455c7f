/* What the files of plain mode share. */
#ifndef PLAIN_INSIDE_H
#define PLAIN_INSIDE_H

#include "app/app.h"
#include "text/progress_bar.h"

/* A text that has been read out, and is not read again while it stays on its activity's page. */
typedef struct {
    uint64_t activity, edition;
    char *text;
} read_text;

/* Start from {0}. */
typedef struct {
    ARRAY(read_text) read;
    buffer status;
    uint64_t moment; /* of the page that the status was on */
    progress bar;
    bool has_bar;
} page_reader;

typedef struct {
    app *app;
    page_reader reader;
    bool has_person; /* at the keyboard, and not a script */
    bool has_spoken; /* a message, since the loop last looked */

    /* A question that the next line answers: what a yes does, with what, and the words for a no. */
    action_handler *on_yes;
    buffer subject, on_no;
    uint64_t asker; /* the serial of the activity that asked */
} plain;

#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    action_handler plain_##handler;
#define PLAIN SHOW
#define DO(...)
#define KEYED(...)
#define SCREEN(...)
#include "app/actions.def"

/* Prints `text`, if there is any, with `prefix` before each of its lines. */
void plain_print(const char *prefix, const char *text);
void plain_say(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints what is for the ear in a section. */
void plain_print_section(const page_section *s);

/* Reads out what has changed on the page or, while work goes on, shows its progress. */
void page_reader_follow(page_reader *r, const app *a);
void page_reader_free(page_reader *r);

/* The action that a line's first word names, with what follows the word; ACTION_PLACE for a point,
 * and ACTION_NONE for anything else. */
action_id plain_parse(const char *line, const char **argument);
void plain_obey(plain *talk, const char *line);

#endif
