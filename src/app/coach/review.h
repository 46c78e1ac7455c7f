/* The activity of going through a game's review: review.c runs it and takes its actions,
 * review_further.c those that lead elsewhere, and review_page.c describes it. */
#ifndef APP_REVIEW_H
#define APP_REVIEW_H

#include "app/app.h"
#include "app/work.h"
#include "coach/review.h"

/* The latest review, which the app keeps so that the same game is not reviewed twice. */
typedef struct {
    aid base;
    review last;   /* of no moves until one has run */
    gmk_color you; /* the only person at the keyboard, or GMK_EMPTY */
    int lesson_count;
    int lessons[REVIEW_MAX_LESSONS]; /* indexes of moves */
    bool answered[REVIEW_MAX_LESSONS];
    buffer kept; /* a sentence on the mistakes that will come back as puzzles, if any will */
} kept_review;

typedef enum {
    REVIEW_RUNNING,
    REVIEW_OVERVIEW, /* the summary, the graph, and a list of the moves that are worth a look */
    REVIEW_QUESTION, /* a lesson's position, for the player to try */
    REVIEW_MOVE      /* one move, with all that is known of it */
} review_stage;

typedef struct {
    activity base;
    kept_review *kept;
    review_stage stage;
    int index;         /* of the move that is shown */
    int row;           /* of the overview's list */
    review_move asked; /* the question that the move sets */
    buffer words;      /* the stage's own text */
    buffer verdict;    /* on the latest try */
    review_try tried;  /* its point is a pass if there has been none */
    uint64_t edition;  /* of what is read out */

    /* What is to follow the review's end: a lesson from 1, or a retry of the main mistake. */
    int wanted_lesson;
    bool wants_retry;

    /* The work's while it runs. */
    work work;
    review pending;
    review_request limits;
    review_try trying;
    gmk_status status;
} review_activity;

/* NULL unless a review is the top activity. */
review_activity *review_on_top(const app *a);

const review_move *review_shown_move(const review_activity *v);

/* The lesson about a move, or -1. */
int review_lesson_at(const kept_review *k, int index);

/* The user's move that is most worth playing again, or -1. */
int review_main_mistake(const kept_review *k);

/* The moves that the overview lists: the lessons, the good moves, then the other mistakes. Returns
 * the index of the one in `row`, or -1 past the last. */
int review_listed(const kept_review *k, int row);

bool review_try_was_right(const review_activity *v);

/* Adds the words of the stage. They may take a short search, so they are made once. */
void review_add_words(const review_activity *v, buffer *out);

void review_describe(const activity *self, page *out);

action_handler review_show_why, review_take_lesson;

#endif
