#include "support/run.h"

#include "coach/claim.h"
#include "text/claim_words.h"
#include "text/glossary.h"

/* White has the open three h10-j8, and Black is to move. */
#define IN_DANGER "h8 i9 g7 h10 h6 j8 f8 i5"

static stand stand_at(const char *moves)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    const stand s = {*game_board(game), gmk_game_to_move(game), false};
    gmk_game_free(game);
    return s;
}

static claim_list claims_about(const char *moves, const char *point, bool is_advised)
{
    const stand from = stand_at(moves);
    claim_list list = {0};
    const claim_subject subject = {.at = point_named(point), .is_advised = is_advised};
    assert_ok(claims_find(&list, &from, subject, NULL));
    return list;
}

static buffer told(const claim *c)
{
    buffer words = {0};
    claim_words_claim(&words, c);
    for (int i = 0; i < claim_length(c); i++)
        claim_words_step(&words, c, i);
    return words;
}

TEST(a_move_that_loses_is_played_out_to_the_five)
{
    const claim_list list = claims_about(IN_DANGER, "a1", false);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.items[0].kind, CLAIM_LOSES);
    buffer words = told(list.items);
    assert_contains(words.data, "After a1, White can win within 2 moves. Black a1 does not stop "
                                "the open three h10-j8. White ");
    assert_contains(words.data, "makes five in a row.");
    buffer_free(&words);
}

TEST(a_move_that_wins_starts_its_own_proof)
{
    const char *const moves[] = {"h8 a1 i8 a3 j8 a5", "h8 a1 i8 a3 j8 a5 g8 a7"};
    for (int i = 0; i < 2; i++) {
        const claim_list list = claims_about(moves[i], "k8", false);
        assert_int_equal(list.items[0].kind, CLAIM_WIN);
        assert_int_equal(list.items[0].proof.found.moves, 2 - i);
        assert_point(claim_step_at(list.items, 0).at, "k8");
    }
}

TEST(an_advised_block_shows_the_danger_and_then_the_block_that_loses)
{
    const claim_list list = claims_about(IN_DANGER, "k7", true);
    assert_int_equal(list.items[0].kind, CLAIM_DANGER);
    assert_int_equal(claim_step_at(list.items, 0).color, GMK_WHITE);
    assert_int_equal(list.items[1].kind, CLAIM_LOSES);
    assert_point(list.items[1].lead[0], "g11");
    assert_int_equal(list.items[list.count - 1].kind, CLAIM_ESTIMATE);
}

TEST(an_estimate_is_called_one_and_names_a_win_that_is_let_go)
{
    const claim_list list = claims_about("h8 h9 i8 i9 j8 g10", "a15", false);
    buffer words = told(list.items);
    assert_int_equal(list.items[0].kind, CLAIM_ESTIMATE);
    assert_contains(words.data, "No forced win was found for either side after a15.");
    assert_contains(words.data, "There is a win with ");
    buffer_free(&words);
}

TEST(every_step_is_legal_and_every_proof_ends_the_game)
{
    rng random = {11};
    for (int round = 0; round < 10; round++) {
        gmk_game *game = game_from_moves(7, every_rule[round % 5], "");
        while (gmk_game_move_count(game) < 8)
            assert_ok(gmk_game_play(
                game, random_move(game_board(game), gmk_game_to_move(game), &random)));
        const stand from = {*game_board(game), gmk_game_to_move(game), false};
        const claim_subject subject = {.at = random_move(&from.b, from.to_move, &random)};
        claim_list list = {0};
        assert_ok(claims_find(&list, &from, subject, NULL));
        assert_true(list.count > 0);
        for (const claim *c = list.items; c < list.items + list.count; c++) {
            claim_step step = {0};
            for (int i = 0; i < claim_length(c); i++) {
                step = claim_step_at(c, i);
                assert_ok(judge_legal(&step.before, step.at, step.color));
            }
            const bool is_five =
                judge_point(&step.before, step.at, step.color).verdict == LINE_WINS;
            assert_true(claim_is_proved(c) == (is_five || c->proof.found.by_foul));
        }
        gmk_game_free(game);
    }
}

static bool is_blunder(const char *moves, const char *point, int reach)
{
    const stand from = stand_at(moves);
    solver_answer reply;
    return claim_is_blunder(&from, point_named(point), reach, NULL, &reply);
}

TEST(a_blunder_is_within_reach_and_could_be_avoided)
{
    assert_true(is_blunder(IN_DANGER, "a1", 3));
    assert_false(is_blunder(IN_DANGER, "k7", 3));
    /* This block loses too, but in more moves than a beginner sees. */
    assert_false(is_blunder(IN_DANGER, "g11", 3));
    /* Nothing stops an open four, or a four with a three beside it. */
    assert_false(is_blunder("h8 a1 i8 a3 j8 a5 k8", "o15", 3));
    assert_false(is_blunder("h8 g8 i8 a1 j8 a3 k9 a5 k10 a15 k8", "o15", 3));
}

static bool is_the_one(const char *lesson, const void *context)
{
    return context && strcmp(lesson, context) == 0;
}

TEST(no_term_comes_before_its_lesson)
{
    const claim_list list = claims_about("h8 g8 i8 a1 j8 a3 k9 a5 k10", "a15", false);
    glossary_teach_only(glossary_known_by(0, is_the_one, NULL));
    buffer plain = told(list.items);
    glossary_teach_only(glossary_known_by(0, is_the_one, "double-three"));
    buffer taught = told(list.items);
    glossary_teach_only(GLOSSARY_ALL);
    assert_contains(plain.data,
                    "k8 makes two threats at once: the four h8-k8 and the three k8-k10");
    assert_lacks(plain.data, "open");
    assert_lacks(plain.data, "fork");
    assert_contains(taught.data, "k8 is a fork");
    buffer_free(&plain);
    buffer_free(&taught);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_that_loses_is_played_out_to_the_five),
        cmocka_unit_test(a_move_that_wins_starts_its_own_proof),
        cmocka_unit_test(an_advised_block_shows_the_danger_and_then_the_block_that_loses),
        cmocka_unit_test(an_estimate_is_called_one_and_names_a_win_that_is_let_go),
        cmocka_unit_test(every_step_is_legal_and_every_proof_ends_the_game),
        cmocka_unit_test(a_blunder_is_within_reach_and_could_be_avoided),
        cmocka_unit_test(no_term_comes_before_its_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
