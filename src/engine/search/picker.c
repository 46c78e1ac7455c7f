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

static inline int32_t key_of(const searcher *s, int cell, int policy)
{
    const gmk_color mover = position_to_move(&s->pos);
    const int counter = s->counter_move[mover][s->pos.totals.recent[0]];
    const int rank = policy + s->history[mover][cell] / HISTORY_GRAIN +
                     (cell == counter ? COUNTER_MOVE_BONUS : 0);
    return rank * CELLS + cell;
}

void picker_rank(picker *p, searcher *s, int count, int depth)
{
    p->bar = evaluator_policy(&s->evaluator, &s->pos, p->cells, count, p->policies) -
             min_int(LOOK_BASE + LOOK_SLOPE * depth / PLY, LOOK_MARGIN);
    int16_t cells[BOARD_MAX_POINTS];
    int listed = 0;
    for (int i = 0; i < count; i++) {
        cells[listed] = p->cells[i];
        p->keys[listed] = p->policies[i];
        listed += p->policies[i] >= p->bar;
    }
    evaluator_look(&s->evaluator, &s->pos, cells, listed, p->keys);
    int best = INT_MIN;
    for (int i = 0; i < listed; i++) {
        p->keys[i] = key_of(s, cells[i], p->keys[i]);
        best = max_int(best, rank_of(p->keys[i]));
    }
    /* The softmax's denominator over the listed moves, each share rounded to a power of two. */
    unsigned shares = 0;
    for (int i = 0; i < listed; i++) {
        const unsigned halvings = (unsigned)(best - rank_of(p->keys[i]) + DOUBLING / 2) / DOUBLING;
        shares += 1U << SHARE_BITS >> (halvings < 31 ? halvings : 31);
    }
    p->count = listed;
    p->unlisted = listed < count ? count : 0;
    p->total = count ? best + (picker_log2(shares) - 16 * SHARE_BITS) * DOUBLING / 16 : 0;
}

/* The place of the highest key, which is 0 if there is none. */
static int find_best(const picker *p, int32_t *key)
{
    int at = 0;
    *key = INT32_MIN;
    for (int i = 0; i < p->count; i++) {
        at = p->keys[i] > *key ? i : at;
        *key = max_int(*key, p->keys[i]);
    }
    return at;
}

int picker_next(picker *p, const searcher *s, int widest, int *surprise)
{
    int32_t key;
    int at = find_best(p, &key);
    if (p->unlisted && rank_of(key) < p->bar && p->total - p->bar < widest) {
        for (int i = 0; i < p->unlisted; i++) {
            if (p->policies[i] < p->bar)
                p->keys[p->count++] = key_of(s, p->cells[i], p->policies[i]);
        }
        p->unlisted = 0;
        at = find_best(p, &key);
    }
    *surprise = p->total - rank_of(key);
    if (p->count == 0 || *surprise > widest)
        return NO_CELL;
    p->keys[at] = p->keys[--p->count];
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
