/* A forced win to be looked into: one line of it, which any defence can be tried in. A proof is a
 * value, so it can be handed to another thread. */
#ifndef COACH_PROOF_H
#define COACH_PROOF_H

#include "engine/solver/tree.h"

typedef struct {
    board b;
    gmk_color to_move;
    solver_answer found; /* SOLVER_WIN or SOLVER_LOSS, with the longest defence */
    solver_answer shown; /* the same, with the defences that were tried and their refutations */
    int tried;           /* the index of the latest of those, or -1 */
} proof;

typedef struct {
    size_t memory; /* 0: enough */
    int64_t time_ms;
    const atomic_bool *stop; /* may be NULL */
} proof_limits;

void proof_init(proof *p, const board *b, gmk_color to_move, const solver_answer *answer);
gmk_color proof_winner(const proof *p);

/* The win that starts with `move`. `rest` is the other side's SOLVER_LOSS after it, or {0} if the
 * move makes five. False if the line is too long. */
bool proof_begin_with(gmk_point move, const solver_answer *rest, solver_answer *win);

/* Whose the line's move `index` is, from 0, and the board before it. */
gmk_color proof_color(const proof *p, int index);
board proof_board(const proof *p, int index);

/* The most moves that the winner needs from before move `index`, along the line shown. */
int proof_moves_left(const proof *p, int index);

/* Makes `move`, which must be legal there, the loser's move `index`, and the rest of the line
 * its refutation. Returns the limit that kept that from being found, if any; the proof is then as
 * it was. `*kept` starts as NULL and is for later calls; solver_free it. */
solver_limit proof_try(proof *p, int index, gmk_point move, const proof_limits *limits,
                       solver **kept);

/* Spells out the whole proof, in the same way. */
solver_limit proof_spell_out(const proof *p, const proof_limits *limits, solver **kept,
                             proof_tree *tree);

#endif
