/* Forced wins. A win or a loss that the solver names is a proof against every defence; all else is
 * SOLVER_UNKNOWN. Solvers are independent of each other; each is used by one thread at a time. */
#ifndef ENGINE_SOLVER_SOLVER_H
#define ENGINE_SOLVER_SOLVER_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/progress.h"
#include "core/board.h"

/* Room for a line that fills the largest board. */
enum { SOLVER_MAX_LINE = BOARD_MAX_POINTS + 4, SOLVER_MAX_THREADS = 64 };

/* For the side to move. */
typedef enum { SOLVER_UNKNOWN, SOLVER_WIN, SOLVER_LOSS } solver_outcome;

/* What the winner's moves may be; each allows those before it. */
typedef enum {
    SOLVER_FOURS = 1, /* continuous fours (VCF) */
    SOLVER_THREATS,   /* also threes, and whatever else threatens a VCF (VCT) */
    SOLVER_QUIET      /* also quiet moves, whose threat is slower */
} solver_means;

typedef enum { SOLVER_SEEK_BOTH, SOLVER_SEEK_WIN, SOLVER_SEEK_LOSS } solver_seek;

/* Zero or NULL means no limit. With SOLVER_QUIET and no max_moves a search seldom ends by itself:
 * give it time, nodes or a stop flag. */
typedef struct {
    solver_means means; /* 0: SOLVER_QUIET */
    solver_seek seek;
    int max_moves;   /* only wins in so many of the winner's moves, the five included */
    bool shortest;   /* after the first proof, go on to shorter ones until a limit is reached */
    bool after_pass; /* the last move was a pass, so the mover can draw by another */
    /* Keeps what the solver's earlier calls found, under the same size and rule: the position
     * before one that was proved, or the same one with more nodes, then costs only the rest. */
    bool keep;
    int threads; /* 0: one. With more, which proof is found varies from run to run. */
    int64_t time_ms;
    uint64_t nodes; /* stones tried; unlike time, gives the same answer on every machine */
    const atomic_bool *stop;
    progress_callback *progress; /* gets the nodes, of `nodes`, some ten times a second */
    void *context;
} solver_request;

/* What cut a search short. */
typedef enum {
    SOLVER_NO_LIMIT,
    SOLVER_OUT_OF_TIME,
    SOLVER_OUT_OF_NODES,
    SOLVER_OUT_OF_MEMORY,
    SOLVER_TOO_LONG, /* a line with passes in it outgrew SOLVER_MAX_LINE */
    SOLVER_STOPPED
} solver_limit;

typedef struct {
    solver_outcome outcome;
    /* The search ended by itself. With SOLVER_UNKNOWN: there is no win by the means and within the
     * moves asked for. With `shortest`: there is no shorter one. */
    bool complete;
    solver_limit limit; /* SOLVER_NO_LIMIT just when it is complete */
    solver_means means; /* the most that the proof needs */
    int moves;          /* the winner needs at most so many, the five included: "a win in 3" */
    /* The proof's longest defence, from the side to move on. It ends with the five or, if
     * `by_foul`, with White's four, whose block at `foul` is forbidden. It holds a pass only where
     * renju leaves Black no other move. */
    int length;
    gmk_point line[SOLVER_MAX_LINE];
    bool by_foul;
    gmk_point foul;
    uint64_t nodes;
    int64_t elapsed_us;
} solver_answer;

typedef struct solver solver;

/* `memory` bounds, in bytes, what a search may use (0: 64 MiB); it is touched only as needed.
 * solver_free takes NULL too. */
gmk_status solver_new(size_t memory, solver **made);
void solver_free(solver *s);

/* Solves a board where nobody has won. Without `keep`, no call depends on an earlier one. */
void solver_solve(solver *s, const board *b, gmk_color to_move, const solver_request *request,
                  solver_answer *answer);

/* Tries any move, or a pass, of a side that is proved lost, and answers with the other side's win
 * after it, from the reply on; SOLVER_UNKNOWN if the move is a defence or a limit was reached. Give
 * the proof's `means`, and the moves that its winner has left as `max_moves`: the refutation is
 * then no longer. It always keeps, so it is quickest on the solver that found the proof. Fails as
 * judge_legal does, or with GMK_ERR_GAME_OVER for a move that makes five. */
gmk_status solver_refute(solver *s, const board *b, gmk_color loser, gmk_point defence,
                         const solver_request *request, solver_answer *answer);

#endif
