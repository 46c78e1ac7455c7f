/* What the network and the search for fours said of positions, so that the next iteration, or
 * another thread, need not ask again. It is a cache with one slot for each key, and a new entry
 * replaces the old. Threads share it without locks. Rarely, an entry is another position's. */
#ifndef ENGINE_SEARCH_MEMO_H
#define ENGINE_SEARCH_MEMO_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SHORTLIST_MOVES = 14, SHORTLIST_WORDS = 8 };

typedef struct {
    int value;     /* within EVALUATE_LIMIT */
    bool no_fours; /* the full search for continuous fours has found no win */
} memo_value;

/* The likeliest moves. Policies count from the best before their correction. */
typedef struct {
    int16_t cells[SHORTLIST_MOVES], policies[SHORTLIST_MOVES];
    int16_t bar; /* the other moves' policies are below this */
    uint8_t count;
    bool whole;     /* there are no others */
    uint32_t check; /* the memo's own */
} memo_shortlist;

/* One cache line. */
typedef struct {
    _Atomic uint64_t words[SHORTLIST_WORDS];
} memo_line;

/* Start from {0}. */
typedef struct {
    memo_line *shortlists;
    _Atomic uint32_t *values; /* a check, and below it a memo_value */
    size_t shortlist_count, value_count;
} memo_tables;

/* Replaces the tables by empty ones of at most `bytes`. On false there are none. */
bool memo_resize(memo_tables *t, size_t bytes);
void memo_free(memo_tables *t);

static inline _Atomic uint32_t *memo_value_slot(const memo_tables *t, uint64_t key)
{
    return &t->values[(key >> 32) * t->value_count >> 32];
}

static inline memo_line *memo_shortlist_slot(const memo_tables *t, uint64_t key)
{
    return &t->shortlists[(key >> 32) * t->shortlist_count >> 32];
}

/* Tells apart the keys that share a slot. Its low half is never 0, as an empty slot is. */
static inline uint32_t memo_check(uint64_t key)
{
    return (uint32_t)key | 1;
}

/* On false, `found` holds nothing of use. */
static inline bool memo_find_value(const memo_tables *t, uint64_t key, memo_value *found)
{
    const uint32_t word = atomic_load_explicit(memo_value_slot(t, key), memory_order_relaxed);
    *found = (memo_value){(int16_t)word >> 1, word & 1};
    return word >> 16 == (uint16_t)memo_check(key);
}

static inline void memo_keep_value(memo_tables *t, uint64_t key, memo_value known)
{
    const uint16_t low = (uint16_t)(2 * known.value + known.no_fours);
    atomic_store_explicit(memo_value_slot(t, key), memo_check(key) << 16 | low,
                          memory_order_relaxed);
}

/* On false, `list` holds nothing of use. */
bool memo_find_shortlist(const memo_tables *t, uint64_t key, memo_shortlist *list);
void memo_keep_shortlist(memo_tables *t, uint64_t key, memo_shortlist list);

#endif
