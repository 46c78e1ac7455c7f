/* What `gomoku puzzle --list` and `--json` print. */
#ifndef CMD_PUZZLE_LIST_H
#define CMD_PUZZLE_LIST_H

#include "coach/puzzle_set.h"

/* Returns the exit status. */
int puzzle_list(const puzzle_set *set, bool as_json);

#endif
