/* The ten levels as a ladder of opponents, and going up or down it. */
#ifndef APP_LADDER_H
#define APP_LADDER_H

#include "app/app.h"
#include "app/learn/stats.h"

/* The level to suggest. After a game it is one up from a win, and one down from a loss. Otherwise
 * it is the user's level until that is beaten, and then the next one that is not. */
int ladder_next_level(const app *a, const stats *results);

int ladder_count_beaten(const stats *results);

#endif
