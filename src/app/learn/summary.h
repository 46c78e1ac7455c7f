/* The page that ends a session of puzzles: how it went, and what to do next. */
#ifndef APP_LEARN_SUMMARY_H
#define APP_LEARN_SUMMARY_H

#include "app/app.h"
#include "coach/learner.h"

typedef struct {
    buffer title, verdict, text;
    bool went_well;
    ARRAY(course_trial) puzzles; /* in order; those that were `found` were solved unaided */
    const char *next_label;      /* translated */
    const char *next_puzzles;    /* the argument of ACTION_PUZZLES; NULL to go back instead */
} summary;

/* Takes the place of the top activity, whose board and `record` it is the last to use. Takes over
 * what the summary holds. */
void summary_open(app *a, summary *s, const course *record);

#endif
