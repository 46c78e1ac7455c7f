/* Whom the coach is teaching, by the record of their lessons, puzzles and games. */
#ifndef APP_PUPIL_H
#define APP_PUPIL_H

#include "app/app.h"
#include "coach/review.h"

/* Reads the record, and has the coach use only the terms that the user has been taught. Somebody
 * without a record hears them all, unless `is_beginner`. The colour is left to the caller. */
review_pupil pupil_read(bool is_beginner);

/* The same. Whoever chooses to play with the coach is taken for a beginner. */
review_pupil pupil_meet(const app *a);

/* Has the coach use only the terms of the course's lessons up to `index`, from 0. */
void pupil_meet_in_lesson(const app *a, int index);

#endif
