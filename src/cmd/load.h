/* A command's GAME. record/load.h does the same without printing. */
#ifndef CMD_LOAD_H
#define CMD_LOAD_H

#include "cmd/options.h"
#include "record/load.h"

/* From --game, --size and --rule. */
record_options load_options(const options *o);

/* Loads the operands as one GAME, since a move list may be typed without quotes, and prints its
 * warnings or its error on standard error. load_free `out` in either case. */
bool load_operands(const options *o, loaded *out);

/* Prints each line as a warning. */
void load_print_report(const buffer *report);

#endif
