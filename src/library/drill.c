#include "library/drill.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "library/misses.h"

enum {
    /* A miss comes back after one other line, and again after three. Then it is learnt. */
    FIRST_WAIT = 2,
    SECOND_WAIT = 4,
    LEARNT_STREAK = 2,
    NEVER = INT_MAX,
    /* An engine's move is right if its chance is within this many points of the best. */
    ENGINE_MARGIN = 8,
    VISIT_SLOTS = 1 << 14
};

struct drill {
    drill_terms terms;
    char *file;
    rng random;
    int size;
    gmk_rule rule;
    stone_path start, path;
    gmk_color start_mover;
    gmk_game *game;
    drill_standing standing;
    library_answer answer, ahead;
    misses missed;
    uint16_t visits[VISIT_SLOTS]; /* by key, so that the replies take turns */
};

const gmk_game *drill_game(const drill *d)
{
    return d->game;
}

const library_answer *drill_answer(const drill *d)
{
    return &d->answer;
}

drill_standing drill_standing_of(const drill *d)
{
    drill_standing now = d->standing;
    for (int i = 0; i < d->missed.count; i++)
        now.to_repeat += d->missed.all[i].due != NEVER;
    return now;
}

static bool is_line(const library_move *move)
{
    return move->in_book || move->score.games || move->engine_lines;
}

static bool goes_on(const library_answer *answer)
{
    for (int i = 0; i < answer->count; i++) {
        if (is_line(&answer->moves[i]))
            return true;
    }
    return false;
}

/* Books show mistakes too, with a question mark. */
static bool is_queried(const library_move *move)
{
    return *move->label == '?' || (move->comment && *move->comment == '?');
}

bool drill_accepts(const drill *d, const library_move *move)
{
    int best = 0;
    bool has_sound_move = false;
    for (const library_move *each = d->answer.moves; each < d->answer.moves + d->answer.count;
         each++) {
        best = max_int(best, each->chance);
        has_sound_move |= is_line(each) && !is_queried(each);
    }
    if (is_queried(move) && has_sound_move)
        return false;
    return move->in_book || move->score.games ||
           (move->engine_lines &&
            (d->answer.board.stones <= 2 || move->chance >= best - ENGINE_MARGIN));
}

static void look_up(drill *d)
{
    const gmk_color mover = gmk_game_to_move(d->game);
    d->terms.look_up(d->terms.context, game_board(d->game), mover, &d->answer);
    d->standing.line_over = gmk_game_result(d->game) != GMK_OPEN || !goes_on(&d->answer);
}

static gmk_status put(drill *d, gmk_color color, gmk_point at)
{
    const gmk_status status = game_add_move(d->game, color, at);
    if (status == GMK_OK) {
        game_commit(d->game);
        stone_path_add(&d->path, color, at);
    }
    return status;
}

static bool leaves_a_question(drill *d, const library_move *move)
{
    board after = d->answer.board;
    if (!point_is_pass(move->at))
        board_set(&after, move->at, d->answer.to_move);
    d->terms.look_up(d->terms.context, &after, d->terms.side, &d->ahead);
    return goes_on(&d->ahead);
}

/* The reply that was met least often, of those to which the book has an answer; or NULL. */
static const library_move *choose_reply(drill *d)
{
    bool passed_over[COUNT_OF(d->answer.moves)] = {false};
    for (;;) {
        int chosen = -1, least = INT_MAX;
        for (int i = 0; i < d->answer.count; i++) {
            const library_move *move = &d->answer.moves[i];
            const int rank =
                d->visits[move->after % VISIT_SLOTS] << 10 | rng_below(&d->random, 1 << 10);
            if (is_line(move) && !passed_over[i] && rank < least) {
                least = rank;
                chosen = i;
            }
        }
        if (chosen < 0 || leaves_a_question(d, &d->answer.moves[chosen]))
            return chosen < 0 ? NULL : &d->answer.moves[chosen];
        passed_over[chosen] = true;
    }
}

