#include "engine/levels.h"

#include <limits.h>

#include "engine/engine.h"
#include "engine/tuning.h"

const level_style *level_style_of(int level)
{
    static const level_style styles[GMK_MAX_LEVEL + 1] = {
        [4] = {200, 1, 0, 220, 260},           [5] = {700, 2, 2, 165, 290},
        [6] = {2000, 4, 3, 108, 340},          [7] = {5500, 8, 5, 70, 420},
        [8] = {12000, 0, 8, 50, 500},          [9] = {70000, 0, LEAF_FOURS, 20, INT_MAX},
        [10] = {0, 0, LEAF_FOURS, 3, INT_MAX},
    };
    return &styles[level];
}
