/* What a search is asked, and what it answers. */
#ifndef ENGINE_SEARCH_REQUEST_H
#define ENGINE_SEARCH_REQUEST_H

#include <stdatomic.h>

#include "base/progress.h"
#include "core/board.h"

enum {
    ENGINE_MAX_LINES = 3, /* in an answer; a request's `ranking` takes any number */
    ENGINE_ALL_LINES = BOARD_MAX_POINTS,
    ENGINE_LINE_LENGTH = 32,
    /* A five in N plies scores SCORE_WIN - N; anything past SCORE_DECIDED is such a score. The
     * search prunes, so it is the solver's word, not this, that is a proof. */
    SCORE_WIN = 30000,
    SCORE_DECIDED = 29000
};

static inline bool score_is_decided(int score)
{
    return score > SCORE_DECIDED || score < -SCORE_DECIDED;
}

typedef struct {
    int score; /* for the side to move */
    int length;
    gmk_point moves[ENGINE_LINE_LENGTH];
} engine_line;

typedef struct {
    gmk_point move; /* legal; a pass only where renju leaves Black nothing else */
    int depth;
    uint64_t nodes;
    int64_t elapsed_ms;
    int line_count; /* at least 1, best first; the weight table's line is its move, scored 0 */
    engine_line lines[ENGINE_MAX_LINES];
    int ranked; /* how many lines were written to the request's `ranking` */
} engine_answer;

/* Zero or NULL leaves a field at the level's own setting. Level 10 has no limit of its own: give
 * it one, or a stop flag. */
typedef struct {
    int level;       /* 1 to 10 */
    int64_t time_ms; /* a hard limit */
    int64_t aim_ms;  /* the time to aim for; stretched, up to time_ms, when the score falls */
    int depth;       /* either of these replaces both of the level's own */
    uint64_t nodes;
    /* How many of the best moves to score, losing ones too if need be. Moves that a symmetry of the
     * position makes the same count once. With 0, an only move is not searched. */
    int lines;
    engine_line *ranking; /* room for `lines`; filled, best first, for each progress and the end */
    const bool *allowed;  /* the points to choose from, by board_point index */
    bool no_pass;         /* under renju, Black loses when only forbidden points are left */
    const atomic_bool *stop;
    /* Gets each finished depth, of `depth`. The caller's answer then holds that depth's result. */
    progress_callback *progress;
    void *context;
} engine_request;

#endif
