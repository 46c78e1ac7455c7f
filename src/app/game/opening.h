/* What the mid-end shows of an opening. */
#ifndef APP_OPENING_H
#define APP_OPENING_H

#include "app/app.h"
#include "play/play.h"

/* Marks where the opening's stone must go or may not, and the fifth moves on offer. */
void opening_mark(scene *s, const activity *g);

/* The named opening of the line shown, or NULL. */
const named_opening *opening_shown(const activity *g);

/* Adds "D4 Kagetsu". */
void opening_add_name(buffer *out, const named_opening *named);

/* What is worth reading beside the board during a game's first moves: the steps of its opening
 * rule, or the idea of its named opening. False if there is nothing. */
bool opening_describe(const activity *g, buffer *title, buffer *text);

/* Says what the keyboard is to do in a step of the opening; false if the task is an ordinary move.
 */
bool opening_add_prompt(buffer *out, const activity *g);

/* Says what another seat is doing; false if that is to move. */
bool opening_add_waiting(buffer *out, task next, const char *who);

/* Why `at` cannot be offered beside `twin`. */
void opening_add_twins(buffer *out, gmk_point at, gmk_point twin);

#endif
