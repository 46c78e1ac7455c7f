/* How the game stands and what has happened in it, in words as text/wording.h has them. */
#ifndef APP_STATUS_H
#define APP_STATUS_H

#include "app/app.h"
#include "text/wording.h"

void status_offer(buffer *out, const activity *g, seat from, offer_kind offer);

/* What the game waits for, or how it ended: the page's status. */
void status_line(buffer *out, const activity *g);

/* Nothing for an event that needs no words. A move reads "Black h8", and an end starts
 * "Black wins", "White wins" or "Draw". */
void status_event(buffer *out, const activity *g, const play_event *event);

/* Why the row that a move made does not win; nothing unless LINE_CLOSED or LINE_TOO_LONG. */
void status_short_line(buffer *out, line_verdict verdict);

/* `at` is the point that was tried, if one was. Nothing for PLAY_DONE. */
void status_refusal(buffer *out, const activity *g, refusal why, gmk_point at);

/* Says the same of the top activity's board, and returns whether `why` is PLAY_DONE. */
bool status_check(app *a, refusal why, gmk_point at);

#endif
