/* What every level owes the player, and what the search promises its callers. */
#include "support/check.h"

#include <stdlib.h>

#include "base/util.h"
#include "engine/balance.h"
#include "engine/beginner.h"
#include "engine/fresh.h"
#include "engine/weights/weights.h"

static engine_answer think(const board *b, gmk_color to_move, engine_request request, uint64_t seed)
{
    if (request.level >= 8 && !request.nodes && !request.depth)
        request.nodes = 3000;
    return fresh_answer(b, to_move, &request, seed);
}

static gmk_point choice(const board *b, gmk_color to_move, int level, uint64_t seed)
{
    return think(b, to_move, (engine_request){.level = level}, seed).move;
}

static void every_level_plays(gmk_rule rule, const char *diagram, gmk_color to_move,
                              const char *one, const char *other)
{
    const board b = board_from_diagram(15, rule, diagram);
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        for (uint64_t seed = 0; seed < 12; seed++) {
            const gmk_point at = choice(&b, to_move, level, seed);
            if (!point_equal(at, point_named(other)))
                assert_point(at, one);
        }
    }
}

TEST(a_gapped_four_is_blocked)
{
    every_level_plays(GMK_FREESTYLE,
                      "O X X X . X . /"
                      ". O . O . . . /",
                      GMK_WHITE, "e2", "e2");
}

TEST(a_five_is_taken_before_one_is_blocked)
{
    every_level_plays(GMK_FREESTYLE,
                      "O X X X X . /"
                      "X O O . O O /",
                      GMK_WHITE, "d1", "d1");
}

TEST(an_open_four_is_blocked_although_the_game_is_lost)
{
    every_level_plays(GMK_FREESTYLE,
                      ". . X X X X . . /"
                      ". . . O O O . . /",
                      GMK_WHITE, "b2", "g2");
}

TEST(six_is_no_threat_where_exactly_five_wins)
{
    every_level_plays(GMK_STANDARD,
                      "X X X . X X /"
                      ". . . . . . /"
                      "X X X X . O /",
                      GMK_WHITE, "e1", "e1");
}

TEST(under_caro_the_block_closes_both_ends)
{
    every_level_plays(GMK_CARO, ". . X X X X . O /", GMK_WHITE, "b1", "b1");
}

TEST(an_open_four_is_made_before_a_three_is_blocked)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 i9 g7 h10 h6 j8 f8");
    for (int level = 2; level <= GMK_MAX_LEVEL; level++) {
        const gmk_point at = choice(game_board(game), GMK_WHITE, level, 1);
        assert_true(point_equal(at, point_named("k7")) || point_equal(at, point_named("g11")));
    }
    gmk_game_free(game);
}

TEST(a_forbidden_block_gets_a_legal_answer)
{
    gmk_game *game = game_from_moves(15, GMK_RENJU, "h8 f7 i8 e6 g9 d5 g10 h9 c4 a1");
    assert_int_equal(gmk_game_foul(game, point_named("g8")), GMK_DOUBLE_THREE);
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++)
        assert_ok(judge_legal(game_board(game), choice(game_board(game), GMK_BLACK, level, 1),
                              GMK_BLACK));
    gmk_game_free(game);
}

TEST(whole_games_are_legal_under_every_rule_and_size)
{
    for (int round = 0; round < 35; round++) {
        gmk_game *game =
            game_from_moves(round % 2 ? 5 + round / 2 : 22 - round / 2, every_rule[round % 5], "");
        gmk_engine *engine;
        gmk_point at;
        assert_ok(gmk_engine_new((uint64_t)round, &engine));
        while (gmk_game_result(game) == GMK_OPEN) {
            const int level = 1 + (round + 3 * (int)gmk_game_to_move(game)) % 7;
            assert_ok(gmk_engine_move(engine, game, level, 0, &at));
            assert_ok(gmk_game_play(game, at));
        }
        assert_int_equal(gmk_engine_move(engine, game, 3, 0, &at), GMK_ERR_GAME_OVER);
        gmk_engine_free(engine);
        gmk_game_free(game);
    }
}

TEST(weights_after_an_undo_equal_a_fresh_positions)
{
    weight_table fresh, undone;
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 h9 i8 i9 j8");
    weights_compute(game_board(game), GMK_WHITE, &fresh);
    play_moves(game, "g8");
    weights_compute(game_board(game), GMK_BLACK, &undone);
    assert_memory_not_equal(&fresh, &undone, sizeof fresh);
    assert_ok(gmk_game_undo(game));
    weights_compute(game_board(game), GMK_WHITE, &undone);
    assert_memory_equal(&fresh, &undone, sizeof fresh);
    assert_true(fresh.defence[7][6] > fresh.defence[7][5]);
    assert_true(fresh.attack[8][6] > fresh.attack[0][0]);
    gmk_game_free(game);
}

TEST(a_seed_repeats_a_move_and_seeds_vary_it)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8");
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const gmk_point first = choice(game_board(game), GMK_WHITE, level, 0);
        assert_true(point_equal(first, choice(game_board(game), GMK_WHITE, level, 0)));
        uint64_t seed = 1;
        while (seed < 30 && point_equal(first, choice(game_board(game), GMK_WHITE, level, seed)))
            seed++;
        assert_in_range(seed, 1, 29);
    }
    gmk_game_free(game);
}

