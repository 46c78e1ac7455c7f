#ifndef CMD_CONVERT_H
#define CMD_CONVERT_H

#include <gomoku/game.h>

#include "base/buffer.h"

/* Writes `text` to `path`, or to standard output for NULL or "-", and gives the exit status; a
 * failure is printed. */
int convert_deliver(const buffer *text, const char *path);

/* Writes the game to `path` through record_save, or as SGF to standard output for "-", and gives
 * the exit status; a failure, or what the format drops, is printed. */
int convert_save(const gmk_game *game, const char *path);

/* Whether convert_save could take `path`, which may be NULL; if not, the cause is printed. */
bool convert_may_save(const char *path);

#endif
