/* A model of someone in their first week, who takes a five, blocks a four, overlooks one open three
 * in five, and otherwise extends their longest line. It plays freestyle, by the plain judge. */
#ifndef ENGINE_BEGINNER_H
#define ENGINE_BEGINNER_H

#include "base/rng.h"
#include "core/board.h"

/* What a beginner takes for their longest line. */
typedef enum {
    BEGINNER_ROWS,      /* the longest unbroken row, even one that can never be five */
    BEGINNER_LIVE_ROWS, /* the same, of those with room for five */
    BEGINNER_OPEN_ROWS, /* the same, open ends first; makes an open four before blocking a three */
    BEGINNER_WINDOWS,   /* the most stones within five points, gaps allowed */
    BEGINNER_KINDS
} beginner_kind;

typedef struct {
    int won, drawn, lost;
} beginner_tally;

/* The beginner's results against a level on 15x15, with each colour in turn. */
beginner_tally beginner_match(beginner_kind kind, int level, int games, uint64_t seed);

/* The results of `level` against `other`, likewise. */
beginner_tally beginner_ladder(int level, int other, int games, uint64_t seed);

#endif
