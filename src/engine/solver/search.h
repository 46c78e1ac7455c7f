/* The solver's search: best first, by the guessed cost of a proof, as in proof-number search.
 *
 * Where the defender is free to choose, a pass is tried first. If it cannot be refuted, the
 * attacker's move was no threat; if it can, its zone names the only moves that may defend. */
#ifndef ENGINE_SOLVER_SEARCH_H
#define ENGINE_SOLVER_SEARCH_H

#include "engine/network/evaluate.h"
#include "engine/solver/fours.h"
#include "engine/solver/graph.h"
#include "engine/solver/solver.h"

/* What is to be proved of the position. */
typedef struct {
    gmk_color attacker;
    solver_means means;
    int moves; /* FOURS_ANY_MOVES: no limit */
} search_goal;

typedef enum { GOAL_OPEN, GOAL_PROVED, GOAL_FAILED } goal_state;

/* One position on the path from the root. Its twin is a similar position, such as the one after a
 * sibling move, whose proof is tried here first. */
typedef struct {
    search_goal goal;
    int ply;
    uint64_t key, twin; /* of positions */
    float limit;        /* the cost at which the walk turns back */
    graph_node *node;
    uint64_t began;     /* in stones tried */
    int stage;          /* the node's, when the walk went on */
    position_undo undo; /* of the move that it went on by */
} search_step;

/* One thread's walk through the graph. Large, so that it needs little stack. */
typedef struct {
    position pos;
    evaluator judge;
    graph *nodes;
    uint64_t pause_at; /* in stones tried */
    bool paused, full;
    search_step path[SOLVER_MAX_LINE];
    fours_table fours; /* counts the stones tried, too */
} proof_search;

/* Works on the goal until it is proved or has failed, or for `effort` stones, or until the graph is
 * `full`; a later call goes on from there. `twin` may be 0. */
goal_state search_prove(proof_search *s, search_goal goal, uint64_t twin, int effort);

/* Whether the mover has more fours than the look for a win by them could go through. */
bool search_has_many_fours(const proof_search *s, search_goal goal);

/* Proves the goal, which is open, by a win that was found elsewhere. No other thread may be at
 * work. */
void search_adopt(proof_search *s, search_goal goal, const fours_line *line);

/* The proof that the graph holds for the position, or NULL. It stays until room is made. The
 * defender has more to answer for at the `root` of a search, where no threat need have been made.
 */
const graph_node *search_proof(const proof_search *s, search_goal goal, bool root);

#endif
