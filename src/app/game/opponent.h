/* A game between the user and the computer: what is at stake, warnings and the result. */
#ifndef APP_OPPONENT_H
#define APP_OPPONENT_H

#include "app/app.h"

/* The colour of the only person at this keyboard, or GMK_EMPTY. */
gmk_color opponent_own_color(const activity *g);

/* The level that this person plays; 0 in any other game. */
int opponent_level(const activity *g);

/* "You won in 23 moves!", or between two people with the winner's name, for a game that has ended.
 */
void opponent_add_result(buffer *out, const activity *g);

/* Puts the game that has just ended on the user's record, and adds what that did or why it does not
 * count. */
void opponent_count_game(const activity *g, const play_event *end, buffer *report);

/* For the ear: the word that plays one level up after a win, or down after a loss. */
void opponent_tell_next_level(const activity *g, page *out);

/* Whether the game is rated, in the title and for the ear. */
void opponent_describe_stakes(const activity *g, page *out);

/* The game's `cost_of`, as app/activity.h has it. */
const char *opponent_cost_of(const activity *g, action_id id);

/* Where warnings are on and the user is to move: the threes and fours to be answered. */
void opponent_describe_threats(const activity *g, page *out);

#endif
