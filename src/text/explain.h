/* The coach's facts in words. Each function adds whole translated sentences, on one line, to `out`,
 * after a space if it holds text already. */
#ifndef TEXT_EXPLAIN_H
#define TEXT_EXPLAIN_H

#include "base/buffer.h"
#include "coach/hint.h"

/* What a move does, for a sentence that has just named it: "It blocks the open three h8-j8. It also
 * makes a four." False, with nothing added, if it does nothing that has a name. */
bool explain_move(buffer *out, const board *b, gmk_color color, gmk_point at);

/* For a SOLVER_WIN or SOLVER_LOSS: "Black wins by continuous fours in 7 moves." */
void explain_proof(buffer *out, gmk_color winner, const solver_answer *proof);

/* Whatever the solver answered for the side to move. */
void explain_solution(buffer *out, gmk_color to_move, const solver_answer *answer);

/* True for GMK_OK; otherwise adds why the coach failed. */
bool explain_success(buffer *out, gmk_status status);

/* What to look for, without the move. */
void explain_nudge(buffer *out, const hint *h, int size);

/* The move, and its reason. */
void explain_hint(buffer *out, const hint *h);

/* Not sentences: "open three h8-j8", and "a four and a three". */
void explain_row_name(buffer *out, const threat_row *row);
const char *explain_gain_name(threat_gain gain);
void explain_points(buffer *out, const gmk_point *points, int count);

/* An estimate is never shown as a certainty: from 1 to 99. */
int explain_percent(double chance);

#endif
