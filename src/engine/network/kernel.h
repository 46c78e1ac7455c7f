/* The network's arithmetic, once for each kind of processor. Every kernel gives the same bits. */
#ifndef ENGINE_NETWORK_KERNEL_H
#define ENGINE_NETWORK_KERNEL_H

#include <string.h>

#include "engine/network/model.h"

/* A view's rows are shorter than the board's grid, so that the points of a column do not all fall
 * in one cache set. */
enum {
    VIEW_ROW = GRID - 3,
    VIEW_LAST = REACH + GMK_MAX_SIZE - 1 + LOOK_REACH, /* the last row or column that is read */
    VIEW_POINTS = VIEW_LAST * (VIEW_ROW + 1) + 1,
    KERNEL_BATCH = 4,
    KERNEL_LIST_ROOM = BOARD_MAX_POINTS + 16 /* cells are listed sixteen at a time */
};

/* Every point's signals as one mover sees them. All zeros is the view of no points. It may not be
 * copied, since `room` is used from its first whole cache line. */
typedef struct {
    uint64_t key;             /* of the position, for the evaluator */
    point_codes codes[CELLS]; /* that the signals are for */
    int16_t sum[LANES];       /* of the halved features, unsigned and modulo 2^16 */
    int16_t room[(VIEW_POINTS * SIGNALS + 1) * LANES];
} kernel_view;

typedef struct {
    const char *name;
    /* Brings the view to the position, at a cost that grows with the points that differ. The others
     * that take a view need this done. */
    void (*follow)(const model *m, const position *pos, kernel_view *view);
    /* Lists the points where either side can make a threat, into KERNEL_LIST_ROOM. */
    int (*threats)(const position *pos, int32_t *cells);
    /* The first layer's inputs, up to INPUT_COUNTS. */
    void (*pool)(const model *m, const position *pos, kernel_view *view, int16_t *inputs);
    /* One layer, with outputs held between `least` and MOST_SIGNAL. */
    void (*layer)(const int16_t *inputs, int count, const model_pairs *weights, const int16_t *bias,
                  int least, int16_t *outputs);
    /* Each cell's features times `interests`. It may write up to KERNEL_BATCH - 1 items past
     * `count`. */
    void (*match)(kernel_view *view, const int16_t *interests, const int16_t *cells, int count,
                  int32_t *products);
    /* A look at each cell, times `interests`. */
    void (*look)(const model *m, const position *pos, kernel_view *view, const int16_t *interests,
                 const int16_t *cells, int count, int32_t *products);
} kernel;

/* Writes `first` plus the place of each of sixteen bits that is set, and returns how many. It has
 * no branch to mispredict, and may write sixteen cells whatever the count. */
static inline int kernel_list_bits(int32_t *cells, int first, unsigned bits)
{
    typedef int32_t four __attribute__((vector_size(4 * sizeof(int32_t))));
    static const four places[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                    {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                    {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    int count = 0;
#pragma GCC unroll 4
    for (int at = 0; at < 16; at += 4) {
        const four found = places[bits >> at & 15] + (first + at);
        memcpy(cells + count, &found, sizeof found);
        count += counts[bits >> at & 15];
    }
    return count;
}

extern const kernel kernel_scalar;

/* NULL where the processor lacks the instructions. */
const kernel *kernel_avx512(void);
const kernel *kernel_avx2(void);
const kernel *kernel_neon(void);

/* The fastest that this processor runs. */
const kernel *kernel_best(void);

#endif
