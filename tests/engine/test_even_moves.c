#include <stdlib.h>

#include "core/game.h"
#include "engine/even_moves.h"
#include "support/check.h"

/* Black is to move and far ahead, but not so far that a weak move cannot even the game. */
#define BLACK_LEADS "h8 j10"

static engine_line find(const char *moves, int count, int target, engine_request request)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    gmk_engine *engine;
    assert_int_equal(gmk_engine_new(1, &engine), GMK_OK);
    engine_answer answer;
    assert_int_equal(even_moves_find(engine, game_board(game), gmk_game_to_move(game), count,
                                     target, &request, &answer),
                     GMK_OK);
    gmk_engine_free(engine);
    gmk_game_free(game);
    return answer.lines[0];
}

/* Black's score after the first `count` moves of `line`, by a search of its own. */
static int score_after(const char *moves, const engine_line *line, int count)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    for (int i = 0; i < count; i++)
        assert_int_equal(gmk_game_play(game, line->moves[i]), GMK_OK);
    gmk_engine *engine;
    assert_int_equal(gmk_engine_new(1, &engine), GMK_OK);
    engine_answer answer;
    engine_think(engine, game_board(game), gmk_game_to_move(game),
                 &(engine_request){.level = GMK_MAX_LEVEL, .depth = 12}, &answer);
    gmk_engine_free(engine);
    gmk_game_free(game);
    return count % 2 ? -answer.lines[0].score : answer.lines[0].score;
}

TEST(the_moves_bring_the_score_near_the_target)
{
    assert_true(score_after(BLACK_LEADS, NULL, 0) > 400);
    for (int count = 1; count <= 2; count++) {
        for (int target = -200; target <= 200; target += 200) {
            const engine_line line =
                find(BLACK_LEADS, count, target, (engine_request){.depth = 12});
            assert_in_range(abs(score_after(BLACK_LEADS, &line, count) - target), 0, 150);
        }
    }
}

TEST(a_five_has_no_second_move)
{
    const engine_line line =
        find("h8 a1 i8 a3 j8 a5 k8 g8", 2, SCORE_WIN, (engine_request){.depth = 4});
    assert_int_equal(line.length, 1);
    assert_string_equal(POINT_NAME(line.moves[0]), "l8");
}

TEST(a_stopped_search_still_answers_among_the_allowed_points)
{
    const atomic_bool stop = true;
    const bool allowed[BOARD_MAX_POINTS] = {[1] = true};
    const engine_line line =
        find(BLACK_LEADS, 2, 0, (engine_request){.stop = &stop, .allowed = allowed});
    assert_string_equal(POINT_NAME(line.moves[0]), "b1");
    assert_true(line.length >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moves_bring_the_score_near_the_target),
        cmocka_unit_test(a_five_has_no_second_move),
        cmocka_unit_test(a_stopped_search_still_answers_among_the_allowed_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
