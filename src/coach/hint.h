/* A good move and the facts that speak for it; text/explain.h puts them into words. */
#ifndef COACH_HINT_H
#define COACH_HINT_H

#include "coach/purpose.h"
#include "engine/balance.h"

typedef enum {
    HINT_MOVE,
    HINT_BALANCE, /* a stone of a swap opening, which should leave the game even */
    HINT_CHOOSE,
    HINT_CHOOSE_OR_ADD,
    HINT_OPENING_STEP /* of a tournament opening */
} hint_task;

/* A value, so it can be handed to another thread. */
typedef struct {
    board b; /* nobody has won on it */
    gmk_color to_move;
    hint_task task;
    bool after_pass;
    bool limited; /* to the `allowed` points, by board_point index */
    bool allowed[BOARD_MAX_POINTS];
    opening_progress opening; /* for HINT_OPENING_STEP */
    bool expects_win;         /* as in a puzzle: look for a proof for much longer */
    int depth; /* a threat of more moves is no reason for this player; 0 for no limit */
} hint_request;

/* At this chance or less, a hint says that the game may be lost. */
#define HINT_NEARLY_LOST 0.1

typedef struct {
    hint_task task;
    gmk_color color;
    opening_choice choice; /* of the two choosing tasks; the rest is for the others */
    task_kind step;        /* of HINT_OPENING_STEP, with its answer */
    opening_decision decision;
    gmk_point move;
    board b; /* before the move */
    purpose why;
    solver_answer win;  /* SOLVER_WIN if `move` starts a proved win */
    solver_answer loss; /* SOLVER_LOSS if every move is proved to lose */
    bool is_difficult;  /* that loss is longer than the request's depth */
    bool hopeless;      /* no defence was found, but the loss is not proved */
    double chance;      /* by the engine's estimate, for the side to move; 1 with a proved win */
} hint;

/* Takes a fifth of a second or so, half a second in a bad position, and longer where a win is
 * expected. The same request gives the same hint. `stop` may be
 * NULL. GMK_ERR_NO_MOVE on a full board. */
gmk_status hint_find(const hint_request *request, const atomic_bool *stop, hint *out);

enum { HINT_SOLVE_MS = 10000 };

/* Looks for a forced win for either side for up to `time_ms`, and briefly for a shorter one. */
gmk_status hint_solve(const hint_request *subject, int64_t time_ms, const atomic_bool *stop,
                      solver_answer *answer);

/* The win that `color` would have if it were to move: by fours, or else by threes and fours. It
 * takes a few hundredths of a second. */
purpose_win hint_threatened_win(const board *b, gmk_color color);

#endif
