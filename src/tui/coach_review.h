/* The review's screen: coach_review.c takes its input, and coach_review_draw.c draws it. */
#ifndef TUI_COACH_REVIEW_H
#define TUI_COACH_REVIEW_H

#include "app/coach/coaching.h"
#include "tui/coach_screen.h"

typedef enum {
    REVIEW_OVERVIEW, /* the summary, the graph, and a list of the moves that are worth a look */
    REVIEW_QUESTION, /* a lesson's position, for the player to try */
    REVIEW_MOVE      /* one move, with all that is known of it */
} review_page;

typedef struct {
    coach_screen screen;
    review pending; /* the work's, with `status` */
    review_request limits;
    gmk_status status;
    atomic_int percent;
    bool retries; /* goes straight on to the main mistake */

    coaching *coach;
    review_page page;
    int index;      /* of the move that is shown */
    int row;        /* of the overview's list */
    buffer words;   /* the page's own text */
    buffer verdict; /* on the last try */
    review_try tried;
} review_view;

/* The moves that the overview lists: the lessons, the good moves, then the other mistakes. Returns
 * the index of the one in `row`, or -1 past the last. */
int review_view_listed(const review_view *v, int row);

/* Items from here up are the list's rows; those below are the graph's moves. */
enum { REVIEW_ROW_ITEM = 1 << 30 };

void review_view_draw(view *self, tui *t);

#endif
