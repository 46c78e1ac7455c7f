/* A game between the user and the computer: its warnings, its result and the level to play next. */
#ifndef APP_OPPONENT_H
#define APP_OPPONENT_H

#include "app/app.h"

/* The colour of the only person at this keyboard, or GMK_EMPTY. */
gmk_color opponent_own_color(const app *a);

/* The level that this person plays; 0 in any other game. */
int opponent_level(const app *a);

/* "You won in 23 moves."; nothing unless that person's game has ended. */
void opponent_add_result(buffer *out, const app *a);

/* Puts the game that has just ended on the user's record, or says why it does not count. */
void opponent_count_game(app *a, const play_event *end);

/* Where warnings are on and the user is to move: the threes and fours to be answered. */
void opponent_warn(app *a);
void opponent_mark_threats(board_marks *marks, const app *a);

#endif
