/* Playing a move of the game again. */
#ifndef APP_RETRY_H
#define APP_RETRY_H

#include "app/app.h"

/* Goes back on the top board to before the move, or to the user's nearest move if that one was the
 * opponent's, and plays on from there. */
bool retry_move(app *a, int number);

#endif
