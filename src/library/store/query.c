/* Looking up positions, games and sources. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "core/names.h"
#include "library/store/filter.h"
#include "library/store/steps.h"

/* Of the comments on one position. */
enum { MOST_COMMENTS = 16 };

/* Begins a reading; without a library on disk, lib->store stays NULL. `filter` may be NULL. */
static bool begin(library *lib, const library_filter *filter)
{
    store_follow_own_games(lib);
    if (!store_open(lib, STORE_IF_THERE))
        return false;
    if (lib->store)
        store_begin_reading(lib->store);
    return lib->store || !filter || !filter->source || filter_fail_source(lib, filter->source);
}

static bool end(library *lib)
{
    return !lib->store || store_end(lib->store);
}

typedef struct {
    int results[GMK_EMPTY + 1][GMK_DRAW + 1]; /* by the colour of the filter's player */
    bool in_book, listed;
    move_verdict claimed;
    gmk_rule claimed_under;
    uint32_t label, comment; /* notes */
} move_tally;

typedef struct {
    entry_filter wanted;
    library_answer *answer;
    move_tally moves[INDEX_MOVES];
    uint16_t noted[INDEX_MOVES]; /* the moves that books name, in their order */
    uint32_t comments[MOST_COMMENTS];
    int noted_count, comment_count;
} tally;

static void count_entry(const index_entry *entry, void *context)
{
    tally *all = context;
    move_tally *move = &all->moves[entry->move];
    if (!filter_passes(&all->wanted, entry))
        return;
    if (entry->kind == ENTRY_GAME) {
        move->results[filter_side(&all->wanted, entry)][entry->result]++;
        return;
    }
    if (rule_name((gmk_rule)entry->rule))
        answer_note_rule(all->answer, (gmk_rule)entry->rule);
    if (entry->move == INDEX_NO_MOVE) {
        if (all->comment_count < MOST_COMMENTS)
            all->comments[all->comment_count++] = entry->note;
        return;
    }
    if (!move->listed)
        all->noted[all->noted_count++] = entry->move;
    move->listed = true;
    move->in_book |= entry->kind == ENTRY_LINE || entry->kind == ENTRY_DECIDED;
    if (entry->kind == ENTRY_LABEL && !move->label)
        move->label = entry->note;
    if (entry->kind == ENTRY_COMMENT && !move->comment)
        move->comment = entry->note;
    if (entry->kind == ENTRY_DECIDED &&
        (move->claimed.outcome == SOLVER_UNKNOWN || entry->rule == all->answer->board.rule)) {
        move->claimed = index_verdict_of(entry->verdict);
        move->claimed_under = (gmk_rule)entry->rule;
    }
}

/* Valid until the next call. */
static const char *note_text(store *s, uint32_t note)
{
    sqlite3_stmt *row =
        note ? sql_start(s, "SELECT text FROM notes WHERE id = ?", SQL_WITH(SQL_INT(note))) : NULL;
    return row && sql_next(s, row) ? sql_text(row, 0) : NULL;
}

static void add_results(library_score *score, const move_tally *move)
{
    for (int side = GMK_BLACK; side <= GMK_EMPTY; side++) {
        for (int result = GMK_OPEN; result <= GMK_DRAW; result++) {
            if (move->results[side][result])
                score_count(score, (gmk_result)result, (gmk_color)side,
                            move->results[side][result]);
        }
    }
}

/* A move is shown where a book has it, or else where it was played most. */
static void add_games(library_answer *answer, const tally *all)
{
    int most[BOARD_MAX_POINTS + 1] = {0};
    const int from_books = answer->count;
    for (int code = 0; code < INDEX_MOVES; code++) {
        library_score score = {0};
        add_results(&score, &all->moves[code]);
        add_results(&answer->score, &all->moves[code]);
        const gmk_point at = index_point(code, answer->key, answer->board.size);
        library_move *move = score.games && code != INDEX_NO_MOVE ? answer_move(answer, at) : NULL;
        if (!move)
            continue;
        add_results(&move->score, &all->moves[code]);
        const ptrdiff_t row = move - answer->moves;
        if (row >= from_books && score.games >= most[row]) {
            most[row] = score.games;
            move->at = at;
        }
    }
}

