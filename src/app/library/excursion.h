/* Putting the game on the board aside, and coming back to it as it was. */
#ifndef APP_EXCURSION_H
#define APP_EXCURSION_H

#include "app/app.h"

typedef struct {
    gmk_game *game; /* a copy, at the node that was shown */
    buffer autosave, path;
    int number, count; /* of the game in its file */
    bool browsed, was_mode;
} excursion;

/* False if memory ran out. Free it either way. */
bool excursion_begin(excursion *away, app *a);
void excursion_free(excursion *away);

/* Puts the game back, which ends any mode, and frees `away`. Says what is wrong, if anything is. */
bool excursion_return(excursion *away, app *a);

/* The moves and set-up stones up to the current node, and with `onward` those that stepping forward
 * would show. The copy is at that node; NULL if memory ran out. */
gmk_game *excursion_copy_line(const gmk_game *game, bool onward);

#endif
