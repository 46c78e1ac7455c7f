/* The nodes and the time for one step of an opening, shared out among many short searches. */
#ifndef ENGINE_ALLOTMENT_H
#define ENGINE_ALLOTMENT_H

#include "engine/engine.h"

enum { SHORT_SEARCH_NODES = 400 }; /* the least that a search is given */

typedef struct {
    gmk_engine *engine;
    const atomic_bool *stop;
    int64_t deadline; /* 0: none */
    int64_t nodes_left;
    gmk_status status; /* the first failure of a search */
} allotment;

/* From the request's level, time, nodes and stop flag. */
allotment allotment_for(gmk_engine *engine, const engine_request *request);

bool allotment_is_spent(const allotment *left);

/* Takes one of `parts` equal shares of what is left. allotment_return gives back what it has not
 * used. */
allotment allotment_take(allotment *left, int parts);
void allotment_return(allotment *left, const allotment *share);

/* The best line among the `allowed` points (NULL: all), by a search of up to `nodes`. */
engine_line allotment_search(allotment *left, const board *b, gmk_color to_move,
                             const bool *allowed, int64_t nodes);

/* The same with one of `parts` equal shares. */
engine_line allotment_search_share(allotment *left, const board *b, gmk_color to_move,
                                   const bool *allowed, int parts);

#endif
