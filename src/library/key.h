/* A number for a position that is the same in every orientation and move order. Libraries on disk
 * hold these, so a change to them needs a new schema. */
#ifndef LIBRARY_KEY_H
#define LIBRARY_KEY_H

#include "core/node.h"
#include "core/symmetry.h"

/* The hash of the stones after each way of turning the board. */
typedef struct {
    uint64_t ways[SYMMETRIES];
    int size;
} key_stones;

typedef struct {
    uint64_t value;
    int way; /* turns the position into the one orientation that all its images share */
} position_key;

key_stones key_stones_empty(int size);
key_stones key_stones_of(const board *b);

/* Puts a stone, or takes it off again. A pass and GMK_EMPTY change nothing. */
void key_toggle(key_stones *stones, gmk_point at, gmk_color color);

/* Does all that a node does to the board, or undoes it. */
void key_toggle_node(key_stones *stones, const node *n);

position_key key_of(const key_stones *stones, gmk_color to_move);

/* The key's value after `mover` has played `at`. */
uint64_t key_after(const key_stones *stones, gmk_point at, gmk_color mover);

/* A number for a text. Files hold these too. */
uint64_t key_of_text(uint64_t seed, const char *text);

/* Takes a point of a position whose key has the way `from` to the same point of an image of it
 * whose key has the way `to`. */
static inline gmk_point key_carry(gmk_point at, int from, int to, int size)
{
    return symmetry_apply(symmetry_inverse(to), symmetry_apply(from, at, size), size);
}

#endif
