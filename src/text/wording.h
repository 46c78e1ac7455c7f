/* The game in words, translated, for both front ends. Each function adds whole sentences, safe on a
 * terminal and without a line end, to `out`. Keys are named as the app binds them, or in plain mode
 * the words to type. */
#ifndef TEXT_WORDING_H
#define TEXT_WORDING_H

#include "app/app.h"
#include "play/archive.h"

const char *wording_color(gmk_color color);
const char *wording_rule(gmk_rule rule);
const char *wording_opening(opening_rule opening);

/* A sentence or two that teach it. */
const char *wording_rule_help(gmk_rule rule);
const char *wording_opening_help(opening_rule opening);

/* The action's key, or its word in plain mode; valid to the end of the enclosing block. */
#define WORDING_KEY(a, id) ((a)->plain ? action_get(id)->name : KEY_OF(&(a)->keys, id))

/* "You", "Computer (3)", a name, or the colour. */
void wording_seat(buffer *out, const play_state *state, seat s);

/* "4:52", rounded up to a whole second. */
void wording_clock(buffer *out, int64_t ms);

/* Whether the seat is that of the only person at this keyboard. */
bool wording_is_you(const play_state *state, seat s);

/* Starts another sentence, after a space if the line holds text already. */
void wording_add(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

const char *wording_result(gmk_result result, ruling how, node_ending ending);
void wording_offer(buffer *out, const app *a, seat from, offer_kind offer);
void wording_choices(buffer *out, const app *a);

/* What the game waits for, or how it ended: the status line, and plain mode's prompt. */
void wording_status(buffer *out, const app *a);

/* Nothing for an event that needs no words. A move reads "Black h8", and an end starts
 * "Black wins", "White wins" or "Draw". */
void wording_event(buffer *out, const app *a, const play_event *event);

/* Why the row that a move made does not win; nothing unless LINE_CLOSED or LINE_TOO_LONG. */
void wording_short_line(buffer *out, line_verdict verdict);

/* `at` is the point that was tried, if one was. Nothing for PLAY_DONE. */
void wording_refusal(buffer *out, const app *a, refusal why, gmk_point at);

/* One line for the list of past games; the entry has been described. */
void wording_past_game(buffer *out, const archive_entry *entry);

#endif
