/* What the solver's tests share. */
#ifndef ENGINE_PROOFS_H
#define ENGINE_PROOFS_H

#include "support/check.h"

#include "engine/solver/solver.h"

/* SOLVER_ROUNDS=100 makes the random tests a hundred times as long. */
int rounds(int usual);

bool makes_five(const board *b, gmk_point at, gmk_color color);
board after(const board *b, gmk_point at, gmk_color color);

/* The judge accepts each move, and the line ends as the answer says. */
void assert_line_holds(const board *start, gmk_color color, const solver_answer *answer);

/* Stones at random, `black` in eight of them Black's, that leave nobody a five to make. */
board crowded_board(int size, gmk_rule rule, int stones, int black, rng *random);

#endif
