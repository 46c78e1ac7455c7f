/* A forced win, told move by move: each three, four and forced answer, and the fork that ends it.
 * Each function adds translated sentences as text/explain.h does. */
#ifndef TEXT_NARRATE_H
#define TEXT_NARRATE_H

#include "base/buffer.h"
#include "coach/threats.h"
#include "engine/solver/solver.h"

/* One stone of the winner's or the loser's, played on `b`: "Black k8 makes the four k5-k8."
 * It starts with a colour, so in plain mode something must come before it on its line. */
void narrate_move(buffer *out, const board *b, gmk_color color, gmk_point at, bool by_winner);

/* The same for a stone in a game that nobody is known to have won. */
void narrate_open_move(buffer *out, const board *b, gmk_color color, gmk_point at);

/* For a SOLVER_WIN or SOLVER_LOSS of the side to move on `b`: a numbered line, with its line end,
 * for each of the winner's moves and the answer to it. Each starts with `indent` spaces. */
void narrate_win(buffer *out, const board *b, gmk_color to_move, const solver_answer *proof,
                 int indent);

/* The same in a sentence or two: a short win's moves, and the fork that any win ends in. Nothing
 * where the first move says it all. */
void narrate_outline(buffer *out, const board *b, gmk_color to_move, const solver_answer *proof);

#endif
