#include "engine/search/picker.h"

#include <limits.h>
#include <stdlib.h>

#include "base/util.h"

/* The policy that doubles a move's probability: MODEL_POLICY_UNIT * ln 2. */
enum { DOUBLING = 44, SHARE_BITS = 20, BAR_STEP = 16 };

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
    const int16_t *recent = s->pos.totals.recent;
    const int rank = policy + s->history[mover][cell] / HISTORY_GRAIN +
                     s->point_history[position_point_key(&s->pos, cell)] / POINT_HISTORY_GRAIN +
                     (cell == s->replies[mover][0][recent[0]] ? COUNTER_MOVE_BONUS : 0) +
                     (cell == s->replies[mover][1][recent[1]] ? FOLLOW_UP_BONUS : 0);
    return rank * CELLS + cell;
}

/* The policies of `cells`, counted from the best. */
static void find_policies(searcher *s, int ply, const int16_t *cells, int count, int32_t *policies)
{
    const int best =
        evaluator_policy(&s->evaluator, &s->pos, leaf_evaluation(s, ply), cells, count, policies);
    for (int i = 0; i < count; i++)
        policies[i] -= best;
}

/* Keeps the moves whose policy is at least `bar`, and returns how many. */
static int keep_likely(int16_t *cells, int32_t *policies, int count, int bar)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const int policy = policies[kept] = policies[i];
        cells[kept] = cells[i];
        kept += policy >= bar;
    }
    return kept;
}

static void make_shortlist(searcher *s, int ply, memo_shortlist *list)
{
    int16_t cells[BOARD_MAX_POINTS];
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    const int all = picker_candidates(&s->pos, cells);
    find_policies(s, ply, cells, all, policies);
    int bar = -min_int(SHORTLIST_MARGIN, LOOK_MARGIN),
        count = keep_likely(cells, policies, all, bar);
    while (count > SHORTLIST_MOVES && bar < -BAR_STEP) {
        bar += BAR_STEP;
        count = keep_likely(cells, policies, count, bar);
    }
    count = min_int(count, SHORTLIST_MOVES);
    evaluator_look(&s->evaluator, &s->pos, leaf_evaluation(s, ply), cells, count, policies);
    list->bar = (int16_t)bar;
    list->count = (uint8_t)count;
    list->whole = count == all;
    for (int i = 0; i < count; i++) {
        list->cells[i] = cells[i];
        list->policies[i] = (int16_t)clamp_int(policies[i], INT16_MIN, INT16_MAX);
    }
}

/* The softmax's denominator over the keys, each share rounded to a power of two. */
static void find_total(picker *p)
{
    int best = INT_MIN;
    for (int i = 0; i < p->count; i++)
        best = max_int(best, rank_of(p->keys[i]));
    unsigned shares = 0;
    for (int i = 0; i < p->count; i++) {
        const unsigned halvings = (unsigned)(best - rank_of(p->keys[i]) + DOUBLING / 2) / DOUBLING;
        shares += 1U << SHARE_BITS >> (halvings < 31 ? halvings : 31);
    }
    p->total = p->count ? best + (picker_log2(shares) - 16 * SHARE_BITS) * DOUBLING / 16 : 0;
}

void picker_start(picker *p, searcher *s, int ply)
{
    const memo_shortlist *list = &p->likely;
    if (!memo_find_shortlist(s->job->memos, s->pos.totals.key, &p->likely)) {
        p->likely = (memo_shortlist){0};
        make_shortlist(s, ply, &p->likely);
        memo_keep_shortlist(s->job->memos, s->pos.totals.key, p->likely);
    }
    p->ply = ply;
    p->count = 0;
    for (int i = 0; i < list->count; i++) {
        p->keys[p->count] = key_of(s, list->cells[i], list->policies[i]);
        p->count += position_is_empty(&s->pos, list->cells[i]); /* the memo may be mistaken */
    }
    find_total(p);
}

void picker_start_with(picker *p, searcher *s, const int16_t *cells, int count)
{
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    find_policies(s, 0, cells, count, policies);
    evaluator_look_above(&s->evaluator, &s->pos, leaf_evaluation(s, 0), -LOOK_MARGIN, cells, count,
                         policies);
    for (int i = 0; i < count; i++)
        p->keys[i] = key_of(s, cells[i], policies[i]);
    p->likely.whole = true;
    p->count = count;
    find_total(p);
}

static void add_unlikely(picker *p, searcher *s)
{
    uint32_t listed[GRID] = {0};
    for (int i = 0; i < p->likely.count; i++)
        listed[p->likely.cells[i] / GRID] |= 1U << p->likely.cells[i] % GRID;
    int16_t cells[BOARD_MAX_POINTS];
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    const int count = picker_candidates(&s->pos, cells);
    find_policies(s, p->ply, cells, count, policies);
    for (int i = 0; i < count; i++) {
        if (!(listed[cells[i] / GRID] >> cells[i] % GRID & 1))
            p->keys[p->count++] = key_of(s, cells[i], policies[i]);
    }
    p->likely.whole = true;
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

int picker_next(picker *p, searcher *s, int max_surprise, int *surprise)
{
    int32_t key;
    int at = find_best(p, &key);
    if (!p->likely.whole && rank_of(key) < p->likely.bar &&
        p->total - p->likely.bar < max_surprise) {
        add_unlikely(p, s);
        at = find_best(p, &key);
    }
    *surprise = p->total - rank_of(key);
    if (p->count == 0 || *surprise > max_surprise)
        return NO_CELL;
    p->keys[at] = p->keys[--p->count];
    return key & (CELLS - 1);
}

static void nudge(int16_t *history, int bonus)
{
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / HISTORY_LIMIT);
}

/* A point's key comes up less often than its cell, so it learns faster. */
static void reward(searcher *s, int cell, int bonus)
{
    nudge(&s->history[position_to_move(&s->pos)][cell], bonus);
    nudge(&s->point_history[position_point_key(&s->pos, cell)], 2 * bonus);
}

void picker_learn(searcher *s, int best, const int16_t *tried, int count, int depth)
{
    const gmk_color mover = position_to_move(&s->pos);
    const int bonus = min_int(HISTORY_SLOPE * depth / PLY, HISTORY_LIMIT / 4);
    reward(s, best, bonus);
    for (int i = 0; i < count; i++)
        reward(s, tried[i], -bonus);
    for (int ago = 0; ago < RECENT_MOVES; ago++)
        s->replies[mover][ago][s->pos.totals.recent[ago]] = (int16_t)best;
}