bool store_consult(library *lib, const library_filter *filter, library_answer *answer)
{
    if (!begin(lib, filter))
        return false;
    store *s = lib->store;
    if (!s)
        return true;
    tally all = {.answer = answer};
    filter_compile(&all.wanted, s, filter);
    index_look_up(s, answer->key.value, count_entry, &all);
    for (int i = 0; i < all.comment_count; i++)
        answer_note_position(answer, note_text(s, all.comments[i]));
    for (int i = 0; i < all.noted_count; i++) {
        const move_tally *noted = &all.moves[all.noted[i]];
        library_move *move =
            answer_move(answer, index_point(all.noted[i], answer->key, answer->board.size));
        if (!move)
            continue;
        move->in_book |= noted->in_book;
        /* What wins under one rule may lose under another, so an answer keeps to one. */
        if (noted->claimed.outcome != SOLVER_UNKNOWN && noted->claimed_under == answer->rule)
            move->claimed = noted->claimed;
        answer_note_move(move, note_text(s, noted->label), NULL);
        answer_note_move(move, NULL, note_text(s, noted->comment));
    }
    add_games(answer, &all);
    filter_free(&all.wanted);
    return end(lib);
}

/* The latest games so far, as a heap with the earliest of them on top. A game's rank is its date,
 * then its item, and then the colour of the filter's player. */
typedef struct {
    entry_filter wanted;
    uint64_t *ranks;
    int total, count, room;
} latest;

static void rank_entry(const index_entry *entry, void *context)
{
    latest *top = context;
    if (entry->kind != ENTRY_GAME || !filter_passes(&top->wanted, entry))
        return;
    top->total++;
    const uint64_t rank =
        ((uint64_t)entry->date << 32 | entry->item) << 2 | filter_side(&top->wanted, entry);
    int place = 0;
    if (top->count < top->room) {
        for (place = top->count++; place && top->ranks[(place - 1) / 2] > rank;
             place = (place - 1) / 2)
            top->ranks[place] = top->ranks[(place - 1) / 2];
    } else if (top->count && rank > top->ranks[0]) {
        for (int child; (child = 2 * place + 1) < top->count; place = child) {
            child += child + 1 < top->count && top->ranks[child + 1] < top->ranks[child];
            if (top->ranks[child] > rank)
                break;
            top->ranks[place] = top->ranks[child];
        }
    } else {
        return;
    }
    top->ranks[place] = rank;
}

static int later_first(const void *a, const void *b)
{
    const uint64_t rank = *(const uint64_t *)a, other = *(const uint64_t *)b;
    return (rank < other) - (rank > other);
}

/* A game's row, and where it reaches a position. */
typedef struct {
    library_game game;
    const char *result;
    const uint8_t *steps;
    size_t length;
    int way, moves_before;
} stored_game;

static void follow_game(stored_game *out, int size, position_key wanted)
{
    library_game *game = &out->game;
    steps_walk walk;
    steps_begin(&walk, size, out->steps, out->length);
    while (steps_next(&walk)) {
        const int moves = game->moves = walk.moves;
        if (walk.next.kind == STEP_MOVE && !point_is_pass(walk.next.at) &&
            moves < LIBRARY_OPENING_MOVES && moves == game->first_count &&
            moves == walk.board.stones && (int)walk.next.color == moves % 2)
            game->first[game->first_count++] = walk.next.at;
        if (out->moves_before >= 0 || steps_key(&walk).value != wanted.value)
            continue;
        out->way = steps_key(&walk).way;
        out->moves_before = moves;
        game->goes_on = walk.next.kind == STEP_MOVE;
        game->next = key_carry(walk.next.at, out->way, wanted.way, size);
    }
}

static bool read_game(store *s, int64_t id, int size, position_key wanted, stored_game *out)
{
    sqlite3_stmt *row = sql_start(
        s,
        "SELECT b.name, w.name, date, event, path, number, rule, winner, own, result, steps,"
        " round, opening, swaps, offers"
        " FROM games g JOIN sources s ON s.id = source LEFT JOIN players b ON b.id = black"
        " LEFT JOIN players w ON w.id = white WHERE g.id = ? AND g.size = ?",
        SQL_WITH(SQL_INT(id), SQL_INT(size)));
    if (!sql_next(s, row) || !rule_name((gmk_rule)sql_int(row, 6)))
        return false;
    *out = (stored_game){.game = {.id = id,
                                  .black = sql_text(row, 0),
                                  .white = sql_text(row, 1),
                                  .date = sql_text(row, 2),
                                  .event = sql_text(row, 3),
                                  .round = sql_text(row, 11),
                                  .path = sql_text(row, 4),
                                  .side = GMK_EMPTY,
                                  .number = (int)sql_int(row, 5),
                                  .rule = (gmk_rule)sql_int(row, 6),
                                  .result = (gmk_result)(sql_int(row, 7) & GMK_DRAW),
                                  .own = sql_int(row, 8)},
                         .result = sql_text(row, 9),
                         .moves_before = -1};
    out->steps = sql_blob(row, 10, &out->length);
    game_opening *opening = &out->game.opening;
    snprintf(opening->name, sizeof opening->name, "%s", sql_text(row, 12));
    if (strlen(sql_text(row, 13)) == OPENING_STONES)
        memcpy(opening->swaps, sql_text(row, 13), OPENING_STONES);
    game_opening_add_offers(opening, sql_text(row, 14), size);
    follow_game(out, size, wanted);
    return out->moves_before >= 0;
}

