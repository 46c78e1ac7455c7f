/* Opening a demonstration above the top activity. None of these notes that the player had help.
 * Each returns false if it refused, and has then said why. */
#ifndef APP_WHY_H
#define APP_WHY_H

#include "app/app.h"
#include "coach/claim.h"

/* A SOLVER_WIN or SOLVER_LOSS of the side to move. */
bool why_show_win(app *a, const stand *from, const solver_answer *win);

/* `reply` is the other side's SOLVER_WIN after the move `at`. */
bool why_show_loss(app *a, const stand *from, gmk_point at, const solver_answer *reply);

/* "Why not here?": what a move at any point wins, loses to, stops or threatens. */
bool why_show_move(app *a, const stand *from, gmk_point at);

/* The claims that are known, which may be NULL, and then those found for one or two moves. */
bool why_show(app *a, const stand *from, const claim_list *known, const claim_subject *subjects,
              int count);

/* The point that a call of ACTION_WHY asks about: its argument, or else an empty point of `b` under
 * the cursor. It is a pass if there is neither. */
bool why_read_point(const action_call *call, const board *b, gmk_point *at);

#endif
