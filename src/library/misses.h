/* The positions that a player has missed in one repertoire. The file has a line for each: the
 * repertoire's number, the right answers in a row since, and the stones in their order:
 *
 *     5f0c2d1e9a7b3c44 1 Bh8 Wh9 Bi7
 */
#ifndef LIBRARY_MISSES_H
#define LIBRARY_MISSES_H

#include "core/board.h"

enum { MOST_MISSES = 200 };

typedef struct {
    int count;
    struct {
        int8_t x, y;
        uint8_t color;
    } stones[BOARD_MAX_POINTS];
} stone_path;

typedef struct {
    stone_path path;
    int streak;
    uint64_t key; /* this and the next are the drill's, and are not kept */
    int due;
} miss;

typedef struct {
    uint64_t repertoire;
    int count;
    miss all[MOST_MISSES];
} misses;

void stone_path_add(stone_path *path, gmk_color color, gmk_point at);

/* Lines that make no sense are passed over. */
void misses_read(misses *list, const char *file, int size);

/* Keeps the lines of other repertoires. */
gmk_status misses_write(const misses *list, const char *file);

#endif
