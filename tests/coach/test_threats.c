#include "support/check.h"

#include "coach/threats.h"

static void assert_only_row(const board *b, gmk_color color, row_kind kind, const char *from,
                            const char *to)
{
    threat_list list;
    threats_find(b, color, &list);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.rows[0].kind, kind);
    assert_point(list.rows[0].from, from);
    assert_point(list.rows[0].to, to);
}

static int row_count(gmk_rule rule, gmk_color color, const char *diagram)
{
    const board b = board_from_diagram(15, rule, diagram);
    threat_list list;
    threats_find(&b, color, &list);
    return list.count;
}

static move_facts facts_of(gmk_rule rule, const char *diagram, gmk_color color, const char *move)
{
    const board b = board_from_diagram(15, rule, diagram);
    move_facts facts;
    threats_of_move(&b, color, point_named(move), &facts);
    return facts;
}

TEST(gapped_rows_are_threats)
{
    board b = board_from_diagram(15, GMK_FREESTYLE, ". X X . X .");
    assert_only_row(&b, GMK_BLACK, ROW_THREE, "b1", "e1");
    b = board_from_diagram(15, GMK_FREESTYLE, ". O O O . O .");
    assert_only_row(&b, GMK_WHITE, ROW_FOUR, "b1", "f1");
    b = board_from_diagram(15, GMK_FREESTYLE, ". X X X X . X");
    assert_only_row(&b, GMK_BLACK, ROW_OPEN_FOUR, "b1", "e1");
}

TEST(a_row_that_cannot_win_under_the_rule_is_no_threat)
{
    assert_int_equal(row_count(GMK_FREESTYLE, GMK_BLACK, "O . X X X . O"), 0);
    assert_int_equal(row_count(GMK_FREESTYLE, GMK_BLACK, "O X X X . X X"), 1);
    assert_int_equal(row_count(GMK_STANDARD, GMK_BLACK, "O X X X . X X"), 0);
    assert_int_equal(row_count(GMK_RENJU, GMK_WHITE, "X O O O . O O"), 1);
    assert_int_equal(row_count(GMK_CARO, GMK_BLACK, "O X X X X . O"), 0);
    const board b = board_from_diagram(15, GMK_CARO, ". . X X X X . O");
    assert_only_row(&b, GMK_BLACK, ROW_FOUR, "c1", "f1");
}

TEST(a_three_whose_opening_point_is_forbidden_is_no_threat)
{
    const char *diagram = ". . . O . ./"
                          ". . . X . ./"
                          ". . . X . ./"
                          ". . . X . ./"
                          ". X X . X ./"
                          ". . . . . .";
    assert_int_equal(row_count(GMK_FREESTYLE, GMK_BLACK, diagram), 1);
    assert_int_equal(row_count(GMK_RENJU, GMK_BLACK, diagram), 0);
}

TEST(a_move_is_named_for_all_that_it_makes)
{
    const char *diagram = ". . . . . ./"
                          ". . . . X ./"
                          ". . . . X ./"
                          "O X X X . ./"
                          ". . . . . ./"
                          ". . . . . .";
    assert_int_equal(facts_of(GMK_RENJU, diagram, GMK_BLACK, "e3").makes, GAIN_FOUR_THREE);
    assert_int_equal(facts_of(GMK_RENJU, diagram, GMK_WHITE, "e3").denies, GAIN_FOUR_THREE);
    assert_int_equal(facts_of(GMK_FREESTYLE, "X . X . X . X", GMK_BLACK, "d1").makes,
                     GAIN_DOUBLE_FOUR);
    assert_int_equal(facts_of(GMK_RENJU, "X . X . X . X", GMK_WHITE, "d1").denies, GAIN_NOTHING);
}

TEST(a_four_that_black_may_not_block_is_a_trap)
{
    const char *diagram = ". . . X . . ./"
                          ". . . O . . ./"
                          ". . . O . . ./"
                          ". . . O . . ./"
                          ". . . . . . ./"
                          "X X X . X X .";
    assert_int_equal(facts_of(GMK_RENJU, diagram, GMK_WHITE, "d2").makes, GAIN_FOUL_TRAP);
    assert_int_equal(facts_of(GMK_STANDARD, diagram, GMK_WHITE, "d2").makes, GAIN_FOUR);
}

