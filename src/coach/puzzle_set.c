#include "coach/puzzle_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "core/judge.h"

/* A longer win is no fair thing to have missed, or to have allowed. */
enum { LONGEST_MISSED_WIN = 8, LONGEST_ALLOWED_WIN = 6, MOST_MISTAKES = 3 };

/* One array and no pointers, so that the program starts no slower for it. */
static const char built_in[] = {
#include "coach/puzzles.inc"
    0};

/* Defences that were in a release, and have since been proved to lose. */
static const char *const withdrawn_rows[] = {
    "fc180a01934d9790 1022 freestyle 15 block 4 j8k8k9j10k10i12j11k12j12j13m14n13l10 m11"};

static gmk_status add_row(puzzle_set *set, const char *row)
{
    if (set->count == set->capacity) {
        const int capacity = set->capacity * 2 + 256;
        puzzle_entry *grown = realloc(set->entries, sizeof *grown * capacity);
        if (!grown)
            return GMK_ERR_MEMORY;
        set->entries = grown;
        set->capacity = capacity;
    }
    if (!puzzle_read_label(row, &set->entries[set->count]))
        return GMK_ERR_FORMAT;
    set->count++;
    return GMK_OK;
}

gmk_status puzzle_set_built_in(puzzle_set *set)
{
    gmk_status status = GMK_OK;
    for (const char *end = strchr(built_in, '\n'); end[1] && status == GMK_OK;
         end = strchr(end + 1, '\n'))
        status = add_row(set, end + 1);
    for (int i = 0; i < COUNT_OF(withdrawn_rows) && status == GMK_OK; i++) {
        puzzle_entry entry;
        if (!puzzle_read_label(withdrawn_rows[i], &entry))
            status = GMK_ERR_FORMAT;
        else if (!ARRAY_ADD(&set->withdrawn, entry))
            status = GMK_ERR_MEMORY;
    }
    return status;
}

int puzzle_set_find(const puzzle_set *set, uint64_t id)
{
    int index = set->count;
    while (--index >= 0 && set->entries[index].id != id)
        continue;
    return index;
}

gmk_status puzzle_set_add(puzzle_set *set, const puzzle *p)
{
    if (puzzle_set_find(set, puzzle_id(p)) >= 0)
        return GMK_OK;
    buffer row = {0};
    puzzle_write_row(p, &row);
    const gmk_status status = row.failed ? GMK_ERR_MEMORY : add_row(set, row.data);
    if (status == GMK_OK)
        set->entries[set->count - 1].own_row = row.data;
    else
        buffer_free(&row);
    return status;
}

static gmk_status add_position(puzzle_set *set, solver *s, const gmk_game *game,
                               solver_request request)
{
    puzzle p = {.start = *game_board(game), .to_move = gmk_game_to_move(game), .last = POINT_PASS};
    if (gmk_game_result(game) != GMK_OPEN || judge_board(&p.start).verdict == LINE_WINS)
        return GMK_ERR_NO_MOVE;
    request.seek = SOLVER_SEEK_WIN;
    request.shortest = true;
    solver_answer win;
    solver_solve(s, &p.start, p.to_move, &request, &win);
    if (win.outcome != SOLVER_WIN)
        return GMK_ERR_NO_MOVE;
    puzzle_take_win(&p, &win);
    return puzzle_set_add(set, &p);
}

gmk_status puzzle_set_add_problem(puzzle_set *set, solver *s, gmk_game *game,
                                  const solver_request *limits)
{
    /* Moves that follow set-up stones are the problem's solution. */
    node *const shown = game_current(game), *start = game_root(game);
    while (start != game_tip(game) && !node_has_move(start->first_child))
        start = start->first_child;
    game_go_to(game, start);
    if (game_board(game)->stones == 0 || node_has_move(start))
        game_go_to(game, game_tip(game));
    const gmk_status status = add_position(set, s, game, *limits);
    game_go_to(game, shown);
    return status;
}

/* The length of the win that the move missed or allowed; 0 if it makes no puzzle. */
static int length_of_mistake(const review_move *m)
{
    if (m->verdict == REVIEW_MISSED_WIN && m->win.moves <= LONGEST_MISSED_WIN)
        return m->win.moves;
    const bool had_defence =
        m->verdict == REVIEW_ALLOWED_WIN && m->outcome != BETTER_LOSES && !point_is_pass(m->better);
    return had_defence && m->loss.moves <= LONGEST_ALLOWED_WIN ? m->loss.moves : 0;
}

static puzzle puzzle_of_mistake(const review *r, int index)
{
    const review_move *m = &r->moves[index];
    puzzle p = {.start = m->before, .to_move = m->color, .last = POINT_PASS};
    if (index > 0 && board_at(&m->before, m[-1].move) == color_other(m->color))
        p.last = m[-1].move;
    if (m->verdict == REVIEW_MISSED_WIN) {
        puzzle_take_win(&p, &m->win);
        p.exact = p.moves <= 2;
    } else {
        puzzle_take_defence(&p, m->better, m->loss.moves);
    }
    return p;
}

/* The plainest come first. A point that was overlooked for several moves is one mistake. */
gmk_status puzzle_set_add_mistakes(puzzle_set *set, const review *r, gmk_color color)
{
    bool taken[GMK_MAX_SIZE][GMK_MAX_SIZE] = {{false}};
    gmk_status status = GMK_OK;
    int added = 0;
    for (int length = 1; length <= LONGEST_MISSED_WIN; length++) {
        for (int i = 0; i < r->count && added < MOST_MISTAKES && status == GMK_OK; i++) {
            if (r->moves[i].color != color || length_of_mistake(&r->moves[i]) != length)
                continue;
            const puzzle p = puzzle_of_mistake(r, i);
            const gmk_point key = p.solution.moves[0];
            if (point_is_pass(key) || taken[key.y][key.x])
                continue;
            taken[key.y][key.x] = true;
            added++;
            status = puzzle_set_add(set, &p);
        }
    }
    return status;
}

bool puzzle_filter_takes(const puzzle_filter *filter, const puzzle_entry *entry)
{
    if (filter->kinds ? !(filter->kinds >> entry->kind & 1)
                      : filter->moves && puzzle_is_defence(entry->kind))
        return false;
    return (!filter->by_rule || entry->rule == filter->rule) &&
           (!filter->moves || entry->moves == filter->moves);
}

/* Returns how many are left. */
static int keep_taken(const puzzle_filter *filter, puzzle_entry *entries, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (puzzle_filter_takes(filter, &entries[i]))
            entries[kept++] = entries[i];
        else
            free(entries[i].own_row);
    }
    return kept;
}

void puzzle_set_narrow(puzzle_set *set, const puzzle_filter *filter)
{
    set->count = keep_taken(filter, set->entries, set->count);
    set->withdrawn.count = keep_taken(filter, set->withdrawn.items, set->withdrawn.count);
}

void puzzle_set_free(puzzle_set *set)
{
    for (int i = 0; i < set->count; i++)
        free(set->entries[i].own_row);
    free(set->entries);
    ARRAY_FREE(&set->withdrawn);
    *set = (puzzle_set){0};
}
