/* What the network said of positions, so that the next iteration need not ask again. Each thread
 * has its own. It is a cache with one slot for each key, and a new entry replaces the old. */
#ifndef ENGINE_SEARCH_MEMO_H
#define ENGINE_SEARCH_MEMO_H

#include <stdbool.h>
#include <stdint.h>

enum { MEMO_VALUES = 1 << 15, MEMO_SHORTLISTS = 1 << 13, SHORTLIST_MOVES = 14 };

typedef struct {
    uint16_t check;
    int16_t value;
} memo_value;

/* The likeliest moves. Policies count from the best before their correction. */
typedef struct {
    uint32_t check;
    int16_t bar; /* the other moves' policies are below this */
    uint8_t count;
    bool whole; /* there are no others */
    int16_t cells[SHORTLIST_MOVES], policies[SHORTLIST_MOVES];
} memo_shortlist;

/* Start from zeros. */
typedef struct {
    memo_value values[MEMO_VALUES];
    memo_shortlist shortlists[MEMO_SHORTLISTS];
} memo_tables;

static inline memo_value *memo_value_of(memo_tables *t, uint64_t key)
{
    return &t->values[key % MEMO_VALUES];
}

static inline memo_shortlist *memo_shortlist_of(memo_tables *t, uint64_t key)
{
    return &t->shortlists[key % MEMO_SHORTLISTS];
}

/* Tells apart the keys that share a place, but for a rare mistake. Never 0, in any width. */
static inline uint32_t memo_check(uint64_t key)
{
    return (uint32_t)(key >> 32) | 1;
}

#endif
