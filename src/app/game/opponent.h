/* A game between the user and the computer: its warnings, its result and the level to play next. */
#ifndef APP_OPPONENT_H
#define APP_OPPONENT_H

#include "app/app.h"

/* The colour of the only person at this keyboard, or GMK_EMPTY. */
gmk_color opponent_own_color(const activity *g);

/* The level that this person plays; 0 in any other game. */
int opponent_level(const activity *g);

/* "You won in 23 moves!", or between two people "Black wins", for a game that has ended. */
void opponent_add_result(buffer *out, const activity *g);

/* Puts the game that has just ended on the user's record, and adds what that did or why it does not
 * count. */
void opponent_count_game(const activity *g, const play_event *end, buffer *report);

/* Where warnings are on and the user is to move: the threes and fours to be answered. */
void opponent_describe_threats(const activity *g, page *out);

#endif
