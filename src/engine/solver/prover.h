/* A solver's private state: the graph, the threads that walk it, and the limits of the call under
 * way. */
#ifndef ENGINE_SOLVER_PROVER_H
#define ENGINE_SOLVER_PROVER_H

#include <pthread.h>

#include "engine/solver/search.h"

typedef struct {
    solver *owner;
    pthread_t thread;
    proof_search search;
} prover_helper;

struct solver {
    graph nodes;
    proof_search search; /* the caller's thread's; its position is the one being solved */
    /* For the deep look for fours: its failures, made when first needed, and its stones. */
    uint64_t *deep_failed, deep_nodes;
    size_t deep_count;
    bool used;          /* the graph holds what is known of `search.pos`'s size and rule */
    search_goal proved; /* the goal of the latest proof */

    const solver_request *request;
    int64_t began_us, reported_us;
    solver_limit limit; /* the first that was reached */

    prover_helper *helpers[SOLVER_MAX_THREADS - 1];
    int helper_count; /* that are running */
    int slices;       /* spent alone since a goal was last decided */
    atomic_bool halt;
    atomic_int goal; /* theirs, packed */
    _Atomic uint64_t helper_nodes;
};

/* Starts a call's clock and counts, on this position. The request must outlive the call. */
void prover_begin(solver *s, const board *b, gmk_color to_move, const solver_request *request);

/* One slice of work. Helpers join in if it drags on, and work on between slices until the goal is
 * decided or prover_halt is called: do that before the position changes, and at a call's end. */
goal_state prover_pursue(solver *s, search_goal goal, uint64_t twin);
void prover_halt(solver *s);

/* Reports progress. False once a limit is reached, which `limit` then names. */
bool prover_may_go_on(solver *s);

/* Slices until the goal is decided or a limit is reached. NULL unless it is proved. */
const graph_node *prover_finish(solver *s, search_goal goal, uint64_t twin);

uint64_t prover_nodes(const solver *s);

#endif
