/* A player, rule, date and source filter, compiled so that testing an index entry needs no query.
 */
#ifndef LIBRARY_STORE_FILTER_H
#define LIBRARY_STORE_FILTER_H

#include "library/store/index.h"

typedef struct {
    const library_filter *terms;
    buffer players; /* a byte for each, true if the name fits */
    buffer items;   /* the first and the end of each of the sources' runs, in order */
} entry_filter;

/* Within a transaction. */
void filter_compile(entry_filter *wanted, store *s, const library_filter *filter);
void filter_free(entry_filter *wanted);

bool filter_has_item(const entry_filter *wanted, uint32_t item);

static inline bool filter_has_player(const entry_filter *wanted, uint32_t id)
{
    return id < wanted->players.length && wanted->players.data[id];
}

/* On the empty board this is asked of every game. */
static inline bool filter_passes(const entry_filter *wanted, const index_entry *entry)
{
    const library_filter *filter = wanted->terms;
    if (filter->has_rule && entry->rule != filter->rule && entry->rule != INDEX_ANY_RULE)
        return false;
    if (filter->since && (entry->kind != ENTRY_GAME || entry->date < (uint32_t)filter->since))
        return false;
    if (filter->player && !filter_has_player(wanted, entry->black) &&
        !filter_has_player(wanted, entry->white))
        return false;
    return !filter->source || filter_has_item(wanted, entry->item);
}

#endif
