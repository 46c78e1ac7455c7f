/* An outside engine in a seat. Where the protocol has no words for an opening rule, or the engine
 * does not know SWAP2BOARD, the built-in AI makes the opening for it. */
#ifndef GOMOCUP_ENGINE_PLAYER_H
#define GOMOCUP_ENGINE_PLAYER_H

#include "base/buffer.h"
#include "play/player.h"

/* Starts `command`, with the setup's time (0: two seconds a move), depth and threads. NULL, with a
 * sentence added to `error`, if it cannot be run. Later trouble comes as MESSAGE_FAIL, and the next
 * turn request starts the engine again. */
player *engine_player_new(const char *command, const computer_setup *setup, buffer *error);

#endif
