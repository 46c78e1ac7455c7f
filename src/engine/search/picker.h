/* The moves of a node, best first. */
#ifndef ENGINE_SEARCH_PICKER_H
#define ENGINE_SEARCH_PICKER_H

#include "engine/search/searcher.h"

/* Most nodes never get past the likeliest few moves, so only those are ranked at first. */
typedef struct {
    memo_shortlist likely;
    int ply;
    int total; /* a move's surprise is this less its rank */
    int count;
    int32_t keys[BOARD_MAX_POINTS]; /* rank, then cell */
} picker;

/* The moves worth a look when no five is threatened: against an open three only its defences and
 * the mover's own fours, otherwise the points near a stone. Forbidden points are among them. */
int picker_candidates(const position *pos, int16_t *cells);

/* Starts on picker_candidates, in a position that leaf_evaluate was asked about. */
void picker_start(picker *p, searcher *s, int ply);

/* The same for other moves, at the root. */
void picker_start_with(picker *p, searcher *s, const int16_t *cells, int count);

/* NO_CELL when none is left whose surprise is at most `max_surprise`. */
int picker_next(picker *p, searcher *s, int max_surprise, int *surprise);

/* Remembers that `best` refuted the last move, and that the `tried` moves before it did not. */
void picker_learn(searcher *s, int best, const int16_t *tried, int count, int depth);

/* Sixteen times the base-2 logarithm, roughly, of a positive number. */
static inline int picker_log2(unsigned value)
{
    const int whole = 31 - __builtin_clz(value);
    return 16 * whole + (int)(((uint64_t)value << 4 >> whole) & 15);
}

#endif
