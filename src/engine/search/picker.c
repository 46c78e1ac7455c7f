#include "engine/search/picker.h"

#include <limits.h>
#include <stdlib.h>

#include "base/util.h"

/* The policy that doubles a move's probability: MODEL_POLICY_UNIT * ln 2. */
enum { DOUBLING = 44, SHARE_BITS = 20 };

int picker_candidates(const position *pos, int16_t *cells)
{
    const gmk_color mover = position_to_move(pos);
    if (!position_count(pos, color_other(mover), THREAT_OPEN_FOUR))
        return moves_near(pos, cells);
    int16_t blocks[BOARD_MAX_POINTS];
    int count = moves_with_threat(pos, mover, THREAT_FOUR, cells);
    for (int i = moves_stopping_open_four(pos, blocks); i-- > 0;) {
        if (position_threat(pos, mover, blocks[i]) < THREAT_FOUR)
            cells[count++] = blocks[i];
    }
    return count;
}

static inline int rank_of(int32_t key)
{
    return key >> 10;
}

void picker_rank(picker *p, searcher *s, const int16_t *cells, int count)
{
    const position *pos = &s->pos;
    const gmk_color mover = position_to_move(pos);
    const int counter = s->counter_move[mover][pos->totals.recent[0]];
    int best = INT_MIN;
    evaluator_policy(&s->evaluator, pos, cells, count, p->keys);
    for (int i = 0; i < count; i++) {
        const int cell = cells[i];
        const int rank = p->keys[i] + s->history[mover][cell] / HISTORY_GRAIN +
                         (cell == counter ? COUNTER_MOVE_BONUS : 0);
        p->keys[i] = rank * CELLS + cell;
        best = max_int(best, rank);
    }
    /* The softmax's denominator, each share rounded to a power of two. */
    unsigned shares = 0;
    for (int i = 0; i < count; i++) {
        const unsigned halvings = (unsigned)(best - rank_of(p->keys[i]) + DOUBLING / 2) / DOUBLING;
        shares += 1U << SHARE_BITS >> (halvings < 31 ? halvings : 31);
    }
    p->count = count;
    p->total = count ? best + (picker_log2(shares) - 16 * SHARE_BITS) * DOUBLING / 16 : 0;
}

int picker_next(picker *p, int *surprise)
{
    if (p->count == 0)
        return NO_CELL;
    int at = 0;
    int32_t key = p->keys[0];
    for (int i = 1; i < p->count; i++) {
        at = p->keys[i] > key ? i : at;
        key = max_int(key, p->keys[i]);
    }
    p->keys[at] = p->keys[--p->count];
    *surprise = p->total - rank_of(key);
    return key & (CELLS - 1);
}

static void nudge(int16_t *history, int bonus)
{
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / HISTORY_LIMIT);
}

void picker_learn(searcher *s, int best, const int16_t *tried, int count, int depth)
{
    const gmk_color mover = position_to_move(&s->pos);
    const int bonus = min_int(HISTORY_SLOPE * depth / PLY, HISTORY_LIMIT / 4);
    nudge(&s->history[mover][best], bonus);
    for (int i = 0; i < count; i++)
        nudge(&s->history[mover][tried[i]], -bonus);
    s->counter_move[mover][s->pos.totals.recent[0]] = (int16_t)best;
}