static gmk_point any_image(drill *d, const library_move *move)
{
    const library_answer *now = &d->answer;
    gmk_point chosen = move->at;
    for (int i = 0, images = 0; i < d->size * d->size; i++) {
        const gmk_point at = board_point(&now->board, i);
        if (answer_find(now, at) == move && rng_below(&d->random, ++images) == 0)
            chosen = at;
    }
    return chosen;
}

/* Brings the line to the player's turn, or to its end. */
static gmk_status go_on(drill *d)
{
    d->standing.missed = false;
    look_up(d);
    if (d->standing.line_over || d->answer.to_move == d->terms.side)
        return GMK_OK;
    const library_move *reply = choose_reply(d);
    d->standing.line_over = !reply;
    if (!reply)
        return GMK_OK;
    d->visits[reply->after % VISIT_SLOTS]++;
    const gmk_status status = put(d, d->answer.to_move, any_image(d, reply));
    look_up(d);
    return status;
}

static gmk_status lay_out(drill *d, const stone_path *path, gmk_color mover)
{
    gmk_game *game;
    gmk_status status = gmk_game_new(d->size, d->rule, &game);
    if (status != GMK_OK)
        return status;
    gmk_game_free(d->game);
    d->game = game;
    d->path.count = 0;
    const int way = rng_below(&d->random, SYMMETRIES);
    for (int i = 0; i < path->count && status == GMK_OK; i++) {
        const gmk_point at = {path->stones[i].x, path->stones[i].y};
        status = put(d, (gmk_color)path->stones[i].color, symmetry_apply(way, at, d->size));
    }
    if (status == GMK_OK && gmk_game_to_move(game) != mover)
        status = put(d, color_other(mover), POINT_PASS);
    d->standing.line_over = true;
    return status == GMK_OK ? go_on(d) : status == GMK_ERR_MEMORY ? status : GMK_OK;
}

static miss *most_due(drill *d)
{
    miss *first = NULL;
    for (miss *m = d->missed.all; m < d->missed.all + d->missed.count; m++) {
        if (m->due <= d->standing.lines && (!first || m->due < first->due))
            first = m;
    }
    return first;
}

gmk_status drill_next_line(drill *d)
{
    d->standing.lines++;
    d->standing.repeating = true;
    for (miss *m; (m = most_due(d));) {
        const gmk_status status = lay_out(d, &m->path, d->terms.side);
        /* The book may have lost the line since. */
        m->due = d->standing.line_over ? NEVER : d->standing.lines + FIRST_WAIT;
        if (status != GMK_OK || !d->standing.line_over)
            return status;
    }
    d->standing.repeating = false;
    return lay_out(d, &d->start, d->start_mover);
}

static miss *find_miss(drill *d)
{
    for (miss *m = d->missed.all; m < d->missed.all + d->missed.count; m++) {
        if (m->key == d->answer.key.value)
            return m;
    }
    return NULL;
}

static void forget(misses *list, miss *m)
{
    memmove(m, m + 1, (size_t)(list->all + --list->count - m) * sizeof *m);
}

static void save(drill *d)
{
    d->standing.unsaved = d->file && misses_write(&d->missed, d->file) != GMK_OK;
}

void drill_give_up(drill *d)
{
    if (d->standing.missed || d->standing.line_over)
        return;
    d->standing.missed = true;
    d->standing.wrong++;
    miss *m = find_miss(d);
    if (m || d->missed.count == MOST_MISSES)
        forget(&d->missed, m ? m : d->missed.all);
    d->missed.all[d->missed.count++] =
        (miss){d->path, 0, d->answer.key.value, d->standing.lines + FIRST_WAIT};
    save(d);
}

static void count_right(drill *d)
{
    d->standing.right++;
    miss *m = find_miss(d);
    if (!m)
        return;
    m->due = d->standing.lines + SECOND_WAIT;
    if (++m->streak >= LEARNT_STREAK)
        forget(&d->missed, m);
    save(d);
}

