/* The moves that a search chooses from. */
#include <limits.h>
#include <string.h>

#include "core/symmetry.h"
#include "engine/search/picker.h"

static int keep_playable(const searcher *s, int16_t *cells, int count)
{
    const position *pos = &s->pos;
    const bool *allowed = s->job->request.allowed;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const gmk_point at = cell_point(cells[i]);
        if (position_is_empty(pos, cells[i]) &&
            (!allowed || allowed[at.y * pos->plain.size + at.x]) &&
            !moves_is_forbidden(pos, position_to_move(pos), cells[i]))
            cells[kept++] = cells[i];
    }
    return kept;
}

static int every_playable(const searcher *s, int16_t *cells)
{
    const board *b = &s->pos.plain;
    for (int i = 0; i < b->size * b->size; i++)
        cells[i] = (int16_t)cell_of_point(board_point(b, i));
    return keep_playable(s, cells, b->size * b->size);
}

/* The first of these lists that holds a playable move. Even a lost game is played sensibly: a five
 * is blocked although there is another. */
static int root_cells(const searcher *s, int16_t *cells)
{
    const position *pos = &s->pos;
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    int count = keep_playable(s, cells, moves_with_threat(pos, mover, THREAT_FIVE, cells));
    if (!count && position_count(pos, waiter, THREAT_FIVE)) {
        count = keep_playable(s, cells, moves_stopping_five(pos, cells));
        if (!count)
            count = keep_playable(s, cells, moves_with_threat(pos, waiter, THREAT_FIVE, cells));
    }
    if (!count)
        count = keep_playable(s, cells, picker_candidates(pos, cells));
    if (!count)
        count = keep_playable(s, cells, moves_with_threat(pos, waiter, THREAT_OPEN_FOUR, cells));
    if (!count && !s->job->request.allowed)
        count = keep_playable(s, cells, moves_near(pos, cells));
    if (!count && pos->plain.stones == 0) {
        cells[0] = (int16_t)cell_of_point(board_centre(&pos->plain));
        count = keep_playable(s, cells, 1);
    }
    return count ? count : every_playable(s, cells);
}

/* Keeps one of each set of moves that lead to the same position, turned or mirrored. */
static int merge_mirrors(const board *b, int16_t *cells, int count)
{
    int ways[SYMMETRIES], way_count = 0, kept = 0;
    for (int way = 0; way < SYMMETRIES; way++)
        if (symmetry_keeps(way, b))
            ways[way_count++] = way;
    bool seen[CELLS] = {0};
    for (int i = count; i-- > 0;) {
        const gmk_point at = cell_point(cells[i]);
        if (seen[cells[i]])
            cells[i] = NO_CELL;
        for (int k = 0; k < way_count; k++)
            seen[cell_of_point(symmetry_apply(ways[k], at, b->size))] = true;
    }
    for (int i = 0; i < count; i++)
        if (cells[i] != NO_CELL)
            cells[kept++] = cells[i];
    return kept;
}

static int cells_for_lines(const searcher *s, int16_t *cells)
{
    const int wanted = s->job->request.lines, count = root_cells(s, cells);
    if (wanted <= 1)
        return count;
    const int sensible = merge_mirrors(&s->pos.plain, cells, count);
    return sensible >= wanted ? sensible
                              : merge_mirrors(&s->pos.plain, cells, every_playable(s, cells));
}

void roots_raise(searcher *s, int from, int to)
{
    const root_move raised = s->roots[from];
    memmove(&s->roots[to + 1], &s->roots[to], (size_t)(from - to) * sizeof raised);
    s->roots[to] = raised;
}

void roots_list(searcher *s)
{
    picker order;
    int16_t cells[BOARD_MAX_POINTS];
    picker_start_with(&order, s, cells, cells_for_lines(s, cells));
    s->root_count = 0;
    for (int cell, surprise; (cell = picker_next(&order, s, INT_MAX, &surprise)) != NO_CELL;)
        s->roots[s->root_count++] =
            (root_move){.cell = cell, .surprise = surprise, .line = {1, {(int16_t)cell}}};
    /* The policy is not taught the wins that need no search, and may think little of one. */
    int winner;
    const int plies = moves_quick_win(&s->pos, &winner);
    for (int i = 0; plies && i < s->root_count; i++) {
        if (s->roots[i].cell == winner)
            roots_raise(s, i, 0);
    }
}
