/* What the coach says of a position or a move, as stones that can be played out. A claim is a
 * value, so it can be handed to another thread; text/claim_words.h puts it into words. */
#ifndef COACH_CLAIM_H
#define COACH_CLAIM_H

#include "coach/examiner.h"
#include "coach/proof.h"

/* All but an estimate are proved, and have a proof after their lead. */
typedef enum {
    CLAIM_WIN,     /* the position is won for one side; there is no lead */
    CLAIM_LOSES,   /* the other side wins after the move */
    CLAIM_DANGER,  /* the other side would win if the mover did nothing; there is no lead */
    CLAIM_THREAT,  /* the mover would win if the move went unanswered */
    CLAIM_ESTIMATE /* no win was found after the move; the lead is the play that is expected */
} claim_kind;

enum { CLAIM_MOST_LEAD = 5, CLAIMS_MOST = 5 };

typedef struct {
    claim_kind kind;
    stand from;
    int lead_count;
    gmk_point lead[CLAIM_MOST_LEAD]; /* by turns, starting with the move that the claim is about */
    proof proof;

    /* Of an estimate, for the side to move at `from`. */
    double chance;
    gmk_point rival;     /* a better move, or a pass */
    double rival_chance; /* 1 if it is proved to win */
} claim;

/* In the order that they are shown. Start from {0}; those past CLAIMS_MOST are left out. */
typedef struct {
    int count;
    claim items[CLAIMS_MOST];
} claim_list;

/* A SOLVER_WIN or SOLVER_LOSS of the side to move. */
void claims_add_win(claim_list *list, const stand *from, const solver_answer *answer);

/* `reply` is the other side's SOLVER_WIN after the move `at`. */
void claims_add_loss(claim_list *list, const stand *from, gmk_point at, const solver_answer *reply);

/* A legal move to be looked into. */
typedef struct {
    gmk_point at;
    bool is_advised; /* the coach has tested it already, and owes its reasons */
    double chance;   /* for the mover, if the coach has named one; otherwise 0 */
    int depth;       /* a threat of more moves than this goes unshown; 0 for no limit */
} claim_subject;

/* Adds the win that the move starts or allows. Failing those, it adds the danger that the move
 * meets, another block that loses, and its threat or else the play that is expected after it. Takes
 * half a second at most. `stop` may be NULL. */
gmk_status claims_find(claim_list *list, const stand *from, claim_subject subject,
                       const atomic_bool *stop);

/* Whether the legal move `at` loses within `reach` moves, to `reply`, while another is proved not
 * to. Takes a few hundredths of a second. */
bool claim_is_blunder(const stand *from, gmk_point at, int reach, const atomic_bool *stop,
                      solver_answer *reply);

/* ---- A claim's steps: its lead, and then the line of its proof. ---- */

typedef struct {
    board before;
    gmk_color color;
    gmk_point at;
    bool is_lead;
    bool by_winner;
} claim_step;

static inline bool claim_is_proved(const claim *c)
{
    return c->kind != CLAIM_ESTIMATE;
}

int claim_length(const claim *c);

/* Steps count from 0. */
claim_step claim_step_at(const claim *c, int index);

#endif
