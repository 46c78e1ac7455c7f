/* The score of a session of puzzles: today's five, a streak, or three like a review's lesson. */
#ifndef APP_LEARN_SESSION_H
#define APP_LEARN_SESSION_H

#include "app/learn/puzzles.h"
#include "coach/course.h"

typedef struct {
    puzzle_order order;
    ARRAY(course_trial) results; /* those that were `found` were solved unaided */
    int first_rating, best_run_before;
} session;

/* Today's five start with what has been done on that day. */
session session_begin(puzzle_order order, const course *record, int day);

/* Counts a puzzle, here and in the record. */
void session_add(session *s, course *record, uint64_t id, bool unaided, int day);

int session_unaided(const session *s);
bool session_is_over(const session *s);

/* Adds the title of the puzzle that comes next. */
void session_add_title(buffer *out, const session *s);

#endif
