/* A player, rule, date and source filter, compiled so that testing an index entry needs no query.
 */
#ifndef LIBRARY_STORE_FILTER_H
#define LIBRARY_STORE_FILTER_H

#include "library/store/index.h"

typedef struct {
    uint32_t original, copy;
} copied_game;

typedef struct {
    const library_filter *terms;
    ARRAY(bool) players;    /* by number: whether the name fits */
    ARRAY(uint32_t) bounds; /* the first item and the end of each of the sources' runs, in order */
    ARRAY(copied_game) copies; /* the sources' games that the index has from other files */
} entry_filter;

/* Within a transaction, which fails if the source is not in the library. */
void filter_compile(entry_filter *wanted, store *s, const library_filter *terms);
void filter_free(entry_filter *wanted);

/* Sets the error for a source that is not in the library, and returns false. */
bool filter_fail_source(library *lib, const char *source);

/* The item itself if it belongs to the sources, or else their copy of that game, or else 0. */
uint32_t filter_item_in_source(const entry_filter *wanted, uint32_t item);

static inline bool filter_has_player(const entry_filter *wanted, uint32_t id, gmk_color color)
{
    return id < (uint32_t)wanted->players.count && wanted->players.items[id] &&
           (!wanted->terms->has_side || wanted->terms->side == color);
}

/* The colour that the filter's player had in a game; GMK_EMPTY if none. */
static inline gmk_color filter_side(const entry_filter *wanted, const index_entry *entry)
{
    return filter_has_player(wanted, entry->black, GMK_BLACK)   ? GMK_BLACK
           : filter_has_player(wanted, entry->white, GMK_WHITE) ? GMK_WHITE
                                                                : GMK_EMPTY;
}

/* On the empty board this is asked of every game. */
static inline bool filter_passes(const entry_filter *wanted, const index_entry *entry)
{
    const library_filter *terms = wanted->terms;
    if (terms->has_rule && entry->rule != terms->rule && entry->rule != INDEX_ANY_RULE)
        return false;
    if (terms->since && (entry->kind != ENTRY_GAME || entry->date < (uint32_t)terms->since))
        return false;
    if (terms->player && filter_side(wanted, entry) == GMK_EMPTY)
        return false;
    return !terms->source || filter_item_in_source(wanted, entry->item);
}

#endif
