#include "library/drill.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "library/drill_file.h"

enum {
    /* A miss comes back after one other line, and again after three. Then it is learnt. */
    FIRST_WAIT = 2,
    SECOND_WAIT = 4,
    LEARNT_STREAK = 2,
    NEVER = INT_MAX,
    REPLY_SLOTS = 1 << 14,
    /* The look-ups with which the replies of one position are weighed, and each one's share. */
    WEIGHING_LOOK_UPS = 600,
    LEAST_LOOK_UPS = 3,
    MOST_LOOK_UPS = 16,
    /* A reply that is further than this from every stone, or bad, is played less often. */
    NEAR = 2,
    FAR_RARITY = 8,
    BAD_RARITY = 4
};

typedef struct {
    uint64_t after; /* the key of the position that it leads to */
    double weight;
    int visits;
} known_reply;

struct drill {
    drill_terms terms;
    any_book book;
    char *name, *file;
    drill_labels labels;
    solver *solver;
    rng random;
    int size;
    gmk_rule rule;
    stone_path start, path;
    gmk_color start_mover;
    gmk_game *game;
    drill_standing standing;
    library_answer answer, ahead;
    move_soundness
        soundness[BOARD_MAX_POINTS + 1]; /* of the answer's moves, on the player's turn */
    uint64_t number;                     /* of its misses in the file */
    int miss_count;
    miss misses[MOST_MISSES];
    known_reply replies[REPLY_SLOTS];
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
    for (int i = 0; i < d->miss_count; i++)
        now.to_repeat += d->misses[i].due != NEVER;
    return now;
}

move_soundness drill_soundness(const drill *d, const library_move *move)
{
    return move ? d->soundness[move - d->answer.moves] : MOVE_UNKNOWN;
}

bool drill_accepts(const drill *d, const library_move *move)
{
    return drill_soundness(d, move) == MOVE_SOUND;
}

/* A position without a sound move in the book is no question, since it has no right answer. */
static void look_up(drill *d)
{
    const gmk_color mover = gmk_game_to_move(d->game);
    d->book.look_up(d->book.context, game_board(d->game), mover, &d->answer);
    const bool asks = mover == d->terms.side && gmk_game_result(d->game) == GMK_OPEN;
    bool goes_on = false;
    for (int i = 0; i < d->answer.count; i++) {
        const library_move *move = &d->answer.moves[i];
        d->soundness[i] =
            asks ? soundness_of(&d->answer, move, &d->labels.bad, d->solver) : MOVE_UNKNOWN;
        goes_on |= asks ? d->soundness[i] == MOVE_SOUND : move_goes_on(move);
    }
    d->standing.line_over = gmk_game_result(d->game) != GMK_OPEN || !goes_on;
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

static board board_after(const library_answer *answer, const library_move *move)
{
    board after = answer->board;
    if (!point_is_pass(move->at))
        board_set(&after, move->at, answer->to_move);
    return after;
}

static bool leaves_a_question(drill *d, const library_move *move)
{
    const board after = board_after(&d->answer, move);
    d->book.look_up(d->book.context, &after, d->terms.side, &d->ahead);
    for (int i = 0; i < d->ahead.count; i++) {
        if (soundness_of(&d->ahead, &d->ahead.moves[i], &d->labels.bad, d->solver) == MOVE_SOUND)
            return true;
    }
    return false;
}

static bool is_far_off(const board *b, gmk_point at)
{
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point stone = board_point(b, i);
        if (!board_is_free(b, stone) && abs(stone.x - at.x) <= NEAR && abs(stone.y - at.y) <= NEAR)
            return false;
    }
    return b->stones > 0;
}

/* A main line is one that was played often, or that the book has much to say about. */
static known_reply *weigh(drill *d, const library_move *move)
{
    known_reply *reply = &d->replies[move->after % REPLY_SLOTS];
    if (reply->after == move->after && reply->weight > 0)
        return reply;
    const board after = board_after(&d->answer, move);
    const int most = clamp_int(WEIGHING_LOOK_UPS / d->answer.count, LEAST_LOOK_UPS, MOST_LOOK_UPS);
    const bool is_in_book = move->in_book || move->engine_lines;
    double weight = move->score.games;
    weight += is_in_book ? book_walk(&d->book, &after, d->terms.side, most, NULL, NULL) : 0;
    weight /= is_far_off(&d->answer.board, move->at) ? FAR_RARITY : 1;
    weight /= soundness_of(&d->answer, move, &d->labels.bad, NULL) == MOVE_SOUND ? 1 : BAD_RARITY;
    *reply = (known_reply){move->after, weight, 0};
    return reply;
}

/* Of the replies to which the book has an answer, the one that has been met least for its weight;
 * or NULL. */
