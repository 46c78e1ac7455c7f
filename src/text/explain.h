/* The coach's facts in words. Each function adds whole translated sentences, on one line, to `out`,
 * after a space if it holds text already. */
#ifndef TEXT_EXPLAIN_H
#define TEXT_EXPLAIN_H

#include "base/buffer.h"
#include "coach/hint.h"

/* What a move is for, after a sentence that has just named it: "It stops the open three h8-j8.
 * Blocking at k8 would lose." False, with nothing added, if no purpose was found. */
bool explain_purpose(buffer *out, const purpose *why);

/* The same for any legal move, after a look of a few hundredths of a second. */
bool explain_move(buffer *out, const board *b, gmk_color color, gmk_point at);

/* The opponent's SOLVER_WIN after the move `at` of `color` on `b`, in one sentence. It does not
 * blame the move, since the game may have been lost before it. */
void explain_refutation(buffer *out, const board *b, gmk_color color, gmk_point at,
                        const solver_answer *reply);

/* Not a sentence: "a win by continuous fours from h4". Nothing for no win, or for one that is no
 * more than a row or a fork. */
void explain_threatened_win(buffer *out, const purpose_win *win);

/* For a SOLVER_WIN or SOLVER_LOSS: "It is a win for Black by continuous fours in 7 moves." */
void explain_proof(buffer *out, gmk_color winner, const solver_answer *proof);

/* Whatever the solver answered for the side to move. */
void explain_solution(buffer *out, gmk_color to_move, const solver_answer *answer);

/* True for GMK_OK; otherwise adds why the coach failed. */
bool explain_success(buffer *out, gmk_status status);

/* What to look for, without the move. */
void explain_nudge(buffer *out, const hint *h, int size);

/* The move, and its reason. */
void explain_hint(buffer *out, const hint *h);

/* Not sentences: "open three h8-j8", valid to the end of the enclosing block. */
enum { EXPLAIN_NAME_SIZE = 64 };
#define ROW_NAME(row) explain_row_text(row, (char[EXPLAIN_NAME_SIZE]){0})
#define START_NAME(start) explain_start_text(start, (char[EXPLAIN_NAME_SIZE]){0})
const char *explain_row_text(const threat_row *row, char text[EXPLAIN_NAME_SIZE]);
const char *explain_start_text(const threat_start *start, char text[EXPLAIN_NAME_SIZE]);
void explain_row_name(buffer *out, const threat_row *row);

/* As a label, "four-three", and within a sentence, "a four and a three". */
const char *explain_gain_name(threat_gain gain);
const char *explain_gain_phrase(threat_gain gain);

/* Within a sentence: "a double three". */
const char *explain_foul(gmk_foul foul);

void explain_points(buffer *out, const gmk_point *points, int count);

/* An estimate is never shown as a certainty: from 1 to 99. */
int explain_percent(double chance);

#endif
