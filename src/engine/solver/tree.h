/* A whole proof: the winner's move in each position, and every defence that the loser has.
 *
 * Against a four, the defences are its blocks. Elsewhere they are the moves that could matter, and
 * last a pass, which stands for all the others: those lose to the very moves that the pass does. */
#ifndef ENGINE_SOLVER_TREE_H
#define ENGINE_SOLVER_TREE_H

#include "engine/solver/solver.h"

/* A position. One that several lines reach is held once. */
typedef struct {
    int first, count; /* its branches; none after the five, or after a forbidden block */
    int moves;        /* the most that the winner needs from here, the five included */
    double size;      /* of all the variations from here, written out in full, in moves */
} tree_place;

typedef struct {
    gmk_point move;
    int place; /* that it leads to */
} tree_branch;

/* Start from {0}. Each place's first branch is its main line. */
typedef struct {
    tree_place *places;
    tree_branch *branches;
    int place_count, branch_count, root;
    gmk_color winner;
} proof_tree;

/* As solver_solve, and then spells the proof out, for which the request's limits apply afresh.
 * Returns the limit that kept it from that, if any; the tree is then empty, as it is without a
 * proof. */
solver_limit tree_solve(solver *s, const board *b, gmk_color to_move, const solver_request *request,
                        solver_answer *answer, proof_tree *tree);

void tree_free(proof_tree *tree);

#endif
