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
bool sieve_passes(const sieve *mesh, const shelf_entry *entry);
void sieve_free(sieve *mesh);

#endif
