/* One search by an engine that remembers no other. */
#ifndef ENGINE_FRESH_H
#define ENGINE_FRESH_H

#include "engine/engine.h"

engine_answer fresh_answer(const board *b, gmk_color to_move, const engine_request *request,
                           uint64_t seed);

#endif
