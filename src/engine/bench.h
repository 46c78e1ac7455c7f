/* A fixed search. On one thread its node count is the same on every machine and system, so it shows
 * whether a change was only a refactoring, and whether a build is sound. */
#ifndef ENGINE_BENCH_H
#define ENGINE_BENCH_H

#include "engine/engine.h"

enum { BENCH_DEPTH = 18 };

/* Searches each of its positions to `depth`, and adds the count to `nodes`. */
gmk_status bench_search(gmk_engine *engine, int depth, uint64_t *nodes);

#endif
