#include "engine/search/levels.h"

#include <gomoku/engine.h>

#include <limits.h>

#include "engine/search/tuning.h"

const level_style *level_style_of(int level)
{
    static const level_style styles[GMK_MAX_LEVEL + 1] = {
        [4] = {200, 1, 0, 460, 330},           [5] = {800, 2, 2, 410, 350},
        [6] = {2000, 3, 3, 265, 400},          [7] = {2500, 5, 4, 130, 450},
        [8] = {3000, 0, 7, 112, 500},          [9] = {14000, 0, LEAF_FOURS, 52, INT_MAX},
        [10] = {0, 0, LEAF_FOURS, 3, INT_MAX},
    };
    return &styles[level];
}
