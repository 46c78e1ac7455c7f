/* Subcommands. The build lists every line in src/cmd that starts `const command command_NAME`:
 *
 *     static const extra_option extras[] = {{"to", "FORMAT", N_("...")}, {0}};
 *     const command command_convert = {.name = "convert", .operands = "GAME", ...};
 */
#ifndef CMD_COMMANDS_H
#define CMD_COMMANDS_H

#include "app/app.h"
#include "cmd/options.h"

typedef struct command {
    const char *name;
    const char *operands; /* as the usage line shows them; may be NULL */
    const char *summary;  /* marked with N_() */
    int min_operands, max_operands;
    setting_set takes;            /* the flag of any other setting is a usage error */
    const extra_option *extras;   /* ends with {0}; may be NULL. Hides a setting of its name. */
    int (*run)(const options *o); /* returns the exit status */
} command;

/* Ends with NULL. `command_play` runs when no other is named. */
extern const command *const commands[];
extern const command command_play;

const command *command_named(const char *name); /* NULL if there is none */

/* The place of `name` among the command's own options, or -1. */
int command_extra_index(const command *c, const char *name);

/* Prints on standard output; for `command_play`, the other commands too. */
void command_print_help(const command *c);

/* Print "gomoku: MESSAGE" on standard error, made safe for a terminal. command_fail returns
 * EXIT_FAILED; command_misused points to --help and returns EXIT_USAGE. */
void command_warn(const char *format, ...) PRINTF_LIKE(1, 2);
int command_fail(const char *format, ...) PRINTF_LIKE(1, 2);
int command_misused(const options *o, const char *format, ...) PRINTF_LIKE(2, 3);

/* Does nothing unless `o` has --kiosk. Otherwise adds the visitor's own command to the options,
 * refuses what a visitor may not do, caps the process, and moves it into the visitor's folder. Call
 * it before any file is read. False where the program should end with `*status`. */
bool kiosk_enter(options *o, int argc, char *const *argv, int *status);

/* For a command that puts a game before the user:
 *
 *     app a;
 *     if (!launch_prepare(&a, o))
 *         return EXIT_FAILED;
 *     play_start(a.play, game, &state, player_keyboard(), opponent, NULL);
 *     return launch_run(&a);
 *
 * launch_prepare fills the app from the settings and then the flags. launch_run runs the screen or
 * plain mode, frees the app and returns the exit status; to give up before it, call app_free. */
bool launch_prepare(app *a, const options *o);
int launch_run(app *a);

/* Adds the names of the points as a JSON array. */
void command_json_points(buffer *out, const char *key, const gmk_point *points, int count);

#endif
