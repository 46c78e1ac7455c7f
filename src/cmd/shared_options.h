/* The table of shared options, for the parser and the help. */
#ifndef CMD_SHARED_OPTIONS_H
#define CMD_SHARED_OPTIONS_H

#include "cmd/commands.h"

typedef struct {
    unsigned bit;
    extra_option spelling;
    /* For an option with a value: reads it, and says what it must be. */
    bool (*read)(options *o, const char *text);
    const char *wanted;
    term_id term; /* which does both instead, unless it is TERM_COUNT */
} shared_option;

/* The terms' flags and then the others. Ends with a `bit` of 0. */
const shared_option *shared_options(void);

/* The place of `name` among the command's own options, or -1. */
int command_extra_index(const command *c, const char *name);

/* Prints on standard output; for `command_play`, the other commands too. */
void command_print_help(const command *c);

#endif
