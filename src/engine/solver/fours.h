/* Wins by continuous fours, found depth first. */
#ifndef ENGINE_SOLVER_FOURS_H
#define ENGINE_SOLVER_FOURS_H

#include "engine/solver/zone.h"

/* As a limit on moves, FOURS_ANY_MOVES is none: no board has room for so many. */
enum {
    FOURS_ANY_MOVES = BOARD_MAX_POINTS / 2 + 2,
    FOURS_TABLE_SIZE = 1 << 14,
    FOURS_MOST_LOOSE = 4
};

/* A position on the way down, and the fours to try there. */
typedef struct {
    uint64_t key;
    int moves, count, tried;
    int loose_count;
    int16_t loose[FOURS_MOST_LOOSE];
    position_undo four, block;
    int16_t cells[BOARD_MAX_POINTS];
} fours_level;

/* Large, so that the search needs little stack: keep it on the heap. */
typedef struct {
    uint64_t nodes;
    uint64_t failed[FOURS_TABLE_SIZE]; /* start from zeros */
    fours_level path[FOURS_ANY_MOVES];
} fours_table;

typedef struct {
    int moves;     /* the most that the attacker may take, the five included */
    bool thorough; /* otherwise each four must use the stone of the one before */
    int effort;    /* in stones tried */
    /* If not 0, the most stones that may be loose: played, and part of no later four. Fours that
     * have nothing to do with each other then no longer multiply. */
    int loose;
    /* If not NULL, where failures are kept in place of the table's own; a power of two of them. */
    uint64_t *failed;
    size_t failed_count;
} fours_limits;

typedef struct {
    int moves; /* 0 if no win was found */
    bool sure; /* then: there is none within the limits' moves and loose stones */
    /* Fours and their blocks, up to a four that cannot be stopped; or just the five. */
    int length;
    int16_t cells[2 * FOURS_ANY_MOVES];
} fours_line;

/* Whether `color` would make a four on `cell`, forbidden or not. */
bool fours_is_made(const position *pos, gmk_color color, int cell);

/* Looks for the mover's win. A four with a choice of blocks, as under caro, is not followed. */
bool fours_find(fours_table *table, position *pos, fours_limits limits, fours_line *line);

/* The zone of a line that was found here. */
void fours_zone(fours_table *table, position *pos, const fours_line *line, zone *z);

#endif
