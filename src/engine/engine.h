/* The computer player, for the rest of the project. Thinking is a plain blocking call. Engines are
 * independent of each other; each is used by one thread at a time. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include <gomoku/engine.h>

#include <stdatomic.h>
#include <stddef.h>

#include "base/rng.h"
#include "core/board.h"

enum {
    ENGINE_LAST_TABLE_LEVEL = 3,
    ENGINE_MAX_THREADS = 64,
    ENGINE_MAX_LINES = 3,
    ENGINE_LINE_LENGTH = 32,
    /* A five in N plies scores SCORE_WIN - N; anything past SCORE_DECIDED is such a score. The
     * search prunes, so it is the solver's word, not this, that is a proof. */
    SCORE_WIN = 30000,
    SCORE_DECIDED = 29000
};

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
} engine_answer;

/* Zero or NULL leaves a field at the level's own setting. Level 10 has no limit of its own: give
 * it one, or a stop flag. */
typedef struct {
    int level;       /* 1 to 10 */
    int64_t time_ms; /* never passed */
    int64_t aim_ms;  /* the time to aim for; stretched, up to time_ms, when the score falls */
    int depth;       /* either of these replaces both of the level's own */
    uint64_t nodes;
    int lines; /* how many of the best moves to score; with 0, an only move is not searched */
    const bool *allowed; /* the points to choose from, by board_point index */
    const atomic_bool *stop;
    /* Called on the thinking thread after each finished depth. */
    void (*progress)(const engine_answer *so_far, void *context);
    void *context;
} engine_request;

/* Threads apply to level 10. `memory` bounds, in bytes, all that the engine allocates (0: about
 * 32 MiB); nothing large is allocated until the first search. */
void engine_configure(gmk_engine *engine, int threads, size_t memory);

/* Forgets what earlier searches learned, and starts the random numbers again from `seed`. */
void engine_reset(gmk_engine *engine, uint64_t seed);

/* For comparing speeds: the moves are the same with every kernel. */
void engine_use_scalar_kernel(gmk_engine *engine);

/* The engine's own random numbers, for choices that its seed should make repeatable. */
rng *engine_random(gmk_engine *engine);

/* Chooses a move on a board where nobody has won. A search that is stopped still answers.
 * GMK_ERR_NO_MOVE on a full board. */
gmk_status engine_think(gmk_engine *engine, const board *b, gmk_color to_move,
                        const engine_request *request, engine_answer *answer);

/* The mover's expected result for a score, from 0 to 1, as fitted on self-play. */
double engine_win_chance(int score);

#endif
