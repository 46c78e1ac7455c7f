#include "coach/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/util.h"
#include "coach/review.h"

/* A longer win is no fair thing to have missed. */
enum { LONGEST_MISSED_WIN = 8 };

static const struct {
    gmk_rule rule;
    int moves;
    const char *game; /* on the default board, Black first */
    const char *solution;
} built_in[] = {
#include "coach/puzzles.inc"
};

uint64_t puzzle_id(const puzzle *p)
{
    const board *b = &p->start;
    uint64_t id = rng_mix((uint64_t)b->size << 16 | (uint64_t)b->rule << 8 | p->to_move);
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_color color = board_at(b, board_point(b, i));
        if (color != GMK_EMPTY)
            id = rng_mix(id + 2 * (uint64_t)i + color);
    }
    return id;
}

static gmk_status add_puzzle(puzzle_set *set, const puzzle *p)
{
    for (int i = 0; i < set->count; i++) {
        const puzzle *held = &set->items[i];
        if (held->to_move == p->to_move && memcmp(&held->start, &p->start, sizeof p->start) == 0)
            return GMK_OK;
    }
    if (set->count == set->capacity) {
        const int capacity = set->capacity * 2 + 16;
        puzzle *grown = realloc(set->items, sizeof *grown * capacity);
        if (!grown)
            return GMK_ERR_MEMORY;
        set->items = grown;
        set->capacity = capacity;
    }
    set->items[set->count++] = *p;
    return GMK_OK;
}

static gmk_point read_point(const char **text)
{
    char *end;
    const gmk_point at = {**text - 'a', (int)strtol(*text + 1, &end, 10) - 1};
    *text = end;
    return at;
}

gmk_status puzzle_add_built_in(puzzle_set *set)
{
    gmk_status status = GMK_OK;
    for (int i = 0; i < COUNT_OF(built_in) && status == GMK_OK; i++) {
        puzzle p = {.moves = built_in[i].moves, .exact = true};
        board_init(&p.start, BOARD_DEFAULT_SIZE, built_in[i].rule);
        for (const char *text = built_in[i].game; *text; p.to_move = color_other(p.to_move))
            board_set(&p.start, read_point(&text), p.to_move);
        for (const char *text = built_in[i].solution; *text;)
            p.solution.moves[p.solution.length++] = read_point(&text);
        status = add_puzzle(set, &p);
    }
    return status;
}

gmk_status puzzle_add_position(puzzle_set *set, solver *s, const board *b, gmk_color to_move,
                               const solver_request *limits)
{
    if (judge_board(b).verdict == LINE_WINS)
        return GMK_ERR_NO_MOVE;
    solver_request request = *limits;
    request.seek = SOLVER_SEEK_WIN;
    request.shortest = true;
    solver_answer win;
    solver_solve(s, b, to_move, &request, &win);
    if (win.outcome != SOLVER_WIN)
        return GMK_ERR_NO_MOVE;
    return add_puzzle(set,
                      &(puzzle){*b, to_move, win.moves, win.complete, puzzle_line_of(&win, 0)});
}

gmk_status puzzle_add_problem(puzzle_set *set, solver *s, gmk_game *game,
                              const solver_request *limits)
{
    /* Moves that follow set-up stones are the problem's solution. */
    node *const shown = game_current(game), *start = game_root(game);
    while (start != game_tip(game) && !node_has_move(start->first_child))
        start = start->first_child;
    game_go_to(game, start);
    if (game_board(game)->stones == 0 || node_has_move(start))
        game_go_to(game, game_tip(game));
    const gmk_status status =
        gmk_game_result(game) == GMK_OPEN
            ? puzzle_add_position(set, s, game_board(game), gmk_game_to_move(game), limits)
            : GMK_ERR_NO_MOVE;
    game_go_to(game, shown);
    return status;
}

static bool lets_win_go(solver *s, const review_move *m, const solver_request *limits)
{
    const bool legal = judge_legal(&m->before, m->move, m->color) == GMK_OK;
    const bool stone = legal && !point_is_pass(m->move);
    if (stone && judge_point(&m->before, m->move, m->color).verdict == LINE_WINS)
        return false;
    solver_request request = *limits;
    request.seek = SOLVER_SEEK_WIN;
    request.max_moves = LONGEST_MISSED_WIN;
    solver_answer answer;
    solver_solve(s, &m->before, m->color, &request, &answer);
    if (answer.outcome != SOLVER_WIN || point_equal(answer.line[0], m->move))
        return false;
    if (!stone)
        return true;
    board after = m->before;
    board_set(&after, m->move, m->color);
    /* Calling a move a miss takes a longer look than finding the win did. */
    request = (solver_request){.seek = SOLVER_SEEK_LOSS,
                               .time_ms = limits->time_ms * 10,
                               .nodes = limits->nodes * 10,
                               .stop = limits->stop};
    solver_solve(s, &after, color_other(m->color), &request, &answer);
    return answer.outcome != SOLVER_LOSS;
}

gmk_status puzzle_add_missed(puzzle_set *set, solver *s, gmk_game *game, gmk_color color,
                             const solver_request *limits)
{
    review line;
    gmk_status status = review_begin(game, &line);
    for (int i = 0; i < line.count && (status == GMK_OK || status == GMK_ERR_NO_MOVE); i++) {
        const review_move *m = &line.moves[i];
        if ((color == GMK_EMPTY || color == m->color) && lets_win_go(s, m, limits))
            status = puzzle_add_position(set, s, &m->before, m->color, limits);
    }
    review_free(&line);
    return status == GMK_ERR_NO_MOVE ? GMK_OK : status;
}

void puzzle_set_free(puzzle_set *set)
{
    free(set->items);
    *set = (puzzle_set){0};
}
