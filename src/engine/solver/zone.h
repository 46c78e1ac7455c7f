/* Relevance zones: which changes to the defender's stones a proof survives.
 *
 * A proof of the attacker's win still holds, with the same moves, if the defender
 *  - loses any stones that are not at level 1, and
 *  - gains any stones of which none is at level 1, at most one at level 2 or below, and at most
 *    two at level 3 or below, and so on.
 * So once a pass is refuted, only the moves at level 1 of that proof can be defences; and the same
 * goes for the refutation of any move whose own stone is not at level 1.
 *
 * A point gets its level in one of two ways. It is marked; or it lies in a window (five points in a
 * row, none the attacker's) that holds N of the defender's stones, which puts it at level
 * 5 - tempo - N. Windows are read off the board when they are needed, so a zone marks only those
 * through stones that the defender plays within the proof. */
#ifndef ENGINE_SOLVER_ZONE_H
#define ENGINE_SOLVER_ZONE_H

#include <stddef.h>

#include "engine/board/position.h"

enum { ZONE_LEVELS = 3 };

/* Only the board's own rows are stored: copy zone_bytes, not the whole struct. */
typedef struct {
    int tempo; /* the most moves in a row that the proof lets the defender make unanswered */
    uint32_t rows[GMK_MAX_SIZE][ZONE_LEVELS]; /* by level - 1; bits as in a position's rows */
} zone;

/* A set of cells, as a position keeps them. */
typedef struct {
    uint32_t rows[GRID];
} cell_set;

static inline bool cell_set_has(const cell_set *set, int cell)
{
    return set->rows[cell / GRID] >> (cell % GRID) & 1;
}

static inline size_t zone_bytes(const position *pos)
{
    return offsetof(zone, rows) + sizeof(uint32_t) * ZONE_LEVELS * (size_t)pos->plain.size;
}

/* Adds `part`, the zone of a reply. If that reply also stands for moves that were not tried, each
 * of those is one more stone that its proof must survive. */
void zone_merge(zone *z, const position *pos, const zone *part, bool stands_for_others);

/* The mover, who is the attacker, is about to play `cell`. */
void zone_add_attack(zone *z, const position *pos, int cell);

/* The attacker would make a five on `cell`. */
void zone_add_five(zone *z, const position *pos, gmk_color attacker, int cell);

/* The attacker has a four, and the defender is to move. */
void zone_add_four(zone *z, const position *pos);

/* Black, the defender, may not play `cell`. */
void zone_add_foul(zone *z, const position *pos, int cell);

/* The defender has just played `cell`, and `z` is the zone of the win that starts with `reply`. */
void zone_add_defence(zone *z, const position *pos, int cell, int reply);

/* The cells at level 1, stones included, with the defender to move. */
void zone_first_level(const zone *z, const position *pos, cell_set *set);

/* A pass loses, by a proof with the zone `passed`. Lists the legal moves that are left to refute,
 * returns how many, and adds to `z` what the others rely on. */
int zone_list_defences(zone *z, const position *pos, const zone *passed, int16_t *cells);

#endif
