/* What makes each searching level as strong as it is. */
#ifndef ENGINE_SEARCH_LEVELS_H
#define ENGINE_SEARCH_LEVELS_H

#include <stdint.h>

typedef struct {
    uint64_t nodes;   /* 0: no limit */
    int depth;        /* 0: no limit */
    int fours;        /* how many fours in a row it sees past its depth */
    int noise;        /* the most that it misjudges a position by */
    int max_surprise; /* of a move that it plays, unless all others lose; see tuning.h */
} level_style;

/* For levels 4 to 10. */
const level_style *level_style_of(int level);

#endif
