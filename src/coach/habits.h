/* One player's usual mistakes, summed over reviews. */
#ifndef COACH_HABITS_H
#define COACH_HABITS_H

#include "coach/review.h"

typedef struct {
    review_topic topic;
    int times, games;
    int example_game, example_number; /* the latest game's first such move; games count from 1 */
    gmk_point example_move;
} habit;

/* Start from {0}. */
typedef struct {
    int games;
    int accuracy_sum, accuracy_count;
    habit by_topic[TOPICS];
} habits;

/* Counts the mistakes of `color`, or of both sides for GMK_EMPTY. */
void habits_add(habits *h, const review *r, gmk_color color);

/* The topics that came up, those of the most games first. Returns how many. */
int habits_rank(const habits *h, habit ranked[TOPICS]);

/* The mean, or REVIEW_NO_ACCURACY. */
int habits_accuracy(const habits *h);

#endif
