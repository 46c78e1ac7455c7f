/* gomoku-mine FILE GAMES: adds to a file of puzzles from the engine's games against itself, until
 * GAMES have been played in all. The file is saved often, and says where to go on from. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "coach/threats.h"
#include "text/progress_bar.h"
#include "train/prospect.h"
#include "train/selfplay.h"

enum {
    MOST_PUZZLES = 4000,
    MOST_BYTES = 4 << 20,
    SOLVER_MEMORY = 512 << 20, /* so that the long search never has to compact its graph */
    BANDS = 4,
    PROMISING = 300, /* a score */
    FUTILE = -100,
    WINNING = 700,
    ATTACKS = 8, /* that are tried in a position */
    LEAST_STONES = 6,
    DEFENCES_APART = 10, /* moves */
    MOST_STONES = 56,
    GAME_NODES = 600,
    SAVE_EVERY = 30 /* games */
};

static const char header[] = "# Games mined: ";
static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU};

/* How many are wanted under each rule, in bands of wins up to so many moves. Renju counts only
 * those from its named openings, and it alone still wants wins. No more plain blocks are wanted. */
static const struct {
    int moves, wanted;
} quotas[PUZZLE_KINDS][BANDS] = {
    [PUZZLE_FINISH] = {{2, 12}},
    [PUZZLE_FORK] = {{3, 50}},
    [PUZZLE_FOURS] = {{4, 30}, {6, 30}, {8, 15}, {PUZZLE_MOST_MOVES, 5}},
    [PUZZLE_THREES] = {{4, 35}, {5, 30}, {7, 20}, {PUZZLE_MOST_MOVES, 10}},
    [PUZZLE_QUIET] = {{5, 15}, {8, 10}, {PUZZLE_MOST_MOVES, 5}},
    [PUZZLE_TRAP] = {{3, 20}, {5, 25}, {PUZZLE_MOST_MOVES, 15}},
    [PUZZLE_PREVENTION] = {{4, 30}, {6, 35}, {8, 25}, {PUZZLE_MOST_MOVES, 10}},
    [PUZZLE_COUNTER] = {{4, 20}, {6, 20}, {8, 15}, {PUZZLE_MOST_MOVES, 10}},
    [PUZZLE_HOLD] = {{4, 15}, {6, 25}, {8, 25}, {PUZZLE_MOST_MOVES, 15}},
};

typedef struct {
    const char *path;
    int64_t games;
    int count;
    puzzle puzzles[MOST_PUZZLES];
} mine;

static int band_of(const puzzle *p)
{
    int band = 0;
    while (band < BANDS - 1 && p->moves > quotas[p->kind][band].moves)
        band++;
    return band;
}

static bool is_wanted(const puzzle *p, void *context)
{
    const mine *m = context;
    int alike = 0;
    for (const puzzle *held = m->puzzles; held < m->puzzles + m->count; held++) {
        if (memcmp(&held->start, &p->start, sizeof p->start) == 0)
            return false;
        alike += held->kind == p->kind && held->start.rule == p->start.rule &&
                 band_of(held) == band_of(p) && !held->opening == !p->opening;
    }
    return m->count < MOST_PUZZLES && alike < quotas[p->kind][band_of(p)].wanted;
}

static puzzle after_move(const puzzle *p, gmk_point at)
{
    return (puzzle){.start = threats_board_after(&p->start, p->to_move, at),
                    .to_move = color_other(p->to_move),
                    .last = at,
                    .opening = p->opening};
}

static bool try_attack(mine *m, const prospector *with, const puzzle *before, gmk_point at)
{
    puzzle p = after_move(before, at);
    const bool found = prospect_defence(with, &p);
    if (found)
        m->puzzles[m->count++] = p;
    return found;
}

/* Few moves that were played leave a single defence, so the engine's other choices are tried too.
 */
static bool mine_defence(mine *m, const prospector *with, const puzzle *before)
{
    engine_line attacks[ATTACKS];
    const engine_request request = {
        .level = GMK_MAX_LEVEL, .nodes = GAME_NODES, .lines = ATTACKS, .ranking = attacks};
    engine_answer answer;
    if (engine_think(with->engine, &before->start, before->to_move, &request, &answer) != GMK_OK)
        return false;
    for (int i = 0; i < answer.ranked && attacks[i].score > FUTILE; i++) {
        if (!score_is_decided(attacks[i].score) && try_attack(m, with, before, attacks[i].moves[0]))
            return true;
    }
    return false;
}

/* A double three that a four can break is a poor move, which the engine would never choose. */
static bool mine_counter(mine *m, const prospector *with, const puzzle *before)
{
    const board *b = &before->start;
    uint8_t gains[GMK_MAX_SIZE][GMK_MAX_SIZE];
    threats_map(b, before->to_move, gains);
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (gains[at.y][at.x] == GAIN_DOUBLE_THREE && try_attack(m, with, before, at))
            return true;
    }
    return false;
}

