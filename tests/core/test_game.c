#include "base/util.h"
#include "support/check.h"

TEST(points_read_in_any_case_and_fail_by_cause)
{
    gmk_point at;
    assert_ok(gmk_point_parse("I10", 15, &at));
    assert_true(at.x == 8 && at.y == 9);
    assert_point(at, "i10");
    assert_int_equal(gmk_point_parse("p1", 15, &at), GMK_ERR_OFF_BOARD);
    assert_int_equal(gmk_point_parse("a0", 15, &at), GMK_ERR_OFF_BOARD);
    assert_int_equal(gmk_point_parse("", 15, &at), GMK_ERR_FORMAT);
    assert_int_equal(gmk_point_parse("h-8", 15, &at), GMK_ERR_FORMAT);
    assert_int_equal(gmk_point_parse("h8x", 15, &at), GMK_ERR_FORMAT);
}

TEST(sizes_and_rules_out_of_range_are_refused)
{
    gmk_game *game;
    assert_int_equal(gmk_game_new(4, GMK_FREESTYLE, &game), GMK_ERR_ARGUMENT);
    assert_int_equal(gmk_game_new(23, GMK_FREESTYLE, &game), GMK_ERR_ARGUMENT);
    assert_int_equal(gmk_game_new(15, (gmk_rule)2, &game), GMK_ERR_ARGUMENT);
}

TEST(the_first_five_ends_the_game)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_int_equal(gmk_game_result(game), GMK_BLACK_WINS);
    assert_int_equal(gmk_game_play(game, point_named("e2")), GMK_ERR_GAME_OVER);
    assert_point(game_line(game).from, "a1");
    assert_ok(gmk_game_undo(game));
    assert_int_equal(gmk_game_result(game), GMK_OPEN);
    gmk_game_free(game);
}

TEST(a_full_board_draws)
{
    gmk_game *game = game_from_diagram(5, GMK_FREESTYLE,
                                       "X X O O X/"
                                       "O O X X O/"
                                       "X X O O X/"
                                       "O O X X O/"
                                       "X X O O ./",
                                       GMK_BLACK);
    play_moves(game, "e1");
    assert_int_equal(gmk_game_result(game), GMK_DRAW);
    gmk_game_free(game);
}

TEST(another_move_after_an_undo_makes_a_variation)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 i9 j10");
    assert_ok(gmk_game_undo(game));
    assert_ok(gmk_game_undo(game));
    play_moves(game, "g7");
    const node *fork = game_root(game)->first_child;
    assert_point(node_point(fork->first_child), "g7");
    assert_point(node_point(fork->first_child->next_sibling), "i9");
    assert_int_equal(gmk_game_redo(game), GMK_ERR_NO_MOVE);
    assert_ok(gmk_game_undo(game));
    play_moves(game, "i9");
    assert_ok(gmk_game_redo(game));
    assert_point(node_point(game_tip(game)), "j10");
    assert_point(node_point(fork->first_child), "i9");
    assert_int_equal(game_node_count(game), 5);
    gmk_game_free(game);
}

TEST(stepping_leaves_the_main_line_and_undo_shortens_it)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 i9 j10");
    assert_true(game_back(game));
    assert_int_equal(game_tip(game)->number, 3);
    game_go_to(game, game_tip(game));
    assert_ok(gmk_game_undo(game));
    assert_int_equal(game_tip(game)->number, 2);
    gmk_game_free(game);
}

TEST(two_passes_draw_under_renju_alone)
{
    gmk_game *game = game_from_moves(15, GMK_RENJU, "h8 pass i9 pass pass");
    assert_int_equal(gmk_game_result(game), GMK_DRAW);
    gmk_game_free(game);
    game = game_from_moves(15, GMK_STANDARD, "h8");
    assert_int_equal(gmk_game_play(game, POINT_PASS), GMK_ERR_NO_PASSING);
    gmk_game_free(game);
}

TEST(a_forbidden_move_is_refused_in_play_and_loses_in_a_match)
{
    gmk_game *game = game_from_moves(15, GMK_RENJU, "h8 a1 i8 a3 g9 a5 g10 a7");
    assert_int_equal(gmk_game_play(game, point_named("g8")), GMK_ERR_FORBIDDEN);
    assert_int_equal(gmk_game_move_count(game), 8);
    play_moves(game, "g8");
    assert_int_equal(gmk_game_result(game), GMK_WHITE_WINS);
    assert_int_equal(game_current(game)->ending, END_FOUL);
    gmk_game_free(game);
}

TEST(set_up_stones_come_off_when_their_node_is_left)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8");
    assert_ok(game_add_node(game));
    assert_ok(game_set_stone(game, point_named("h8"), GMK_WHITE));
    assert_ok(game_set_stone(game, point_named("a1"), GMK_BLACK));
    assert_ok(game_settle(game, GMK_EMPTY));
    assert_int_equal(gmk_game_to_move(game), GMK_BLACK);
    assert_true(game_back(game));
    assert_int_equal(gmk_game_stone(game, point_named("h8")), GMK_BLACK);
    assert_int_equal(game_board(game)->stones, 1);
    gmk_game_free(game);
}

TEST(play_then_undo_is_identity)
{
    static board seen[2 * BOARD_MAX_POINTS];
    rng random = {1};
    for (int round = 0; round < 100; round++) {
        gmk_game *game = game_from_moves(5 + round % 18, every_rule[round % 5], "");
        int count = 0;
        for (; gmk_game_result(game) == GMK_OPEN; count++) {
            seen[count] = *game_board(game);
            assert_ok(
                gmk_game_play(game, random_move(&seen[count], gmk_game_to_move(game), &random)));
        }
        const gmk_result result = gmk_game_result(game);
        for (int i = count; i-- > 0;) {
            assert_ok(gmk_game_undo(game));
            assert_memory_equal(game_board(game), &seen[i], sizeof(board));
        }
        assert_int_equal(gmk_game_undo(game), GMK_ERR_NO_MOVE);
        while (gmk_game_redo(game) == GMK_OK)
            count--;
        assert_int_equal(count, 0);
        assert_int_equal(gmk_game_result(game), result);
        gmk_game_free(game);
    }
}

TEST(a_comment_takes_text_that_is_only_part_of_a_line_of_it)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8");
    static const char *const texts[] = {"not good", "good", "not", "good", "not good\ngood"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_ok(node_add_comment(game_tip(game), texts[i]));
    assert_string_equal(node_comment(game_tip(game)), "not good\ngood\nnot");
    gmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_read_in_any_case_and_fail_by_cause),
        cmocka_unit_test(sizes_and_rules_out_of_range_are_refused),
        cmocka_unit_test(the_first_five_ends_the_game),
        cmocka_unit_test(a_full_board_draws),
        cmocka_unit_test(another_move_after_an_undo_makes_a_variation),
        cmocka_unit_test(stepping_leaves_the_main_line_and_undo_shortens_it),
        cmocka_unit_test(two_passes_draw_under_renju_alone),
        cmocka_unit_test(a_forbidden_move_is_refused_in_play_and_loses_in_a_match),
        cmocka_unit_test(set_up_stones_come_off_when_their_node_is_left),
        cmocka_unit_test(play_then_undo_is_identity),
        cmocka_unit_test(a_comment_takes_text_that_is_only_part_of_a_line_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
