/* Which actions are worth offering just now, as keys to name and as buttons. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "app/actions.h"

/* Something to press. Either an action, which brings its own key and (unless one is given) label,
 * or a fixed key with a translated label. A list of them ends with {0}. */
typedef struct {
    action_id action;
    const char *label;
    int key;
} control;

enum { MOST_CONTROLS = 16 };

/* Start from {0}. */
typedef struct {
    control items[MOST_CONTROLS + 1];
    int count;
} controls;

/* Adds the action if it is available. `label` is NULL for its own. */
void controls_add(controls *list, const app *a, action_id id, const char *label);

/* False for an action that can be tried, but would do no good. */
bool controls_want(app *a, action_id id);

/* The most useful come first. */
void controls_list(app *a, controls *keys, controls *buttons);

#endif
