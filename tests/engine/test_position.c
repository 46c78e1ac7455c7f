/* The incremental position against the plain judge, on seeded random games. */
#include "support/check.h"

#include <string.h>

#include "engine/board/moves.h"

static void for_random_positions(int games, void (*check)(position *))
{
    rng random = {7};
    for (int round = 0; round < games; round++) {
        board b;
        board_init(&b, round % 7 == 0 ? 22 : 5 + round % 11, every_rule[round % 5]);
        position pos;
        position_init(&pos, &b, GMK_BLACK);
        for (int ply = 0; ply < 90; ply++) {
            const gmk_color mover = position_to_move(&pos);
            const gmk_point at = random_move(&pos.plain, mover, &random);
            if (point_is_pass(at) || judge_point(&pos.plain, at, mover).verdict == LINE_WINS)
                break;
            position_undo undo;
            position_make(&pos, cell_of_point(at), &undo);
            check(&pos);
        }
    }
}

static void assert_same(const position *a, const position *b)
{
    assert_true(memcmp(a->shapes, b->shapes, sizeof a->shapes) == 0);
    assert_true(memcmp(a->codes, b->codes, sizeof a->codes) == 0);
    assert_true(memcmp(a->threats, b->threats, sizeof a->threats) == 0);
    assert_true(memcmp(a->lines, b->lines, sizeof a->lines) == 0);
    assert_memory_equal(a->near, b->near, sizeof a->near);
    assert_memory_equal(a->empty, b->empty, sizeof a->empty);
    assert_memory_equal(a->totals.counts, b->totals.counts, sizeof a->totals.counts);

    assert_int_equal(a->totals.key, b->totals.key);
}

static void check_recount(position *pos)
{
    position fresh;
    position_init(&fresh, &pos->plain, position_to_move(pos));
    assert_same(pos, &fresh);
    int16_t cells[BOARD_MAX_POINTS];
    position_undo undo;
    position_make(pos, moves_near(pos, cells) ? cells[0] : NO_CELL, &undo);
    position_unmake(pos, &undo);
    assert_same(pos, &fresh);
}

TEST(making_and_unmaking_match_a_fresh_count)
{
    for_random_positions(60, check_recount);
}

static bool has_five(const board *b, gmk_color color)
{
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && judge_point(b, at, color).verdict == LINE_WINS)
            return true;
    }
    return false;
}

static void check_fives_and_fouls(position *pos)
{
    const board *b = &pos->plain;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (!board_is_free(b, at))
            continue;
        for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
            assert_int_equal(position_threat(pos, color, cell_of_point(at)) == THREAT_FIVE,
                             judge_point(b, at, color).verdict == LINE_WINS);
        assert_int_equal(moves_is_forbidden(pos, GMK_BLACK, cell_of_point(at)),
                         judge_foul(b, at) != GMK_NO_FOUL);
    }
}

TEST(fives_and_fouls_agree_with_the_judge)
{
    for_random_positions(60, check_fives_and_fouls);
}

static void check_blocks(position *pos)
{
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    if (!position_count(pos, waiter, THREAT_FIVE) || pos->plain.size > 10)
        return;
    int16_t cells[BOARD_MAX_POINTS];
    const int count = moves_stopping_five(pos, cells);
    assert_in_range(count, 0, MOVES_MAX_BLOCKS);
    for (int i = 0; i < pos->plain.size * pos->plain.size; i++) {
        board b = pos->plain;
        const gmk_point at = board_point(&b, i);
        if (judge_legal(&b, at, mover) != GMK_OK)
            continue;
        board_set(&b, at, mover);
        bool listed = false;
        for (int j = 0; j < count; j++)
            listed |= cells[j] == cell_of_point(at);
        assert_int_equal(listed, !has_five(&b, waiter));
    }
}

TEST(the_blocks_of_a_five_are_exactly_those_that_leave_none)
{
    for_random_positions(150, check_blocks);
}

/* Whether the mover wins within `plies`, trying every reply. */
static bool wins_within(position *pos, int cell, int plies)
{
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    if (plies == 1)
        return position_threat(pos, mover, cell) == THREAT_FIVE;
    position_undo undo, reply;
    position_make(pos, cell, &undo);
    bool wins = !position_count(pos, waiter, THREAT_FIVE);
    int16_t replies[BOARD_MAX_POINTS], next[BOARD_MAX_POINTS];
    for (int i = moves_near(pos, replies); wins && i-- > 0;) {
        if (moves_is_forbidden(pos, waiter, replies[i]))
            continue;
        position_make(pos, replies[i], &reply);
        wins = position_count(pos, mover, THREAT_FIVE);
        for (int j = moves_with_threat(pos, mover, THREAT_OPEN_FOUR, next); !wins && j-- > 0;)
            wins = wins_within(pos, next[j], plies - 2);
        position_unmake(pos, &reply);
    }
    position_unmake(pos, &undo);
    return wins;
}

static void check_quick_win(position *pos)
{
    int cell;
    if (position_count(pos, color_other(position_to_move(pos)), THREAT_FIVE))
        return;
    const int plies = moves_quick_win(pos, &cell);
    assert_true(plies == 0 || wins_within(pos, cell, plies));
}

TEST(a_quick_win_holds_against_every_reply)
{
    for_random_positions(100, check_quick_win);
}

static void check_five_points(position *pos)
{
    const gmk_color mover = position_to_move(pos);
    int16_t cells[BOARD_MAX_POINTS];
    for (int i = moves_with_threat(pos, mover, THREAT_FOUR, cells); i-- > 0;) {
        if (position_threat(pos, mover, cells[i]) >= THREAT_OPEN_FOUR)
            continue;
        board b = pos->plain;
        board_set(&b, cell_point(cells[i]), mover);
        const gmk_point five = cell_point(moves_five_point(pos, mover, cells[i]));
        assert_true(board_is_free(&b, five));
        assert_int_equal(judge_point(&b, five, mover).verdict, LINE_WINS);
    }
}

TEST(a_fours_five_point_is_known_before_it_is_played)
{
    for_random_positions(600, check_five_points);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(making_and_unmaking_match_a_fresh_count),
        cmocka_unit_test(fives_and_fouls_agree_with_the_judge),
        cmocka_unit_test(the_blocks_of_a_five_are_exactly_those_that_leave_none),
        cmocka_unit_test(a_quick_win_holds_against_every_reply),
        cmocka_unit_test(a_fours_five_point_is_known_before_it_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
