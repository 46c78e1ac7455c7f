/* Puzzles and a lesson's exercises in words. Each function adds translated sentences as
 * text/explain.h does. `step` is the lesson's, or NULL in a puzzle. */
#ifndef TEXT_PUZZLE_WORDS_H
#define TEXT_PUZZLE_WORDS_H

#include "coach/learner.h"
#include "coach/lesson.h"

const char *puzzle_words_kind(puzzle_kind kind);
const char *puzzle_words_kind_help(puzzle_kind kind);

/* "Black to win in 3 moves." */
void puzzle_words_goal(buffer *out, const puzzle *p);

/* What the kind asks for, and what a newcomer must know of the rule. A defence's kind would give it
 * away, so that is told only if asked for. */
void puzzle_words_advice(buffer *out, const puzzle *p, bool tells_defence);

/* What became of the move `at`, which was tried on `before` and has led to `after`. */
void puzzle_words_result(buffer *out, const lesson_step *step, const puzzle_attempt *before,
                         const puzzle_attempt *after, gmk_point at, const puzzle_result *result);

/* Whether those words name the other side's reply to a move that was refused. */
bool puzzle_words_tell_reply(const lesson_step *step, const puzzle_attempt *a,
                             const puzzle_result *r);

/* What to look for, without the move; and the move, with its reason. */
void puzzle_words_nudge(buffer *out, const lesson_step *step, const puzzle_attempt *attempt);
void puzzle_words_hint(buffer *out, const lesson_step *step, const puzzle_attempt *attempt);

/* The rest of the solution, and how it works: in a few sentences or, with `in_full`, a line for
 * each move. */
void puzzle_words_solution(buffer *out, const lesson_step *step, const puzzle_attempt *attempt,
                           bool in_full);

/* The reach and the weakest themes, as far as they are known. */
void puzzle_words_learner(buffer *out, const learner *l);

/* Whole lines: the puzzles solved, the rating, today's, the above, and what has come back. */
void puzzle_words_standing(buffer *out, const course *c, const puzzle_set *built_in, int day);

/* Each adds nothing where there is nothing to tell: the days in a row, and a change of rating. */
void puzzle_words_streak(buffer *out, const course *c, int day);
void puzzle_words_rating_since(buffer *out, const course *c, int before);

/* Why course_load or course_note has just failed. */
void puzzle_words_unsaved(buffer *out, gmk_status status);

#endif
