/* What a front end is given, and what both do in the same way: starting, opening and saving games,
 * and the actions that need no screen. Outcomes reach the user as events (app_next_event). */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/actions.h"
#include "base/buffer.h"
#include "play/play.h"
#include "sound/sound.h"

typedef enum { VERSUS_COMPUTER, VERSUS_PERSON, VERSUS_ENGINE, VERSUS_WATCH } versus;

/* What the new-game form edits. */
typedef struct {
    versus opponent; /* VERSUS_ENGINE only where the app has an `engine` */
    int level;
    bool computer_first;
    int size;
    gmk_rule rule;
    opening_rule opening;
    int64_t clock_ms, increment_ms;
} game_setup;

typedef struct app {
    play *play;
    game_setup setup;          /* of the next new game */
    computer_setup computer;   /* limits and seed; the level is the setup's */
    const char *engine;        /* --engine's command, or NULL */
    char name[SEAT_NAME_SIZE]; /* the user's; may be empty */
    keymap keys;

    bool plain, ascii, no_color;
    const char *theme; /* NULL: the default */
    bool kiosk;        /* no file names, no outside commands */

    sound *sound; /* may be NULL; the app frees it */
    bool bell;    /* the front end is to ring the terminal's bell, and clear this */

    char *folder;      /* of the archive; NULL if there is no home */
    bool offer_resume; /* a plain start: see app_can_resume */

    /* The file last opened or saved by name, or NULL; and which of its games is shown, from 1. */
    char *path;
    int game_number, game_count;

    /* For app/app*.c. */
    uint64_t computers_made;
    enum { RESUME_UNKNOWN, RESUME_POSSIBLE, RESUME_IMPOSSIBLE } resume;
} app;

/* Defaults throughout, and an empty board. The caller may then change any field above. */
gmk_status app_init(app *a);
void app_free(app *a);

/* Each of these returns false, and adds the reason to `error`, with the game unchanged. */

/* Starts a game as `a->setup` says. */
bool app_new_game(app *a, buffer *error);

/* Opens game `number` (from 1) of a file. A game of the archive goes on with its own seats, in its
 * own file; any other is never written to, and the user takes the side to move. */
bool app_open(app *a, const char *path, int number, buffer *error);

/* Takes over a game that is already read, whether it succeeds or not. One that is over is browsed;
 * in any other the user takes the side to move, or with `computer_first` the other side. A clock
 * that the game has stays. */
bool app_adopt(app *a, gmk_game *game, buffer *error);

/* Goes on with the latest unfinished game. */
bool app_resume(app *a, buffer *error);

/* Whether to offer that: `offer_resume`, no stone played yet, and there is such a game. */
bool app_can_resume(app *a);

/* Plays on from the position shown, the user taking the side to move against `a->setup`'s
 * opponent. */
bool app_play_on(app *a, buffer *error);

/* Seats the user in `own`, against `a->setup`'s opponent. */
bool app_reseat(app *a, seat own, buffer *error);

/* Notes the file that the game came from, or with NULL that there is none. */
void app_set_path(app *a, const char *path, int number, int count);

/* Queues each line as an EVENT_WARNING. */
void app_warn(app *a, const char *lines);

/* Adds the path, with "~/" standing for the home. */
void app_expand_path(const char *typed, buffer *path);

/* The path that a typed name stands for: "~/" is the home, and ".sgf" is added to a name without an
 * extension. */
void app_save_path(const char *typed, buffer *path);

/* Writes the game in the format that the extension names. Ask first if the file exists. Adds what
 * happened to `message` either way. */
bool app_save(app *a, const char *path, buffer *message);

/* Does an action that takes no argument and needs no screen: undo, redo, pass, resign, draw,
 * accept, decline, the three choices, pause, rematch, resume, stepping, variations, play on, sound
 * and stats. Adds anything there is to say, a refusal included, to `message`. False if the action
 * is not one of these. Any confirming is the front end's. */
bool app_do(app *a, action_id id, buffer *message);

/* As play_next_event, after playing the event's sound and counting a win or loss. */
bool app_next_event(app *a, play_event *event);

#endif
