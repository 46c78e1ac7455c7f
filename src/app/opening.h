/* What the mid-end shows of an opening rule. */
#ifndef APP_OPENING_H
#define APP_OPENING_H

#include "app/marks.h"

/* Marks where the opening's stone must go, or where it may not. */
void opening_mark(board_marks *marks, const app *a);

#endif
