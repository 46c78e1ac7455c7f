/* The player's wins and losses against each level. */
#ifndef APP_STATS_H
#define APP_STATS_H

#include <gomoku/engine.h>

#include "base/buffer.h"

typedef enum { STATS_WIN, STATS_LOSS, STATS_DRAW, STATS_OUTCOMES } stats_outcome;

enum { STATS_RECENT = 5 };

typedef struct {
    int games[STATS_OUTCOMES];
    char recent[STATS_RECENT + 1]; /* 'w', 'l' and 'd', the latest last */
} stats_level;

typedef struct {
    stats_level levels[GMK_MAX_LEVEL + 1]; /* by level */
} stats;

/* No file is an empty record. GMK_ERR_FORMAT for a file that is damaged or from a later version;
 * with GMK_ERR_IO, errno holds the cause. */
gmk_status stats_load(stats *record);

/* Counts one game in the file, whatever other copies of the program are doing, and gives the new
 * record. A file that stats_load refuses is left as it is. */
gmk_status stats_add(int level, stats_outcome outcome, stats *record);

/* The level to play next, going by the latest games at `level`: one up, one down or the same. */
int stats_suggest(const stats *record, int level);

/* Adds "Level 3: 4 won, 1 lost, 0 drawn." and, if there is one, the suggestion. */
void stats_describe(const stats *record, int level, buffer *out);

/* Adds why stats_load or stats_add has just failed. */
void stats_describe_failure(gmk_status status, buffer *out);

#endif
