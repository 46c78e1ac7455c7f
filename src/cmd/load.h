/* A command's GAME. record/load.h does the same without printing. */
#ifndef CMD_LOAD_H
#define CMD_LOAD_H

#include "cmd/options.h"
#include "record/load.h"

/* From --game, --size and --rule. */
record_options load_options(const options *o);

/* Loads a file, "-", a move list or a link, and prints its warnings or its error on standard error.
 * `how` may be NULL. load_free `out` in either case. */
bool load_and_report(const char *argument, const record_options *how, loaded *out);

/* The same for the operands as one GAME: a move list may be typed without quotes. */
bool load_operands(const options *o, loaded *out);

/* Prints each line as a warning. */
void load_print_report(const buffer *report);

#endif
