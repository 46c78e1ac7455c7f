#include "engine/search/levels.h"

#include <gomoku/engine.h>

#include <limits.h>

#include "engine/search/tuning.h"

const level_style *level_style_of(int level)
{
    static const level_style styles[GMK_MAX_LEVEL + 1] = {
        [4] = {200, 1, 0, 630, 330},           [5] = {800, 2, 2, 490, 350},
        [6] = {2000, 3, 3, 355, 400},          [7] = {2500, 4, 4, 235, 450},
        [8] = {2200, 0, 7, 195, 500},          [9] = {8000, 0, LEAF_FOURS, 84, INT_MAX},
        [10] = {0, 0, LEAF_FOURS, 3, INT_MAX},
    };
    return &styles[level];
}
