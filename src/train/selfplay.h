#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "engine/engine.h"
#include "train/games.h"

typedef enum {
    SELFPLAY_EXPLORING, /* with side lines that start with a move drawn from the policy, to learn
                           from */
    SELFPLAY_CARELESS,  /* with such moves in the game itself, and renju from a named opening, for
                           puzzles */
    SELFPLAY_EARNEST /* with the search's moves alone, to the end, to check its chances against */
} selfplay_manner;

/* Plays one game that depends on `seed` and the built-in model alone, at `nodes` a move; with 0
 * nodes the weight table plays, which needs no model. */
gmk_status selfplay_game(gmk_engine *engine, gmk_rule rule, uint64_t nodes, uint64_t seed,
                         selfplay_manner manner, training_game *game);

#endif
