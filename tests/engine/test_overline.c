/* Renju where Black may not pass. */
#include "support/check.h"

#include "engine/fresh.h"
#include "engine/search/overline.h"

static engine_answer think(const board *b, gmk_color to_move, engine_request request)
{
    request.level = GMK_MAX_LEVEL;
    return fresh_answer(b, to_move, &request, 1);
}

static int value_of(const board *b, gmk_color to_move)
{
    position pos;
    position_init(&pos, b, to_move);
    return overline_value(&pos);
}

TEST(black_keeps_a_legal_move_in_hand_where_there_is_no_pass)
{
    /* After c7 or d7 the other is an overline, and White leaves it to the last. */
    const board b = board_from_diagram(7, GMK_RENJU,
                                       "X X . . X X X /"
                                       "O O X X O O O /"
                                       "X X O O X X O /"
                                       "O O X X O O X /"
                                       "X X O O X X O /"
                                       "O O X X O O X /"
                                       "X O O O X O . /");
    engine_answer answer = think(&b, GMK_BLACK, (engine_request){.lines = 3, .depth = 6});
    assert_false(score_is_decided(answer.lines[2].score));
    answer = think(&b, GMK_BLACK, (engine_request){.lines = 3, .depth = 6, .no_pass = true});
    assert_point(answer.move, "g1");
    assert_true(answer.lines[1].score < -SCORE_DECIDED);
    /* Even where the end is out of sight. */
    assert_point(think(&b, GMK_BLACK, (engine_request){.depth = 1, .no_pass = true}).move, "g1");
}

TEST(an_overline_point_counts_against_black_once_the_board_fills)
{
    board b = board_from_diagram(7, GMK_RENJU, "X X X . X X .");
    assert_int_equal(value_of(&b, GMK_BLACK), 0);
    int before = 0;
    for (int x = 0; x < 3; x++) {
        board_set(&b, (gmk_point){3 * x, 2}, GMK_WHITE);
        board_set(&b, (gmk_point){3 * x, 3}, GMK_WHITE);
        assert_true(value_of(&b, GMK_WHITE) > before);
        before = value_of(&b, GMK_WHITE);
        assert_int_equal(value_of(&b, GMK_BLACK), -before);
    }
}

TEST(a_double_four_is_not_forbidden_for_good)
{
    const board b = board_from_diagram(7, GMK_RENJU,
                                       "X X X . . O . /"
                                       ". . . X . . . /"
                                       ". . . X . . . /"
                                       ". . . X . . . /"
                                       ". . . . . . . /"
                                       ". . . O . . O");
    assert_int_equal(value_of(&b, GMK_BLACK), 0);
}

TEST(black_forestalls_a_four_whose_block_makes_an_overline_point)
{
    /* White's c6 would force c7, and then d7 is an overline. */
    const board b = board_from_diagram(7, GMK_RENJU,
                                       "X X . . X X O /"
                                       "O O . X O O X /"
                                       "X X O O X . O /"
                                       "O . O X O X . /"
                                       "X X O O X . O /"
                                       ". O X X O O X /"
                                       "X . O . X O .");
    assert_true(value_of(&b, GMK_WHITE) > 0);
    assert_int_equal(value_of(&b, GMK_BLACK), 0);
    const engine_request glance = {.depth = 1, .no_pass = true};
    assert_point(think(&b, GMK_WHITE, glance).move, "c6");
    assert_point(think(&b, GMK_BLACK, glance).move, "c6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(black_keeps_a_legal_move_in_hand_where_there_is_no_pass),
        cmocka_unit_test(an_overline_point_counts_against_black_once_the_board_fills),
        cmocka_unit_test(a_double_four_is_not_forbidden_for_good),
        cmocka_unit_test(black_forestalls_a_four_whose_block_makes_an_overline_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
