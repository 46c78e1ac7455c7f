/* The network that gives a position's value and its moves' probabilities.
 *
 * Each code has vectors for the mover and for the waiter. A point's two, added and clipped at zero,
 * give its features, and two more give the message that it sends along its lines.
 *
 * A look at a point adds up its own message before the clip, a vector for the stones on each of its
 * lines, and its neighbours' messages. Each of those is scaled, lane by lane, by a gate for its
 * distance and for the point's shapes on that line.
 *
 * Every point where either side can make a threat is looked at. The sum and the maximum of those
 * looks, the sum of all features and the threat counts go through two layers to give the value.
 *
 * The first layer also gives two vectors of interests. One, times a point's features, is its
 * policy. The other, times a look at the point, corrects the policy of the likeliest moves. */
#ifndef ENGINE_NETWORK_MODEL_H
#define ENGINE_NETWORK_MODEL_H

#include <gomoku/game.h>

#include "engine/board/position.h"

typedef enum { ROLE_MOVER, ROLE_WAITER, ROLES } model_role;
typedef enum { SIGNAL_FEATURES, SIGNAL_MESSAGE, SIGNALS } model_signal;
typedef enum { INTEREST_FEATURES, INTEREST_LOOK, INTERESTS } model_interest;

enum {
    LANES = 32,

    /* Where each kind of input to the first layer starts. */
    INPUT_FEATURES = 0,
    INPUT_LOOK_SUM = LANES,
    INPUT_LOOK_MOST = 2 * LANES,
    INPUT_COUNTS = 3 * LANES,
    MODEL_INPUTS = INPUT_COUNTS + ROLES * COUNTED_THREATS,
    MODEL_MOST_COUNTED = 3,

    NEAR_MIDDLE = 1024, /* more than the difference of any two cells */
    LOOK_REACH = 3,     /* neighbours on each side of a point */
    SLANTS = 2,         /* straight, then diagonal */
    SHAPE_PAIRS = 256,  /* the mover's shape, and in the high four bits the waiter's */
    LINE_PATTERNS = 1 << 4 * LOOK_REACH,

    /* A score of MODEL_SCORE_UNIT, and a policy of MODEL_POLICY_UNIT, multiply the odds by e. */
    MODEL_SCORE_UNIT = 200,
    MODEL_POLICY_UNIT = 64,
    /* The policy's correction is fitted to the moves that are within this of the best. */
    LOOK_MARGIN = 3 * MODEL_POLICY_UNIT,

    /* Fixed point. Within these limits no sum of products leaves 32 bits. */
    SIGNAL_BITS = 8,
    WEIGHT_BITS = 10,
    GATE_BITS = 13,
    SUM_SHIFT = 2, /* sums over the board are quartered on their way in */
    POINT_SHIFT =
        1, /* features are halved before they are summed, which keeps the sum in 16 bits */
    POLICY_SHIFT = 10, /* from a product of two signals to MODEL_POLICY_UNIT */
    MOST_FEATURE = 4095,
    MOST_LOOK = 1023, /* in a message's vectors, and a pattern's */
    MOST_GATE = INT16_MAX,
    MOST_WEIGHT = 2047,
    MOST_INPUT = 7168,
    MOST_SIGNAL = 4095
};

/* Inputs go in pairs, as vector multiply-adds take them: weights[input / 2][output][input % 2]. */
typedef int16_t model_pairs[LANES][2];

typedef struct {
    model_pairs weights[LANES / 2];
    int16_t bias[LANES];
} model_layer;

typedef struct {
    int16_t vectors[ROLES][CODES][SIGNALS][LANES]; /* code 0, which stones have too, is all zero */
    int16_t gates[SLANTS][SHAPE_PAIRS][LOOK_REACH][LANES];
    int16_t patterns[LINE_PATTERNS][LANES];
    model_pairs first[MODEL_INPUTS / 2];
    int16_t first_bias[LANES];
    model_layer second, interests[INTERESTS];
    int16_t value[LANES];
    /* Policy for being near a recent move, by NEAR_MIDDLE plus the difference of their cells. */
    int16_t nearness[RECENT_MOVES][2 * NEAR_MIDDLE];
    int16_t value_bias;
    int16_t padding[31]; /* to whole cache lines */
} model;

static inline int model_code(point_codes codes, gmk_color mover, model_role role)
{
    return codes.of[(unsigned)mover ^ (unsigned)role] & CODE_MASK;
}

static inline unsigned model_shape_pair(const position *pos, gmk_color mover, int cell,
                                        int direction)
{
    return position_shape(pos, mover, cell, direction) |
           (unsigned)position_shape(pos, color_other(mover), cell, direction) << 4;
}

/* A point's neighbours on one line, two bits each, with the mover's stones as Black's. */
static inline unsigned model_pattern(const position *pos, gmk_color mover, int cell, int direction)
{
    const unsigned window = (unsigned)(pos->lines[direction][cell_line(cell, direction)] >>
                                       2 * (cell_place(cell, direction) - LOOK_REACH));
    const unsigned pattern = (window & 0x3f) | (window >> 2 & 0xfc0);
    return mover == GMK_BLACK ? pattern : (pattern & 0x555) << 1 | (pattern >> 1 & 0x555);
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

/* The weights file is little-endian 16-bit words: MODEL_MAGIC, MODEL_VERSION, the checksum's low
 * and high halves, then the models. The version changes with the layout or meaning of `model`. */
enum {
    MODEL_MAGIC = 0x4e47,
    MODEL_VERSION = 3,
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
