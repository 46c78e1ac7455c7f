/* The search's constants. Depths are in sixteenths of a ply, scores in MODEL_SCORE_UNIT and
 * surprises (minus the logarithm of a move's probability) in MODEL_POLICY_UNIT. All the arithmetic
 * is in integers, so that a search limited by nodes is the same on every machine. */
#ifndef ENGINE_SEARCH_TUNING_H
#define ENGINE_SEARCH_TUNING_H

enum {
    PLY = 16,
    ASPIRATION_DEPTH = 4 * PLY,
    NO_HASH_MOVE_DEPTH = 4 * PLY,
    STALE_DEPTH = 3 * PLY, /* a hash move from a search this much shallower is stale */
    SINGULAR_DEPTH = 8 * PLY,
    LEAF_FOURS = 12,
    /* Each history, at its limit, is worth HISTORY_LIMIT over its grain of policy. */
    HISTORY_LIMIT = 8192,
    HISTORY_GRAIN = 114,
    POINT_HISTORY_GRAIN = 73,
    /* The most error, and the most depth, that one search counts for in correcting the value. */
    CORRECTION_ERROR = 280,
    CORRECTION_DEPTH = 8 * PLY,
    /* A score that falls by this much doubles the time aimed for. */
    FALLING_SCORE = 100
};

/* Those that gomoku-tune sets, each with the step by which it tries them. A margin is a base and
 * a slope for each ply of depth. */
/* clang-format off */
#define TUNED_CONSTANTS(X) \
    X(ASPIRATION_WINDOW, 34, 16) \
    X(FUTILITY_BASE, 3, 28) \
    X(FUTILITY_SLOPE, 59, 21) \
    X(FUTILITY_UNDER_THREAT, 124, 100) \
    X(FUTILITY_PER_THREAT, 10, 7) \
    X(FUTILITY_TEMPER, 41, 20)      /* in sixty-fourths of the margin, taken off the score */ \
    X(RAZOR_BASE, 69, 60) \
    X(RAZOR_SLOPE, 186, 70) \
    X(SURPRISE_BASE, 181, 35) \
    X(SURPRISE_SLOPE, 44, 11) \
    X(SURPRISE_LESS_LATE, 32, 12)   /* for each doubling of a move's number */ \
    X(SURPRISE_LESS_BEHIND, 31, 30) /* for each 100 that the value is from alpha */ \
    X(SURPRISE_MORE_AHEAD, 60, 35) \
    X(SURPRISE_ON_PV, 54, 50) \
    X(SURPRISE_WHEN_RISING, 21, 21) \
    X(MOVE_COUNT_BASE, 28, 16)      /* in sixteenths of a move */ \
    X(MOVE_COUNT_SLOPE, 47, 13) \
    X(DEFENCE_COST, 5, 4)           /* the depth that answering an open three takes */ \
    X(FOUR_COST, 9, 5) \
    X(THREE_PLUS_COST, 9, 5)        /* of a three that makes a two or more as well */ \
    X(THREAT_OVERRUN, 9, 8)         /* how far past its depth an open three is still answered */ \
    X(NO_HASH_MOVE_COST, 17, 12) \
    X(STALE_MOVE_COST, 17, 11) \
    X(REDUCE_LATE, 18, 8)           /* quarters, for each log2(depth) * log2(count) */ \
    X(REDUCE_SURPRISE, 27, 14)      /* quarters, for each unit of surprise */ \
    X(REDUCE_CUT_NODE, 29, 10) \
    X(REDUCE_LESS, 18, 11) \
    X(REDUCE_LESS_ON_PV, 14, 10) \
    X(REDUCE_LESS_AT_ROOT, 18, 18) \
    X(REDUCE_LESS_FORCING, 3, 8) \
    X(REDUCE_LESS_DEFENCE, 9, 11) \
    X(REDUCE_LESS_AHEAD, 12, 7)     /* for each 100 that the value is past alpha */ \
    X(REDUCE_WHEN_AHEAD, 10, 8)     /* a node, for each 100 that the value is past beta */ \
    X(REDUCE_AFTER_RISE, 17, 11)    /* once a move has raised alpha */ \
    X(SINGULAR_SLOPE, 13, 5) \
    X(SINGULAR_EXTENSION, 8, 7) \
    X(DEEPER_MARGIN, 76, 42)        /* a reduced move that beats alpha by this is searched deeper */ \
    X(DEEPER_EXTENSION, 7, 7) \
    X(TEMPER_HIGH, 26, 14) \
    X(TEMPER_LOW, 18, 10) \
    X(SHORTLIST_MARGIN, 190, 20)    /* how far below the best policy a move is ranked at first */ \
    X(TURN_BONUS, 25, 28)           /* added to the value */ \
    X(TURN_BONUS_UNDER_THREAT, 5, 28) \
    X(SURPRISE_PENALTY, 13, 11)     /* off the value, for each unit of the mover's last surprise */ \
    X(CORRECTION_SHARE, 55, 35)     /* in sixty-fourths of the mean error */ \
    X(CORRECTION_RATE, 23, 15)      /* in 1,024ths of an error, for each ply of its depth */ \
    X(POINT_RATE, 17, 8)            /* the same for a threat point, in 4,096ths */ \
    X(POINT_FADING, 36, 20)         /* in 1,024ths of its share, for each ply */ \
    X(HISTORY_SLOPE, 434, 220) \
    X(COUNTER_MOVE_BONUS, 82, 60)   /* for what last refuted the last move */ \
    X(FOLLOW_UP_BONUS, 37, 40)      /* for what last followed the mover's own well */
/* clang-format on */

#ifdef TUNING
#define DECLARE_TUNED(name, value, step) extern int(name);
TUNED_CONSTANTS(DECLARE_TUNED)
#else
#define DECLARE_TUNED(name, value, step) name = (value),
enum { TUNED_CONSTANTS(DECLARE_TUNED) };
#endif

#endif
