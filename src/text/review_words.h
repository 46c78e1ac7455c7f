/* A review in words: for people, as notes in the game's tree, and as JSON. */
#ifndef TEXT_REVIEW_WORDS_H
#define TEXT_REVIEW_WORDS_H

#include "base/buffer.h"
#include "coach/review.h"

/* A mistake's name, such as "Missed win", or "The losing move" for r->losing_move. */
const char *review_words_title(const review *r, int index);

/* Why the move is a mistake, and what was better: a few sentences on one line. */
void review_words_reason(buffer *out, const review_move *move);

/* One sentence on the whole game: the move that lost, or how many mistakes there were. */
void review_words_summary(buffer *out, const review *r);

/* A proof's moves: as a line of text, and as the inside of an array, with a forbidden block. */
void review_words_line(buffer *out, const solver_answer *proof);
void review_words_json_line(buffer *out, const solver_answer *proof);

/* The whole review as text: a graph at most `width` columns wide (0, for screen readers: none),
 * then each mistake, whose reason is one indented line of any length. */
void review_words_text(buffer *out, const review *r, int width, bool ascii);

void review_words_json(buffer *out, const review *r);

/* Adds to the reviewed game a comment on each mistake, and the better line as a variation. */
gmk_status review_words_annotate(gmk_game *game, const review *r);

#endif
