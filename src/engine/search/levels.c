#include "engine/search/levels.h"

#include <gomoku/engine.h>

#include <limits.h>

#include "engine/search/tuning.h"

const level_style *level_style_of(int level)
{
    static const level_style styles[GMK_MAX_LEVEL + 1] = {
        [4] = {200, 1, 0, 220, 260},           [5] = {800, 2, 2, 150, 285},
        [6] = {2300, 3, 3, 80, 340},           [7] = {4000, 6, 5, 80, 400},
        [8] = {6000, 0, 8, 62, 500},           [9] = {45000, 0, LEAF_FOURS, 22, INT_MAX},
        [10] = {0, 0, LEAF_FOURS, 3, INT_MAX},
    };
    return &styles[level];
}
