/* Fair openings: making them, and choosing a side after one. The request's level, time, nodes and
 * stop flag bound each whole call; a call that is stopped still answers. */
#ifndef ENGINE_BALANCE_H
#define ENGINE_BALANCE_H

#include "core/opening.h"
#include "engine/engine.h"

/* Chooses `count` (1 to 8) more stones, colours alternating from `to_move`, that leave the game as
 * even as it can find. They vary with the engine's seed. */
gmk_status opening_balance(gmk_engine *engine, const board *b, gmk_color to_move, int count,
                           const engine_request *request, gmk_point *moves);

/* The choice of Swap and Swap2. OPENING_ADD_TWO only if `may_add_two`. */
gmk_status opening_choose(gmk_engine *engine, const board *b, gmk_color to_move, bool may_add_two,
                          const engine_request *request, opening_choice *choice);

#endif
