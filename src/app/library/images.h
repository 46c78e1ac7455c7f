/* While a game is looked through: what its tree has for the position shown at other nodes, which
 * show a mirror image of it or reach it in another order. Elsewhere these do nothing. */
#ifndef APP_IMAGES_H
#define APP_IMAGES_H

#include "app/app.h"

/* Marks their variations and labels, on points that have no mark. */
void images_mark(board_marks *marks, const app *a);

/* Adds a sentence that says so. In plain mode it names the moves, and their comments follow. */
void images_add_words(buffer *out, const app *a);

/* The comment of the node shown, or else of the first of them that has one; or NULL. */
const char *images_comment(const app *a);

/* At the end of a line, plays on as the first of them does. False if none goes on. */
bool images_step(app *a);

#endif
