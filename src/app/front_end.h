/* What the mid-end asks of a front end, besides showing the page. A front end gathers arguments and
 * shows results; whatever is decided, is decided in app. All texts are translated already. */
#ifndef APP_FRONT_END_H
#define APP_FRONT_END_H

#include "app/page.h"
#include "app/settings/settings.h"

typedef enum {
    /* Answers to what the user has just done. */
    SAY_NOTE,
    SAY_GOOD,
    SAY_BAD,
    /* These come unasked, and should outlast the next move. */
    SAY_NEWS,
    SAY_WARNING,
    /* Tells what the page now shows, such as a stone, for somebody who cannot see it. */
    SAY_NARRATION
} say_kind;

typedef enum {
    ASK_LINE,
    ASK_LINES,
    ASK_FILE_NAME,
    ASK_YES_OR_NO,
    ASK_IF_MEANT,   /* yes or no, after a key that may have slipped; a typed word is not asked about
                     */
    ASK_IF_WORTH_IT /* yes or no, about a cost; a person is asked, but a script is not */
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
    const char *group;             /* the title of the group that it starts, or NULL */
    bool is_done;                  /* it has a star: a lesson finished, an opponent beaten */
} listing_row;

/* Rows to pick from. Start from {0} and a title; the texts named here must last. */
typedef struct {
    const char *title, *if_empty;
    bool is_menu;         /* plain mode gives each row's word; otherwise it numbers the rows */
    bool is_returned_to;  /* by going back from a dialog that one of its rows has opened */
    bool is_numbered;     /* on the screen too */
    const char *in_words; /* what plain mode ends with, or NULL */
    buffer read_as;       /* unless it is empty, plain mode reads this in place of the rows */
    const char *question; /* if not NULL, an argument for `typed` may be typed instead */
    action_id typed;
    bool takes_file_name;
    action_id remove; /* if there is one, it deletes the row whose argument it is given */
    bool (*preview)(const char *argument, scene *out); /* may be NULL */
    int selected;
    ARRAY(listing_row) rows;
    const char *next_group; /* for listing_add */
} listing;

/* A form of the settings from `first` to the last of its scope. */
typedef struct {
    const char *title;
    setting_id first;
    bool (*apply)(app *a, const settings *wanted); /* without it, each change is made on the spot */
    void (*add_note)(setting_id selected, const settings *s, buffer *out); /* may be NULL */
    setting_set rare; /* these wait under "More", unless one of them is in use */

    /* In plain mode the settings come with the word, so no form is shown: this is called. */
    action_handler *in_words;
    const char *argument;
} form_request;

/* Pages to be read at leisure. Only their titles and sections are used. */
enum { DOCUMENT_MOST_PAGES = 4 };
typedef struct {
    buffer title;
    int count;
    page pages[DOCUMENT_MOST_PAGES];
} document;

typedef struct {
    action_place place;              /* which rows of the table of actions it has */
    action_handler *const *handlers; /* its own, by action_id */

    /* How the user asks for an action: its key or its word, and "Press u" or "Type undo". */
    const char *(*name_action)(const app *a, action_id id, char text[KEY_NAME_SIZE]);
    void (*add_prompt)(buffer *out, const char *name);

    /* Defaults that suit it. */
    bool has_cursor;
    bool keeps_aids;      /* threats or an analysis stay on and follow the board */
    bool nudges_first;    /* a hint gives the move only when asked again */
    bool studies_trees;   /* an unfinished file with variations opens on the study board */
    bool lists_unasked;   /* a list may open by itself, where otherwise a message names its word */
    bool remembers_terms; /* of the last game, for the next start */
    int pace_ms;          /* the least time that the computer takes, if the user wants a pause */
    int64_t analysis_ms;  /* the usual limit of an analysis */
    int list_rows;        /* how many rows of a long list to give at a time */

    /* These are called only while it runs. `list` and `show` take their argument over. */
    void (*say)(app *a, say_kind kind, const char *text);
    void (*ask)(app *a, const question *q);
    void (*list)(app *a, listing *l);
    void (*show)(app *a, document *d);
    void (*form)(app *a, const form_request *request);
    void (*copy)(app *a, const char *label, const char *text); /* hands the user a text to paste */
} front_end;

/* The row is valid until the next is added. */
listing_row *listing_add(listing *l, const char *label, action_id id, const char *argument,
                         const char *note);

/* The next row that is added starts a group. The title must last, and may be "". */
void listing_start_group(listing *l, const char *title);

/* Adds a row to a menu, if the action is available. `label` and `note` are NULL for its own. */
void listing_offer(listing *l, const app *a, action_id id, const char *argument, const char *label,
                   const char *note);
void listing_free(listing *l);

document *document_new(const char *title);
page *document_add_page(document *d, const char *title);
void document_free(document *d);

/* For handlers. Each returns false if it tells of a refusal, so a handler can return it. What has
 * happened on the boards is told first. */
bool app_say(app *a, say_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool app_ask(app *a, question q);
bool app_list(app *a, listing *l);
bool app_show(app *a, document *d);
bool app_show_text(app *a, const char *title, const char *text);
bool app_form(app *a, form_request request);
bool app_copy(app *a, const char *label, const char *text);

/* Says `text`, if there is any, and frees it. app_report says it as a note or as a refusal, and
 * returns `done`. */
void app_tell(app *a, say_kind kind, buffer *text);
bool app_report(app *a, bool done, buffer *text);

/* Says each line as a warning. */
void app_warn(app *a, const char *lines);

/* Reads the call's argument as a number from `low` up, or says that it is none. */
bool app_read_number(const action_call *call, int low, int *number);

/* Reads a point of the top activity's board, or says why `text` is none. An empty text means the
 * point under the cursor. */
bool app_read_point(app *a, const char *text, gmk_point *at);

/* Adds the path, with "~/" standing for the home. */
void app_expand_path(const char *typed, buffer *path);

#endif
