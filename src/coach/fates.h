/* Proving what an analyst suspects. A search prunes, so its wins and losses are opinions until the
 * solver has confirmed them, move by move. */
#ifndef COACH_FATES_H
#define COACH_FATES_H

#include "coach/analyst.h"

typedef struct {
    solver *solver;
    board b;
    gmk_color to_move;
    uint64_t nodes; /* spent since fates_begin */
    struct {
        uint64_t effort; /* of the last try */
        analysis_line proof;
    } moves[BOARD_MAX_POINTS];
} fates;

/* Start from {0}. Turns to a position, keeping the proofs if it is the same. `s` is borrowed. */
void fates_begin(fates *f, solver *s, const hint_request *subject);

/* Puts the proofs so far in the place of the opinions in `lines`. */
void fates_apply(const fates *f, analysis_lines *lines);

typedef struct {
    uint64_t nodes;      /* for the position as a whole */
    int64_t deadline_ms; /* 0: none */
    bool only_claimed;   /* otherwise also moves that only look very good or very bad */
    const atomic_bool *stop;
} fates_allowance;

/* Tries the suspect line that has had the least effort, or to shorten a proof. False if there is
 * none to try, or the allowance does not cover it. */
bool fates_try(fates *f, const analysis_lines *lines, const fates_allowance *allowance);

#endif
