/* What all of the coach's tools share: the position that they are asked about, and their limits. */
#ifndef APP_ADVICE_H
#define APP_ADVICE_H

#include "app/app.h"
#include "coach/hint.h"

/* Notes that the player had help with the game or exercise that the position shown came from. */
void advice_mark(app *a);

/* The question for the position shown. */
void advice_subject(const app *a, hint_request *subject);

/* Both at once, with the question and the coach's words suited to the player. */
void advice_begin(app *a, hint_request *subject);

/* Draws the rows that a move's purpose names. */
void advice_mark_purpose(scene *s, const purpose *why);

/* The coach's share of the machine: a public account gets little. */
int64_t advice_time_ms(const app *a, int64_t wanted_ms);

#endif
