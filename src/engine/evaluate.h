/* Reading the model's opinion of a position. Both are inlined into the search. */
#ifndef ENGINE_EVALUATE_H
#define ENGINE_EVALUATE_H

#include <stdlib.h>

#include "base/util.h"
#include "engine/position.h"

enum { EVALUATE_LIMIT = 4000 };

/* The score for the side to move, in a position where nobody has a five to make. */
static inline int evaluate(const position *pos)
{
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    const position_totals *totals = &pos->totals;
    int sum = totals->value[mover][ROLE_MOVER] + totals->value[waiter][ROLE_WAITER];
#pragma GCC unroll 8
    for (int i = 0; i < COUNTED_THREATS - 1; i++) {
        sum += pos->models[mover]
                   ->counts[ROLE_MOVER][i][min_int(totals->counts[mover][i], MODEL_COUNTS - 1)];
        sum += pos->models[waiter]
                   ->counts[ROLE_WAITER][i][min_int(totals->counts[waiter][i], MODEL_COUNTS - 1)];
    }
    return clamp_int(sum / MODEL_VALUE_GRAIN, -EVALUATE_LIMIT, EVALUATE_LIMIT);
}

/* A distance along one axis, as `nearness` is indexed. */
static inline int evaluate_distance(unsigned a, unsigned b)
{
    return min_int(abs((int)a - (int)b), MODEL_DISTANCES - 1);
}

/* The weight for how near `cell` is to a recent move. */
static inline const int16_t *evaluate_nearness(const position *pos, int ago, int cell)
{
    const unsigned from = (unsigned)pos->totals.recent[ago], to = (unsigned)cell;
    return &pos->models[position_to_move(pos)]->nearness[ago][evaluate_distance(
        from / GRID, to / GRID)][evaluate_distance(from % GRID, to % GRID)];
}

/* How likely `cell` is to be the best move, as a logarithm with an arbitrary zero. */
static inline int evaluate_move(const position *pos, int cell)
{
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    const model *own = pos->models[mover];
    int sum = own->policy[position_code(pos, mover, cell)][ROLE_MOVER] +
              pos->models[waiter]->policy[position_code(pos, waiter, cell)][ROLE_WAITER];
    return sum + *evaluate_nearness(pos, 0, cell) + *evaluate_nearness(pos, 1, cell);
}

#endif