bool library_games(library *lib, const board *b, gmk_color to_move, const library_filter *filter,
                   const library_page *page, int *total)
{
    *total = 0;
    if (!begin(lib, filter))
        return false;
    store *s = lib->store;
    if (!s)
        return true;
    const key_stones stones = key_stones_of(b);
    const position_key key = key_of(&stones, to_move);
    const int64_t wanted = (int64_t)page->skip + page->most;
    const int64_t stored = sql_run(s, "SELECT max(id) FROM games", NULL);
    latest top = {.room = (int)((wanted < stored ? wanted : stored) & INT32_MAX)};
    top.ranks = malloc(((size_t)top.room + 1) * sizeof *top.ranks);
    if (!top.ranks) {
        store_fail(s, gmk_status_text(GMK_ERR_MEMORY));
        return end(lib);
    }
    filter_compile(&top.wanted, s, filter);
    index_look_up(s, key.value, rank_entry, &top);
    qsort(top.ranks, (size_t)top.count, sizeof *top.ranks, later_first);
    *total = top.total;
    stored_game each;
    for (int i = page->skip; i < top.count; i++) {
        const uint32_t item = filter_item_in_source(&top.wanted, (uint32_t)(top.ranks[i] >> 2));
        if (!read_game(s, item, b->size, key, &each))
            continue;
        each.game.side = (gmk_color)(top.ranks[i] & 3);
        page->visit(&each.game, page->context);
    }
    free(top.ranks);
    filter_free(&top.wanted);
    return end(lib);
}

static gmk_status build_game(const stored_game *from, const board *b, int way, gmk_game **game)
{
    const char *const header[][2] = {{"PB", from->game.black}, {"PW", from->game.white},
                                     {"DT", from->game.date},  {"EV", from->game.event},
                                     {"RO", from->game.round}, {"RE", from->result}};
    gmk_status status = gmk_game_new(b->size, from->game.rule, game);
    if (status == GMK_OK)
        status = steps_build(*game, from->steps, from->length, from->way, way);
    for (int i = 0; i < COUNT_OF(header) && status == GMK_OK; i++)
        status = node_set(game_root(*game), header[i][0], *header[i][1] ? header[i][1] : NULL);
    game_opening turned = from->game.opening;
    for (int i = 0; i < turned.offers.count; i++)
        turned.offers.at[i] = key_carry(turned.offers.at[i], from->way, way, b->size);
    if (status == GMK_OK)
        status = game_opening_write(&turned, *game);
    while (status == GMK_OK && game_current(*game)->number > from->moves_before)
        game_back(*game);
    return status;
}

gmk_game *library_open_game(library *lib, int64_t id, const board *b, gmk_color to_move)
{
    if (!begin(lib, NULL))
        return NULL;
    const key_stones stones = key_stones_of(b);
    const position_key key = key_of(&stones, to_move);
    stored_game stored;
    gmk_game *game = NULL;
    const bool found = lib->store && read_game(lib->store, id, b->size, key, &stored);
    const gmk_status status = found ? build_game(&stored, b, key.way, &game) : GMK_OK;
    bool done = end(lib);
    if (done && (!found || status != GMK_OK))
        done = library_fail(lib, "%s",
                            found ? gmk_status_text(status)
                                  : _("that game is no longer in the library"));
    if (!done)
        gmk_game_free(game);
    return done ? game : NULL;
}

bool library_sources(library *lib, source_visitor *visit, void *context)
{
    if (!begin(lib, NULL))
        return false;
    store *s = lib->store;
    sqlite3_stmt *rows = !s ? NULL
                            : sql_start(s,
                                        "SELECT path, games, book_moves, size, own FROM sources"
                                        " WHERE games OR NOT own ORDER BY path",
                                        NULL);
    while (s && sql_next(s, rows))
        visit(&(library_source){sql_text(rows, 0), 1, sql_int(rows, 1), sql_int(rows, 2),
                                (int)sql_int(rows, 3), sql_int(rows, 4)},
              context);
    return end(lib);
}
