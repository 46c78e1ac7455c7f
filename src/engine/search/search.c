/* Principal variation search. Moves are pruned only once one that does not lose is known, so a
 * decided score has met every defence that picker_candidates lists. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "engine/search/selective.h"

enum { NODES_PER_CHECK = 128, MAX_TRIED = 24 };

typedef struct {
    int alpha, beta, depth, ply;
    bool expect_cut;
    int excluded; /* the hash move, while asking whether it is the only good one */
} search_node;

static int search(searcher *s, search_node n);

void search_join_line(search_line *line, int cell, const search_line *rest)
{
    const int kept = min_int(rest->length, ENGINE_LINE_LENGTH - 1);
    line->cells[0] = (int16_t)cell;
    memcpy(line->cells + 1, rest->cells, (size_t)kept * sizeof *rest->cells);
    line->length = kept + 1;
}

/* The table counts a win's plies from its own position, the search from the root. */
static int shift_decided(int score, int plies)
{
    return score > SCORE_DECIDED ? score + plies : score < -SCORE_DECIDED ? score - plies : score;
}

static int reply(searcher *s, int alpha, int beta, int depth, int ply, bool expect_cut)
{
    return -search(s, (search_node){-beta, -alpha, depth, ply + 1, expect_cut, NO_CELL});
}

int search_move(searcher *s, search_try move, int alpha, int beta, int ply, bool expect_cut)
{
    const bool on_pv = beta - alpha > 1;
    const uint64_t key = position_key_after(&s->pos, move.cell);
    __builtin_prefetch(memo_value_slot(s->job->memos, key));
    if (move.depth > 0) {
        __builtin_prefetch(hash_bucket_of(s->job->hash, key));
        __builtin_prefetch(memo_shortlist_slot(s->job->memos, key));
    }
    const threat made = position_threat(&s->pos, position_to_move(&s->pos), move.cell);
    s->plies[ply].surprise = move.surprise;
    position_undo undo;
    searcher_make(s, move.cell, &undo);
    int score = alpha + 1;
    if (move.number > 1 && move.depth > 0) {
        const int less = selective_reduction(move, made, on_pv, expect_cut);
        if (less > 0) {
            score = reply(s, alpha, alpha + 1, move.depth - less, ply, true);
            if (score > alpha + DEEPER_MARGIN && ply > 0)
                move.depth += DEEPER_EXTENSION;
        }
    }
    if (score > alpha && (move.number > 1 || !on_pv))
        score = reply(s, alpha, alpha + 1, move.depth, ply, !expect_cut);
    if (score > alpha && on_pv && (move.number == 1 || score < beta))
        score = reply(s, alpha, beta, move.depth, ply, false);
    position_unmake(&s->pos, &undo);
    return score;
}

/* A forced reply costs no depth. */
static int block_five(searcher *s, search_node n)
{
    int16_t blocks[MOVES_MAX_BLOCKS];
    const int count = moves_stopping_five(&s->pos, blocks);
    int best = -SCORE_WIN + n.ply + 2;
    s->plies[n.ply].value = n.ply >= 2 ? s->plies[n.ply - 2].value : 0;
    for (int i = 0; i < count && best < n.beta; i++) {
        const search_try move = {.cell = blocks[i], .number = 1, .depth = n.depth};
        const int score = search_move(s, move, max_int(n.alpha, best), n.beta, n.ply, n.expect_cut);
        if (score > best) {
            best = score;
            search_join_line(&s->lines[n.ply], blocks[i], &s->lines[n.ply + 1]);
        }
    }
    return best;
}

/* How much further to search a hash move that is much better than all others. If another beats beta
 * too, its score is left in `cut`. */
static int singular_extension(searcher *s, search_node n, hash_entry known, int *cut)
{
    if (n.depth < SINGULAR_DEPTH || !(known.bound & BOUND_LOWER) || score_is_decided(known.score) ||
        known.depth < n.depth - 3 * PLY)
        return 0;
    const int bar = known.score - SINGULAR_SLOPE * n.depth / PLY;
    const int others =
        search(s, (search_node){bar - 1, bar, n.depth / 2, n.ply, n.expect_cut, known.cell});
    if (others >= bar && bar >= n.beta && n.beta - n.alpha == 1)
        *cut = bar;
    return others >= bar ? 0 : SINGULAR_EXTENSION;
}

