/* Asking the coach about the game on the board, in the same way from both front ends. */
#ifndef UI_ADVICE_H
#define UI_ADVICE_H

#include "coach/hint.h"
#include "ui/app.h"

/* Whether the coach may be used at all just now; if not, adds why to `why_not`, unless it is NULL.
 */
bool advice_allowed(const app *a, buffer *why_not);

/* Notes that the player had help, unless the game is over. */
void advice_mark(app *a);

/* The question for the position shown. False, with the reason added, if no hint can be given. */
bool advice_request(const app *a, hint_request *request, buffer *why_not);

/* For plain mode: waits for the hint, and adds the move and its reason or else why there is none.
 */
void advice_hint(app *a, buffer *out);

/* For plain mode: adds a line for each side's threats. */
void advice_threats(app *a, buffer *out);

#endif
