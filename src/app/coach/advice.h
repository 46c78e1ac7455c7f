/* Asking the coach about the game on the board, in the same way from both front ends. */
#ifndef APP_ADVICE_H
#define APP_ADVICE_H

#include "app/app.h"
#include "coach/hint.h"

/* Notes that the player had help, unless the game is over. */
void advice_mark(app *a);

/* The question for the position shown. False, with the reason added, if no hint can be given. */
bool advice_request(const app *a, hint_request *request, buffer *why_not);

/* The same without the checks, for analysis. */
void advice_subject(const app *a, hint_request *subject);

/* The coach's share of the machine: a public account gets little. */
int64_t advice_time_ms(const app *a, int64_t wanted_ms);

/* Gives each of the side's threats in words: its fours, its threes, and then the points where one
 * stone would make two threats, and the longer `win` that hint_threatened_win found for it. A game
 * that is won has none. With `with_points`, a row names the moves that would grow it. */
typedef void threat_reader(void *context, gmk_color color, const char *text);
void advice_read_threats(const board *b, gmk_color color, const purpose_win *win, bool with_points,
                         threat_reader *read, void *context);

#endif
