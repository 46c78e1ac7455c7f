/* A row for each entry would make the empty board a scan of every game, and each import a rewrite
 * of the whole index. So entries are written in segments of up to a million, each appended in order
 * and never changed. A segment is cut into buckets by the first bits of the key, and a bucket is
 * one blob. A look-up reads one bucket of each segment. Small segments are merged into the next
 * that is written, so there are few; a segment that loses a source is written again without it. */
#include "library/store/index.h"

#include <stdlib.h>
#include <string.h>

enum {
    BUCKET_ENTRIES = 128, /* at most, on average */
    BUCKET_BITS = 16,     /* a bucket's id is its segment's, followed by this many bits */
    HEAD_BYTES = 14,
    LONGEST_ENTRY = 24
};

/* An entry is, in little-endian bytes: 8 of key, 4 of item, and 2 of kind, rule and move; then for
 * a game 4 of date and result and 3 for each player, and for a note or a verdict 4 of its number.
 * Of those 2 bytes the move has the low 9 bits and the rule the next 4; the kind has the top 2, and
 * bit 13 as its highest. */
static const size_t entry_bytes[] = {[ENTRY_GAME] = LONGEST_ENTRY,
                                     [ENTRY_LINE] = HEAD_BYTES,
                                     [ENTRY_LABEL] = HEAD_BYTES + 4,
                                     [ENTRY_COMMENT] = HEAD_BYTES + 4,
                                     [ENTRY_DECIDED] = HEAD_BYTES + 4};

