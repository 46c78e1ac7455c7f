/* While a game is looked through: what its tree has for the position shown at other nodes, which
 * show a mirror image of it or reach it in another order. Elsewhere these do nothing. */
#ifndef APP_TRANSPOSITIONS_H
#define APP_TRANSPOSITIONS_H

#include "app/app.h"

/* Marks their variations and labels on points that have no mark, and names them. */
void transpositions_describe(const activity *g, page *out);

/* The comment of the node shown, or else of the first of them that has one; or NULL. */
const char *transpositions_comment(const activity *g);

/* At the end of a line, plays on as the first of them does. False if none goes on. */
bool transpositions_step(activity *g);

#endif
