/* What the coach remembers between actions: the last review, the lesson that is open in it, and
 * its own last words. Both front ends go through a review by these calls. */
#ifndef APP_COACHING_H
#define APP_COACHING_H

#include "app/actions.h"
#include "coach/review.h"

typedef struct coaching {
    review last;   /* of no moves until one has run */
    gmk_color you; /* the only person at the keyboard, or GMK_EMPTY */
    int lesson_count;
    int lessons[REVIEW_MAX_LESSONS]; /* indexes of moves */
    bool answered[REVIEW_MAX_LESSONS];
    int lesson;  /* the one that is open, or -1 */
    buffer kept; /* a sentence on the mistakes that will come back as puzzles, if any will */
    buffer said;
} coaching;

/* The app's own, made at the first call. NULL, with that said, if memory ran out. */
coaching *coaching_of(app *a);

/* Notes words whose terms the glossary is to start with. */
void coaching_note(app *a, const char *text);

typedef enum { COACHING_REFUSED, COACHING_READY, COACHING_TO_RUN } coaching_start;

/* Starts on the game as it stands. A refusal has been said. With COACHING_TO_RUN the caller runs
 * `fresh` within `limits`, and then hands it to coaching_finish, or frees it. */
coaching_start coaching_begin(app *a, review *fresh, review_request *limits);
void coaching_finish(app *a, review *done);

/* The lesson about a move, or -1. */
int coaching_lesson_at(const coaching *c, int index);

/* The open lesson's move, or NULL. */
const review_move *coaching_open_move(const coaching *c);

/* A lesson without a better move has no question, and counts as answered. */
void coaching_open_lesson(coaching *c, int lesson);

/* Judges a point as the open lesson's answer, and adds the verdict. True if it was right. */
bool coaching_try(coaching *c, gmk_point at, review_try *tried, buffer *out);

/* The user's move that is most worth playing again, or -1. */
int coaching_main_mistake(const coaching *c);

/* Goes back to before the move at `step`, or to the user's nearest move if that one was the
 * opponent's, and says what happened. `*at` is then the point that was played last time. */
bool coaching_retry(app *a, const node *step, gmk_point *at);

#endif
