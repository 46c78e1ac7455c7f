/* The review of a game: a graph, its mistakes with their reasons, and retrying one. */
#ifndef TUI_COACH_REVIEW_H
#define TUI_COACH_REVIEW_H

#include "coach/review.h"
#include "tui/view.h"

/* `kept` holds the last finished review, so that the same game opens again at once; it starts as
 * {0} and outlives the screen. With `retries`, goes straight on to retry the main mistake. */
void review_screen_open(tui *t, review *kept, bool retries);

#endif
