#include "library/store/writer.h"

static void open_source(writer *w)
{
    w->source.first_item = w->next_item;
    w->source.first_note = w->next_note;
    w->source.games = w->source.copies = w->source.book_moves = w->source.replaces = 0;
    w->source.size = 0;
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
    if (s->lacks_fingerprints)
        writer_fingerprint_games(w);
}

bool writer_commit(writer *w)
{
    store *s = w->store;
    if (w->next_item > UINT32_MAX || w->next_note > UINT32_MAX)
        store_fail(s, gmk_status_text(GMK_ERR_LIMIT));
    if (w->forgotten.games)
        writer_replace_originals(w);
    index_finish(&w->batch);
    sql_run(s, "REPLACE INTO facts VALUES('items', ?)", SQL_WITH(SQL_INT(w->next_item - 1)));
    return store_end(s);
}

void writer_name_source(writer *w, const char *path)
{
    w->source.replaces =
        sql_run(w->store, "SELECT id FROM sources WHERE path = ?", SQL_WITH(SQL_TEXT(path)));
}

index_entry writer_new_item(writer *w, int size, int rule)
{
    w->source.size = w->source.size ? w->source.size : size;
    return (index_entry){.item = (uint32_t)w->next_item++, .rule = (uint8_t)rule};
}

void writer_add_line(writer *w, index_entry entry, entry_kind kind)
{
    entry.kind = (uint8_t)kind;
    index_add(&w->batch, &entry);
    w->source.book_moves++;
}

void writer_add_note(writer *w, index_entry entry, entry_kind kind, const char *text)
{
    const uint64_t hash = key_of_text(0, text);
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
    w->kept.copies += w->source.copies;
    w->kept.book_moves += w->source.book_moves;
    w->source.id++;
    open_source(w);
}

void writer_discard(writer *w)
{
    drop(w, w->source.first_item, w->next_item, w->source.first_note, w->next_note);
    open_source(w);
}

static index_entry entry_at(const tree_writer *tree, gmk_color mover, const gmk_point *move)
{
    const position_key key = key_of(&tree->stones, mover);
    index_entry entry = tree->book;
    entry.key = key.value;
    entry.move = move ? index_move(*move, key, tree->stones.size) : INDEX_NO_MOVE;
    return entry;
}

/* Takes in the node that `stones` are of, and steps to its parent. */
static void leave(tree_writer *tree, bool is_book)
{
    const node *n = tree->at;
    const char *comment = node_comment(n);
    if (comment)
        writer_add_note(tree->w, entry_at(tree, (gmk_color)n->to_move, NULL), ENTRY_COMMENT,
                        comment);
    gmk_point at;
    for (int i = 0; i < node_property_count(n); i++) {
        const char *label = node_property_label(&n->notes->properties[i], tree->stones.size, &at);
        if (label && *label)
            writer_add_note(tree->w, entry_at(tree, (gmk_color)n->to_move, &at), ENTRY_LABEL,
                            label);
    }
    key_toggle_node(&tree->stones, n);
    tree->at = n->parent;
    if (!node_has_move(n))
        return;
    at = node_point(n);
    const index_entry move = entry_at(tree, (gmk_color)n->color, &at);
    if (is_book)
        writer_add_line(tree->w, move, ENTRY_LINE);
    if (comment)
        writer_add_note(tree->w, move, ENTRY_COMMENT, comment);
}

/* `n` is at or below the latest node. */
static void descend(tree_writer *tree, const node *n)
{
    for (const node *above = n; above != tree->at; above = above->parent)
        key_toggle_node(&tree->stones, above);
    tree->at = n;
}

/* Books seldom name their rule, and are then read as freestyle. */
static void begin(tree_writer *tree, const gmk_game *game)
{
    board empty;
    board_init(&empty, gmk_game_size(game), gmk_game_rule(game));
    const bool has_rule = tree->options->force_rule || empty.rule != GMK_FREESTYLE;
    tree->stones = key_stones_of(&empty);
    tree->book = writer_new_item(tree->w, empty.size, has_rule ? (int)empty.rule : INDEX_ANY_RULE);
}

void writer_leave_node(tree_writer *tree, const gmk_game *game)
{
    if (!tree->at)
        begin(tree, game);
    descend(tree, game_current(game));
    leave(tree, true);
}

void writer_add_main_line(writer *w, const gmk_game *game, int number)
{
    new_game kept;
    kept.number = number;
    kept.size = gmk_game_size(game);
    kept.rule = gmk_game_rule(game);
    kept.header = record_header_of(game);
    const char *round = node_get(game_root(game), "RO");
    kept.round = round ? round : "";
    kept.opening = game_opening_of(game);
    steps_of_game(game, &kept.line);
    writer_add_game(w, &kept);
}

void writer_add_record(writer *w, const record *read, const record_options *options)
{
    const node *root = game_root(read->game);
    bool is_book = false, has_notes = false;
    for (const node *n = root; n && !is_book; n = node_walk(n)) {
        is_book = node_forks(n);
        has_notes |= node_comment(n) || node_get(n, "LB");
    }
    const record_header header = record_header_of(read->game);
    if (!is_book || *header.black || *header.white || *header.result)
        writer_add_main_line(w, read->game, read->number);
    if (!is_book && !has_notes)
        return;
    tree_writer tree = {.w = w, .options = options};
    begin(&tree, read->game);
    for (const node *n = root; n && !w->store->failed; n = node_walk(n)) {
        while (tree.at != n->parent)
            leave(&tree, is_book);
        descend(&tree, n);
    }
    while (tree.at)
        leave(&tree, is_book);
}
