/* The hash table of searched positions. Threads share it without locks: an entry is one word. */
#ifndef ENGINE_SEARCH_HASH_H
#define ENGINE_SEARCH_HASH_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } table_bound;

enum { TABLE_BUCKET = 8, TABLE_MAX_DEPTH = 2047 };

typedef struct {
    int cell, score, depth;
    table_bound bound;
} table_entry;

/* One cache line. */
typedef struct {
    _Atomic uint64_t words[TABLE_BUCKET];
} table_bucket;

/* Start from {0}. */
typedef struct {
    table_bucket *buckets;
    size_t count;
    unsigned age; /* raise it for each search, so that older entries give way */
} table;

/* Replaces the table by an empty one of `bytes`; on failure it stays as it was. */
bool table_resize(table *t, size_t bytes);
void table_free(table *t);

/* BOUND_NONE if the position is not there. Rarely, an entry is another position's. */
table_entry table_probe(const table *t, uint64_t key);
void table_store(table *t, uint64_t key, table_entry entry);

static inline table_bucket *table_bucket_of(const table *t, uint64_t key)
{
    return &t->buckets[(key >> 32) * t->count >> 32];
}

#endif
