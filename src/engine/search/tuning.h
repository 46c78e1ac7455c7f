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
    X(FUTILITY_BASE, 1, 20) \
    X(FUTILITY_SLOPE, 95, 15) \
    X(FUTILITY_UNDER_THREAT, 180, 40) \
    X(RAZOR_BASE, 93, 50) \
    X(RAZOR_SLOPE, 150, 35) \
    X(SURPRISE_BASE, 95, 25) \
    X(SURPRISE_SLOPE, 44, 8) \
    X(MOVE_COUNT_BASE, 30, 12)   /* in sixteenths of a move */ \
    X(MOVE_COUNT_SLOPE, 31, 9) \
    X(DEFENCE_COST, 7, 3)        /* the depth that answering an open three takes */ \
    X(NO_HASH_MOVE_COST, 9, 6) \
    X(REDUCE_LATE, 19, 6)        /* quarters, for each log2(depth) * log2(count) */ \
    X(REDUCE_SURPRISE, 11, 10)   /* quarters, for each unit of surprise */ \
    X(REDUCE_CUT_NODE, 14, 7) \
    X(REDUCE_LESS_ON_PV, 11, 7) \
    X(SINGULAR_SLOPE, 9, 3) \
    X(SINGULAR_EXTENSION, 15, 5) \
    X(SHORTLIST_MARGIN, 170, 20) /* how far below the best policy a move is ranked at first */ \
    X(FUTILITY_WHEN_RISING, 15, 20) \
    X(SURPRISE_WHEN_RISING, 10, 15) \
    X(REDUCE_WHEN_AHEAD, 6, 6)   /* for each 100 that the value is past beta */ \
    X(REDUCE_AFTER_RISE, 8, 8)   /* once a move has raised alpha */ \
    X(REDUCE_LESS_FORCING, 3, 6) \
    X(DEEPER_MARGIN, 80, 30)     /* a reduced move that beats alpha by this is searched deeper */ \
    X(DEEPER_EXTENSION, 5, 5) \
    X(CLEAR_MARGIN, 50, 25)      /* by which a singular move is clearly so */ \
    X(CLEAR_EXTENSION, 6, 6) \
    X(FOUR_COST, 16, 4)          /* the depth that making a four takes */ \
    X(CORRECTION_SHARE, 64, 20)  /* in sixty-fourths of the mean error */ \
    X(CORRECTION_RATE, 20, 6)    /* in 1,024ths of an error, for each ply of its depth */ \
    X(HISTORY_SLOPE, 350, 50) \
    X(COUNTER_MOVE_BONUS, 63, 25)
/* clang-format on */

#ifdef TUNING
#define DECLARE_TUNED(name, value, step) extern int(name);
TUNED_CONSTANTS(DECLARE_TUNED)
#else
#define DECLARE_TUNED(name, value, step) name = (value),
enum { TUNED_CONSTANTS(DECLARE_TUNED) };
#endif

#endif
