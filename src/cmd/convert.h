#ifndef CMD_CONVERT_H
#define CMD_CONVERT_H

#include "cmd/options.h"
#include "record/origin.h"

/* Writes `text` to `path`, or to standard output for NULL or "-", and gives the exit status; a
 * failure is printed. */
int convert_deliver(const buffer *text, const char *path);

/* Writes the game to `path` by the rules of record/save.h, or as SGF to standard output for "-",
 * and gives the exit status. Where a question would name a loss, it refuses. Messages are printed.
 */
int convert_save(const gmk_game *game, const char *path);

/* The same for a game that was read from a file, which `path` may name. */
int convert_save_back(const gmk_game *game, const char *path, const game_origin *origin);

/* Whether convert_save could take `path`, which may be NULL; if not, the cause is printed. */
bool convert_may_save(const char *path);

/* For a command that takes --to, --output and --to-charset: the format that they ask for, and the
 * writing. Each gives an exit status, and prints what is wrong. */
extern const extra_option convert_extras[];
int convert_choose(const options *o, gmk_format *format);
int convert_write(const options *o, gmk_game *game, gmk_format format, const game_origin *origin);

#endif
