/* The network's value tends to be wrong in the same way all over one search's tree, since the same
 * threats stand in most of it. So each thread learns from its own results how to correct it. */
#ifndef ENGINE_SEARCH_CORRECTION_H
#define ENGINE_SEARCH_CORRECTION_H

#include "engine/network/kernel.h"

/* Start from zeros. */
typedef struct {
    int16_t by_last_move[2][CELLS]; /* the mean error in sixteenths, for each mover */
    /* A threat point's share of the error, in sixty-fourths, by position_point_key. */
    int16_t by_point[POINT_KEYS];
} corrections;

/* What to add to the position's value. */
int correction_of(const corrections *c, const kernel *k, const position *pos);

/* A search to `depth` found the position better than its corrected value by `error`. */
void correction_learn(corrections *c, const kernel *k, const position *pos, int error, int depth);

#endif
