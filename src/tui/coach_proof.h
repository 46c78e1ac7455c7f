/* Stepping through a proved win on a board of its own, trying defences, and saving it whole. */
#ifndef TUI_COACH_PROOF_H
#define TUI_COACH_PROOF_H

#include "engine/solver/solver.h"
#include "tui/view.h"

/* Shows one that is known, for `to_move` on `b`. */
void proof_show(tui *t, const board *b, gmk_color to_move, const solver_answer *answer);

#endif
