/* A filter, made ready to be asked of entries. */
#ifndef LIBRARY_STORE_SIEVE_H
#define LIBRARY_STORE_SIEVE_H

#include "library/store/shelf.h"

typedef struct {
    const library_filter *filter;
    buffer players; /* a byte for each, true if the name fits */
    buffer items;   /* the first and the end of each of the sources' runs, in order */
} sieve;

/* Within a transaction. */
void sieve_begin(sieve *mesh, store *s, const library_filter *filter);
void sieve_free(sieve *mesh);

bool sieve_has_item(const sieve *mesh, uint32_t item);

static inline bool sieve_has_player(const sieve *mesh, uint32_t id)
{
    return id < mesh->players.length && mesh->players.data[id];
}

/* On the empty board this is asked of every game. */
static inline bool sieve_passes(const sieve *mesh, const shelf_entry *entry)
{
    const library_filter *filter = mesh->filter;
    if (filter->has_rule && entry->rule != filter->rule && entry->rule != SHELF_ANY_RULE)
        return false;
    if (filter->since && (entry->kind != ENTRY_GAME || entry->date < (uint32_t)filter->since))
        return false;
    if (filter->player && !sieve_has_player(mesh, entry->black) &&
        !sieve_has_player(mesh, entry->white))
        return false;
    return !filter->source || sieve_has_item(mesh, entry->item);
}

#endif