/* A game gives at most one win, and its defences lie apart: neighbours would give each other away.
 */
static void mine_game(mine *m, const prospector *with, const training_game *game)
{
    const gmk_point first[NAMED_STONES] = {game->moves[0].played, game->moves[1].played,
                                           game->moves[2].played};
    puzzle now = {.opening =
                      game->rule == GMK_RENJU ? named_opening_of_stones(game->size, first) : NULL};
    board_init(&now.start, game->size, game->rule);
    bool has_win = false;
    int next_defence = LEAST_STONES;
    for (int length = 1; length < min_int(game->length, MOST_STONES); length++) {
        now = after_move(&now, game->moves[length - 1].played);
        const training_move *move = &game->moves[length];
        puzzle win = now;
        if (!has_win && now.opening && move->score > PROMISING && prospect_win(with, &win)) {
            m->puzzles[m->count++] = win;
            has_win = true;
        } else if (length >= next_defence &&
                   (mine_counter(m, with, &now) || (move->score > FUTILE && move->score < WINNING &&
                                                    mine_defence(m, with, &now)))) {
            next_defence = length + DEFENCES_APART;
        }
    }
}

/* Labels are worked out afresh, so a change to them reaches the puzzles of earlier runs. */
static gmk_status load(mine *m)
{
    buffer text = {0};
    gmk_status status = file_read(m->path, MOST_BYTES, &text);
    if (status == GMK_ERR_IO && errno == ENOENT)
        status = GMK_OK;
    char line[4096];
    for (const char *rest = buffer_text(&text);
         status == GMK_OK && words_next(&rest, "\n", line, sizeof line);) {
        if (strncmp(line, header, strlen(header)) == 0)
            status = text_to_int(line + strlen(header), 0, INT32_MAX, &m->games) ? GMK_OK
                                                                                 : GMK_ERR_FORMAT;
        else if (m->count < MOST_PUZZLES && puzzle_read_row(line, &m->puzzles[m->count]))
            puzzle_label(&m->puzzles[m->count++]);
        else
            status = GMK_ERR_FORMAT;
    }
    buffer_free(&text);
    return status;
}

static int by_rating(const void *a, const void *b)
{
    const puzzle *x = a, *y = b;
    return x->rating != y->rating ? x->rating - y->rating
                                  : (puzzle_id(x) > puzzle_id(y)) - (puzzle_id(x) < puzzle_id(y));
}

static gmk_status save(mine *m)
{
    qsort(m->puzzles, (size_t)m->count, sizeof *m->puzzles, by_rating);
    buffer text = {0};
    buffer_printf(&text, "%s%d\n", header, (int)m->games);
    for (int i = 0; i < m->count; i++) {
        puzzle_write_row(&m->puzzles[i], &text);
        buffer_add_char(&text, '\n');
    }
    const gmk_status status =
        text.failed ? GMK_ERR_MEMORY : file_replace(m->path, text.data, text.length);
    buffer_free(&text);
    return status;
}

static gmk_status dig(mine *m, const prospector *with, int64_t games)
{
    progress bar;
    gmk_status status = GMK_OK;
    progress_begin(&bar, "Mining", m->games, games);
    while (m->games < games && status == GMK_OK) {
        training_game game;
        const gmk_rule rule = rules[m->games % COUNT_OF(rules)];
        status = selfplay_game(with->engine, rule, GAME_NODES, (uint64_t)m->games++,
                               SELFPLAY_CARELESS, &game);
        if (status == GMK_OK && game.size == BOARD_DEFAULT_SIZE)
            mine_game(m, with, &game);
        if (status == GMK_OK && m->games % SAVE_EVERY == 0)
            status = save(m);
        progress_update(&bar, m->games, NULL);
    }
    progress_clear(&bar);
    return status == GMK_OK ? save(m) : status;
}

int main(int argc, char **argv)
{
    int64_t games;
    if (argc != 3 || !text_to_int(argv[2], 0, INT32_MAX, &games)) {
        fprintf(stderr, "usage: gomoku-mine FILE GAMES\n");
        return 2;
    }
    static mine m;
    m.path = argv[1];
    prospector with = {.is_wanted = is_wanted, .context = &m};
    gmk_status status = load(&m);
    if (status == GMK_OK)
        status = gmk_engine_new(1, &with.engine);
    if (status == GMK_OK)
        status = solver_new(SOLVER_MEMORY, &with.prover);
    if (status == GMK_OK) {
        engine_configure(with.engine, 1, 2 << 20);
        status = dig(&m, &with, games);
    }
    if (status != GMK_OK)
        fprintf(stderr, "gomoku-mine: %s: %s\n", m.path, file_cause(status));
    solver_free(with.prover);
    gmk_engine_free(with.engine);
    return status != GMK_OK;
}
