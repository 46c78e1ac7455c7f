/* Where a game came from, and where it was last saved: what a save must know to harm nothing. */
#ifndef RECORD_ORIGIN_H
#define RECORD_ORIGIN_H

#include <gomoku/record.h>

#include <limits.h>

#include "record/charset.h"

typedef struct record_options record_options; /* in record/record.h */

/* One game of one version of one file. {0} is none. */
typedef struct {
    uint64_t file, version; /* digests of the file's real path, and of its bytes */
    int number; /* from 1; 0 for a tree or a collection that was made of all the file's games */
    char charset[CHARSET_NAME_SIZE]; /* as the user named it; "" lets the file tell */
} file_stamp;

/* A plain value, to be held beside a game and copied freely. {0} is a game that has no file. */
typedef struct {
    char path[PATH_MAX]; /* the game's file, as it was named; or "" */
    int games;           /* how many that file holds */
    bool undecoded;      /* some of its text is not in the charset that it was read in */
    file_stamp opened;   /* the game in that file */
    file_stamp saved;    /* its latest save, which may be in another file */
    int size;            /* this and the rest: the record_options that it was read with */
    bool force_rule;
    gmk_rule rule;
} game_origin;

/* The stamp of game `number` of the file `path`, which exists and holds `bytes`. */
file_stamp origin_stamp(const char *path, const buffer *bytes, int number,
                        const char *charset_name);

/* Notes that game `number` of `games` was read from that file. `options` may be NULL. */
void origin_set(game_origin *origin, const char *path, const buffer *bytes, int number, int games,
                const record_options *options);

/* The options that read the game at `stamp` again. They point into `stamp`. */
record_options origin_options(const game_origin *origin, const file_stamp *stamp);

#endif
