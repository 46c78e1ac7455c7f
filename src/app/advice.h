/* Asking the coach about the game on the board, in the same way from both front ends. */
#ifndef APP_ADVICE_H
#define APP_ADVICE_H

#include "app/app.h"
#include "coach/hint.h"
#include "coach/review.h"

/* Whether the coach may be used at all just now; if not, adds why to `why_not`, unless it is NULL.
 */
bool advice_allowed(const app *a, buffer *why_not);

/* The same, and nobody has won on the board shown. */
bool advice_can_search(const app *a, buffer *why_not);

/* Notes that the player had help, unless the game is over. */
void advice_mark(app *a);

/* The question for the position shown. False, with the reason added, if no hint can be given. */
bool advice_request(const app *a, hint_request *request, buffer *why_not);

/* The same without the checks, for analysis. */
void advice_subject(const app *a, hint_request *subject);

/* The coach's share of the machine: a public account gets little. */
int64_t advice_time_ms(const app *a, int64_t wanted_ms);
review_request advice_review_limits(const app *a);

/* As review_begin for the game as it stands; false, with the reason added, if there is no review.
 */
bool advice_begin_review(app *a, review *r, buffer *why_not);

/* The mistake to show first: the move that lost, or else the user's last mistake, or anyone's; -1
 * if there is none. */
int advice_main_mistake(const app *a, const review *r);

/* Goes back to before the move at `step`, and gives the user that side. Adds what happened. */
bool advice_retry_move(app *a, const node *step, buffer *out);

/* For plain mode. Each waits for its answer, and adds that or else why there is none, as lines
 * without a last line end. `number` is the move to retry; 0 for the main mistake. */
void advice_hint(app *a, buffer *out);
void advice_threats(app *a, buffer *out);
void advice_analysis(app *a, buffer *out);
void advice_solve(app *a, buffer *out);
void advice_review(app *a, buffer *out);
void advice_retry(app *a, int number, buffer *out);

#endif
