/* The command line: the options that several commands share, and each command's own. */
#ifndef CMD_OPTIONS_H
#define CMD_OPTIONS_H

#include "app/settings/terms.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* Bits, for what a command takes and for what was given; app/settings/terms.h has those of the
 * terms. */
typedef enum {
    OPT_AI_FIRST = 1 << 10,
    OPT_TWO_PLAYER = 1 << 11,
    OPT_WATCH = 1 << 12,
    OPT_AI = 1 << 13,
    OPT_TIME = 1 << 14,
    OPT_DEPTH = 1 << 15,
    OPT_THREADS = 1 << 16,
    OPT_SEED = 1 << 17,
    OPT_ENGINE = 1 << 18,
    OPT_RESUME = 1 << 19,
    OPT_ASCII = 1 << 20,
    OPT_NO_COLOR = 1 << 21,
    OPT_PLAIN = 1 << 22,
    OPT_JSON = 1 << 23,
    OPT_GAME = 1 << 24,
    OPT_SOUND = 1 << 25,
    OPT_MUSIC = 1 << 26,
    OPT_KIOSK = 1 << 27,
    OPT_CHARSET = 1 << 28,
    OPT_ANALYST = 1 << 29,

    OPTS_SEARCH = OPT_TIME | OPT_DEPTH | OPT_THREADS | OPT_SEED,
    OPTS_TERMS = OPT_SIZE | OPT_RULE | OPT_OPENING | OPT_CLOCK | OPT_STRICT | OPT_PRACTICE,
    OPTS_RECORD =
        OPT_SIZE | OPT_RULE | OPT_GAME | OPT_CHARSET, /* for a command that reads a GAME */
    OPTS_DISPLAY = OPT_ASCII | OPT_NO_COLOR | OPT_THEME | OPT_PLAIN,
    OPTS_FRONT_END = OPTS_DISPLAY | OPT_NAME | OPT_SOUND | OPT_MUSIC | OPT_ANALYST | OPT_KIOSK
} option_bit;

/* An option of one command alone. */
typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* the value's name in the help, or NULL for a flag */
    const char *help;  /* marked with N_() */
} extra_option;

enum { MAX_EXTRA_OPTIONS = 24, MAX_OPERANDS = 1 << 20 };

/* A value that was not given holds its default. Texts point into argv. */
typedef struct {
    const struct command *command;
    unsigned given;

    settings terms;
    const char *term_texts[TERM_COUNT]; /* as they were given, or NULL */
    bool search;                        /* --ai alphabeta */
    int64_t time_ms;                    /* 0 */
    int depth;                          /* 0 */
    int threads;                        /* 1 */
    uint64_t seed;                      /* fresh on each run */
    int game;                           /* 1 */
    const char *music, *charset, *analyst;

    const char *extras[MAX_EXTRA_OPTIONS];
    const char **operands; /* lasts until the next options_parse */
    int operand_count;
} options;

/* Whether any of `bits` was given; all there is to know of a flag such as OPT_JSON. */
static inline bool options_has(const options *o, unsigned bits)
{
    return (o->given & bits) != 0;
}

/* The value of one of the command's own options: "" for a flag, NULL if it was not given. */
const char *options_extra(const options *o, const char *name);

/* Reads one as an integer, leaving `*value` alone if it was not given. On false the error is
 * printed: return EXIT_USAGE. */
bool options_extra_int(const options *o, const char *name, int64_t low, int64_t high,
                       int64_t *value);

/* Finds the command and reads its options, wherever they stand. False where the program should
 * end with `*status`: after --help, --version or an error, which are printed. */
bool options_parse(options *o, int argc, char *const *argv, int *status);

#endif
