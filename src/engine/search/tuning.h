/* The search's constants. Depths are in sixteenths of a ply, scores in MODEL_SCORE_UNIT and
 * surprises (minus the logarithm of a move's probability) in MODEL_POLICY_UNIT. All the arithmetic
 * is in integers, so that a search limited by nodes is the same on every machine. */
#ifndef ENGINE_SEARCH_TUNING_H
#define ENGINE_SEARCH_TUNING_H

enum {
    PLY = 16,
    ASPIRATION_DEPTH = 4 * PLY,
    NO_HASH_MOVE_DEPTH = 4 * PLY,
    SINGULAR_DEPTH = 6 * PLY,
    LEAF_FOURS = 12,
    /* History, at its limit, is worth HISTORY_LIMIT / HISTORY_GRAIN of policy. */
    HISTORY_LIMIT = 8192,
    HISTORY_GRAIN = 96,
    /* The most error, and the most depth, that one search counts for in correcting the value. */
    CORRECTION_ERROR = 200,
    CORRECTION_DEPTH = 8 * PLY,
    /* A score that falls by this much doubles the time aimed for. */
    FALLING_SCORE = 100
};

/* Those that gomoku-tune sets, each with the step by which it tries them. A margin is a base and
 * a slope for each ply of depth. */
/* clang-format off */
#define TUNED_CONSTANTS(X) \
    X(ASPIRATION_WINDOW, 22, 10) \
    X(FUTILITY_BASE, 19, 20) \
    X(FUTILITY_SLOPE, 92, 15) \
    X(FUTILITY_UNDER_THREAT, 177, 40) \
    X(RAZOR_BASE, 102, 50) \
    X(RAZOR_SLOPE, 170, 35) \
    X(SURPRISE_BASE, 115, 25) \
    X(SURPRISE_SLOPE, 43, 8) \
    X(MOVE_COUNT_BASE, 30, 12)   /* in sixteenths of a move */ \
    X(MOVE_COUNT_SLOPE, 36, 9) \
    X(DEFENCE_COST, 5, 3)        /* the depth that answering an open three takes */ \
    X(NO_HASH_MOVE_COST, 16, 6) \
    X(REDUCE_LATE, 19, 6)        /* quarters, for each log2(depth) * log2(count) */ \
    X(REDUCE_SURPRISE, 20, 10)   /* quarters, for each unit of surprise */ \
    X(REDUCE_CUT_NODE, 17, 7) \
    X(REDUCE_LESS_ON_PV, 22, 7) \
    X(SINGULAR_SLOPE, 9, 3) \
    X(SINGULAR_EXTENSION, 10, 5) \
    X(SHORTLIST_MARGIN, 190, 20) /* how far below the best policy a move is ranked at first */ \
    X(FUTILITY_WHEN_RISING, 8, 20) \
    X(SURPRISE_WHEN_RISING, 6, 15) \
    X(REDUCE_WHEN_AHEAD, 1, 6)   /* for each 100 that the value is past beta */ \
    X(REDUCE_AFTER_RISE, 9, 8)   /* once a move has raised alpha */ \
    X(REDUCE_LESS_FORCING, 11, 6) \
    X(DEEPER_MARGIN, 81, 30)     /* a reduced move that beats alpha by this is searched deeper */ \
    X(DEEPER_EXTENSION, 9, 5) \
    X(CLEAR_MARGIN, 80, 25)      /* by which a singular move is clearly so */ \
    X(CLEAR_EXTENSION, 2, 6) \
    X(FOUR_COST, 17, 4)          /* the depth that making a four takes */ \
    X(CORRECTION_SHARE, 78, 20)  /* in sixty-fourths of the mean error */ \
    X(CORRECTION_RATE, 24, 6)    /* in 1,024ths of an error, for each ply of its depth */ \
    X(HISTORY_SLOPE, 361, 50) \
    X(COUNTER_MOVE_BONUS, 118, 25)
/* clang-format on */

#ifdef TUNING
#define DECLARE_TUNED(name, value, step) extern int(name);
TUNED_CONSTANTS(DECLARE_TUNED)
#else
#define DECLARE_TUNED(name, value, step) name = (value),
enum { TUNED_CONSTANTS(DECLARE_TUNED) };
#endif

#endif