static const library_move *choose_reply(drill *d)
{
    double turns[COUNT_OF(d->answer.moves)];
    for (int i = 0; i < d->answer.count; i++) {
        const library_move *move = &d->answer.moves[i];
        const known_reply *reply = move_goes_on(move) ? weigh(d, move) : NULL;
        const double chance = rng_below(&d->random, 1024) / 1024.0;
        turns[i] = reply ? (reply->visits + chance) / reply->weight : INFINITY;
    }
    for (;;) {
        int chosen = -1;
        for (int i = 0; i < d->answer.count; i++) {
            if (turns[i] < (chosen < 0 ? INFINITY : turns[chosen]))
                chosen = i;
        }
        if (chosen < 0 || leaves_a_question(d, &d->answer.moves[chosen]))
            return chosen < 0 ? NULL : &d->answer.moves[chosen];
        turns[chosen] = INFINITY;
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
    weigh(d, reply)->visits++;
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
    for (miss *m = d->misses; m < d->misses + d->miss_count; m++) {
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
    for (miss *m = d->misses; m < d->misses + d->miss_count; m++) {
        if (m->key == d->answer.key.value)
            return m;
    }
    return NULL;
}

/* The key of the path's first `count` stones. */
static uint64_t key_of_path(const drill *d, const stone_path *path, int count, gmk_color mover)
{
    key_stones stones = key_stones_empty(d->size);
    for (int i = 0; i < min_int(count, path->count); i++)
        key_toggle(&stones, (gmk_point){path->stones[i].x, path->stones[i].y},
                   (gmk_color)path->stones[i].color);
    return key_of(&stones, mover).value;
}

static void forget(drill *d, miss *m)
{
    memmove(m, m + 1, (size_t)(d->misses + --d->miss_count - m) * sizeof *m);
}

static bool is_on_board(const char *text, const void *context)
{
    const drill *d = context;
    miss m;
    return miss_parse(text, d->size, &m) &&
           key_of_path(d, &m.path, m.path.count, d->terms.side) == d->answer.key.value;
}

/* Writes the miss of the position on the board, or for NULL that it has none. */
static void save(drill *d, const miss *m)
{
    buffer text = {0};
    if (m)
        miss_format(m, &text);
    const drill_file_edit edit = {d->number, is_on_board, d, text.data};
    d->standing.unsaved = d->file && (text.failed || drill_file_change(d->file, &edit) != GMK_OK);
    buffer_free(&text);
}

void drill_give_up(drill *d)
{
    if (d->standing.missed || d->standing.line_over)
        return;
    d->standing.missed = true;
    d->standing.wrong++;
    miss *m = find_miss(d);
    if (m || d->miss_count == MOST_MISSES)
        forget(d, m ? m : d->misses);
    m = &d->misses[d->miss_count++];
    *m = (miss){d->path, 0, d->answer.key.value, d->standing.lines + FIRST_WAIT};
    save(d, m);
}

static void count_right(drill *d)
{
    d->standing.right++;
    miss *m = find_miss(d);
    if (!m)
        return;
    m->due = d->standing.lines + SECOND_WAIT;
    const bool is_learnt = ++m->streak >= LEARNT_STREAK;
    if (is_learnt)
        forget(d, m);
    save(d, is_learnt ? NULL : m);
}

gmk_status drill_try(drill *d, gmk_point at)
{
    const board *b = game_board(d->game);
    if (d->standing.line_over)
        return GMK_ERR_GAME_OVER;
    if (!point_is_pass(at) && !board_is_free(b, at))
        return board_has(b, at) ? GMK_ERR_OCCUPIED : GMK_ERR_OFF_BOARD;
    if (!drill_accepts(d, answer_find(&d->answer, at))) {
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

static void recall_miss(uint64_t number, const char *text, void *context)
{
    drill *d = context;
    if (number == d->number && d->miss_count < MOST_MISSES)
        d->miss_count += miss_parse(text, d->size, &d->misses[d->miss_count]);
}

/* Earlier misses come first, with a new line between each two. Those of lines that do not pass
 * through the start stay in the file. */
static void recall_misses(drill *d)
{
    d->number = key_of_text((uint64_t)d->size << 1 | d->terms.side, d->name);
    if (d->file)
        drill_file_read(d->file, recall_miss, d);
    const int stones = d->start.count;
    const uint64_t start = key_of_path(d, &d->start, stones, GMK_BLACK);
    int due = -1;
    for (miss *m = d->misses; m < d->misses + d->miss_count; m++) {
        m->key = key_of_path(d, &m->path, m->path.count, d->terms.side);
        m->due = key_of_path(d, &m->path, stones, GMK_BLACK) == start ? (due += 2) : NEVER;
    }
}

const drill_labels *drill_labels_of(const drill *d)
{
    return &d->labels;
}

void drill_set_bad_labels(drill *d, const label_set *bad)
{
    d->labels.bad = *bad;
    d->labels.to_be_asked = false;
    d->standing.unsaved = d->file && labels_remember(d->file, d->name, bad) != GMK_OK;
    memset(d->replies, 0, sizeof d->replies);
    if (gmk_game_to_move(d->game) == d->terms.side)
        look_up(d);
}

/* The lines are played under the book's rule, if it names one. */
static void study_book(drill *d, const board *start)
{
    d->book.look_up(d->book.context, start, d->start_mover, &d->answer);
    d->rule = d->answer.names_rule ? d->answer.rule : start->rule;
    const label_survey survey = labels_survey(&d->book, start, d->start_mover);
    d->labels = (drill_labels){survey.used, survey.proposed, *survey.used.words != '\0'};
    if (d->file && labels_recall(d->file, d->name, &d->labels.bad))
        d->labels.to_be_asked = false;
}

gmk_status drill_new(const drill_terms *terms, const gmk_game *start, drill **made)
{
    drill *d = *made = calloc(1, sizeof *d);
    if (!d)
        return GMK_ERR_MEMORY;
    d->terms = *terms;
    d->book = (any_book){terms->look_up, terms->context};
    d->name = strdup(terms->name);
    d->file = terms->file ? strdup(terms->file) : NULL;
    d->random = (rng){terms->seed};
    d->size = gmk_game_size(start);
    d->start_mover = gmk_game_to_move(start);
    trace(start, &d->start);
    gmk_status status = d->name && (d->file || !terms->file)
                            ? solver_new(SOUNDNESS_SOLVER_MEMORY, &d->solver)
                            : GMK_ERR_MEMORY;
    if (status == GMK_OK) {
        study_book(d, game_board(start));
        recall_misses(d);
        status = drill_next_line(d);
    }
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
    solver_free(d->solver);
    free(d->name);
    free(d->file);
    free(d);
}
