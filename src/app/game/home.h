/* The player's home, which stands beside the board until they place a stone: the unfinished game,
 * today's puzzles, the next lesson and the next opponent. */
#ifndef APP_GAME_HOME_H
#define APP_GAME_HOME_H

#include "app/app.h"
#include "app/learn/home.h"

/* Start from {0}. */
typedef struct {
    bool is_read;
    bool is_new;                /* the user has not played, solved or learnt anything yet */
    buffer unfinished;          /* a note on the game to go on with; empty if there is none */
    buffer friend, friend_note; /* of an unfinished game with a remote player, or empty */
    learn_home learning;
    buffer opponent, opponent_note;
} player_home;

/* Reads the user's files, unless it has done so since home_forget. */
void home_read(player_home *home, const app *a);
void home_forget(player_home *home);

void home_describe(const player_home *home, page *out);

/* The same in sentences, for the ear. */
void home_tell(const player_home *home, page *out);

#endif
