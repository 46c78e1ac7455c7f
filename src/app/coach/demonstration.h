/* The activity that plays the coach's claims out, a stone and a sentence at a time: for a hint, a
 * wrong answer, a review's lesson or a proof. demonstration.c steps through them and tries
 * defences, demonstration_page.c describes them, and app/coach/why.h has the ways to open it. */
#ifndef APP_DEMONSTRATION_H
#define APP_DEMONSTRATION_H

#include "app/app.h"
#include "app/work.h"
#include "coach/claim.h"
#include "coach/hint.h"

enum { DEMONSTRATION_MOST_SUBJECTS = 2 };

typedef struct {
    activity base;
    claim_list claims; /* none while the first search runs */
    int index;         /* of the claim that is shown */
    int played;        /* how many of its steps are on the board */
    buffer trial;      /* what came of the latest defence */
    uint64_t edition;  /* of what is read out */

    /* What was asked for, and waits for the search that is running. */
    buffer defences; /* points, each for the loser's next move */
    size_t defences_read;
    buffer path;

    /* The search's while it runs. */
    work search;
    proof_limits limits;
    solver *solver;
    hint_request position;
    int subject_count;
    claim_subject subjects[DEMONSTRATION_MOST_SUBJECTS];
    claim_list found;
    gmk_status status;
    solver_limit limit;
    proof result;
    gmk_point defence;
    proof_tree tree;
} demonstration;

/* Opens it, with nothing to show yet, in the place of one that is open. */
demonstration *demonstration_open(app *a, const stand *from);

/* Shows `found` from its start. */
void demonstration_present(demonstration *v);

/* Runs a search that may add to `found`, and then presents that. It closes if there is nothing. */
bool demonstration_search(demonstration *v, void (*run)(void *context));

static inline const claim *demonstration_claim(const demonstration *v)
{
    return &v->claims.items[v->index];
}

/* Whether the cursor picks a defence to the proof, and not another move to ask about. */
bool demonstration_picks_defence(const demonstration *v);

void demonstration_describe(const activity *self, page *out);

#endif
