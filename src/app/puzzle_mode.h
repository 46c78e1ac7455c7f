/* Solving puzzles: the mode judges each move, and defends. */
#ifndef APP_PUZZLE_MODE_H
#define APP_PUZZLE_MODE_H

#include "app/app.h"
#include "coach/puzzle.h"

/* Puts puzzle `index` on the board. `set`, which is not empty, `solved` and `path` (its file, or
 * NULL) must outlive the app. False if memory ran out. */
bool puzzle_mode_start(app *a, const puzzle_set *set, int index, puzzle_progress *solved,
                       const char *path);

#endif
