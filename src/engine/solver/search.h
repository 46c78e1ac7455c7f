/* The solver's search: best first, by the guessed cost of a proof, as in proof-number search.
 *
 * Where the defender is free to choose, a pass is tried first. If it cannot be refuted, the
 * attacker's move was no threat; if it can, its zone names the only moves that may defend. */
#ifndef ENGINE_SOLVER_SEARCH_H
#define ENGINE_SOLVER_SEARCH_H

#include "engine/solver/fours.h"
#include "engine/solver/graph.h"
#include "engine/solver/solver.h"

/* As a limit on moves: none. A line this long would not fit in an answer. */
enum { SEARCH_ANY_MOVES = SOLVER_MAX_LINE / 2 };

/* What is to be proved of the position. */
typedef struct {
    gmk_color attacker;
    solver_means means;
    int moves;
} search_goal;

typedef struct {
    position pos;
    graph nodes;
    fours_table fours; /* counts the stones tried, too */
    uint64_t pause_at; /* in stones tried */
    bool paused, full;
    bool cut; /* a line was given up for its length alone */
    uint64_t keys[SOLVER_MAX_LINE];
} proof_search;

/* Works on the goal until it is proved or has failed, or until `pause_at` or `full`; a later call
 * goes on from there. The node, which may be NULL unless it is decided, holds until the next call
 * or until the graph is compacted. */
const graph_node *search_prove(proof_search *s, search_goal goal);

#endif
