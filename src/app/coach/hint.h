/* A hint: a nudge, and then the move and its reason. */
#ifndef APP_HINT_H
#define APP_HINT_H

#include "app/actions.h"

/* Whether the hint that is shown starts a win that is worth stepping through. */
action_condition hint_shows_win;

#endif
