#ifndef CMD_CONVERT_H
#define CMD_CONVERT_H

#include <gomoku/record.h>

#include "base/buffer.h"
#include "cmd/options.h"

/* Writes `text` to `path`, or to standard output for NULL or "-", and gives the exit status; a
 * failure is printed. */
int convert_deliver(const buffer *text, const char *path);

/* Writes the game to `path` through record_save, or as SGF to standard output for "-", and gives
 * the exit status; a failure, or what the format drops, is printed. */
int convert_save(const gmk_game *game, const char *path);

/* Whether convert_save could take `path`, which may be NULL; if not, the cause is printed. */
bool convert_may_save(const char *path);

/* For a command that takes --to, --output and --to-charset: the format that they ask for, and the
 * writing. Each gives an exit status, and prints what is wrong. */
extern const extra_option convert_extras[];
int convert_choose(const options *o, gmk_format *format);
int convert_write(const options *o, gmk_game *game, gmk_format format);

#endif
