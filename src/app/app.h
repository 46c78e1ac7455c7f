/* The mid-end. It owns the activities, the settings and every decision about them. A front end
 * waits with app_wait, shows what app_describe gives it, and passes input on with app_run. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/activity.h"
#include "app/front_end.h"

typedef struct {
    say_kind kind;
    char *text;
} unsaid_message;

struct app {
    const front_end *front;
    void *view; /* the front end's own state, while it runs */

    activity *game, *top; /* the two ends of the stack */
    bool done;            /* the user has quit */

    settings setup;          /* its terms are those of the next new game */
    computer_setup computer; /* limits and seed; the level is the setup's */
    uint64_t seeds_used;
    keymap keys;
    bool numbers_stones;

    bool ascii, no_color;
    bool kiosk; /* no file names, no outside commands */

    sound *sound; /* may be NULL; the app frees it */
    bool bell;    /* the front end is to ring the terminal's bell, and clear this */

    char *folder; /* of the archive; NULL if there is no home */

    const char *visitor_code;           /* on a kiosk: what brings the visitor back, or NULL */
    const char *(*kiosk_warning)(void); /* on a kiosk: gives a sentence when there is one */

    buffer last_said; /* the latest message, other than narration */

    /* For app's top alone. */
    aid *aids;
    struct work *works;
    uint64_t serials;
    bool is_catching_up;
    action_id costly; /* the action whose cost is being asked about */
    bool is_costly_word;
    ARRAY(unsaid_message) unsaid; /* until the front end runs */
    ARRAY(play *) unsaved;        /* the boards of closed activities that could not be saved */
};

/* Defaults throughout, and no activity yet. The caller may then change any field above. */
void app_init(app *a, const front_end *front);
void app_free(app *a);

/* The front end begins to run, with this state of its own; or with NULL has ended. */
void app_attach(app *a, void *view);

/* The board of the top activity. */
static inline play *app_board(const app *a)
{
    return a->top->play;
}

/* ---- Actions. ---- */

/* Runs the action as the top activity means it: app_run for a key, a click or a row of a list, and
 * app_run_word for a typed word. If it is not available, they say why. */
bool app_run(app *a, action_id id, const char *argument);
bool app_run_word(app *a, action_id id, const char *argument);
bool app_can(const app *a, action_id id);
bool app_can_by_word(const app *a, action_id id);

/* Translated, as the top activity has them. */
const char *app_label(const app *a, action_id id);
const char *app_help(const app *a, action_id id);

/* What a key does in the top activity, or ACTION_NONE; and an action's first key there, or 0. */
action_id app_action_of_key(const app *a, int key);
int app_key_of_action(const app *a, action_id id);

/* The action's key or word, such as "u"; and the start of a sentence that asks for it, such as
 * "Press u" or "Type undo". Both are valid to the end of the enclosing block. */
enum { APP_PROMPT_SIZE = 96 };
const char *app_prompt(const app *a, action_id id, char text[APP_PROMPT_SIZE]);
#define APP_KEY(a, id) (a)->front->name_action(a, id, (char[KEY_NAME_SIZE]){0})
#define APP_PROMPT(a, id) app_prompt(a, id, (char[APP_PROMPT_SIZE]){0})

/* For a condition: returns `holds`, and adds `otherwise` if it does not. */
bool action_needs(bool holds, buffer *why_not, const char *otherwise);

/* ---- The loop. ---- */

/* Waits for the caller's descriptors, the players, any work or `timeout_ms` (-1: no limit). */
enum { APP_MOST_CALLER_FDS = 4 };
void app_wait(app *a, struct pollfd *fds, int count, int timeout_ms);

/* Tells of what has happened on the boards. app_update also finishes the work that has ended, and
 * brings the activities up to date. */
void app_catch_up(app *a);
void app_update(app *a);

/* Fills in the top activity's page, after app_update. */
void app_describe(const app *a, page *out);

/* Whether an answer is being worked out, other than a move of the game. */
bool app_is_busy(const app *a);

/* Asks for that answer now, as far as it has got; false if there is none to ask for. */
bool app_hurry(app *a);

/* Stops the clocks of a local game and the sound while the program is suspended. */
void app_hold(app *a, bool held);

/* Tries once more to save every board, and calls `unsaved`, unless it is NULL, for each that cannot
 * be. True if all are saved. */
bool app_save_again(app *a, void (*unsaved)(const app *a, const play *p));

/* ---- Settings. ---- */

/* Takes the user's settings from `wanted`, follows them and remembers those that have changed. */
void app_prefer(app *a, const settings *wanted);
void app_follow_settings(app *a);
void app_play_sound(app *a, synth_piece effect);

#endif
