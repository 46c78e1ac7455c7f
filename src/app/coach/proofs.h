/* Looking into a forced win, in the same way from both front ends. */
#ifndef APP_PROOFS_H
#define APP_PROOFS_H

#include "app/app.h"
#include "coach/proof.h"

/* For each search: --time's limit, if it was given. `stop` may be NULL. */
proof_limits proofs_limits(const app *a, const atomic_bool *stop);

/* What the solver answered; if time ran out, how much there was and how to give more. */
void proofs_add_solution(buffer *out, const app *a, gmk_color to_move, const solver_answer *answer);

/* Whether the loser may play `at` as move `index`; if not, says why. */
bool proofs_may_try(app *a, const proof *p, int index, gmk_point at);

/* What came of proof_try with `move`: true, and how soon it loses; or false, and why not. */
bool proofs_add_trial(buffer *out, const proof *p, gmk_point move, solver_limit limit);

/* Gets a name for the proof's file, asking for it if `typed` is empty, and asking before a file is
 * replaced. `then` is given the path. */
bool proofs_name_file(app *a, const char *typed, action_handler *then);

/* Saves what proof_spell_out made, after the game's moves that lead to it, or says why not. */
bool proofs_save(app *a, const proof *p, const proof_tree *tree, solver_limit limit,
                 const char *path);

#endif
