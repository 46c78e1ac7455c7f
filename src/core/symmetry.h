/* The eight ways to turn and flip a square board. Way 0 leaves it alone. */
#ifndef CORE_SYMMETRY_H
#define CORE_SYMMETRY_H

#include "core/board.h"

/* A way is these bits, applied in this order. */
enum { SYMMETRY_FLIP_X = 1, SYMMETRY_FLIP_Y = 2, SYMMETRY_SWAP_AXES = 4, SYMMETRIES = 8 };

/* A pass stays a pass. */
static inline gmk_point symmetry_apply(int way, gmk_point at, int size)
{
    if (point_is_pass(at))
        return at;
    const int x = way & SYMMETRY_FLIP_X ? size - 1 - at.x : at.x;
    const int y = way & SYMMETRY_FLIP_Y ? size - 1 - at.y : at.y;
    return way & SYMMETRY_SWAP_AXES ? (gmk_point){y, x} : (gmk_point){x, y};
}

/* The way that undoes `way`. */
static inline int symmetry_inverse(int way)
{
    const bool quarter_turn = way == (SYMMETRY_SWAP_AXES | SYMMETRY_FLIP_X) ||
                              way == (SYMMETRY_SWAP_AXES | SYMMETRY_FLIP_Y);
    return quarter_turn ? way ^ (SYMMETRY_FLIP_X | SYMMETRY_FLIP_Y) : way;
}

/* Whether the position looks the same after `way`. */
static inline bool symmetry_keeps(int way, const board *b)
{
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_at(b, at) != board_at(b, symmetry_apply(way, at, b->size)))
            return false;
    }
    return true;
}

#endif
