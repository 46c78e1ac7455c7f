#include "engine/proofs.h"

#include <stdlib.h>

int rounds(int usual)
{
    const char *times = getenv("SOLVER_ROUNDS");
    return usual * (times ? (int)strtol(times, NULL, 10) : 1);
}

bool makes_five(const board *b, gmk_point at, gmk_color color)
{
    return !point_is_pass(at) && judge_point(b, at, color).verdict == LINE_WINS;
}

board after(const board *b, gmk_point at, gmk_color color)
{
    board next = *b;
    if (!point_is_pass(at))
        board_set(&next, at, color);
    return next;
}

void assert_line_holds(const board *start, gmk_color color, const solver_answer *answer)
{
    const gmk_color winner = answer->outcome == SOLVER_WIN ? color : color_other(color);
    board b = *start;
    int moves = answer->by_foul;
    for (int i = 0; i < answer->length; i++, color = color_other(color)) {
        const bool is_five = i == answer->length - 1 && !answer->by_foul;
        assert_ok(judge_legal(&b, answer->line[i], color));
        assert_int_equal(makes_five(&b, answer->line[i], color), is_five);
        assert_true(!is_five || color == winner);
        b = after(&b, answer->line[i], color);
        moves += color == winner;
    }
    assert_in_range(moves, 1, answer->moves);
    if (answer->by_foul) {
        assert_true(winner == GMK_WHITE && color == GMK_BLACK);
        assert_true(makes_five(&b, answer->foul, GMK_WHITE));
        assert_int_equal(judge_legal(&b, answer->foul, GMK_BLACK), GMK_ERR_FORBIDDEN);
    }
}

static bool has_five_point(const board *b)
{
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && (makes_five(b, at, GMK_BLACK) || makes_five(b, at, GMK_WHITE)))
            return true;
    }
    return false;
}

board crowded_board(int size, gmk_rule rule, int stones, int black, rng *random)
{
    board b;
    board_init(&b, size, rule);
    for (int tries = 0; b.stones < stones && tries < 4 * stones; tries++) {
        const gmk_point at = board_point(&b, rng_below(random, size * size));
        if (!board_is_free(&b, at))
            continue;
        const board next = after(&b, at, rng_below(random, 8) < black ? GMK_BLACK : GMK_WHITE);
        if (!has_five_point(&next))
            b = next;
    }
    return b;
}
