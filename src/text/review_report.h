/* A whole review: as text, as JSON, and as notes in the game's tree. */
#ifndef TEXT_REVIEW_REPORT_H
#define TEXT_REVIEW_REPORT_H

#include "coach/habits.h"
#include "text/review_words.h"

typedef struct {
    gmk_color you;   /* whose lessons lead; GMK_EMPTY: the loser's, or else both sides' */
    int graph_width; /* in columns; 0, for screen readers: no graph */
    bool ascii;
    bool asks; /* the lessons are set as questions, and their answers are held back */
} review_style;

/* Text in lines of any length; those that go on from the one before are indented. */
void review_report_text(buffer *out, const review *r, const review_style *style);

/* A lesson's answer, its win move by move and its moral, as lines that start with `indent`. */
void review_report_answer(buffer *out, const review_move *move, int indent);

/* The usual mistakes over several games, each with its moral and an example. */
void review_report_habits(buffer *out, const habits *h);
void review_report_habits_json(buffer *out, const habits *h);

/* The fields of an object that the caller opens and closes. JSON is never translated. */
void review_report_json(buffer *out, const review *r, gmk_color you);

/* Adds to the reviewed game a comment on each mistake, and the better line as a variation. */
gmk_status review_report_annotate(gmk_game *game, const review *r);

#endif
