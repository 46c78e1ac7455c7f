/* Going through a game for its mistakes: facts, which text/review_words.h puts into words. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "core/game.h"
#include "engine/solver/solver.h"

typedef enum {
    REVIEW_SOUND,
    REVIEW_SLIP,        /* by the engine's estimate, the mover's chance fell sharply */
    REVIEW_MISSED_WIN,  /* `win` was there, and no win was found after the move */
    REVIEW_ALLOWED_WIN, /* `loss` follows the move, and none was found after `better` */
    REVIEW_FOUL         /* a forbidden move, where the game was not yet lost */
} review_verdict;

typedef struct {
    node *step; /* in the game's tree; to retry the move, go to its parent */
    int number;
    gmk_color color;
    gmk_point move;
    board before;
    bool after_pass; /* the move before this one was a pass */

    /* Black's expected result, from 0 to 1, before and after the move. Exactly 0 or 1 only where
     * it is proved. */
    double chance_before, chance_after;
    review_verdict verdict;
    gmk_point better;     /* for a mistake: legal, and not `move` */
    double chance_better; /* for a slip: as chance_after, had `better` been played */
    /* The mover's forced win before the move, and the opponent's after it: SOLVER_WIN, with a line
     * that starts with the winner's move, or SOLVER_UNKNOWN. A missed win may have both. */
    solver_answer win, loss;
} review_move;

typedef struct {
    int count;
    review_move *moves;
    gmk_result result; /* as the judge sees the last board */
    int mistakes;
    /* The index of the mistake after which the game stayed lost, or -1. */
    int losing_move;
    /* The index of the loser's move from which the loser stayed worse, or -1. */
    int decline;
} review;

typedef struct {
    int64_t time_ms; /* for the whole game; 0: a fifth of a second a move, and 12 s at most */
    uint64_t nodes;  /* if not 0, limits each search in the place of time: repeatable */
    int threads;
    const atomic_bool *stop;
    /* Called on the reviewing thread; `done` rises to `total`. */
    void (*progress)(int done, int total, void *context);
    void *context;
} review_request;

/* Copies the main line, from the root to the tip. The game ends on the node it was on. */
gmk_status review_begin(gmk_game *game, review *out);

/* Judges the moves. It does not touch the game, so it may run on another thread. If it is stopped,
 * `count` is cut to the moves that were judged. */
gmk_status review_run(review *r, const review_request *request);

void review_free(review *r);

#endif