gmk_status drill_try(drill *d, gmk_point at)
{
    const board *b = game_board(d->game);
    if (d->standing.line_over)
        return GMK_ERR_GAME_OVER;
    if (!point_is_pass(at) && !board_is_free(b, at))
        return board_has(b, at) ? GMK_ERR_OCCUPIED : GMK_ERR_OFF_BOARD;
    const library_move *move = answer_find(&d->answer, at);
    if (!move || !drill_accepts(d, move)) {
        drill_give_up(d);
        return GMK_ERR_ARGUMENT;
    }
    if (!d->standing.missed)
        count_right(d);
    const gmk_status status = put(d, d->terms.side, at);
    return status == GMK_OK ? go_on(d) : status;
}

/* Set-up stones first, and then the moves in their order. */
static void trace(const gmk_game *game, stone_path *path)
{
    board rest = *game_board(game);
    stone_path backwards = {0};
    for (const node *n = game_current(game); n && !node_stone_count(n); n = n->parent) {
        stone_path_add(&backwards, (gmk_color)n->color, node_point(n));
        if (n->x >= 0)
            board_set(&rest, node_point(n), GMK_EMPTY);
    }
    for (int i = 0; i < rest.size * rest.size; i++) {
        if (board_at(&rest, board_point(&rest, i)) != GMK_EMPTY)
            stone_path_add(path, board_at(&rest, board_point(&rest, i)), board_point(&rest, i));
    }
    while (backwards.count)
        path->stones[path->count++] = backwards.stones[--backwards.count];
}

/* The key of the path's first `count` stones. */
static uint64_t key_of_path(const drill *d, const stone_path *path, int count, gmk_color mover)
{
    board b;
    board_init(&b, d->size, d->rule);
    for (int i = 0; i < min_int(count, path->count); i++)
        board_set(&b, (gmk_point){path->stones[i].x, path->stones[i].y},
                  (gmk_color)path->stones[i].color);
    const key_stones stones = key_stones_of(&b);
    return key_of(&stones, mover).value;
}

/* Earlier misses come first, with a new line between each two. Those of lines that do not pass
 * through the start stay in the file. */
static void recall_misses(drill *d, const char *name)
{
    uint64_t number = (uint64_t)d->size << 1 | d->terms.side;
    for (; *name; name++)
        number = rng_mix(number + (unsigned char)*name);
    d->missed.repertoire = number;
    if (d->file)
        misses_read(&d->missed, d->file, d->size);
    const int stones = d->start.count;
    const uint64_t start = key_of_path(d, &d->start, stones, GMK_BLACK);
    int due = -1;
    for (miss *m = d->missed.all; m < d->missed.all + d->missed.count; m++) {
        m->key = key_of_path(d, &m->path, m->path.count, d->terms.side);
        m->due = key_of_path(d, &m->path, stones, GMK_BLACK) == start ? (due += 2) : NEVER;
    }
}

gmk_status drill_new(const drill_terms *terms, const gmk_game *start, drill **made)
{
    drill *d = *made = calloc(1, sizeof *d);
    if (!d)
        return GMK_ERR_MEMORY;
    d->terms = *terms;
    d->file = terms->file ? strdup(terms->file) : NULL;
    d->random = (rng){terms->seed};
    d->size = gmk_game_size(start);
    d->rule = gmk_game_rule(start);
    d->start_mover = gmk_game_to_move(start);
    trace(start, &d->start);
    recall_misses(d, terms->name);
    gmk_status status = drill_next_line(d);
    if (status == GMK_OK && d->standing.line_over)
        status = GMK_ERR_NO_MOVE;
    if (status != GMK_OK) {
        drill_free(d);
        *made = NULL;
    }
    return status;
}

void drill_free(drill *d)
{
    if (!d)
        return;
    gmk_game_free(d->game);
    answer_free(&d->answer);
    answer_free(&d->ahead);
    free(d->file);
    free(d);
}
