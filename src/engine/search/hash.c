#include "engine/search/hash.h"

#include <limits.h>

#include "base/system.h"

/* A word, from its lowest bits: key 22, cell 10, score 16, depth 11, bound 2, age 3. */
enum { CELL_AT = 22, SCORE_AT = 32, DEPTH_AT = 48, BOUND_AT = 59, AGE_AT = 61 };
enum { KEY_MASK = (1 << CELL_AT) - 1, AGE_MASK = 7, AGE_COST = 64, DEPTH_SLACK = 48 };

/* The old table goes first: Windows counts both against a memory limit, used or not. */
bool hash_resize(hash_table *t, size_t bytes)
{
    hash_free(t);
    const size_t count = bytes / sizeof(hash_bucket);
    void *memory = system_alloc_pages(count * sizeof(hash_bucket));
    if (!memory)
        return false;
    *t = (hash_table){memory, count, 0};
    return true;
}

void hash_free(hash_table *t)
{
    if (t->buckets)
        system_free_pages(t->buckets, t->count * sizeof(hash_bucket));
    *t = (hash_table){0};
}

static inline hash_entry unpack(uint64_t word)
{
    return (hash_entry){(int)(word >> CELL_AT & 1023), (int16_t)(word >> SCORE_AT),
                        (int)(word >> DEPTH_AT & HASH_MAX_DEPTH),
                        (hash_bound)(word >> BOUND_AT & 3)};
}

hash_entry hash_probe(const hash_table *t, uint64_t key)
{
    hash_bucket *bucket = hash_bucket_of(t, key);
    for (int i = 0; i < HASH_BUCKET; i++) {
        const uint64_t word = atomic_load_explicit(&bucket->words[i], memory_order_relaxed);
        if (word == 0 || ((word ^ key) & KEY_MASK) == 0)
            return unpack(word);
    }
    return unpack(0);
}

void hash_store(hash_table *t, uint64_t key, hash_entry entry)
{
    hash_bucket *bucket = hash_bucket_of(t, key);
    int victim = 0, least = INT_MAX;
    for (int i = 0; i < HASH_BUCKET; i++) {
        const uint64_t word = atomic_load_explicit(&bucket->words[i], memory_order_relaxed);
        const hash_entry old = unpack(word);
        const int searches_ago = (int)((t->age - (unsigned)(word >> AGE_AT)) & AGE_MASK);
        if (word == 0 || ((word ^ key) & KEY_MASK) == 0) {
            if (entry.bound != BOUND_EXACT && !searches_ago &&
                old.depth > entry.depth + DEPTH_SLACK)
                return;
            if (!entry.cell)
                entry.cell = old.cell;
            victim = i;
            break;
        }
        if (old.depth - AGE_COST * searches_ago < least) {
            least = old.depth - AGE_COST * searches_ago;
            victim = i;
        }
    }
    const uint64_t word = (key & KEY_MASK) | (uint64_t)entry.cell << CELL_AT |
                          (uint64_t)(uint16_t)entry.score << SCORE_AT |
                          (uint64_t)entry.depth << DEPTH_AT | (uint64_t)entry.bound << BOUND_AT |
                          (uint64_t)t->age << AGE_AT;
    atomic_store_explicit(&bucket->words[victim], word, memory_order_relaxed);
}
