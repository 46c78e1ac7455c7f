/* A search for several lines. */
#include "support/check.h"

#include "base/util.h"
#include "core/symmetry.h"
#include "engine/fresh.h"

static engine_line ranking[ENGINE_ALL_LINES];

static engine_answer rank(const board *b, gmk_color to_move, engine_request request)
{
    request.level = GMK_MAX_LEVEL;
    request.ranking = ranking;
    const engine_answer answer = fresh_answer(b, to_move, &request, 1);
    for (int i = 1; i < answer.ranked; i++)
        assert_true(ranking[i - 1].score >= ranking[i].score);
    return answer;
}

static engine_answer rank_after(gmk_rule rule, const char *moves, engine_request request)
{
    gmk_game *game = game_from_moves(15, rule, moves);
    const engine_answer answer = rank(game_board(game), gmk_game_to_move(game), request);
    gmk_game_free(game);
    return answer;
}

TEST(all_lines_are_every_legal_move_once_up_to_symmetry)
{
    static const struct {
        const char *moves;
        int count;
    } cases[] = {{"", 36},
                 {"h8", 35},
                 {"h8 h9 h10", 117},
                 {"h8 i9 j8", 222},
                 {"h9 a1 h7 a3 g8 a5 i8 o2", 216}}; /* h8 is forbidden */
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const engine_request request = {.lines = ENGINE_ALL_LINES, .depth = 2};
        assert_int_equal(rank_after(GMK_RENJU, cases[i].moves, request).ranked, cases[i].count);
    }
}

TEST(no_line_is_the_mirror_image_of_another)
{
    const engine_answer answer =
        rank_after(GMK_FREESTYLE, "h8 h9 h10 h7", (engine_request){.lines = 10, .depth = 6});
    assert_int_equal(answer.ranked, 10);
    assert_int_equal(answer.line_count, ENGINE_MAX_LINES);
    assert_true(point_equal(answer.move, ranking[0].moves[0]));
    for (int i = 0; i < answer.ranked; i++) {
        const gmk_point mirror = symmetry_apply(SYMMETRY_FLIP_X, ranking[i].moves[0], 15);
        for (int k = 0; k < i; k++)
            assert_false(point_equal(ranking[k].moves[0], mirror) ||
                         point_equal(ranking[k].moves[0], ranking[i].moves[0]));
    }
}

TEST(losing_moves_make_up_the_number_and_do_not_end_the_search)
{
    const engine_answer answer =
        rank_after(GMK_FREESTYLE, "h8 g8 i8 h9 j8 i7 k8", (engine_request){.lines = 3, .depth = 8});
    assert_point(ranking[0].moves[0], "l8");
    assert_int_equal(ranking[1].score, -SCORE_WIN + 2);
    assert_int_equal(ranking[2].score, -SCORE_WIN + 2);
    assert_false(score_is_decided(ranking[0].score));
    assert_int_equal(answer.depth, 8);
}

TEST(wherever_a_search_is_cut_its_lines_are_in_order)
{
    for (uint64_t nodes = 500; nodes < 40000; nodes += nodes / 3) {
        const engine_request request = {.lines = 7, .nodes = nodes};
        assert_int_equal(rank_after(GMK_FREESTYLE, "h8 i9 j8 g7", request).ranked, 7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_lines_are_every_legal_move_once_up_to_symmetry),
        cmocka_unit_test(no_line_is_the_mirror_image_of_another),
        cmocka_unit_test(losing_moves_make_up_the_number_and_do_not_end_the_search),
        cmocka_unit_test(wherever_a_search_is_cut_its_lines_are_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
