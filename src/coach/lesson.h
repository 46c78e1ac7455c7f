/* A lesson: a few steps, each a position with a text and most with an exercise. The lessons
 * themselves are in text/lessons.h. */
#ifndef COACH_LESSON_H
#define COACH_LESSON_H

#include "coach/puzzle.h"
#include "coach/threats.h"

typedef enum {
    STEP_READ,
    STEP_MAKE,   /* play a stone that makes `shape` */
    STEP_DENY,   /* take the point where the opponent would make `shape` */
    STEP_WIN,    /* in `moves`, and no more */
    STEP_DEFEND, /* every move but the answers loses */
    STEP_EVEN,   /* play the choice that leaves the most even game, by the engine's estimate */
    STEP_FOUL,   /* point at where Black may not play; `you` is White, or the board would tell */
    STEP_CHOOSE  /* point at a stone of the colour that wins; `you` is to move */
} lesson_task;

/* Points are written "h8 i9". The texts are English, to be translated where they are shown. */
typedef struct {
    lesson_task task;
    gmk_color you;
    const char *black, *white;
    const char *answers; /* every right first move; for STEP_READ, the points to mark */
    const char *text;
    const char *moral; /* said once the exercise is done */
    int moves;
    threat_gain shape;
    const char *choices; /* the only points that may be played; NULL for all */
} lesson_step;

enum { LESSON_MOST_STEPS = 6 };

typedef struct {
    const char *name; /* fixed: progress is kept by it */
    const char *title;
    gmk_rule rule;
    lesson_step steps[LESSON_MOST_STEPS];
} lesson;

int lesson_length(const lesson *l);
uint64_t lesson_id(const lesson *l);
puzzle_line lesson_answers(const lesson_step *step);
puzzle_line lesson_choices(const lesson_step *step);
bool lesson_allows(const lesson_step *step, gmk_point at);

/* The engine's score for Black after `color` has played `at`. It takes a few hundredths of a
 * second.
 */
gmk_status lesson_estimate(const board *b, gmk_color color, gmk_point at, int *score);

/* Sets the step up. The solver finds the rest of a win, in a few milliseconds. */
void lesson_start(const lesson *l, const lesson_step *step, solver *s, puzzle_attempt *attempt);

/* As puzzle_try. Pointing puts no stone on the board. */
gmk_status lesson_try(const lesson_step *step, puzzle_attempt *attempt, solver *s, gmk_point at,
                      const atomic_bool *stop, puzzle_result *result);

#endif
