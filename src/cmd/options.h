/* The command line: the flags of the settings, and the options that one command has to itself. */
#ifndef CMD_OPTIONS_H
#define CMD_OPTIONS_H

#include "app/settings/settings.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* The flags that commands take together. OPTS_RECORD is for one that reads a GAME. */
#define OPTS_SEARCH (OPT(TIME) | OPT(DEPTH) | OPT(THREADS))
#define OPTS_GAME (OPT(SIZE) | OPT(RULE) | OPT(OPENING) | OPT(CLOCK) | OPT(STRICT) | OPT(PRACTICE))
#define OPTS_RECORD (OPT(SIZE) | OPT(RULE) | OPT(GAME) | OPT(CHARSET))
#define OPTS_DISPLAY (OPT(ASCII) | OPT(NO_COLOR) | OPT(THEME) | OPT(PLAIN))
#define OPTS_FRONT_END                                                                             \
    (OPTS_DISPLAY | OPT(NAME) | OPT(SOUND) | OPT(MUSIC) | OPT(ANALYST) | OPT(KIOSK))

/* An option of one command alone. */
typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* the value's name in the help, or NULL for a flag */
    const char *help;  /* marked with N_() */
} extra_option;

enum { MAX_EXTRA_OPTIONS = 24, MAX_OPERANDS = 1 << 20 };

/* Texts point into argv. */
typedef struct {
    const struct command *command;
    settings settings; /* the defaults and a fresh seed, as the flags have changed them */
    const char *texts[SETTING_COUNT]; /* each flag's value as it was given, or NULL */

    const char *extras[MAX_EXTRA_OPTIONS];
    const char **operands; /* lasts until the next options_parse */
    int operand_count;
} options;

/* Whether any of these flags was given. */
static inline bool options_has(const options *o, setting_set flags)
{
    return (o->settings.given & flags) != 0;
}

/* The name of the first of these flags, of which there must be one. */
const char *options_first_name(setting_set flags);

/* For a command that has several uses, such as "learn --list": true, with the error printed, if one
 * of the flags that do nothing in this `use` was given. Return EXIT_USAGE then. */
bool options_refuse(const options *o, setting_set flags, const char *use);

/* Changes `s`, which may hold what the config file says, as the flags ask. */
void options_apply(const options *o, settings *s);

/* Reads `text` as the value of a setting's flag. On false the error is printed: return EXIT_USAGE.
 */
bool options_read(const options *o, setting_id id, const char *text, settings *s);

/* The value of one of the command's own options: "" for a flag, NULL if it was not given. */
const char *options_extra(const options *o, const char *name);

/* Reads one of them as an integer, leaving `*value` alone if it was not given. On false the error
 * is printed: return EXIT_USAGE. */
bool options_extra_int(const options *o, const char *name, int64_t low, int64_t high,
                       int64_t *value);

/* Finds the command and reads its options, wherever they stand. False where the program should
 * end with `*status`: after --help, --version or an error, which are printed. */
bool options_parse(options *o, int argc, char *const *argv, int *status);

#endif
