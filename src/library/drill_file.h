/* What the drill keeps for another day. Each line starts with a number that stands for a book, or
 * for a book and a colour. It holds a position that was missed, as the right answers in a row since
 * and the stones in their order; or the labels that mark the book's bad moves:
 *
 *     5f0c2d1e9a7b3c44 1 Bh8 Wh9 Bi7
 *     09d1c6be52e07a13 bad c x
 */
#ifndef LIBRARY_DRILL_FILE_H
#define LIBRARY_DRILL_FILE_H

#include "base/buffer.h"
#include "core/board.h"

enum { MOST_MISSES = 200 };

/* `text` is what follows the number. A file that cannot be read has no lines. */
void drill_file_read(const char *file,
                     void (*visit)(uint64_t number, const char *text, void *context),
                     void *context);

typedef struct {
    uint64_t number;
    /* Picks the lines of that number that go; NULL picks all. */
    bool (*replaces)(const char *text, const void *context);
    const void *context;
    const char *text; /* of a new last line, or NULL */
} drill_file_edit;

/* Under a lock, so that what another program has written meanwhile stays. Only the latest
 * MOST_MISSES lines of the number are kept. */
gmk_status drill_file_change(const char *file, const drill_file_edit *edit);

typedef struct {
    int count;
    struct {
        int8_t x, y;
        uint8_t color;
    } stones[BOARD_MAX_POINTS];
} stone_path;

void stone_path_add(stone_path *path, gmk_color color, gmk_point at);

typedef struct {
    stone_path path;
    int streak;
    uint64_t key; /* this and the next are the drill's, and are not kept */
    int due;
} miss;

/* To and from the text of a line. False for a text that is no miss. */
void miss_format(const miss *m, buffer *out);
bool miss_parse(const char *text, int size, miss *out);

#endif
