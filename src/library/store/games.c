/* Writing games. Every game of every file has a row, but the index has a game only once: a row
 * with the fingerprint of an earlier one is a copy, and names that one as its `original`. When an
 * original leaves the library, one of its copies takes its place. */
#include "base/rng.h"
#include "library/player_name.h"
#include "library/store/writer.h"

/* What a fingerprint is made from. */
typedef struct {
    const char *black, *white, *date, *event, *round;
    gmk_result winner;
    int size;
    const uint8_t *steps;
    size_t length;
} game_identity;

static int64_t fingerprint_of(const game_identity *game)
{
    const char *date = game->date;
    const int day = library_take_date(&date);
    const char *const texts[] = {game->black, game->white, game->event, day ? date : game->date};
    uint64_t hash = rng_mix((uint64_t)day << 8 | (uint64_t)game->size << 2 | game->winner);
    buffer folded = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        player_name_fold(texts[i], &folded);
        hash = rng_mix(hash + player_name_hash(buffer_text(&folded)));
    }
    buffer_free(&folded);
    hash = key_of_text(hash, game->round);
    for (size_t i = 0; i < game->length; i++)
        hash = rng_mix(hash + game->steps[i] + 1);
    return (int64_t)(hash >> 1);
}

/* 0 if there is none. The source that is being replaced does not count. */
static int64_t find_original(writer *w, int64_t fingerprint)
{
    return sql_run(w->store,
                   "SELECT id FROM games WHERE fingerprint = ? AND original = 0 AND source != ?",
                   SQL_WITH(SQL_INT(fingerprint), SQL_INT(w->source.replaces)));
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
        id = sqlite3_last_insert_rowid(s->db);
    }
    if (id > INDEX_MOST_PLAYERS)
        store_fail(s, gmk_status_text(GMK_ERR_LIMIT));
    return (uint32_t)id;
}

/* A game counts once in a position that passes or set-ups bring it back to. */
static void add_positions(writer *w, const game_identity *game, index_entry entry)
{
    const char *date = game->date;
    entry.kind = ENTRY_GAME;
    entry.date = (uint32_t)library_take_date(&date);
    entry.result = (uint8_t)game->winner;
    uint64_t seen[MOST_STEPS + 1];
    int count = 0;
    steps_walk walk;
    steps_begin(&walk, game->size, game->steps, game->length);
    while (count < COUNT_OF(seen) && steps_next(&walk)) {
        const position_key key = steps_key(&walk);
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

void writer_add_game(writer *w, const new_game *game)
{
    const record_header *header = &game->header;
    const game_identity identity = {header->black, header->white,    header->date,
                                    header->event, game->round,      header->winner,
                                    game->size,    game->line.bytes, 2 * (size_t)game->line.count};
    const int64_t fingerprint = fingerprint_of(&identity), original = find_original(w, fingerprint);
    index_entry entry = writer_new_item(w, game->size, (int)game->rule);
    entry.black = player_named(w->store, header->black);
    entry.white = player_named(w->store, header->white);
    buffer offers = {0};
    game_opening_format_offers(&game->opening, &offers);
    sql_run(w->store, "INSERT INTO games VALUES(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
            SQL_WITH(SQL_INT(entry.item), SQL_INT(w->source.id), SQL_INT(game->number),
                     SQL_INT(game->size), SQL_INT(game->rule), SQL_INT(entry.black),
                     SQL_INT(entry.white), SQL_TEXT(header->date), SQL_TEXT(header->event),
                     SQL_TEXT(header->result), SQL_INT(header->winner),
                     SQL_BLOB(identity.steps, identity.length), SQL_TEXT(game->round),
                     SQL_TEXT(game->opening.name), SQL_TEXT(game->opening.swaps),
                     SQL_TEXT(buffer_text(&offers)), SQL_INT(fingerprint), SQL_INT(original)));
    buffer_free(&offers);
    if (!original)
        add_positions(w, &identity, entry);
    w->source.games++;
    w->source.copies += original != 0;
}

/* The texts last until the next call. */
static bool read_row(store *s, int64_t id, game_identity *game, index_entry *entry)
{
    sqlite3_stmt *row = sql_start(
        s,
        "SELECT b.name, w.name, date, event, round, winner, size, steps, rule, black, white"
        " FROM games g LEFT JOIN players b ON b.id = black LEFT JOIN players w ON w.id = white"
        " WHERE g.id = ?",
        SQL_WITH(SQL_INT(id)));
    if (!sql_next(s, row))
        return false;
    *game = (game_identity){sql_text(row, 0),
                            sql_text(row, 1),
                            sql_text(row, 2),
                            sql_text(row, 3),
                            sql_text(row, 4),
                            (gmk_result)(sql_int(row, 5) & GMK_DRAW),
                            .size = clamp_int((int)sql_int(row, 6), GMK_MIN_SIZE, GMK_MAX_SIZE)};
    game->steps = sql_blob(row, 7, &game->length);
    *entry = (index_entry){.item = (uint32_t)id,
                           .rule = (uint8_t)(sql_int(row, 8) & INDEX_ANY_RULE),
                           .black = (uint32_t)sql_int(row, 9),
                           .white = (uint32_t)sql_int(row, 10)};
    return true;
}

/* Decides for each game that `query` lists whether it is a copy, and brings the index into line. */
static void find_copies(writer *w, const char *query, bool are_indexed)
{
    store *s = w->store;
    ARRAY(int64_t) ids = {0};
    for (sqlite3_stmt *rows = sql_start(s, query, NULL); sql_next(s, rows);)
        STORE_ADD(s, &ids, sql_int(rows, 0));
    for (int i = 0; i < ids.count; i++) {
        const int64_t id = ids.items[i];
        game_identity game;
        index_entry entry;
        if (!read_row(s, id, &game, &entry))
            break;
        const int64_t fingerprint = fingerprint_of(&game), original = find_original(w, fingerprint);
        if (original && are_indexed)
            index_drop(&w->batch, id, id + 1);
        if (!original && !are_indexed)
            add_positions(w, &game, entry);
        sql_run(s, "UPDATE games SET fingerprint = ?, original = ? WHERE id = ?",
                SQL_WITH(SQL_INT(fingerprint), SQL_INT(original), SQL_INT(id)));
    }
    ARRAY_FREE(&ids);
}

void writer_replace_originals(writer *w)
{
    find_copies(w,
                "SELECT id FROM games c WHERE original > 0"
                " AND NOT EXISTS (SELECT 1 FROM games WHERE id = c.original)",
                false);
}

void writer_fingerprint_games(writer *w)
{
    find_copies(w, "SELECT id FROM games ORDER BY id", true);
}