/* Whether the mover's value is higher than on their last turn. */
static bool is_rising(const searcher *s, int ply)
{
    return ply >= 2 && s->plies[ply].value > s->plies[ply - 2].value;
}

/* The next move's cell, unless it is too late or too unlikely to be searched. */
static int pick(picker *rest, searcher *s, search_node n, int lead, search_try *move)
{
    if (selective_is_too_late(move->number, n.depth))
        return NO_CELL;
    const int most = selective_most_surprise(move->number, n.depth, lead, n.beta - n.alpha > 1,
                                             is_rising(s, n.ply));
    return picker_next(rest, s, most, &move->surprise);
}

static void remember(searcher *s, int ply, hash_entry found)
{
    found.score = shift_decided(found.score, ply);
    hash_store(s->job->hash, s->pos.totals.key, found);
}

/* Whether an entry shows that `value` is wrong: a bound does so on one side only. */
static bool refutes(hash_entry entry, int value)
{
    return entry.bound & (entry.score > value ? BOUND_LOWER : BOUND_UPPER);
}

/* Keeps what the search of a node's moves found, and returns the node's score. */
static int conclude(searcher *s, search_node n, int value, int best, int best_cell)
{
    best = selective_temper(best, n.alpha, n.beta, n.depth);
    if (n.excluded)
        return best;
    const hash_bound bound = best >= n.beta ? BOUND_LOWER : best_cell ? BOUND_EXACT : BOUND_UPPER;
    const hash_entry found = {best_cell, best, max_int(n.depth, 0), bound};
    remember(s, n.ply, found);
    if (refutes(found, value) && n.depth > 0)
        correction_learn(&s->corrections, s->evaluator.kernel, &s->pos, best - value, n.depth);
    return best;
}

static int search_moves(searcher *s, search_node n, hash_entry known, int value, bool threatened)
{
    const position *pos = &s->pos;
    const gmk_color mover = position_to_move(pos);
    int depth = n.depth;
    const int hashed = position_is_empty(pos, known.cell) ? known.cell : NO_CELL;
    int cut = -SCORE_INFINITE;
    const int extension = hashed && !n.excluded ? singular_extension(s, n, known, &cut) : 0;
    if (cut >= n.beta)
        return cut;
    s->lines[n.ply].length = 0;

    picker rest;
    int16_t tried[MAX_TRIED];
    int best = -SCORE_INFINITE, best_cell = NO_CELL, alpha = n.alpha, count = 0;
    /* The hash move comes first. It often cuts off, and the others are then never ranked. */
    for (int step = hashed && !n.excluded ? 0 : 1;; step++) {
        const int lead = selective_lead(value, alpha);
        search_try move = {.cell = hashed, .number = count + 1};
        if (step == 1)
            picker_start(&rest, s, n.ply);
        if (step > 0) {
            move.cell = best > -SCORE_DECIDED ? pick(&rest, s, n, lead, &move)
                                              : picker_next(&rest, s, INT_MAX, &move.surprise);
            if (move.cell == NO_CELL)
                break;
        }
        if ((step > 0 && move.cell == hashed) || moves_is_forbidden(pos, mover, move.cell))
            continue;
        move.depth = depth - selective_cost(position_threat(pos, mover, move.cell), threatened) +
                     (step == 0 ? extension : 0);
        move.promise = REDUCE_LESS_AHEAD * lead / 100 + (threatened ? REDUCE_LESS_DEFENCE : 0);
        const int score = search_move(s, move, alpha, n.beta, n.ply, n.expect_cut);
        if (s->stopped)
            return 0;
        best = max_int(best, score);
        if (score > alpha) {
            alpha = score;
            if (!best_cell && depth > 3 * PLY)
                depth -= REDUCE_AFTER_RISE;
            best_cell = move.cell;
            if (n.beta - n.alpha > 1)
                search_join_line(&s->lines[n.ply], move.cell, &s->lines[n.ply + 1]);
        }
        if (score >= n.beta) {
            picker_learn(s, move.cell, tried, min_int(count, MAX_TRIED), n.depth);
            break;
        }
        if (count < MAX_TRIED)
            tried[count] = (int16_t)move.cell;
        count++;
    }
    if (best == -SCORE_INFINITE) {
        const bool loses =
            threatened || (s->job->request.no_pass && position_has_fouls(pos, mover));
        return n.excluded ? n.alpha : loses ? -SCORE_WIN + n.ply + 4 : 0;
    }
    return conclude(s, n, value, best, best_cell);
}