/* Moves that mirror each other across the diagonal count as one. */
TEST(every_level_varies_its_third_move)
{
    enum { GAMES = 30 };
    board b;
    board_init(&b, 15, GMK_FREESTYLE);
    board_set(&b, point_named("h8"), GMK_BLACK);
    board_set(&b, point_named("i9"), GMK_WHITE);
    for (int level = GMK_MIN_LEVEL; level < GMK_MAX_LEVEL; level++) {
        int times[15][15] = {{0}};
        for (uint64_t seed = 1; seed <= GAMES; seed++) {
            const gmk_point at = choice(&b, GMK_BLACK, level, seed);
            assert_true(++times[min_int(at.x, at.y)][max_int(at.x, at.y)] < GAMES * 5 / 6);
            assert_true(point_equal(at, choice(&b, GMK_BLACK, level, seed)));
        }
    }
}

TEST(the_search_counts_the_plies_of_a_double_three)
{
    const board b = board_from_diagram(15, GMK_FREESTYLE,
                                       ". . . . . X . . /"
                                       ". . . . . X . . /"
                                       ". . . X X . . . /"
                                       ". . . . . . . . /"
                                       ". . . . . . . . /"
                                       "O . . . . . . O /");
    const engine_answer answer = think(&b, GMK_BLACK, (engine_request){.level = 10, .depth = 6}, 0);
    assert_int_equal(answer.lines[0].score, SCORE_WIN - 5);
    assert_point(answer.move, "f4");
}

TEST(three_lines_differ_and_come_best_first)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 i9 h10 g8");
    const engine_answer answer = think(game_board(game), GMK_BLACK,
                                       (engine_request){.level = 10, .depth = 5, .lines = 3}, 0);
    assert_int_equal(answer.line_count, 3);
    for (int i = 0; i < 3; i++)
        assert_false(point_equal(answer.lines[i].moves[0], answer.lines[(i + 1) % 3].moves[0]));
    assert_true(answer.lines[0].score >= answer.lines[1].score);
    assert_true(answer.lines[1].score >= answer.lines[2].score);
    gmk_game_free(game);
}

TEST(only_an_allowed_point_is_chosen)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 h9");
    const bool allowed[15 * 15] = {[15 + 2] = true};
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const engine_request request = {.level = level, .allowed = allowed};
        assert_point(think(game_board(game), GMK_BLACK, request, 0).move, "c2");
    }
    gmk_game_free(game);
}

TEST(a_search_that_is_stopped_at_once_still_answers)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 h9");
    const atomic_bool stop = true;
    const engine_request request = {.level = 10, .depth = 90, .stop = &stop};
    const engine_answer answer = think(game_board(game), GMK_BLACK, request, 0);
    assert_true(board_is_free(game_board(game), answer.move));
    assert_in_range(answer.nodes, 1, 1000);
    gmk_game_free(game);
}

TEST(openings_are_even_and_the_better_colour_is_taken)
{
    gmk_engine *engine;
    assert_ok(gmk_engine_new(5, &engine));
    board b;
    board_init(&b, 15, GMK_FREESTYLE);
    const engine_request request = {.level = 10, .nodes = 100000};
    gmk_point stones[3];
    assert_ok(opening_balance(engine, &b, GMK_BLACK, 3, &request, stones));
    for (int i = 0; i < 3; i++)
        board_set(&b, stones[i], i % 2 ? GMK_WHITE : GMK_BLACK);
    assert_int_equal(b.stones, 3);
    assert_in_range(abs(think(&b, GMK_WHITE, (engine_request){.level = 10}, 0).lines[0].score), 0,
                    200);

    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 a1 i9");
    opening_choice taken;
    assert_ok(opening_choose(engine, game_board(game), GMK_WHITE, true, &request, &taken));
    assert_int_equal(taken, OPENING_TAKE_BLACK);
    gmk_game_free(game);
    game = game_from_moves(15, GMK_FREESTYLE, "a1 h8 o15");
    assert_ok(opening_choose(engine, game_board(game), GMK_WHITE, true, &request, &taken));
    assert_int_equal(taken, OPENING_TAKE_WHITE);
    gmk_game_free(game);
    gmk_engine_free(engine);
}

TEST(a_beginner_beats_level_1)
{
    const beginner_tally tally = beginner_match(BEGINNER_OPEN_ROWS, 1, 100, 1);
    assert_in_range(tally.won, 75, 100);
    assert_in_range(tally.drawn, 0, 5);
}

TEST(each_table_level_is_a_fair_step_up)
{
    for (int level = 2; level <= 3; level++) {
        const beginner_tally tally = beginner_ladder(level, level - 1, 200, 1);
        assert_in_range((2 * tally.won + tally.drawn) / 4, 65, 90);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beginner_beats_level_1),
        cmocka_unit_test(each_table_level_is_a_fair_step_up),
        cmocka_unit_test(a_gapped_four_is_blocked),
        cmocka_unit_test(a_five_is_taken_before_one_is_blocked),
        cmocka_unit_test(an_open_four_is_blocked_although_the_game_is_lost),
        cmocka_unit_test(six_is_no_threat_where_exactly_five_wins),
        cmocka_unit_test(under_caro_the_block_closes_both_ends),
        cmocka_unit_test(an_open_four_is_made_before_a_three_is_blocked),
        cmocka_unit_test(a_forbidden_block_gets_a_legal_answer),
        cmocka_unit_test(whole_games_are_legal_under_every_rule_and_size),
        cmocka_unit_test(weights_after_an_undo_equal_a_fresh_positions),
        cmocka_unit_test(a_seed_repeats_a_move_and_seeds_vary_it),
        cmocka_unit_test(every_level_varies_its_third_move),
        cmocka_unit_test(the_search_counts_the_plies_of_a_double_three),
        cmocka_unit_test(three_lines_differ_and_come_best_first),
        cmocka_unit_test(only_an_allowed_point_is_chosen),
        cmocka_unit_test(a_search_that_is_stopped_at_once_still_answers),
        cmocka_unit_test(openings_are_even_and_the_better_colour_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
