#include "engine/levels.h"

#include <limits.h>

#include "engine/engine.h"
#include "engine/tuning.h"

const level_style *level_style_of(int level)
{
    static const level_style styles[GMK_MAX_LEVEL + 1] = {
        [4] = {200, 1, 0, 300, 260},
        [5] = {500, 2, 1, 200, 280},
        [6] = {1500, 4, 3, 120, 320},
        [7] = {5000, 0, 6, 60, 400},
        [8] = {20000, 0, LEAF_FOURS, 30, INT_MAX},
        [9] = {150000, 0, LEAF_FOURS, 15, INT_MAX},
        [10] = {0, 0, LEAF_FOURS, 3, INT_MAX},
    };
    return &styles[level];
}
