#include "library/store/intake.h"

#include "base/rng.h"

static void open_source(intake *in)
{
    in->source.first_item = in->next_item;
    in->source.first_note = in->next_note;
    in->source.games = in->source.book_moves = in->source.size = 0;
}

void intake_begin(intake *in, store *s, const library_import *how)
{
    *in = (intake){.store = s, .batch.store = s};
    store_begin_writing(s, how);
    /* An item's number is never used again, as a list on somebody's screen may still hold it. */
    in->next_item = sql_run(s, "SELECT value FROM facts WHERE name = 'items'", NULL) + 1;
    in->next_note = sql_run(s, "SELECT max(id) FROM notes", NULL) + 1;
    in->source.id = sql_run(s, "SELECT max(id) FROM sources", NULL) + 1;
    open_source(in);
}

bool intake_commit(intake *in)
{
    store *s = in->store;
    if (in->next_item > UINT32_MAX || in->next_note > UINT32_MAX)
        store_fail(s, gmk_status_text(GMK_ERR_LIMIT));
    shelf_finish(&in->batch);
    sql_run(s, "REPLACE INTO facts VALUES('items', ?)", SQL_WITH(SQL_INT(in->next_item - 1)));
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
    if (id > SHELF_MOST_PLAYERS)
        store_fail(s, gmk_status_text(GMK_ERR_LIMIT));
    return (uint32_t)id;
}

/* A game counts once in a position that passes or set-ups bring it back to. */
static void add_positions(intake *in, const intake_game *game, shelf_entry entry)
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
            walk.next.kind == STEP_MOVE ? shelf_move(walk.next.at, key, game->size) : SHELF_NO_MOVE;
        shelf_add(&in->batch, &entry);
    }
}

static uint32_t new_item(intake *in, int size)
{
    in->source.size = in->source.size ? in->source.size : size;
    return (uint32_t)in->next_item++;
}

void intake_add_game(intake *in, const intake_game *game)
{
    const record_header *header = &game->header;
    const char *date = header->date;
    shelf_entry entry = {.kind = ENTRY_GAME,
                         .item = new_item(in, game->size),
                         .date = (uint32_t)library_take_date(&date),
                         .black = player_named(in->store, header->black),
                         .rule = (uint8_t)game->rule,
                         .result = (uint8_t)header->winner};
    entry.white = player_named(in->store, header->white);
    sql_run(in->store, "INSERT INTO games VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_WITH(SQL_INT(entry.item), SQL_INT(in->source.id), SQL_INT(game->number),
                     SQL_INT(game->size), SQL_INT(game->rule), SQL_INT(entry.black),
                     SQL_INT(entry.white), SQL_TEXT(header->date), SQL_TEXT(header->event),
                     SQL_TEXT(header->result), SQL_INT(header->winner),
                     SQL_BLOB(game->line.bytes, 2 * game->line.count)));
    add_positions(in, game, entry);
    in->source.games++;
}

shelf_entry intake_add_book(intake *in, int size, int rule)
{
    return (shelf_entry){.item = new_item(in, size), .rule = (uint8_t)rule};
}

void intake_add_line(intake *in, shelf_entry entry)
{
    entry.kind = ENTRY_LINE;
    shelf_add(&in->batch, &entry);
    in->source.book_moves++;
}

void intake_add_note(intake *in, shelf_entry entry, entry_kind kind, const char *text)
{
    uint64_t hash = 0;
    for (const char *at = text; *at; at++)
        hash = rng_mix(hash + (unsigned char)*at);
    const size_t slot = hash % INTAKE_LABELS;
    if (in->labels[slot].hash != hash || in->labels[slot].note < in->source.first_note) {
        in->labels[slot].hash = hash;
        in->labels[slot].note = (uint32_t)in->next_note++;
        sql_run(in->store, "INSERT INTO notes VALUES(?, ?)",
                SQL_WITH(SQL_INT(in->labels[slot].note), SQL_TEXT(text)));
    }
    entry.kind = (uint8_t)kind;
    entry.note = in->labels[slot].note;
    shelf_add(&in->batch, &entry);
}

static void drop(intake *in, int64_t first_item, int64_t end_item, int64_t first_note,
                 int64_t end_note)
{
    sql_run(in->store, "DELETE FROM games WHERE id >= ? AND id < ?",
            SQL_WITH(SQL_INT(first_item), SQL_INT(end_item)));
    sql_run(in->store, "DELETE FROM notes WHERE id >= ? AND id < ?",
            SQL_WITH(SQL_INT(first_note), SQL_INT(end_note)));
    shelf_drop(&in->batch, first_item, end_item);
}

void intake_forget(intake *in, const char *path)
{
    store *s = in->store;
    sqlite3_stmt *row = sql_start(s,
                                  "SELECT first_item, end_item, first_note, end_note, games,"
                                  " book_moves FROM sources WHERE path = ?",
                                  SQL_WITH(SQL_TEXT(path)));
    if (!sql_next(s, row))
        return;
    in->forgotten.files++;
    in->forgotten.games += sql_int(row, 4);
    in->forgotten.book_moves += sql_int(row, 5);
    drop(in, sql_int(row, 0), sql_int(row, 1), sql_int(row, 2), sql_int(row, 3));
    sqlite.reset(row);
    sql_run(s, "DELETE FROM sources WHERE path = ?", SQL_WITH(SQL_TEXT(path)));
}

void intake_keep(intake *in, const char *path, const int64_t *stamp)
{
    intake_forget(in, path);
    sql_run(in->store, "INSERT INTO sources VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_WITH(SQL_INT(in->source.id), SQL_TEXT(path), SQL_INT(stamp != NULL),
                     SQL_INT(stamp ? *stamp : 0), SQL_INT(in->source.size),
                     SQL_INT(in->source.games), SQL_INT(in->source.book_moves),
                     SQL_INT(in->source.first_item), SQL_INT(in->next_item),
                     SQL_INT(in->source.first_note), SQL_INT(in->next_note)));
    in->kept.files++;
    in->kept.games += in->source.games;
    in->kept.book_moves += in->source.book_moves;
    in->source.id++;
    open_source(in);
}

void intake_discard(intake *in)
{
    drop(in, in->source.first_item, in->next_item, in->source.first_note, in->next_note);
    open_source(in);
}
