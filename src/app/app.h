/* The mid-end. It owns the game, the settings and every decision about them; a front end runs its
 * actions, waits with app_wait, and shows its events (app_next_event). */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/front_end.h"
#include "app/mode.h"
#include "play/play.h"
#include "record/save_plan.h"

struct app {
    play *play;
    front_end *front; /* set while one runs */
    mode *mode;       /* NULL in an ordinary game */
    bool done;        /* the user has quit */

    settings setup;          /* its terms are those of the next new game */
    computer_setup computer; /* limits and seed; the level is the setup's */
    keymap keys;

    bool plain, ascii, no_color;
    bool scripted; /* plain mode's lines do not come from a terminal */
    bool kiosk;    /* no file names, no outside commands */

    sound *sound; /* may be NULL; the app frees it */
    bool bell;    /* the front end is to ring the terminal's bell, and clear this */

    char *folder;      /* of the archive; NULL if there is no home */
    bool offer_resume; /* a plain start: see app_can_resume */

    /* The game's file. The next three repeat it: its path or NULL, and which game is shown. */
    game_origin origin;
    const char *path;
    int game_number, game_count;
    const char *charset; /* of files, from --charset; or NULL */

    const char *analyst;                /* --analyst's command, or NULL */
    const char *visitor_code;           /* on a kiosk: what brings the visitor back, or NULL */
    const char *(*kiosk_warning)(void); /* on a kiosk: gives a sentence when there is one */

    /* Each of these is NULL until its feature is used. */
    struct friend_state *friend;
    struct analysis_session *analysis;
    void (*free_analysis)(struct analysis_session *);
    struct coaching *coaching;
    void (*free_coaching)(struct coaching *);

    /* For the mid-end alone. */
    buffer standing;     /* see app_standing */
    save_plan saving;    /* while its question waits for an answer */
    bool offer_charsets; /* once the game that was just opened is on the screen */
    uint64_t computers_made;
    enum { RESUME_UNKNOWN, RESUME_POSSIBLE, RESUME_IMPOSSIBLE } resume;
};

/* Defaults throughout, and an empty board. The caller may then change any field above. */
gmk_status app_init(app *a);
void app_free(app *a);

/* Runs the action, or what the mode means by it. If it is not available, says why. */
bool app_run(app *a, action_id id, const char *argument);
bool app_can(const app *a, action_id id);
action_id app_meaning(const app *a, action_id id);
action_id app_on_enter(const app *a); /* ACTION_PLACE, unless the mode says otherwise */

/* The action's key, or its word in plain mode; valid to the end of the enclosing block. */
const char *app_key_name(const app *a, action_id id, char text[KEY_NAME_SIZE]);
#define APP_KEY(a, id) app_key_name(a, id, (char[KEY_NAME_SIZE]){0})

/* For a condition: returns `holds`, and adds `otherwise` if it does not. */
bool action_needs(bool holds, buffer *why_not, const char *otherwise);

/* These say what is wrong, if anything is, and then return false. */
bool app_check(app *a, refusal why, gmk_point at);
bool app_read_point(app *a, const char *text, int size, gmk_point *at);
bool app_apply(app *a, const settings *wanted); /* starts a game on these terms */

/* Takes the user's settings from `wanted`, follows them and remembers those that have changed. */
void app_prefer(app *a, const settings *wanted);
void app_follow_settings(app *a);

/* The user's rating and streaks, in words. It is read once, and again after each game. */
const char *app_standing(app *a);

/* As play_wait, which it calls; also lets the mode work. */
void app_wait(app *a, struct pollfd *fds, int count, int timeout_ms);

/* Whether the computer or the mode is at work on an answer. */
bool app_is_busy(app *a);

/* Each of these returns false, and adds the reason to `error`, with the game unchanged. */

/* Starts a game as `a->setup` says. */
bool app_new_game(app *a, buffer *error);

/* Opens game `number` (from 1) of a file. A game of the archive goes on with its own seats, in its
 * own file; any other is never written to, and the user takes the side to move. */
bool app_open(app *a, const char *path, int number, buffer *error);
bool app_open_with(app *a, const char *path, const record_options *how, buffer *error);

/* Takes over a game that is already read, whether it succeeds or not. One that is over is browsed;
 * in any other the user takes the side to move, or if `side` is White the other one. A clock
 * that the game has stays. */
bool app_adopt(app *a, gmk_game *game, buffer *error);

/* The same for a typed list of moves, under the size and rule of the game on the board. */
bool app_open_moves(app *a, const char *moves);

/* Goes on with the latest unfinished game. */
bool app_resume(app *a, buffer *error);

/* Whether to offer that: `offer_resume`, no stone played yet, and there is such a game. */
bool app_can_resume(app *a);

/* Plays on from the position shown, the user taking the side to move against `a->setup`'s
 * opponent. */
bool app_play_on(app *a, buffer *error);

/* Seats the user in `own`, against `a->setup`'s opponent. */
bool app_reseat(app *a, seat own, buffer *error);

/* Notes the file that the game came from, or with NULL that there is none. The second is for a
 * caller that has no origin to give, and takes the file as it is now. */
void app_set_origin(app *a, const game_origin *origin);
void app_set_path(app *a, const char *path, int number, int count);

/* Queues each line as an EVENT_WARNING. */
void app_warn(app *a, const char *lines);

/* Adds the path, with "~/" standing for the home. */
void app_expand_path(const char *typed, buffer *path);

/* As play_next_event, after telling the mode, playing the sound and counting a win or loss. */
bool app_next_event(app *a, play_event *event);

#endif
