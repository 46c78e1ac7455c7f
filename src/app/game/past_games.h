/* The list of the games that were saved by themselves. */
#ifndef APP_PAST_GAMES_H
#define APP_PAST_GAMES_H

#include "app/app.h"

/* The latest first, without those that have no stone. Each row's argument is the game's file. */
listing past_games_list(const app *a);

#endif
