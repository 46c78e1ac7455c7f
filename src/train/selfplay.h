#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "engine/engine.h"
#include "train/games.h"

/* Plays one game that depends on `seed` and the built-in model alone, at `nodes` a move; with 0
 * nodes the weight table plays, which needs no model. */
gmk_status selfplay_game(gmk_engine *engine, gmk_rule rule, uint64_t nodes, uint64_t seed,
                         training_game *game);

#endif
