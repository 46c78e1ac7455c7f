/* The page that ends a session of puzzles: how it went, and what to do next. */
#ifndef APP_LEARN_SUMMARY_H
#define APP_LEARN_SUMMARY_H

#include "app/learn/session.h"

/* Takes the place of the top activity, which may own the arguments, and keeps its position in
 * sight. `filter` is what narrowed the session. */
void summary_open(app *a, const session *s, puzzle_filter filter, const course *record, int day);

#endif
