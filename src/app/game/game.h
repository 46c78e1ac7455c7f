/* The user's game: the activity at the bottom of the stack, and the ways to put a game in it. */
#ifndef APP_GAME_H
#define APP_GAME_H

#include "app/app.h"
#include "record/load.h"

/* Opens the activity, with an empty board between two people. */
void game_begin(app *a);

/* From now on, a board that waits for the user's first stone has their home beside it. */
void game_offer_resume(app *a);

/* Whether it is a local game that has only begun, with no stone of the user's. */
bool game_is_fresh(const activity *g);

/* Each of these returns false, and adds the reason to `error`, with nothing changed. Otherwise the
 * activities above the game are closed. */

/* Starts a game as `a->setup` says. */
bool game_start_new(app *a, buffer *error);

/* The same on these terms, which are then the setup's; it says what is wrong itself. */
bool game_apply(app *a, const settings *wanted);

/* The same, after asking if a key would leave a game in progress for it. */
bool game_apply_if_meant(app *a, const settings *wanted);

/* Takes over a game that is already read, whether it succeeds or not. One that is over opens on the
 * study board. In any other the user takes the side to move or, if `a->setup.side` is White, the
 * other one. A clock that the game has stays. `origin` may be NULL. */
bool game_adopt(app *a, gmk_game *game, const game_origin *origin, buffer *error);

/* Opens a file, in the same way. A game of the archive goes on with its own seats, in its own file;
 * any other is never written to. `number` counts the file's games from 1. */
bool game_open(app *a, const char *path, int number, buffer *error);
bool game_open_with(app *a, const char *path, const record_options *how, buffer *error);

/* Whether opening the file would put another game in the place of the user's. */
bool game_would_be_played(const app *a, const char *path);

/* Whether the file is one of the past games. */
bool game_is_in_archive(const app *a, const char *path);

/* Goes on with the latest unfinished game. */
bool game_resume(app *a, buffer *error);

/* Makes the position that the top activity shows the game, the user taking the side to move against
 * `a->setup`'s opponent. */
bool game_play_on(app *a, buffer *error);

/* Seats the user in `own`, against `a->setup`'s opponent. */
bool game_reseat(app *a, seat own, buffer *error);

/* Whether there is a game that the user would miss if a slip of the finger replaced it. */
bool game_is_in_progress(const app *a);

/* Runs `then`, after asking if a key would leave a game in progress for another. */
bool game_leave_if_meant(app *a, const char *argument, action_handler *then);

/* Plans to save a game under a name, asks if that would replace anything, and then saves it.
 * `typed` is that name. Unless `owner` is NULL, its origin says what may be replaced, and
 * is brought up to date. */
bool game_save_as(app *a, const gmk_game *game, const char *typed, activity *owner);

/* If the text of the file just opened could not be read, lists the charsets that it may be in, once
 * the front end runs. */
void game_offer_charsets(app *a);

/* Adds the latest lines of the game's chat. */
void game_describe_chat(const app *a, page *out);

/* For Left and Right: they step through the moves while the cursor is hidden. */
action_handler game_step_or_steer;

#endif
