#include "engine/search/memo.h"

#include <string.h>

#include "base/system.h"

enum { VALUES_PER_SHORTLIST = 8 };

_Static_assert(sizeof(memo_shortlist) == sizeof(memo_line), "a shortlist fills its line");

static const size_t bytes_per_shortlist =
    sizeof(memo_line) + VALUES_PER_SHORTLIST * sizeof(uint32_t);

bool memo_resize(memo_tables *t, size_t bytes)
{
    memo_free(t);
    const size_t count = bytes / bytes_per_shortlist;
    memo_line *memory = system_alloc_pages(count * bytes_per_shortlist);
    if (!memory)
        return false;
    *t = (memo_tables){memory, (void *)(memory + count), count, count * VALUES_PER_SHORTLIST};
    return true;
}

void memo_free(memo_tables *t)
{
    if (t->shortlists)
        system_free_pages(t->shortlists, t->shortlist_count * bytes_per_shortlist);
    *t = (memo_tables){0};
}

/* A line's words sum to its key's check, so one that two threads wrote at once is not believed. */
static uint32_t sum_of(const uint64_t words[SHORTLIST_WORDS])
{
    uint32_t sum = 0;
    for (int i = 0; i < SHORTLIST_WORDS; i++)
        sum += (uint32_t)words[i] + (uint32_t)(words[i] >> 32);
    return sum;
}

bool memo_find_shortlist(const memo_tables *t, uint64_t key, memo_shortlist *list)
{
    const memo_line *line = memo_shortlist_slot(t, key);
    uint64_t words[SHORTLIST_WORDS];
#pragma GCC unroll 8
    for (int i = 0; i < SHORTLIST_WORDS; i++)
        words[i] = atomic_load_explicit(&line->words[i], memory_order_relaxed);
    memcpy(list, words, sizeof words);
    return sum_of(words) == memo_check(key);
}

void memo_keep_shortlist(memo_tables *t, uint64_t key, memo_shortlist list)
{
    uint64_t words[SHORTLIST_WORDS];
    memcpy(words, &list, sizeof words);
    list.check += memo_check(key) - sum_of(words);
    memcpy(words, &list, sizeof words);
    memo_line *line = memo_shortlist_slot(t, key);
#pragma GCC unroll 8
    for (int i = 0; i < SHORTLIST_WORDS; i++)
        atomic_store_explicit(&line->words[i], words[i], memory_order_relaxed);
}