static bool settles(hash_entry known, search_node n)
{
    const bool high = known.score >= n.beta;
    if (!(known.bound & (high ? BOUND_LOWER : BOUND_UPPER)))
        return false;
    return known.depth >= n.depth || (high ? known.score : -known.score) > SCORE_DECIDED;
}

static int search(searcher *s, search_node n)
{
    const position *pos = &s->pos;
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    const bool on_pv = n.beta - n.alpha > 1;
    s->lines[n.ply].length = 0;

    /* 1. Limits. */
    if (s->nodes - s->nodes_shared >= NODES_PER_CHECK)
        deepen_check_limits(s);
    if (s->stopped || position_is_full(pos))
        return 0;
    if (n.ply >= MAX_PLY)
        return leaf_evaluate(s, n.ply);

    /* 2. Forced replies, and wins that need no search. */
    if (position_count(pos, waiter, THREAT_FIVE) && !position_count(pos, mover, THREAT_FIVE))
        return block_five(s, n);
    int winner;
    const int plies = moves_quick_win(pos, &winner);
    if (plies) {
        s->lines[n.ply].length = 1;
        s->lines[n.ply].cells[0] = (int16_t)winner;
        return SCORE_WIN - n.ply - plies;
    }
    if (n.alpha >= SCORE_WIN - n.ply - 3)
        return n.alpha;
    if (n.beta <= -SCORE_WIN + n.ply + 4)
        return n.beta;

    /* 3. The leaves. */
    const bool threatened = position_count(pos, waiter, THREAT_OPEN_FOUR);
    if (n.depth <= (threatened ? -THREAT_OVERRUN : 0)) {
        const int value = leaf_evaluate(s, n.ply);
        const int win = value < n.beta ? leaf_fours_once(s, n.ply, &winner) : 0;
        return win ? win : value;
    }

    /* 4. The hash table. */
    hash_entry known = hash_probe(s->job->hash, pos->totals.key);
    known.score = shift_decided(known.score, -n.ply);
    if (!on_pv && !n.excluded && settles(known, n))
        return known.score;
    const int value = s->plies[n.ply].value = leaf_evaluate(s, n.ply);

    /* 5. Reverse futility pruning: the evaluation is so far above beta that no move is searched. */
    const int depth = max_int(n.depth, 0);
    const bool may_prune = !on_pv && !n.excluded && !score_is_decided(n.beta);
    const int eval = !score_is_decided(known.score) && refutes(known, value) ? known.score : value;
    const int margin = selective_futility(pos, depth, threatened);
    if (may_prune && eval - margin >= n.beta && known.score > -SCORE_DECIDED)
        return eval - margin * FUTILITY_TEMPER / 64;

    /* 6. Continuous fours, once for each position; and razoring, if they were the only hope. */
    const int win = known.bound == BOUND_NONE ? leaf_fours_once(s, n.ply, &winner) : 0;
    if (win) {
        known = (hash_entry){winner, win, depth, BOUND_LOWER};
        remember(s, n.ply, known);
        if (!on_pv && win >= n.beta)
            return win;
    }
    if (may_prune && eval + RAZOR_BASE + RAZOR_SLOPE * depth / PLY <= n.alpha)
        return eval;

    /* 7. A node that is well ahead, or has no fresh move to start with, is seldom important. */
    if (may_prune && eval > n.beta && !threatened && known.score > -SCORE_DECIDED) {
        n.depth -= min_int(REDUCE_WHEN_AHEAD * (eval - n.beta) / 100, n.depth / 2);
        if (settles(known, n))
            return known.score;
    }
    if (!known.cell && n.depth >= NO_HASH_MOVE_DEPTH)
        n.depth -= NO_HASH_MOVE_COST;
    else if (known.cell && known.depth + STALE_DEPTH < n.depth)
        n.depth -= STALE_MOVE_COST;
    n.depth = min_int(n.depth, HASH_MAX_DEPTH);
    return search_moves(s, n, known, value, threatened);
}
