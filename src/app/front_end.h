/* What the mid-end asks of a front end. A front end gathers arguments and shows results; whatever
 * is decided, is decided in app. All texts are translated already. */
#ifndef APP_FRONT_END_H
#define APP_FRONT_END_H

#include "app/actions.h"
#include "app/settings/settings.h"
#include "app/settings/terms.h"

typedef enum { SAY_NOTE, SAY_GOOD, SAY_BAD } say_kind;

typedef enum {
    ASK_LINE,
    ASK_LINES,
    ASK_FILE_NAME,
    ASK_YES_OR_NO,
    ASK_IF_MEANT /* yes or no, after a key that may have slipped; a typed word is not asked about */
} question_kind;

/* Texts are copied, and but for `text` may be NULL. In plain mode an argument comes with its word,
 * so a question for one is not asked: `in_words` is printed instead. */
typedef struct {
    question_kind kind;
    const char *text, *in_words;
    const char *start;    /* what is typed already */
    const char *fallback; /* the answer if nothing is typed, and the argument of a yes */
    const char *note;
    size_t limit;         /* in bytes */
    action_handler *then; /* gets the answer as its argument; never called on no or Escape */
} question;

typedef struct {
    char *label, *argument, *note; /* the note is shown while the row is selected */
    action_id action;              /* picking the row runs it, with the argument */
} listing_row;

/* Rows to pick from. Start from {0} and a title; the texts named here must last. */
typedef struct {
    const char *title, *if_empty;
    bool is_menu;         /* plain mode gives each row's word; otherwise it numbers the rows */
    const char *in_words; /* what plain mode ends with, or NULL */
    const char *question; /* if not NULL, an argument for `typed` may be typed instead */
    action_id typed;
    bool takes_file_name;
    action_id remove; /* if there is one, it deletes the row whose argument it is given */
    bool (*preview)(const char *argument, gmk_game **game); /* may be NULL; the caller frees it */
    int count, selected;
    buffer rows;
} listing;

/* A form of the terms from `first` to the last of its scope. Without `apply`, each change is made
 * on the spot. */
typedef struct {
    const char *title;
    setting_id first;
    bool (*apply)(app *a, const settings *wanted);
} form_request;

/* What plain mode says again, where a screen simply shows it. */
typedef enum { RESTATE_STATUS, RESTATE_COMMENT, RESTATE_NODE, RESTATE_GAME } restatement;

/* The first member of each front end's own struct. */
typedef struct front_end front_end;
struct front_end {
    action_handler *const *handlers; /* by action_id */
    void (*say)(front_end *self, say_kind kind, const char *text);
    void (*ask)(front_end *self, const question *q);
    void (*list)(front_end *self, listing *l); /* takes it over */
    void (*page)(front_end *self, const char *title, const char *text);

    /* These two may be NULL. */
    void (*form)(front_end *self, const form_request *request);
    void (*restate)(front_end *self, restatement what);
};

void listing_add(listing *l, const char *label, action_id id, const char *argument,
                 const char *note);

/* Adds a row to a menu, if the action is available. `label` and `note` are NULL for its own. */
void listing_offer(listing *l, const app *a, action_id id, const char *argument, const char *label,
                   const char *note);
const listing_row *listing_get(const listing *l, int index);
void listing_free(listing *l);

/* For handlers. Each returns false if it tells of a refusal, so a handler can return it. */
bool app_say(app *a, say_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool app_ask(app *a, question q);
bool app_list(app *a, listing *l);
bool app_page(app *a, const char *title, const char *text); /* to be read at leisure */
bool app_restate(app *a, restatement what);

/* Says `text`, if there is any, as a note or as a refusal; frees it and returns `done`. */
bool app_report(app *a, bool done, buffer *text);

/* Reads the call's argument as a number from `low` up, or says that it is none. */
bool app_read_number(const action_call *call, int low, int *number);

#endif
