#include "library/store/filter.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "library/player_name.h"

static void find_players(entry_filter *wanted, store *s)
{
    buffer typed = {0}, name = {0};
    player_name_fold(wanted->terms->player, &typed);
    const uint64_t whole = player_name_hash(buffer_text(&typed));
    sqlite3_stmt *rows = sql_start(s, "SELECT id, name FROM players ORDER BY id", NULL);
    while (sql_next(s, rows)) {
        player_name_fold(sql_text(rows, 1), &name);
        const bool fits = wanted->terms->whole_name
                              ? player_name_hash(buffer_text(&name)) == whole
                              : player_name_has_words(buffer_text(&name), buffer_text(&typed));
        const int id = (int)(sql_int(rows, 0) & INDEX_MOST_PLAYERS);
        for (int next = wanted->players.count; fits && next <= id; next++)
            STORE_ADD(s, &wanted->players, next == id);
    }
    if (typed.failed || name.failed)
        store_fail(s, gmk_status_text(GMK_ERR_MEMORY));
    buffer_free(&typed);
    buffer_free(&name);
}

/* An item is inside a run if an odd number of bounds are at or below it. */
static bool has_item(const entry_filter *wanted, uint32_t item)
{
    int low = 0;
    for (int high = wanted->bounds.count; low < high;) {
        const int middle = (low + high) / 2;
        if (wanted->bounds.items[middle] <= item)
            low = middle + 1;
        else
            high = middle;
    }
    return low % 2;
}

bool filter_fail_source(library *lib, const char *source)
{
    return library_fail(
        lib, _("%s was not added to the library; \"gomoku library list\" shows what was"), source);
}

static void find_items(entry_filter *wanted, store *s)
{
    buffer name = {0};
    bool has_games = false;
    store_name_path(wanted->terms->source, &name);
    sqlite3_stmt *rows =
        sql_start(s,
                  "SELECT first_item, end_item, games FROM sources WHERE " SQL_IS_AT_OR_BELOW
                  " ORDER BY 1, 2",
                  SQL_WITH(SQL_TEXT(buffer_text(&name))));
    while (sql_next(s, rows)) {
        STORE_ADD(s, &wanted->bounds, (uint32_t)sql_int(rows, 0));
        STORE_ADD(s, &wanted->bounds, (uint32_t)sql_int(rows, 1));
        has_games |= sql_int(rows, 2) > 0;
    }
    buffer_free(&name);
    if (!wanted->bounds.count && !s->failed) {
        filter_fail_source(s->lib, wanted->terms->source);
        s->failed = true;
    }
    rows = sql_start(s, "SELECT original, id FROM games WHERE original > 0 ORDER BY 1", NULL);
    while (has_games && sql_next(s, rows)) {
        const copied_game game = {(uint32_t)sql_int(rows, 0), (uint32_t)sql_int(rows, 1)};
        if (has_item(wanted, game.copy))
            STORE_ADD(s, &wanted->copies, game);
    }
}

void filter_compile(entry_filter *wanted, store *s, const library_filter *terms)
{
    *wanted = (entry_filter){.terms = terms};
    if (terms->player)
        find_players(wanted, s);
    if (terms->source)
        find_items(wanted, s);
}

static int compare_originals(const void *a, const void *b)
{
    const uint32_t id = ((const copied_game *)a)->original,
                   other = ((const copied_game *)b)->original;
    return (id > other) - (id < other);
}

uint32_t filter_item_in_source(const entry_filter *wanted, uint32_t item)
{
    if (!wanted->terms->source || has_item(wanted, item))
        return item;
    const copied_game *found =
        !wanted->copies.count
            ? NULL
            : bsearch(&(copied_game){item, 0}, wanted->copies.items, (size_t)wanted->copies.count,
                      sizeof *found, compare_originals);
    return found ? found->copy : 0;
}

void filter_free(entry_filter *wanted)
{
    ARRAY_FREE(&wanted->players);
    ARRAY_FREE(&wanted->bounds);
    ARRAY_FREE(&wanted->copies);
}
