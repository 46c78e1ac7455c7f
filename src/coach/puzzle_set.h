/* Sets of puzzles: built in, from a file of problems, or from a player's own mistakes. */
#ifndef COACH_PUZZLE_SET_H
#define COACH_PUZZLE_SET_H

#include "base/array.h"
#include "coach/puzzle.h"
#include "coach/review.h"

/* Start from {0}. A position is held once. */
typedef struct {
    puzzle_entry *entries;
    int count, capacity;
    /* Of the built-in set: puzzles that are no longer set, but count for those who solved them. */
    ARRAY(puzzle_entry) withdrawn;
} puzzle_set;

/* Fills an empty set, easiest first. Only the labels are read, so it is quick. */
gmk_status puzzle_set_built_in(puzzle_set *set);

gmk_status puzzle_set_add(puzzle_set *set, const puzzle *p);

/* The place of the puzzle with this id, or -1. */
int puzzle_set_find(const puzzle_set *set, uint64_t id);

/* Adds a game of a file of problems: its set-up position if it has one, and otherwise its last.
 * GMK_ERR_NO_MOVE unless the side to move has a win that is proved within the limits' time, nodes
 * and stop flag. The game ends on the node it was on. */
gmk_status puzzle_set_add_problem(puzzle_set *set, solver *s, gmk_game *game,
                                  const solver_request *limits);

/* Adds up to three mistakes of `color` in a reviewed game: short wins that it missed and, as
 * defences, positions where it allowed one. */
gmk_status puzzle_set_add_mistakes(puzzle_set *set, const review *r, gmk_color color);

typedef struct {
    bool by_rule;
    gmk_rule rule;
    unsigned kinds; /* a bit for each; 0: any */
    int moves;      /* 0: any. Without a kind, it leaves the defences out. */
} puzzle_filter;

bool puzzle_filter_takes(const puzzle_filter *filter, const puzzle_entry *entry);
void puzzle_set_narrow(puzzle_set *set, const puzzle_filter *filter);

void puzzle_set_free(puzzle_set *set);

#endif
