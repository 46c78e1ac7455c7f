#include "engine/search/levels.h"

#include <gomoku/engine.h>

#include <limits.h>

#include "engine/search/tuning.h"

const level_style *level_style_of(int level)
{
    static const level_style styles[GMK_MAX_LEVEL + 1] = {
        [4] = {200, 1, 0, 220, 260},           [5] = {800, 2, 2, 138, 285},
        [6] = {2300, 4, 3, 96, 340},           [7] = {4500, 7, 5, 78, 400},
        [8] = {11500, 0, 8, 52, 500},          [9] = {90000, 0, LEAF_FOURS, 18, INT_MAX},
        [10] = {0, 0, LEAF_FOURS, 3, INT_MAX},
    };
    return &styles[level];
}
