/* A review's findings in sentences, added as text/explain.h does. A lesson talks to the player who
 * made the move; so does the summary, to the colour `you`, which may be GMK_EMPTY. */
#ifndef TEXT_REVIEW_WORDS_H
#define TEXT_REVIEW_WORDS_H

#include "base/buffer.h"
#include "coach/review.h"

/* A topic's word in JSON, and its name, the question it sets and its moral, for _(). */
typedef struct {
    const char *word, *title, *question, *moral;
} review_topic_words;

/* In plain words where the reader has not been taught the topic's term. */
const review_topic_words *review_words_topic(review_topic topic);

/* The number, from 1, of the course's lesson that teaches what the move has to; 0 for none. */
int review_words_course(const review_move *move);

/* Says which lesson that is, if there is one. */
void review_words_lead_to_course(buffer *out, const review_move *move);

/* What to remember, and then that. */
void review_words_moral(buffer *out, const review_move *move);

/* The number, from 1, of the course's lesson with this fixed name; 0 for none, or for NULL. */
int review_words_lesson_named(const char *name);

/* A mistake's name, such as "Missed win", or "The losing move" for r->losing_move. */
const char *review_words_title(const review *r, int index);

/* For a move with a topic: what is wrong with it, what was better, and the two together. */
void review_words_fault(buffer *out, const review_move *move);
void review_words_better(buffer *out, const review_move *move);
void review_words_reason(buffer *out, const review_move *move);

/* What the better move does, after a sentence that has named it. */
void review_words_merit(buffer *out, const review_move *move);

/* Not a sentence: "Lesson 1. Move 9, Black k4: Open three not blocked". They count from 0. */
void review_words_lesson_title(buffer *out, const review_move *move, int rank);

/* A lesson before its answer: "You played k4. There was an open three to stop. Where?" */
void review_words_question(buffer *out, const review_move *move);

/* What the player's own answer comes to, without giving the better move away. */
void review_words_try(buffer *out, const review_move *move, const review_try *tried);

/* Why a praised move was good. */
void review_words_praise(buffer *out, const review_move *move);

/* The move of the first lesson, and where the game turned, as far as that is known; and how well
 * each side played. */
void review_words_summary(buffer *out, const review *r, gmk_color you);
void review_words_accuracy(buffer *out, const review *r);

/* review_win_of, and the position that it starts from. */
const solver_answer *review_words_proof(const review_move *move, stand *from);

/* A proof's moves: as a line of text, and as the inside of an array, with a forbidden block. */
void review_words_line(buffer *out, const solver_answer *proof);
void review_words_json_line(buffer *out, const solver_answer *proof);

#endif
