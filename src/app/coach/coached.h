/* A game with the coach: it stops before a move that loses to something that the player could have
 * seen, lets them look again, and shows it only if they ask. */
#ifndef APP_COACHED_H
#define APP_COACHED_H

#include "app/app.h"

/* Checks the user's move in the game, which is on top, and then plays it or stops the game. */
bool coached_place(app *a, gmk_point at);

#endif
