/* A hint: a nudge, and then the move and its reason. */
#ifndef APP_HINT_H
#define APP_HINT_H

#include "app/actions.h"
#include "coach/hint.h"

/* The hint whose move is shown on the top board, or NULL. */
const hint *hint_given(const app *a);

#endif
