/* What the stages of a review share. They run in the order of this file's functions. */
#ifndef COACH_REVIEWER_H
#define COACH_REVIEWER_H

#include "coach/review.h"

/* No estimate blames one of the first stones, and a small slip in an early one is let pass. */
enum { FIRST_STONES = 3, EARLY_STONES = 6 };

enum { FORK_MOVES = 3 }; /* the length of the win that a fork starts */

/* A position of the game, and what is known of it. */
typedef struct {
    stand at;
    bool over;
    bool lost;     /* proved, for the side to move */
    bool hopeless; /* not proved, but no defence that was tried holds */
    double chance; /* for the side to move */
    gmk_point best;
    solver_answer proof; /* of its win or its loss, where there is a line to show */
} spot;

typedef struct {
    review *r;
    const review_request *request;
    examiner p;
    int64_t budget; /* the whole review's effort */
    int64_t share;  /* the effort of one first look */
    /* `first[i]` is the spot before move i, and the next one is after it. Moves share a spot unless
     * stones were set up between them. */
    spot *spots;
    int *first;
    int turned; /* the index of the move that the walk back ended at; `count` if there was none */
    int64_t stage_began, stage_effort;
    int stage_from, stage_to, percent;
} reviewer;

static inline spot *spot_before(const reviewer *v, int move)
{
    return &v->spots[v->first[move]];
}

static inline bool spot_has_win(const spot *s)
{
    return s->proof.outcome == SOLVER_WIN;
}

/* What the stage that runs may still spend. */
static inline int64_t reviewer_left(const reviewer *v)
{
    return v->stage_began + v->stage_effort - v->p.spent;
}

/* So many shares, or what is left of the stage if that is less. */
static inline int64_t reviewer_shares(const reviewer *v, int shares)
{
    return v->share * shares < reviewer_left(v) ? v->share * shares : reviewer_left(v);
}

/* review_survey.c: a first look at every position, from the last to the first. */
void spot_after(const stand *s, gmk_point at, spot *next);
void spot_look_for_win(reviewer *v, spot *s, int64_t effort);
void spot_look_at(reviewer *v, spot *s);
void spot_set_lost(spot *s, const solver_answer *loss);
void reviewer_survey(reviewer *v);

/* What is known of the position after a move, passed on to the position before it. */
void reviewer_pass_back(reviewer *v, int move);

/* review_verdicts.c: the move that lost, found by walking back from the end; then all the others.
 */
void reviewer_find_turn(reviewer *v);
void reviewer_judge_moves(reviewer *v);

/* Gives the move the engine's choice as its better one, and returns how much better that is. */
double reviewer_compare(reviewer *v, int move);

/* review_lessons.c: topics, lessons, praise and accuracy. */
void reviewer_teach(reviewer *v);

#endif
