#include "library/store/filter.h"

#include <string.h>
#include <wctype.h>

#include "base/text.h"

/* Adds `text` in small letters, with its words parted by NULs if `as_words`. */
static void fold(buffer *out, const char *text, bool as_words)
{
    buffer_clear(out);
    buffer_add_text(out, text);
    for (size_t at = 0; at < out->length;) {
        char *letter = out->data + at;
        uint32_t code = (unsigned char)*letter;
        const size_t length = code < 0x80 ? 1 : text_decode(letter, out->length - at, &code);
        at += length ? length : 1;
        if (code >= 'A' && code <= 'Z') {
            *letter = (char)(code + 'a' - 'A');
        } else if (as_words && (code == ' ' || code == ',')) {
            *letter = '\0';
        } else if (length == 2) {
            /* Latin, Greek and Cyrillic letters take two bytes in either case. */
            const uint32_t small = (uint32_t)towlower((wint_t)code);
            if (small >= 0x80 && small < 0x800) {
                letter[0] = (char)(0xc0 | small >> 6);
                letter[1] = (char)(0x80 | (small & 0x3f));
            }
        }
    }
}

static void find_players(entry_filter *wanted, store *s)
{
    buffer words = {0}, name = {0};
    fold(&words, wanted->terms->player, true);
    sqlite3_stmt *rows = sql_start(s, "SELECT id, name FROM players ORDER BY id", NULL);
    while (sql_next(s, rows)) {
        fold(&name, sql_text(rows, 1), false);
        bool fits = true;
        for (size_t at = 0; fits && at < words.length; at += strlen(words.data + at) + 1)
            fits = strstr(buffer_text(&name), words.data + at) != NULL;
        const size_t id = (size_t)sql_int(rows, 0) & INDEX_MOST_PLAYERS;
        while (fits && wanted->players.length <= id && !wanted->players.failed)
            buffer_add(&wanted->players, &(char){wanted->players.length == id}, 1);
    }
    wanted->players.failed |= words.failed || name.failed;
    buffer_free(&words);
    buffer_free(&name);
}

static void find_items(entry_filter *wanted, store *s)
{
    buffer name = {0};
    store_name_path(wanted->terms->source, &name);
    sqlite3_stmt *rows = sql_start(
        s, "SELECT first_item, end_item FROM sources WHERE " SQL_IS_AT_OR_BELOW " ORDER BY 1, 2",
        SQL_WITH(SQL_TEXT(buffer_text(&name))));
    while (sql_next(s, rows)) {
        const uint32_t run[] = {(uint32_t)sql_int(rows, 0), (uint32_t)sql_int(rows, 1)};
        buffer_add(&wanted->items, run, sizeof run);
    }
    buffer_free(&name);
}

void filter_compile(entry_filter *wanted, store *s, const library_filter *filter)
{
    *wanted = (entry_filter){.terms = filter};
    if (filter->player)
        find_players(wanted, s);
    if (filter->source)
        find_items(wanted, s);
    if (wanted->players.failed || wanted->items.failed)
        store_fail(s, gmk_status_text(GMK_ERR_MEMORY));
}

/* An item is inside a run if an odd number of bounds are at or below it. */
bool filter_has_item(const entry_filter *wanted, uint32_t item)
{
    const uint32_t *bounds = (const void *)wanted->items.data;
    size_t low = 0;
    for (size_t high = wanted->items.length / sizeof *bounds; low < high;) {
        const size_t middle = (low + high) / 2;
        if (bounds[middle] <= item)
            low = middle + 1;
        else
            high = middle;
    }
    return low % 2;
}

void filter_free(entry_filter *wanted)
{
    buffer_free(&wanted->players);
    buffer_free(&wanted->items);
}
