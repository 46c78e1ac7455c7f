/* The best moves of a position, searched in the background and read as they improve. Nothing here
 * blocks but analysis_free, briefly. */
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "coach/analyst.h"
#include "core/symmetry.h"

enum { ANALYSIS_WHY_SIZE = 512, ANALYSIS_USUAL_MEMORY = 128 << 20, ANALYSIS_BALANCE_LINES = 5 };

typedef enum {
    ANALYSIS_IDLE,
    ANALYSIS_SEARCHING,
    /* It has ended: */
    ANALYSIS_DECIDED, /* every line is a win or a loss */
    ANALYSIS_OUT_OF_TIME,
    ANALYSIS_STOPPED, /* by analysis_hurry, another limit, or the analyst's own choice */
    ANALYSIS_NO_MOVE, /* none is both legal and allowed */
    ANALYSIS_FAILED
} analysis_state;

typedef struct {
    analysis_state state;
    analysis_goal goal;
    char why[ANALYSIS_WHY_SIZE]; /* it failed: a translated sentence, safe on a terminal */
    int64_t elapsed_ms;
    analysis_lines found; /* no more than were asked for, all allowed, and no two mirror images */
} analysis_report;

typedef struct analysis analysis;

/* Takes the analyst over, even on failure. NULL if that is NULL, or memory or threads ran out;
 * analysis_free takes NULL. */
analysis *analysis_new(analyst *ranker);
void analysis_free(analysis *a);

/* Turns to the subject's board, side and allowed points, keeping what earlier searches learned. */
void analysis_start(analysis *a, const hint_request *subject, const analysis_limits *limits);

/* Ends the search soon and keeps its lines; or at once, and drops them. */
void analysis_hurry(analysis *a);
void analysis_stop(analysis *a);

/* Readable when there is news. */
int analysis_fd(const analysis *a);

/* The latest report, which stays as it is until the next call on `a`. */
const analysis_report *analysis_read(analysis *a);

/* The points that are the same move as `at` by the position's symmetry, `at` first; how many. */
int analysis_same_points(const board *b, gmk_point at, gmk_point same[SYMMETRIES]);

/* Takes a point of the board, and those that are the same move, out of the subject's allowed
 * points. */
void analysis_exclude(hint_request *subject, gmk_point at);

#endif