static uint8_t *put(uint8_t *at, uint64_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

static inline uint32_t get_three(const uint8_t *at)
{
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16;
}

static inline uint32_t get_four(const uint8_t *at)
{
    return get_three(at) | (uint32_t)at[3] << 24;
}

static void encode(const index_entry *e, uint8_t *at)
{
    at = put(put(at, e->key, 8), e->item, 4);
    at = put(at, (e->kind & 3U) << 14 | (e->kind & 4U) << 11 | (unsigned)e->rule << 9 | e->move, 2);
    if (e->kind == ENTRY_GAME)
        put(put(put(at, e->date << 2 | e->result, 4), e->black, 3), e->white, 3);
    else if (e->kind != ENTRY_LINE)
        put(at, e->note, 4);
}

/* False at the end of the bucket. */
static inline bool decode(store *s, const uint8_t **bytes, const uint8_t *end, index_entry *e)
{
    const uint8_t *at = *bytes;
    if (at == end)
        return false;
    const unsigned head = end - at < HEAD_BYTES ? 0 : at[12] | (unsigned)at[13] << 8;
    const unsigned kind = head >> 14 | (head >> 11 & 4);
    if (kind > ENTRY_DECIDED || (size_t)(end - at) < entry_bytes[kind] ||
        (head & 511) >= INDEX_MOVES) {
        store_fail_damaged(s);
        return false;
    }
    *e = (index_entry){.key = get_four(at) | (uint64_t)get_four(at + 4) << 32,
                       .item = get_four(at + 8),
                       .move = head & 511,
                       .rule = head >> 9 & 15,
                       .kind = (uint8_t)kind};
    if (e->kind == ENTRY_GAME) {
        e->date = get_four(at + 14) >> 2;
        e->result = at[14] & 3;
        e->black = get_three(at + 18);
        e->white = get_three(at + 21);
    } else if (e->kind != ENTRY_LINE) {
        e->note = get_four(at + 14);
    }
    *bytes += entry_bytes[e->kind];
    return true;
}

static size_t bucket_of(uint64_t key, int bits)
{
    return (size_t)(key >> (64 - BUCKET_BITS) >> (BUCKET_BITS - bits));
}

void index_look_up(store *s, uint64_t key, void (*visit)(const index_entry *entry, void *context),
                   void *context)
{
    sqlite3_stmt *rows =
        sql_start(s,
                  "SELECT b.entries FROM segments s CROSS JOIN buckets b"
                  " ON b.id = (s.id << ?1) + (?2 >> (?1 - s.bits))",
                  SQL_WITH(SQL_INT(BUCKET_BITS), SQL_INT(bucket_of(key, BUCKET_BITS))));
    while (sql_next(s, rows)) {
        size_t length;
        const uint8_t *at = sql_blob(rows, 0, &length), *end = at + length;
        for (index_entry e; decode(s, &at, end, &e);) {
            if (e.key == key)
                visit(&e, context);
        }
    }
}

/* Sorts by counting: `ends` has where each bucket starts in `bytes`, and then where it ends. */
static void write_buckets(const index_batch *batch, int64_t segment, int bits, size_t *ends)
{
    const size_t buckets = (size_t)1 << bits;
    for (size_t i = 0; i < batch->count; i++)
        ends[bucket_of(batch->entries[i].key, bits) + 1] += entry_bytes[batch->entries[i].kind];
    for (size_t i = 0; i < buckets; i++)
        ends[i + 1] += ends[i];
    uint8_t *bytes = malloc(ends[buckets] + 1);
    if (!bytes) {
        store_fail(batch->store, gmk_status_text(GMK_ERR_MEMORY));
        return;
    }
    for (const index_entry *e = batch->entries; e < batch->entries + batch->count; e++) {
        size_t *end = &ends[bucket_of(e->key, bits)];
        encode(e, bytes + *end);
        *end += entry_bytes[e->kind];
    }
    for (size_t i = 0, start = 0; i < buckets; start = ends[i++]) {
        if (ends[i] > start)
            sql_run(batch->store, "INSERT INTO buckets VALUES(?, ?)",
                    SQL_WITH(SQL_INT((segment << BUCKET_BITS) + (int64_t)i),
                             SQL_BLOB(bytes + start, ends[i] - start)));
    }
    free(bytes);
}

static void write_segment(index_batch *batch)
{
    store *s = batch->store;
    int bits = 0;
    while ((size_t)BUCKET_ENTRIES << bits < batch->count)
        bits++;
    uint32_t first = UINT32_MAX, last = 0;
    for (size_t i = 0; i < batch->count; i++) {
        first = batch->entries[i].item < first ? batch->entries[i].item : first;
        last = batch->entries[i].item > last ? batch->entries[i].item : last;
    }
    size_t *ends = calloc(((size_t)1 << bits) + 1, sizeof *ends);
    if (!ends) {
        store_fail(s, gmk_status_text(GMK_ERR_MEMORY));
    } else if (batch->count) {
        const int64_t segment = sql_run(s, "SELECT max(id) FROM segments", NULL) + 1;
        sql_run(s, "INSERT INTO segments VALUES(?, ?, ?, ?, ?)",
                SQL_WITH(SQL_INT(segment), SQL_INT(bits), SQL_INT(batch->count), SQL_INT(first),
                         SQL_INT(last)));
        write_buckets(batch, segment, bits, ends);
    }
    free(ends);
    batch->count = 0;
}

void index_add(index_batch *batch, const index_entry *entry)
{
    if (batch->count == SEGMENT_CAPACITY)
        write_segment(batch);
    if (batch->count == batch->room) {
        const size_t room = batch->room ? 4 * batch->room : SEGMENT_CAPACITY >> 10;
        index_entry *entries = realloc(batch->entries, room * sizeof *entries);
        if (!entries) {
            store_fail(batch->store, gmk_status_text(GMK_ERR_MEMORY));
            return;
        }
        batch->entries = entries;
        batch->room = room;
    }
    batch->entries[batch->count++] = *entry;
    batch->added++;
}

void index_drop(index_batch *batch, int64_t first, int64_t end)
{
    if (first < end)
        STORE_ADD(batch->store, &batch->dropped, (item_run){first, end});
}

static int compare_runs(const void *a, const void *b)
{
    const int64_t first = ((const item_run *)a)->first, other = ((const item_run *)b)->first;
    return (first > other) - (first < other);
}

/* Whether any item from `first` to `last` is dropped. The runs are sorted, and do not overlap. */
static bool is_dropped(const index_batch *batch, int64_t first, int64_t last)
{
    const item_run *runs = batch->dropped.items;
    const size_t count = (size_t)batch->dropped.count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (runs[middle].end <= first)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && runs[low].first <= last;
}

/* Moves what is left of a segment into the batch. */
static void reopen_segment(index_batch *batch, int64_t segment)
{
    store *s = batch->store;
    const sql_value *range =
        SQL_WITH(SQL_INT(segment << BUCKET_BITS), SQL_INT((segment + 1) << BUCKET_BITS));
    sqlite3_stmt *rows =
        sql_start(s, "SELECT entries FROM buckets WHERE id >= ? AND id < ?", range);
    while (sql_next(s, rows)) {
        size_t length;
        const uint8_t *at = sql_blob(rows, 0, &length), *end = at + length;
        for (index_entry e; decode(s, &at, end, &e);) {
            if (!is_dropped(batch, e.item, e.item))
                index_add(batch, &e);
        }
    }
    sql_run(s, "DELETE FROM buckets WHERE id >= ? AND id < ?", range);
    sql_run(s, "DELETE FROM segments WHERE id = ?", SQL_WITH(SQL_INT(segment)));
}

static void sweep(index_batch *batch)
{
    store *s = batch->store;
    qsort(batch->dropped.items, (size_t)batch->dropped.count, sizeof(item_run), compare_runs);
    size_t kept = 0;
    for (size_t i = 0; i < batch->count; i++) {
        if (!is_dropped(batch, batch->entries[i].item, batch->entries[i].item))
            batch->entries[kept++] = batch->entries[i];
    }
    batch->count = kept;
    ARRAY(int64_t) touched = {0};
    sqlite3_stmt *rows = sql_start(s, "SELECT id, first_item, last_item FROM segments", NULL);
    while (sql_next(s, rows)) {
        if (is_dropped(batch, sql_int(rows, 1), sql_int(rows, 2)))
            STORE_ADD(s, &touched, sql_int(rows, 0));
    }
    for (int i = 0; i < touched.count; i++)
        reopen_segment(batch, touched.items[i]);
    ARRAY_FREE(&touched);
}

void index_finish(index_batch *batch)
{
    store *s = batch->store;
    if (batch->dropped.count)
        sweep(batch);
    for (int64_t small;
         (small = sql_run(
              s, "SELECT id FROM segments WHERE entries <= min(2 * ?1, ?2 - ?1) ORDER BY entries",
              SQL_WITH(SQL_INT(batch->count), SQL_INT(SEGMENT_CAPACITY))));)
        reopen_segment(batch, small);
    write_segment(batch);
    free(batch->entries);
    ARRAY_FREE(&batch->dropped);
    *batch = (index_batch){.store = s};
}
