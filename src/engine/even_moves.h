/* The moves that bring a position's score nearest to a target, found by search among all moves. */
#ifndef ENGINE_EVEN_MOVES_H
#define ENGINE_EVEN_MOVES_H

#include "engine/engine.h"

/* Chooses `count` moves, 1 or 2, so that the score for `to_move` after them is as near to `target`
 * as it can find; the second is the opponent's. They begin answer->lines[0], which has that score,
 * and is shorter only if the first move leaves no second.
 *
 * It searches at full strength, ever deeper, until the request's time, nodes, depth or stop flag
 * ends it; depth 1 is always finished. `allowed` limits the first move, and `progress` hears of
 * each depth. The move is a pass if there is no legal one. */
gmk_status even_moves_find(gmk_engine *engine, const board *b, gmk_color to_move, int count,
                           int target, const engine_request *request, engine_answer *answer);

#endif
