/* libgomoku: five in a row. The library never prints or exits and keeps no mutable globals; an
 * object may be used by one thread at a time. */
#ifndef GOMOKU_GOMOKU_H
#define GOMOKU_GOMOKU_H

#define GMK_VERSION "2.0.0"

#include <gomoku/engine.h>
#include <gomoku/game.h>
#include <gomoku/record.h>
#include <gomoku/status.h>

#endif
