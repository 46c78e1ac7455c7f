/* The network that gives a position's value and its moves' probabilities.
 *
 * Each code has a vector for the mover and one for the waiter. A point's features are its two
 * vectors added and clipped at zero, which is where the colours' shapes meet. The features summed
 * over the board, with the threat counts, go through one hidden layer. That gives the value, and a
 * vector of interests whose product with a point's features is its policy.
 *
 * The likeliest moves then get a second look, along their four lines. Each neighbour there sends
 * the clipped sum of two more vectors for its codes and one for its shapes on that line. A line is
 * the clipped sum of its neighbours and a vector for the move's shapes on it; the move is the
 * clipped sum of its lines and its own two vectors. Its product with a second vector of interests
 * corrects the policy. */
#ifndef ENGINE_NETWORK_MODEL_H
#define ENGINE_NETWORK_MODEL_H

#include <gomoku/game.h>

#include "engine/board/position.h"

typedef enum { ROLE_MOVER, ROLE_WAITER, ROLES } model_role;

enum {
    LANES = 32,
    MODEL_INPUTS = LANES + ROLES * COUNTED_THREATS,
    MODEL_MOST_COUNTED = 3,
    NEAR_MIDDLE = 1024, /* more than the difference of any two cells */
    LOOK_REACH = 3,     /* neighbours on each side of a move */
    LOOK_NEIGHBOURS = 2 * LOOK_REACH,
    SHAPE_PAIRS = 256, /* the mover's shape, and in the high four bits the waiter's */

    /* A score of MODEL_SCORE_UNIT, and a policy of MODEL_POLICY_UNIT, multiply the odds by e. */
    MODEL_SCORE_UNIT = 200,
    MODEL_POLICY_UNIT = 64,
    /* The second look is fitted to the moves whose policy is within this of the best. */
    LOOK_MARGIN = 3 * MODEL_POLICY_UNIT,

    /* Fixed point. Within these limits no sum of products leaves 32 bits. */
    SIGNAL_BITS = 8,
    WEIGHT_BITS = 10,
    SUM_SHIFT = 2,     /* the board's sum is quartered on its way in */
    POLICY_SHIFT = 10, /* from a product of two signals to MODEL_POLICY_UNIT */
    MOST_FEATURE = 4095,
    MOST_LOOK = 1023, /* in the second look's vectors, whose sums must not leave 16 bits */
    MOST_WEIGHT = 2047,
    MOST_SIGNAL = 4095
};

/* Inputs go in pairs, as vector multiply-adds take them: weights[input / 2][output][input % 2]. */
typedef int16_t model_pairs[LANES][2];

typedef struct {
    int16_t vectors[ROLES][CODES][LANES];
    int16_t neighbours[LOOK_REACH][SHAPE_PAIRS][LANES]; /* by distance */
    int16_t lines[2][SHAPE_PAIRS][LANES];               /* straight, then diagonal */
    int16_t bias[LANES], interest_bias[LANES];
    model_pairs interests[LANES / 2];
} model_look;

typedef struct {
    int16_t vectors[ROLES][CODES][LANES]; /* code 0, which stones have too, is all zero */
    model_pairs hidden[MODEL_INPUTS / 2], interests[LANES / 2];
    int16_t hidden_bias[LANES], interest_bias[LANES];
    int16_t value[LANES];
    /* Policy for being near a recent move, by NEAR_MIDDLE plus the difference of their cells. */
    int16_t nearness[RECENT_MOVES][2 * NEAR_MIDDLE];
    int16_t value_bias;
    int16_t padding[31]; /* to whole cache lines */
    model_look look;
} model;

/* The step in cells to one of a move's LOOK_NEIGHBOURS on a line: nearest first, sides in turn. */
static inline int model_neighbour(int direction, int number)
{
    return (number / 2 + 1) * (number % 2 ? -1 : 1) * cell_step(direction);
}

static inline unsigned model_shape_pair(const position_point *point, gmk_color mover, int direction)
{
    return (point->shapes[mover] >> 4 * direction & 15U) |
           (point->shapes[color_other(mover)] >> 4 * direction & 15U) << 4;
}

/* Renju has a model for each colour to move; the other rules share one. */
typedef enum { MODEL_COMMON, MODEL_RENJU_BLACK, MODEL_RENJU_WHITE, MODELS } model_id;

static inline model_id model_id_for(gmk_rule rule, gmk_color mover)
{
    return rule != GMK_RENJU    ? MODEL_COMMON
           : mover == GMK_BLACK ? MODEL_RENJU_BLACK
                                : MODEL_RENJU_WHITE;
}

/* All MODELS of them. */
const model *model_built_in(void);
const model *model_for(gmk_rule rule, gmk_color mover);

/* The weights file is little-endian 16-bit words: MODEL_MAGIC, MODEL_VERSION, the checksum's low
 * and high halves, then the models. The version changes with the layout or meaning of `model`. */
enum {
    MODEL_MAGIC = 0x4e47,
    MODEL_VERSION = 2,
    MODEL_HEADER_WORDS = 4,
    MODEL_WORDS = MODELS * sizeof(model) / sizeof(int16_t)
};

/* FNV-1a, a word at a time. */
static inline uint32_t model_checksum(const int16_t words[MODEL_WORDS])
{
    uint32_t sum = 2166136261U;
    for (int i = 0; i < MODEL_WORDS; i++)
        sum = (sum ^ (uint16_t)words[i]) * 16777619U;
    return sum;
}

#endif
