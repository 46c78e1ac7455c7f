/* What a learner's latest puzzles and games show: how far they see, and where they go wrong. A
 * theme is a kind of puzzle. */
#ifndef COACH_LEARNER_H
#define COACH_LEARNER_H

#include "coach/course.h"

typedef struct {
    int found, missed;
} learner_theme;

/* {0} is somebody of whom nothing is known. */
typedef struct {
    /* The longest win that they find reliably, in moves with the five: 2 or more, or 0 until there
     * is enough to go by. */
    int reach;
    learner_theme themes[PUZZLE_KINDS];
} learner;

/* It takes about a millisecond. */
learner learner_assess(const course *c);

/* Missed at least twice lately, and more often than found. */
bool learner_is_weak(const learner *l, puzzle_kind theme);

/* The weak themes, the weakest first. Returns how many. */
int learner_weak_themes(const learner *l, puzzle_kind weak[PUZZLE_KINDS]);

/* The themes, a bit for each, whose puzzles practise what a review's topic teaches. */
unsigned learner_themes_of_topic(review_topic topic);
bool learner_is_weak_at(const learner *l, review_topic topic);

#endif
