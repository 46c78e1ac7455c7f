/* The folder of saved games: listing them, and finding one to go on with. */
#ifndef PLAY_ARCHIVE_H
#define PLAY_ARCHIVE_H

#include <time.h>

#include "play/archive_file.h"
#include "play/state.h"

typedef struct {
    char *path;
    struct timespec changed;
    int64_t bytes;
    /* The rest is set by archive_describe. */
    bool described, readable;
    bool in_use;   /* another copy of the program is playing it */
    bool is_blank; /* no stone, no move, and no edit whose undoing could bring one back */
    int size, moves, stones;
    gmk_rule rule;
    gmk_result result;
    play_state state;
} archive_entry;

typedef struct {
    archive_entry *entries; /* the latest first */
    int count;
} archive_list;

/* Reads names and times only, so it is quick. A folder that does not exist is an empty list. */
gmk_status archive_list_read(const char *folder, archive_list *list);
void archive_list_free(archive_list *list);

/* Reads the game, once. False if it cannot be read. */
bool archive_describe(archive_entry *entry);

/* Whether there is a game to go on with here: not over, with a stone, and not remote. */
bool archive_is_unfinished(archive_entry *entry);

/* The latest such game that is not being played; NULL if there is none. With a `limit` (0: none) it
 * is quick: it looks at that many, and judges a large file by its start without describing it. */
archive_entry *archive_latest_unfinished(archive_list *list, int limit);

#endif
