/* The hash table of searched positions. Threads share it without locks: an entry is one word. */
#ifndef ENGINE_SEARCH_HASH_H
#define ENGINE_SEARCH_HASH_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } hash_bound;

enum { HASH_BUCKET = 8, HASH_MAX_DEPTH = 2047 };

typedef struct {
    int cell, score, depth;
    hash_bound bound;
} hash_entry;

/* One cache line. */
typedef struct {
    _Atomic uint64_t words[HASH_BUCKET];
} hash_bucket;

/* Start from {0}. */
typedef struct {
    hash_bucket *buckets;
    size_t count;
    unsigned age; /* raise it for each search, so that older entries give way */
} hash_table;

/* Replaces the table by an empty one of `bytes`. On false there is no table. */
bool hash_resize(hash_table *t, size_t bytes);
void hash_free(hash_table *t);

/* BOUND_NONE if the position is not there. Rarely, an entry is another position's. */
hash_entry hash_probe(const hash_table *t, uint64_t key);
void hash_store(hash_table *t, uint64_t key, hash_entry entry);

static inline hash_bucket *hash_bucket_of(const hash_table *t, uint64_t key)
{
    return &t->buckets[(key >> 32) * t->count >> 32];
}

#endif
