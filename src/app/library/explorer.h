/* The library on the board: a mode in which every position shown is looked up. It has a board of
 * its own, so nothing that is tried there is saved, and the user's game waits for their return. */
#ifndef APP_EXPLORER_H
#define APP_EXPLORER_H

#include "app/app.h"
#include "library/library.h"

/* Starts exploring from the position shown or, in the library already, offers what it can do. */
bool explorer_open(app *a);

/* What is known of the position shown; NULL outside the explorer, and during a drill. */
const library_answer *explorer_answer(const app *a);

/* What stands for the move on the board: its label, its rank or a plus. */
void explorer_add_sign(const library_answer *answer, const library_move *move, buffer *out);

/* Adds what the filter lets through, or a hint at filling the library, or what went wrong. */
void explorer_add_note(const app *a, buffer *out);

#endif
