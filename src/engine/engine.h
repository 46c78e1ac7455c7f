/* The computer player, for the rest of the project. Thinking is a plain blocking call. Engines are
 * independent of each other; each is used by one thread at a time. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include <gomoku/engine.h>

#include <stddef.h>

#include "base/rng.h"
#include "engine/search/request.h"

enum { ENGINE_LAST_TABLE_LEVEL = 3, ENGINE_MAX_THREADS = 64 };

/* Threads apply to level 10. `memory` bounds, in bytes, all that the engine allocates (0: about
 * 32 MiB); nothing large is allocated until the first search. */
void engine_configure(gmk_engine *engine, int threads, size_t memory);

/* Forgets what earlier searches learned, and starts the random numbers again from `seed`. */
void engine_reset(gmk_engine *engine, uint64_t seed);

/* For comparing speeds: the moves are the same with every kernel. */
void engine_use_scalar_kernel(gmk_engine *engine);

/* The engine's own random numbers, for choices that its seed should make repeatable. */
rng *engine_random(gmk_engine *engine);

/* Chooses a move on a board where nobody has won. A search that is stopped still answers.
 * GMK_ERR_NO_MOVE on a full board. */
gmk_status engine_think(gmk_engine *engine, const board *b, gmk_color to_move,
                        const engine_request *request, engine_answer *answer);

/* False on a full board, and where renju leaves Black only forbidden points. */
bool engine_has_legal_move(const board *b, gmk_color color);

/* The mover's expected result for a score, from 0 to 1, as fitted on self-play. */
double engine_win_chance(int score);

/* The same on the scale that the network is trained on, which overstates an advantage.
 */
double engine_model_chance(int score);

#endif
