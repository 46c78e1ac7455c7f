#include "library/store/writer.h"

#include "base/rng.h"

static void open_source(writer *w)
{
    w->source.first_item = w->next_item;
    w->source.first_note = w->next_note;
    w->source.games = w->source.book_moves = w->source.size = 0;
}

void writer_begin(writer *w, store *s, const library_import *how)
{
    *w = (writer){.store = s, .batch.store = s};
    store_begin_writing(s, how);
    /* An item's number is never used again, as a list on somebody's screen may still hold it. */
    w->next_item = sql_run(s, "SELECT value FROM facts WHERE name = 'items'", NULL) + 1;
    w->next_note = sql_run(s, "SELECT max(id) FROM notes", NULL) + 1;
    w->source.id = sql_run(s, "SELECT max(id) FROM sources", NULL) + 1;
    open_source(w);
}

bool writer_commit(writer *w)
{
    store *s = w->store;
    if (w->next_item > UINT32_MAX || w->next_note > UINT32_MAX)
        store_fail(s, gmk_status_text(GMK_ERR_LIMIT));
    index_finish(&w->batch);
    sql_run(s, "REPLACE INTO facts VALUES('items', ?)", SQL_WITH(SQL_INT(w->next_item - 1)));
    return store_end(s);
}

/* 0 for nobody. */
static uint32_t player_named(store *s, const char *name)
{
    if (!*name)
        return 0;
    const sql_value *text = SQL_WITH(SQL_TEXT(name));
    int64_t id = sql_run(s, "SELECT id FROM players WHERE name = ?", text);
    if (!id) {
        sql_run(s, "INSERT INTO players(name) VALUES(?)", text);
        id = sql_run(s, "SELECT last_insert_rowid()", NULL);
    }
    if (id > INDEX_MOST_PLAYERS)
        store_fail(s, gmk_status_text(GMK_ERR_LIMIT));
    return (uint32_t)id;
}

/* A game counts once in a position that passes or set-ups bring it back to. */
static void add_positions(writer *w, const new_game *game, index_entry entry)
{
    uint64_t seen[MOST_STEPS + 1];
    int count = 0;
    steps_walk walk;
    steps_begin(&walk, game->size, game->line.bytes, 2 * (size_t)game->line.count);
    for (position_key key; steps_next(&walk, &key);) {
        int earlier = 0;
        while (earlier < count && seen[earlier] != key.value)
            earlier++;
        if (earlier < count)
            continue;
        entry.key = seen[count++] = key.value;
        entry.move =
            walk.next.kind == STEP_MOVE ? index_move(walk.next.at, key, game->size) : INDEX_NO_MOVE;
        index_add(&w->batch, &entry);
    }
}

static uint32_t new_item(writer *w, int size)
{
    w->source.size = w->source.size ? w->source.size : size;
    return (uint32_t)w->next_item++;
}

void writer_add_game(writer *w, const new_game *game)
{
    const record_header *header = &game->header;
    const char *date = header->date;
    index_entry entry = {.kind = ENTRY_GAME,
                         .item = new_item(w, game->size),
                         .date = (uint32_t)library_take_date(&date),
                         .black = player_named(w->store, header->black),
                         .rule = (uint8_t)game->rule,
                         .result = (uint8_t)header->winner};
    entry.white = player_named(w->store, header->white);
    sql_run(w->store, "INSERT INTO games VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_WITH(SQL_INT(entry.item), SQL_INT(w->source.id), SQL_INT(game->number),
                     SQL_INT(game->size), SQL_INT(game->rule), SQL_INT(entry.black),
                     SQL_INT(entry.white), SQL_TEXT(header->date), SQL_TEXT(header->event),
                     SQL_TEXT(header->result), SQL_INT(header->winner),
                     SQL_BLOB(game->line.bytes, 2 * game->line.count)));
    add_positions(w, game, entry);
    w->source.games++;
}

index_entry writer_add_book(writer *w, int size, int rule)
{
    return (index_entry){.item = new_item(w, size), .rule = (uint8_t)rule};
}

void writer_add_line(writer *w, index_entry entry)
{
    entry.kind = ENTRY_LINE;
    index_add(&w->batch, &entry);
    w->source.book_moves++;
}

void writer_add_note(writer *w, index_entry entry, entry_kind kind, const char *text)
{
    uint64_t hash = 0;
    for (const char *at = text; *at; at++)
        hash = rng_mix(hash + (unsigned char)*at);
    const size_t slot = hash % WRITER_LABELS;
    if (w->labels[slot].hash != hash || w->labels[slot].note < w->source.first_note) {
        w->labels[slot].hash = hash;
        w->labels[slot].note = (uint32_t)w->next_note++;
        sql_run(w->store, "INSERT INTO notes VALUES(?, ?)",
                SQL_WITH(SQL_INT(w->labels[slot].note), SQL_TEXT(text)));
    }
    entry.kind = (uint8_t)kind;
    entry.note = w->labels[slot].note;
    index_add(&w->batch, &entry);
}

static void drop(writer *w, int64_t first_item, int64_t end_item, int64_t first_note,
                 int64_t end_note)
{
    sql_run(w->store, "DELETE FROM games WHERE id >= ? AND id < ?",
            SQL_WITH(SQL_INT(first_item), SQL_INT(end_item)));
    sql_run(w->store, "DELETE FROM notes WHERE id >= ? AND id < ?",
            SQL_WITH(SQL_INT(first_note), SQL_INT(end_note)));
    index_drop(&w->batch, first_item, end_item);
}

void writer_forget(writer *w, const char *path)
{
    store *s = w->store;
    sqlite3_stmt *row = sql_start(s,
                                  "SELECT first_item, end_item, first_note, end_note, games,"
                                  " book_moves FROM sources WHERE path = ?",
                                  SQL_WITH(SQL_TEXT(path)));
    if (!sql_next(s, row))
        return;
    w->forgotten.files++;
    w->forgotten.games += sql_int(row, 4);
    w->forgotten.book_moves += sql_int(row, 5);
    drop(w, sql_int(row, 0), sql_int(row, 1), sql_int(row, 2), sql_int(row, 3));
    sqlite3_reset(row);
    sql_run(s, "DELETE FROM sources WHERE path = ?", SQL_WITH(SQL_TEXT(path)));
}

void writer_keep(writer *w, const char *path, const int64_t *stamp)
{
    writer_forget(w, path);
    sql_run(w->store, "INSERT INTO sources VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_WITH(SQL_INT(w->source.id), SQL_TEXT(path), SQL_INT(stamp != NULL),
                     SQL_INT(stamp ? *stamp : 0), SQL_INT(w->source.size), SQL_INT(w->source.games),
                     SQL_INT(w->source.book_moves), SQL_INT(w->source.first_item),
                     SQL_INT(w->next_item), SQL_INT(w->source.first_note), SQL_INT(w->next_note)));
    w->kept.files++;
    w->kept.games += w->source.games;
    w->kept.book_moves += w->source.book_moves;
    w->source.id++;
    open_source(w);
}

void writer_discard(writer *w)
{
    drop(w, w->source.first_item, w->next_item, w->source.first_note, w->next_note);
    open_source(w);
}
