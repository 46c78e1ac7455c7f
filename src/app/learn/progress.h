/* All that the player has achieved, for the Progress page and `gomoku stats`. */
#ifndef APP_PROGRESS_H
#define APP_PROGRESS_H

#include "app/learn/rating.h"

/* Adds rating_describe's lines, or returns false and adds why the record cannot be read. */
bool progress_load(rating *r, buffer *out);

/* The whole page as lines. */
bool progress_report(buffer *out);

#endif
