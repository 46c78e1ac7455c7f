/* Editing variations: what the front ends, and the other actions, need of app/study/study.c. */
#ifndef APP_STUDY_H
#define APP_STUDY_H

#include "app/app.h"

enum { STUDY_LABEL_BYTES = MARK_LABEL_SIZE - 1 };

/* Whether the game, which does not hold a state of ours, opens at its start to be looked through:
 * a file of variations does, on the screen. */
bool study_suits(const app *a, const gmk_game *game);

/* Labels a point of the position shown, and says so. "" and "-" remove the label. */
bool study_put_label(app *a, gmk_point at, const char *text);

/* Adds the position shown in the form that the call's action names; or says why not. */
bool study_share(const action_call *call, buffer *out);

/* For undo and redo: right after an edit they mean that edit, and this does it and gives true. */
bool study_takes_undo(const action_call *call);

#endif
