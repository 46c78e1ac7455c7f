/* The computer player. */
#ifndef GOMOKU_ENGINE_H
#define GOMOKU_ENGINE_H

#include <gomoku/game.h>

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Levels 1 to 3 use the weight table, 4 to 10 the search. */
enum { GMK_MIN_LEVEL = 1, GMK_MAX_LEVEL = 10 };

typedef struct gmk_engine gmk_engine;

/* Below level 10, the same seed and the same calls give the same moves unless time runs out.
 * gmk_engine_free takes NULL too. */
gmk_status gmk_engine_new(uint64_t seed, gmk_engine **engine);
void gmk_engine_free(gmk_engine *engine);

/* Chooses a legal move for the side to move, without playing it, within `milliseconds`
 * (0: the level's own limit). */
gmk_status gmk_engine_move(gmk_engine *engine, const gmk_game *game, int level, int milliseconds,
                           gmk_point *at);

#ifdef __cplusplus
}
#endif
#endif
