/* The actions of gomoku library. Each gets the options without the action's own word, and returns
 * the exit status. */
#ifndef CMD_LIBRARY_H
#define CMD_LIBRARY_H

#include "cmd/options.h"
#include "library/library.h"

int library_command_add(library *lib, const options *o);
int library_command_remove(library *lib, const options *o);
int library_command_list(library *lib, const options *o);
int library_command_dossier(library *lib, const options *o);

/* `name`, if it is not NULL, stands in for --player. On false the error is printed: return
 * EXIT_USAGE. */
bool library_read_filter(const options *o, const char *name, library_filter *filter);

/* `for_player` adds the results of the filter's player. */
void library_add_json_score(buffer *out, const library_score *score, bool for_player);

/* Prints the text with a line end, and frees it. */
int library_deliver(buffer *out);

#endif
