/* The solver and the engine on one account of effort, which the coach spends where it matters.
 * Effort is counted in nodes, so that answers repeat; a timed examiner counts microseconds. */
#ifndef COACH_EXAMINER_H
#define COACH_EXAMINER_H

#include "base/progress.h"
#include "engine/engine.h"
#include "engine/solver/solver.h"

/* A position with its side to move. Nobody has won on one that is searched. */
typedef struct {
    board b;
    gmk_color to_move;
    bool after_pass;
} stand;

/* After a stone or a pass of the side to move. */
stand stand_after(const stand *s, gmk_point at);

/* Whether the move leaves nothing to search: a five, a foul, a full board or a second pass. */
bool stand_ends_with(const stand *s, gmk_point at);

typedef struct {
    /* For the engine's table and for the proofs that are kept. A proof from an empty table may take
     * twice as much, since one that has to forget can miss what `gomoku solve` finds. */
    size_t memory;
    int64_t limit_ms; /* after this, nothing more is searched; 0: never */
    bool timed;
    int threads; /* of the engine; more than one do not repeat */
    const atomic_bool *stop;
    progress_callback *progress; /* gets the effort spent */
    void *context;
} examiner_terms;

typedef struct {
    examiner_terms terms;
    solver *quick, *deep;
    gmk_engine *engine;
    int64_t began_us, spent;
} examiner;

/* Call examiner_free whatever is returned. */
gmk_status examiner_init(examiner *p, const examiner_terms *terms);
void examiner_free(examiner *p);

/* Stopped, or past its limit: a search that found nothing has then shown nothing. */
bool examiner_is_over(const examiner *p);

/* The mover's win of one kind, by `how`'s means, max_moves and shortest. */
bool examiner_find(examiner *p, const stand *s, solver_request how, int64_t effort,
                   solver_answer *win);

/* A win or a loss by any means. What is learned is kept for the positions asked about later. */
bool examiner_prove(examiner *p, const stand *s, solver_seek seek, int64_t effort,
                    solver_answer *proof);

/* The win that is easiest to follow: a row of fours, unless threes are quicker. If `win` holds one
 * already, it is replaced only by one that is no longer. */
bool examiner_find_simplest(examiner *p, const stand *s, int64_t effort, solver_answer *win);

/* The engine's choice. An estimate stays this far from 0 and 1, which only a proof reaches. */
#define EXAMINER_UNSURE 0.01
typedef struct {
    engine_line line; /* starts with the move */
    double chance;    /* for the side to move */
} examiner_choice;

/* Among the `allowed` points, or all if NULL. False if nothing was searched. */
bool examiner_choose(examiner *p, const stand *s, const bool *allowed, int64_t effort,
                     examiner_choice *choice);

/* Among the moves that make no four. In a lost position the engine spends its fours to last a move
 * longer each, which sets the opponent no problem and teaches nothing. */
bool examiner_choose_no_four(examiner *p, const stand *s, int64_t effort, examiner_choice *choice);

typedef enum {
    DEFENCE_STANDS,   /* `choice` is not refuted */
    DEFENCE_UNTESTED, /* the effort ran out before any move had its full test */
    DEFENCE_HOPELESS, /* all that the engine would try are refuted, but the loss is not proved */
    DEFENCE_LOST      /* `loss` is the proof */
} defence_outcome;

typedef struct {
    int64_t choose; /* for each of the engine's suggestions */
    int64_t test;   /* that a move must survive */
    /* And then from an empty table, as `gomoku solve` would search: what is kept from other
     * positions speeds most proofs up, but can also lead the search past one. May be 0. */
    int64_t retest;
    int64_t total;
} defence_effort;

typedef struct {
    defence_outcome outcome;
    examiner_choice choice;
    solver_answer loss;
} defence;

/* Tries the engine's suggestions in turn, until the opponent has no win to be found after one.
 * `failed` is known to lose, or is a pass. */
void examiner_defend(examiner *p, const stand *s, gmk_point failed, defence_effort effort,
                     defence *out);

#endif
