/* The search's constants. Depths are in sixteenths of a ply, scores in MODEL_SCORE_UNIT and
 * surprises (minus the logarithm of a move's probability) in MODEL_POLICY_UNIT. All the arithmetic
 * is in integers, so that a search limited by nodes is the same on every machine. */
#ifndef ENGINE_TUNING_H
#define ENGINE_TUNING_H

enum {
    PLY = 16,

    ASPIRATION_DEPTH = 4 * PLY,
    ASPIRATION_WINDOW = 30,

    /* Margins, as a base and a slope for each ply of depth. */
    FUTILITY_BASE = 20,
    FUTILITY_SLOPE = 60,
    FUTILITY_UNDER_THREAT = 60,
    RAZOR_BASE = 100,
    RAZOR_SLOPE = 120,
    SURPRISE_BASE = 150,
    SURPRISE_SLOPE = 30,
    MOVE_COUNT_BASE = 2,
    MOVE_COUNT_SLOPE = 2,

    /* What a move costs, and what it costs as the answer to an open three. */
    MOVE_COST = 16,
    DEFENCE_COST = 8,
    NO_HASH_MOVE_DEPTH = 4 * PLY,
    NO_HASH_MOVE_COST = 8,

    /* Late moves lose these for log2(depth) * log2(count), and for each unit of surprise. */
    REDUCE_LATE = 3,
    REDUCE_SURPRISE = 6,
    REDUCE_CUT_NODE = 12,
    REDUCE_LESS_ON_PV = 12,

    SINGULAR_DEPTH = 6 * PLY,
    SINGULAR_SLOPE = 8,
    SINGULAR_EXTENSION = 16,

    /* History, at its limit, is worth HISTORY_LIMIT / HISTORY_GRAIN of policy. */
    HISTORY_LIMIT = 8192,
    HISTORY_GRAIN = 96,
    HISTORY_SLOPE = 128,
    COUNTER_MOVE_BONUS = 48,

    LEAF_FOURS = 12,

    /* A score that falls by this much doubles the time aimed for. */
    FALLING_SCORE = 100
};

#endif
