/* When a line that was typed ahead may be obeyed. A script's lines keep their order and wait for
 * whatever they depend on; a person is kept waiting as little as can be. */
#ifndef APP_TYPING_AHEAD_H
#define APP_TYPING_AHEAD_H

#include "app/app.h"

typedef enum { TYPED_BY_PERSON, TYPED_BY_SCRIPT } typist;

bool ahead_must_wait(const app *a, action_id id, typist who);

/* Whether it may pass the lines that are waiting. */
bool ahead_may_overtake(const app *a, action_id id, typist who);

/* Whether lines would be meant for a remote game. */
bool ahead_is_for_remote_game(const app *a);

/* Once no more lines will come: whether the computer, or a remote player, has yet to answer. */
bool ahead_awaits_computer(const app *a);
bool ahead_awaits_remote_player(const app *a);

#endif
