/* Any step of an opening, and above all those of renju's tournament rules. */
#ifndef ENGINE_TOURNAMENT_H
#define ENGINE_TOURNAMENT_H

#include "core/opening.h"
#include "engine/engine.h"

/* Answers the task that comes next in `so_far`; a stone is left in `at`. The request's level, time,
 * nodes and stop flag bound the call, and all the offers of one turn together. A call that is
 * stopped still answers. */
gmk_status opening_decide(gmk_engine *engine, const board *b, gmk_color to_move,
                          const opening_progress *so_far, const engine_request *request,
                          opening_decision *decision);

#endif
