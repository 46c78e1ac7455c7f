#include "engine/balance.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "core/judge.h"
#include "engine/allotment.h"

enum {
    MOST_STONES = 8,
    /* Each random opening gets a short search. One that scores within SEEMS_EVEN gets a long one,
       of which the nodes allow LONG_SEARCHES. A score within IS_EVEN ends the choice. */
    LONG_SEARCHES = 12,
    SEEMS_EVEN = 120,
    IS_EVEN = 20,
    /* With no more than this to choose between the colours, Swap2 hands the choice back. */
    TOO_CLOSE_TO_CALL = 25
};

/* Picks a random legal point that makes no five, near `around` if it can and else further out. */
static bool pick_random_near(const board *b, gmk_color color, gmk_point around, rng *random,
                             gmk_point *at)
{
    for (int tries = 0; tries < 40 * b->size * b->size; tries++) {
        const int reach = min_int(2 + tries / 8 + rng_below(random, 2), b->size);
        at->x = around.x + rng_below(random, 2 * reach + 1) - reach;
        at->y = around.y + rng_below(random, 2 * reach + 1) - reach;
        if (board_has(b, *at) && judge_legal(b, *at, color) == GMK_OK &&
            judge_point(b, *at, color).verdict != LINE_WINS)
            return true;
    }
    return false;
}

/* A random stone or, on an empty board, a random point away from the edge. */
static gmk_point pick_centre(const board *b, rng *random)
{
    for (int i = 0, chosen = b->stones ? rng_below(random, b->stones) : -1; chosen >= 0; i++) {
        if (board_at(b, board_point(b, i)) != GMK_EMPTY && chosen-- == 0)
            return board_point(b, i);
    }
    const int margin = b->size / 5, x = margin + rng_below(random, b->size - 2 * margin);
    return (gmk_point){x, margin + rng_below(random, b->size - 2 * margin)};
}

gmk_status opening_balance(gmk_engine *engine, const board *b, gmk_color to_move, int count,
                           const engine_request *request, gmk_point *moves)
{
    if (count < 1 || count > MOST_STONES)
        return GMK_ERR_ARGUMENT;
    allotment left = allotment_for(engine, request);
    const int64_t long_nodes = left.nodes_left / LONG_SEARCHES;
    int best = INT32_MAX;
    do {
        board trial = *b;
        gmk_point stones[MOST_STONES];
        gmk_color color = to_move;
        const gmk_point around = pick_centre(b, engine_random(engine));
        for (int i = 0; i < count; i++, color = color_other(color)) {
            if (!pick_random_near(&trial, color, around, engine_random(engine), &stones[i]))
                return best == INT32_MAX ? GMK_ERR_NO_MOVE : GMK_OK;
            board_set(&trial, stones[i], color);
        }
        int score = allotment_search(&left, &trial, color, NULL, SHORT_SEARCH_NODES).score;
        if (abs(score) < SEEMS_EVEN && long_nodes > SHORT_SEARCH_NODES)
            score = allotment_search(&left, &trial, color, NULL, long_nodes).score;
        /* A search that the clock cut short is not trusted. */
        const int imbalance =
            abs(score) + (allotment_is_spent(&left) && left.nodes_left > 0 ? SEEMS_EVEN : 0);
        if (imbalance < best) {
            best = imbalance;
            memcpy(moves, stones, (size_t)count * sizeof *moves);
        }
    } while (best > IS_EVEN && !allotment_is_spent(&left));
    return left.status;
}

gmk_status opening_choose(gmk_engine *engine, const board *b, gmk_color to_move, bool may_add_two,
                          const engine_request *request, opening_choice *choice)
{
    allotment left = allotment_for(engine, request);
    const int score = allotment_search_share(&left, b, to_move, NULL, 1).score;
    if (may_add_two && abs(score) <= TOO_CLOSE_TO_CALL)
        *choice = OPENING_ADD_TWO;
    else
        *choice = (score > 0) == (to_move == GMK_BLACK) ? OPENING_TAKE_BLACK : OPENING_TAKE_WHITE;
    return left.status;
}
