/* The activity of looking into a forced win: stepping through it, trying defences and saving it. */
#ifndef APP_PROOF_H
#define APP_PROOF_H

#include "app/app.h"
#include "coach/proof.h"

/* Opens it on a win that is known, with `to_move` to move on `b`. */
void proof_show(app *a, const board *b, gmk_color to_move, const solver_answer *answer);

#endif
