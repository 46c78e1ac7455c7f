/* The actions of gomoku library. Each gets the options without the action's own word, and returns
 * the exit status. */
#ifndef CMD_LIBRARY_H
#define CMD_LIBRARY_H

#include "cmd/options.h"
#include "library/library.h"

int library_command_add(library *lib, const options *o);
int library_command_remove(library *lib, const options *o);
int library_command_list(library *lib, const options *o);

#endif
