/* The game in words, translated, for both front ends. Each function adds whole sentences, safe on a
 * terminal and without a line end, to `out`. */
#ifndef TEXT_WORDING_H
#define TEXT_WORDING_H

#include "base/buffer.h"
#include "play/state.h"

const char *wording_color(gmk_color color);
const char *wording_rule(gmk_rule rule);
const char *wording_opening(opening_rule opening);

/* A sentence or two that teach it. */
const char *wording_rule_help(gmk_rule rule);
const char *wording_opening_help(opening_rule opening);

/* "You", "Computer (3)", a name, or the colour. */
void wording_seat(buffer *out, const play_state *state, seat s);

/* The same for the screen, where a level goes by its animal: "Fox, level 3". */
void wording_player(buffer *out, const play_state *state, seat s);

/* "4:52", rounded up to a whole second. */
void wording_clock(buffer *out, int64_t ms);

/* Whether the seat is that of the only person at this keyboard. */
bool wording_is_you(const play_state *state, seat s);

/* Starts another sentence, after a space if the line holds text already. */
void wording_add(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

const char *wording_result(gmk_result result, ruling how, node_ending ending);

#endif
