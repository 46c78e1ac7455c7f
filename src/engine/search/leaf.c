/* Where the tree ends: the evaluation, and a quick look for continuous fours. It leaves out
 * unpromising fours, so it may miss a win, but a win it finds is real. */
#include <stdlib.h>

#include "base/util.h"
#include "engine/search/overline.h"
#include "engine/search/searcher.h"

static int network_value(searcher *s, search_ply *here)
{
    here->evaluated = !memo_find_value(s->job->memos, s->pos.totals.key, &here->raw);
    if (here->evaluated) {
        here->raw = (memo_value){.value = evaluator_value(&s->evaluator, &s->pos, &here->made)};
        memo_keep_value(s->job->memos, s->pos.totals.key, here->raw);
    }
    return here->raw.value;
}

/* The tree is full of bad moves, so the turn is worth more there than in the network's games. And
 * when the policy doubted the mover's own last move, it is right more often than the value knows.
 */
static int value_of_turn(const searcher *s, int ply)
{
    const gmk_color waiter = color_other(position_to_move(&s->pos));
    const int surprise =
        ply >= 2 ? clamp_int(s->plies[ply - 2].surprise, 0, 400) : MODEL_POLICY_UNIT;
    return (position_count(&s->pos, waiter, THREAT_OPEN_FOUR) ? TURN_BONUS_UNDER_THREAT
                                                              : TURN_BONUS) -
           SURPRISE_PENALTY * surprise / MODEL_POLICY_UNIT;
}

int leaf_evaluate(searcher *s, int ply)
{
    const position *pos = &s->pos;
    const int dice = (int)((pos->totals.key ^ s->job->salt) * 0x9e3779b97f4a7c15U >> 56) - 128;
    const bool must_fill = s->job->request.no_pass && position_has_fouls(pos, GMK_BLACK);
    return correction_of(&s->corrections, s->evaluator.kernel, pos) +
           network_value(s, &s->plies[ply]) + value_of_turn(s, ply) +
           dice * s->job->style->noise / 128 + (must_fill ? overline_value(pos) : 0);
}

const evaluation *leaf_evaluation(searcher *s, int ply)
{
    search_ply *here = &s->plies[ply];
    if (!here->evaluated)
        evaluator_value(&s->evaluator, &s->pos, &here->made);
    here->evaluated = true;
    return &here->made;
}

static bool in_line(int a, int b)
{
    const int dx = abs(a % GRID - b % GRID), dy = abs(a / GRID - b / GRID);
    return max_int(dx, dy) <= 4 && (dx == 0 || dy == 0 || dx == dy);
}

static int attack(searcher *s, int ply, int left, int last, int *first);
static int try_four(searcher *s, int cell, int ply, int left);

/* The attacker's score after a block, which may itself have made a four. */
static int after_block(searcher *s, int ply, int left, int last)
{
    const position *pos = &s->pos;
    const gmk_color mover = position_to_move(pos);
    if (position_count(pos, color_other(mover), THREAT_FIVE)) {
        int16_t blocks[MOVES_MAX_BLOCKS];
        const bool goes_on = left > 0 && moves_stopping_five(pos, blocks) &&
                             position_threat(pos, mover, blocks[0]) >= THREAT_FOUR;
        return goes_on ? try_four(s, blocks[0], ply, left) : 0;
    }
    int cell;
    const int plies = moves_quick_win(pos, &cell);
    return plies ? SCORE_WIN - ply - plies : attack(s, ply, left, last, &cell);
}

static int try_four(searcher *s, int cell, int ply, int left)
{
    position_undo four, block;
    int16_t blocks[MOVES_MAX_BLOCKS];
    searcher_make(s, cell, &four);
    int score = SCORE_WIN - ply - 3;
    for (int i = moves_stopping_five(&s->pos, blocks); score && i-- > 0;) {
        searcher_make(s, blocks[i], &block);
        score = min_int(score, after_block(s, ply + 2, left - 1, cell));
        position_unmake(&s->pos, &block);
    }
    position_unmake(&s->pos, &four);
    return score;
}

static bool block_may_be_forbidden(const position *pos, int cell)
{
    const threat kind = position_threat(pos, GMK_BLACK, moves_five_point(pos, GMK_WHITE, cell));
    return kind == THREAT_FOUL || kind == THREAT_DOUBLE_THREE;
}

/* Whether the four at `cell` leaves a three, open or closed, for the next four to come from. */
static bool leaves_three(const position *pos, gmk_color color, int cell)
{
    return (shapes_in_code[position_code(pos, color, cell)] >> 8 & 15) >= SHAPE_CLOSED_THREE;
}

/* Whether the four at `cell` could help one at another of `cells`. */
static bool has_partner(const int16_t *cells, int count, int cell)
{
    int partners = 0;
    for (int i = 0; i < count; i++)
        partners += in_line(cell, cells[i]);
    return partners > 2; /* itself, and the other end of its own four */
}

static int attack(searcher *s, int ply, int left, int last, int *first)
{
    const position *pos = &s->pos;
    const gmk_color mover = position_to_move(pos);
    if (left <= 0 || !moves_can_make_four(pos, mover))
        return 0;
    const bool traps = position_has_fouls(pos, color_other(mover));
    int16_t cells[BOARD_MAX_POINTS];
    const int count = moves_with_threat(pos, mover, THREAT_FOUR, cells);
    for (int i = 0; i < count; i++) {
        const int cell = cells[i];
        if (last != NO_CELL && !in_line(cell, last))
            continue;
        const bool promising =
            leaves_three(pos, mover, cell) ||
            (position_threat(pos, mover, cell) > THREAT_FOUR && has_partner(cells, count, cell)) ||
            (traps && block_may_be_forbidden(pos, cell));
        const int score = promising ? try_four(s, cell, ply, left) : 0;
        if (score) {
            *first = cell;
            return score;
        }
        /* A crowded board can hold more sequences of fours than there is time for. */
        if (s->nodes - s->nodes_shared > 4096)
            deepen_check_limits(s);
        if (s->stopped)
            break;
    }
    return 0;
}

int leaf_fours(searcher *s, int ply, int *first)
{
    return attack(s, ply, s->job->style->fours, NO_CELL, first);
}

int leaf_fours_once(searcher *s, int ply, int *first)
{
    const memo_value raw = s->plies[ply].raw;
    if (raw.no_fours)
        return 0;
    const int win = leaf_fours(s, ply, first);
    if (!win && !s->stopped && s->job->style->fours == LEAF_FOURS)
        memo_keep_value(s->job->memos, s->pos.totals.key, (memo_value){raw.value, true});
    return win;
}
