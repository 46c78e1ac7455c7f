/* The weight-table AI. */
#ifndef ENGINE_WEIGHTS_WEIGHTS_H
#define ENGINE_WEIGHTS_WEIGHTS_H

#include "base/rng.h"
#include "core/board.h"

/* What each point is worth to the side to move, by row then column: for the shapes it would make,
 * and for those it would spoil. Both are 0 where that side may not play. The scale is roughly
 * logarithmic, from 1 for a lone stone to WEIGHT_FIVE. */
typedef struct {
    int attack[GMK_MAX_SIZE][GMK_MAX_SIZE];
    int defence[GMK_MAX_SIZE][GMK_MAX_SIZE];
} weight_table;

enum { WEIGHT_FIVE = 100000 };

/* A function of the position alone, so no undo can leave it stale. */
void weights_compute(const board *b, gmk_color to_move, weight_table *table);

/* The move of level 1, 2 or 3 among the `allowed` points (NULL: all); a pass if there is none. */
gmk_point weights_choose(const board *b, gmk_color to_move, int level, const bool *allowed,
                         rng *random);

#endif
