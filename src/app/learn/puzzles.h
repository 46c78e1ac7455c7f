/* A sitting of puzzles: which comes next, and what each does to the user's record. */
#ifndef APP_PUZZLES_H
#define APP_PUZZLES_H

#include "app/app.h"
#include "coach/puzzle_set.h"

typedef enum {
    ORDER_COURSE,  /* by the user's rating, with what is due */
    ORDER_DAILY,   /* the day's puzzle, and then the course */
    ORDER_IN_TURN, /* the unsolved ones, as the set has them */
    ORDER_MISTAKES /* the user's own, once the latest games have been searched; then the course */
} puzzle_order;

typedef struct {
    puzzle_order order;
    puzzle_filter filter; /* that the set was narrowed by */
    int number;           /* ORDER_IN_TURN starts at this puzzle, from 1, unless it is 0 */
} puzzle_plan;

/* Takes over the set, which is not empty. */
void puzzles_start(app *a, puzzle_set *set, puzzle_plan plan);

#endif
