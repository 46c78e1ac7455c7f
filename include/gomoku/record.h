/* Game files: from bytes to a game, and back. */
#ifndef GOMOKU_RECORD_H
#define GOMOKU_RECORD_H

#include <gomoku/game.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Only SGF holds everything; the others hold the main line. */
typedef enum {
    GMK_FORMAT_SGF = 0,
    GMK_FORMAT_PSQ = 1,
    GMK_FORMAT_MOVES = 2,
    GMK_FORMAT_TEXT = 3,
    GMK_FORMAT_SVG = 4
} gmk_format;

/* Reads the first game of an SGF, PSQ, RenLib, .pos, PlayOK, Yixin-Board or Chinese contest file, a
 * move list, a link or a text diagram, told apart by content, and leaves it at the end of its main
 * line. A damaged file gives what can be read. On failure `*game` is NULL: GMK_ERR_FORMAT if the
 * bytes are no game, GMK_ERR_LIMIT past 64 MiB or with variations nested 10,000 deep. */
gmk_status gmk_record_read(const void *bytes, size_t length, gmk_game **game);

/* Sets `*text` to a UTF-8 string that the caller passes to free(), or to NULL on failure. */
gmk_status gmk_record_write(const gmk_game *game, gmk_format format, char **text);

#ifdef __cplusplus
}
#endif
#endif
