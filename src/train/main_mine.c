/* gomoku-mine SEED GAMES: prints src/coach/puzzles.inc. The puzzles come from at most GAMES of the
 * engine's games against itself, one a game, and one is kept only if the solver proves both its
 * win and that there is no shorter one. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/judge.h"
#include "engine/solver/solver.h"
#include "text/progress_bar.h"
#include "train/selfplay.h"

enum {
    EASIEST = 2,
    HARDEST = 7,
    GRADES = HARDEST - EASIEST + 1,
    RULES = 2,
    MOST_EACH = 22,
    TRIES_EACH = 3,
    PROMISING = 300, /* a score */
    MOST_STONES = 56,
    GAME_NODES = 600,
    FIND_NODES = 4000,
    PASS_NODES = 8000,
    GRADE_NODES = 120000
};

typedef struct {
    buffer row;
    uint64_t order; /* within a grade: fours before threes, then fewer stones first */
} find;

typedef struct {
    solver *prover;
    int total;
    int counts[GRADES][RULES][2]; /* by the winner's colour, last */
    int failures[GRADES][RULES][2];
    find finds[GRADES][RULES * 2 * MOST_EACH];
    int found[GRADES];
} mine;

static const gmk_rule rules[RULES] = {GMK_FREESTYLE, GMK_RENJU};

/* Of each grade, for each rule and colour. Proving that a long win is the shortest is dear. */
static const int wanted[GRADES] = {10, MOST_EACH, MOST_EACH, MOST_EACH, 12, 4};

static bool is_wanted(const mine *m, int moves, int rule, gmk_color color)
{
    return moves >= EASIEST && moves <= HARDEST &&
           m->counts[moves - EASIEST][rule][color] < wanted[moves - EASIEST] &&
           m->failures[moves - EASIEST][rule][color] < TRIES_EACH * wanted[moves - EASIEST];
}

static void keep(mine *m, const training_game *game, int length, int rule, const solver_answer *win)
{
    const int grade = win->moves - EASIEST;
    find *f = &m->finds[grade][m->found[grade]++];
    buffer_printf(&f->row, "{%s, %d, \"", rule ? "GMK_RENJU" : "GMK_FREESTYLE", win->moves);
    for (int i = 0; i < length; i++)
        buffer_add_text(&f->row, POINT_NAME(game->moves[i].played));
    buffer_add_text(&f->row, "\", \"");
    for (int i = 0; i < win->length; i++)
        buffer_add_text(&f->row, POINT_NAME(win->line[i]));
    buffer_add_text(&f->row, "\"},");
    f->order = (uint64_t)win->means << 32 | (uint64_t)length;
    m->counts[grade][rule][length % 2]++;
    m->total++;
}

static bool has_pass(const solver_answer *win)
{
    for (int i = 0; i < win->length; i++) {
        if (point_is_pass(win->line[i]))
            return true;
    }
    return false;
}

/* Whether the mover has only to block a four: no puzzle. */
static bool is_forced(const board *b, gmk_color mover)
{
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && judge_point(b, at, color_other(mover)).verdict == LINE_WINS)
            return true;
    }
    return false;
}

/* Whether the mover wins even after a pass, and so with nearly any move: no puzzle either. */
static bool wins_anyhow(const mine *m, const board *b, gmk_color mover)
{
    const solver_request request = {.seek = SOLVER_SEEK_LOSS, .nodes = PASS_NODES};
    solver_answer answer;
    solver_solve(m->prover, b, color_other(mover), &request, &answer);
    return answer.outcome == SOLVER_LOSS;
}

/* Takes the game's first, and so its longest, win of a grade that is still wanted. */
static void mine_game(mine *m, const training_game *game, int rule)
{
    board b;
    board_init(&b, game->size, game->rule);
    for (int length = 0; length < min_int(game->length, MOST_STONES); length++) {
        const gmk_color mover = (gmk_color)(length % 2);
        int longest = HARDEST;
        while (longest >= EASIEST && !is_wanted(m, longest, rule, mover))
            longest--;
        solver_request request = {
            .seek = SOLVER_SEEK_WIN, .max_moves = longest, .nodes = FIND_NODES};
        solver_answer win = {0};
        if (longest >= EASIEST && game->moves[length].score > PROMISING && !is_forced(&b, mover))
            solver_solve(m->prover, &b, mover, &request, &win);
        if (win.outcome == SOLVER_WIN && wins_anyhow(m, &b, mover))
            return;
        if (win.outcome == SOLVER_WIN) {
            request.shortest = true;
            request.nodes = GRADE_NODES;
            solver_solve(m->prover, &b, mover, &request, &win);
            if (!win.complete && win.moves >= EASIEST)
                m->failures[win.moves - EASIEST][rule][mover]++;
        }
        if (win.outcome == SOLVER_WIN && win.complete && !has_pass(&win) &&
            is_wanted(m, win.moves, rule, mover)) {
            keep(m, game, length, rule, &win);
            return;
        }
        board_set(&b, game->moves[length].played, mover);
    }
}

static int by_order(const void *a, const void *b)
{
    const find *x = a, *y = b;
    return x->order != y->order ? (x->order > y->order) - (x->order < y->order)
                                : strcmp(x->row.data, y->row.data);
}

static gmk_status dig(mine *m, gmk_engine *engine, uint64_t seed, uint64_t games)
{
    progress bar;
    gmk_status status = GMK_OK;
    int total = 0;
    for (int grade = 0; grade < GRADES; grade++)
        total += RULES * 2 * wanted[grade];
    progress_begin(&bar, "Mining", 0, total);
    for (uint64_t number = 0; number < games && m->total < total && status == GMK_OK; number++) {
        training_game game;
        const int rule = (int)(number % RULES);
        status = selfplay_game(engine, rules[rule], GAME_NODES, seed << 32 | number, &game);
        if (status == GMK_OK && game.size == BOARD_DEFAULT_SIZE)
            mine_game(m, &game, rule);
        progress_update(&bar, m->total, NULL);
    }
    progress_clear(&bar);
    return status;
}

int main(int argc, char **argv)
{
    int64_t seed, games;
    if (argc != 3 || !text_to_int(argv[1], 0, INT32_MAX, &seed) ||
        !text_to_int(argv[2], 1, INT32_MAX, &games)) {
        fprintf(stderr, "usage: gomoku-mine SEED GAMES > src/coach/puzzles.inc\n");
        return 2;
    }
    static mine m;
    gmk_engine *engine = NULL;
    gmk_status status = gmk_engine_new(1, &engine);
    if (status == GMK_OK)
        status = solver_new(0, &m.prover);
    if (status == GMK_OK) {
        engine_configure(engine, 1, 2 << 20);
        status = dig(&m, engine, (uint64_t)seed, (uint64_t)games);
    }
    if (status == GMK_OK)
        printf("/* Made by gomoku-mine %s %s: rule, moves to win, game, solution. */\n", argv[1],
               argv[2]);
    else
        fprintf(stderr, "gomoku-mine: %s\n", gmk_status_text(status));
    for (int grade = 0; grade < GRADES && status == GMK_OK; grade++) {
        qsort(m.finds[grade], (size_t)m.found[grade], sizeof(find), by_order);
        for (int i = 0; i < m.found[grade]; i++) {
            puts(buffer_text(&m.finds[grade][i].row));
            buffer_free(&m.finds[grade][i].row);
        }
    }
    solver_free(m.prover);
    gmk_engine_free(engine);
    return status != GMK_OK || fflush(stdout) != 0;
}
