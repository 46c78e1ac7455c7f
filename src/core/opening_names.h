/* The 26 openings that renju players know by name: a stone on the centre, a second next to it, and
 * a third in the central 5x5 square. The second is straight above the first in a direct opening
 * (D), and diagonally in an indirect one (I). */
#ifndef CORE_OPENING_NAMES_H
#define CORE_OPENING_NAMES_H

#include "core/node.h"

enum { NAMED_OPENINGS = 26, NAMED_STONES = 3 };

typedef struct {
    const char *code;    /* "D1" to "D13", then "I1" to "I13" */
    const char *name;    /* "Kagetsu", to be passed to _() */
    const char *chinese; /* may be typed in any locale */
    gmk_point third;     /* counted from the centre */
    const char *idea;    /* one sentence, to be passed to _(); its verdict is for renju */
} named_opening;

extern const named_opening named_openings[NAMED_OPENINGS];

/* Its stones, the way up that books show them. */
void named_opening_stones(const named_opening *o, int size, gmk_point stones[NAMED_STONES]);

/* The opening that three moves make, however turned or mirrored; NULL if they make none. */
const named_opening *named_opening_of_stones(int size, const gmk_point stones[NAMED_STONES]);

/* The same for the first three moves on the way to `at`; NULL after set-up stones. */
const named_opening *named_opening_of(int size, const node *at);

/* By its code or either name, in any case; NULL if there is none. */
const named_opening *named_opening_find(const char *word);

#endif
