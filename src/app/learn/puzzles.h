/* A sitting of puzzles: which comes next, and what each does to the user's record. */
#ifndef APP_PUZZLES_H
#define APP_PUZZLES_H

#include "app/app.h"
#include "coach/puzzle_set.h"

typedef enum {
    ORDER_COURSE,   /* by the user's rating, with what is due */
    ORDER_DAILY,    /* the day's puzzle, and then the course */
    ORDER_IN_TURN,  /* the unsolved ones, as the set has them */
    ORDER_MISTAKES, /* the user's own, once the latest games have been searched; then the course */
    /* The rest are sessions, chosen as the course is, that end with a summary. */
    ORDER_TODAY,  /* today's five, or what is left of them */
    ORDER_STREAK, /* ever harder, until one is not solved unaided */
    ORDER_LIKE    /* three new ones, and then back to the activity below */
} puzzle_order;

typedef struct {
    puzzle_order order;
    puzzle_filter filter; /* that the set was narrowed by */
    int moves;            /* ORDER_LIKE keeps near wins of this length, unless it is 0 */
    int number;           /* ORDER_IN_TURN starts at this puzzle, from 1, unless it is 0 */
} puzzle_plan;

/* Takes over the set, which is not empty. */
void puzzles_start(app *a, puzzle_set *set, puzzle_plan plan);

/* Three puzzles like a review's lesson, whose win takes `moves` (0 if it has none). They are under
 * `rule` if there are such. False if the topic has no puzzles. */
bool puzzles_start_like(app *a, review_topic topic, int moves, gmk_rule rule);

#endif