TEST(half_a_block_is_not_called_a_block)
{
    assert_true(facts_of(GMK_FREESTYLE, ". . X X X . .", GMK_WHITE, "b1").blocks);
    assert_false(facts_of(GMK_FREESTYLE, ". . X X X . .", GMK_WHITE, "a1").blocks);
    const move_facts facts = facts_of(GMK_FREESTYLE, ". X X X X .", GMK_WHITE, "a1");
    assert_false(facts.blocks);
    assert_point(facts.five_left, "f1");
    assert_true(facts_of(GMK_CARO, "O X X X X . .", GMK_WHITE, "g1").blocks);
}

static bool can_make_five(const board *b, gmk_color color)
{
    for (int i = 0; i < b->size * b->size; i++)
        if (board_is_free(b, board_point(b, i)) &&
            judge_point(b, board_point(b, i), color).verdict == LINE_WINS)
            return true;
    return false;
}

static void assert_no_stone_stops_five(board b, gmk_color color)
{
    for (int i = 0; i < b.size * b.size; i++) {
        const gmk_point at = board_point(&b, i);
        if (!board_is_free(&b, at))
            continue;
        board_set(&b, at, color_other(color));
        assert_true(can_make_five(&b, color));
        board_set(&b, at, GMK_EMPTY);
    }
}

static int check_rows(const board *b, gmk_color color)
{
    threat_list list;
    threats_find(b, color, &list);
    assert_int_equal(list.count && list.rows[0].kind != ROW_THREE, can_make_five(b, color));
    for (const threat_row *row = list.rows; row < list.rows + list.count; row++) {
        assert_int_equal(board_at(b, row->from), color);
        assert_int_equal(board_at(b, row->to), color);
        if (row->kind == ROW_OPEN_FOUR)
            assert_no_stone_stops_five(*b, color);
        for (int i = 0; i < row->point_count; i++) {
            assert_ok(judge_legal(b, row->points[i], color));
            assert_int_equal(judge_point(b, row->points[i], color).verdict == LINE_WINS,
                             row->kind != ROW_THREE);
            board next = *b;
            board_set(&next, row->points[i], color);
            if (row->kind == ROW_THREE)
                assert_no_stone_stops_five(next, color);
        }
    }
    return list.count;
}

TEST(every_fact_holds_before_the_judge_in_random_games)
{
    rng random = {5};
    int rows = 0, blocks = 0;
    for (int round = 0; round < 60; round++) {
        board b;
        board_init(&b, 9, every_rule[round % 5]);
        for (gmk_color color = GMK_BLACK;; color = color_other(color)) {
            const gmk_point at = random_move(&b, color, &random);
            if (point_is_pass(at))
                break;
            move_facts facts;
            threats_of_move(&b, color, at, &facts);
            const bool won = judge_point(&b, at, color).verdict == LINE_WINS;
            assert_int_equal(facts.makes == GAIN_FIVE, won);
            if (won)
                break;
            board_set(&b, at, color);
            assert_int_equal(!point_is_pass(facts.five_left),
                             can_make_five(&b, color_other(color)));
            if (facts.makes >= GAIN_FOUR && facts.makes != GAIN_DOUBLE_THREE)
                assert_true(can_make_five(&b, color));
            blocks += facts.blocks;
            rows += check_rows(&b, color);
        }
    }
    assert_true(rows > 500 && blocks > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gapped_rows_are_threats),
        cmocka_unit_test(a_row_that_cannot_win_under_the_rule_is_no_threat),
        cmocka_unit_test(a_three_whose_opening_point_is_forbidden_is_no_threat),
        cmocka_unit_test(a_move_is_named_for_all_that_it_makes),
        cmocka_unit_test(a_four_that_black_may_not_block_is_a_trap),
        cmocka_unit_test(half_a_block_is_not_called_a_block),
        cmocka_unit_test(every_fact_holds_before_the_judge_in_random_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
