#include "support/run.h"
#include "support/scratch.h"

#include "text/explain.h"
#include "text/glossary.h"
#include "text/narrate.h"

static void assert_hint(gmk_rule rule, const char *diagram, gmk_color to_move, const char *nudge,
                        const char *reason)
{
    const hint_request request = {.b = board_from_diagram(15, rule, diagram), .to_move = to_move};
    hint h;
    assert_ok(hint_find(&request, NULL, &h));
    assert_ok(judge_legal(&request.b, h.move, to_move));
    buffer words = {0};
    explain_nudge(&words, &h, 15);
    assert_ptr_equal(strstr(words.data, nudge), words.data);
    buffer_clear(&words);
    explain_hint(&words, &h);
    assert_contains(words.data, reason);
    buffer_free(&words);
}

TEST(a_five_comes_before_a_block)
{
    assert_hint(GMK_FREESTYLE, "O O O O ./X X . X X", GMK_BLACK, "You can win with one stone.",
                "Play c1. It makes five in a row and wins.");
}

TEST(a_block_names_the_row)
{
    assert_hint(GMK_FREESTYLE, "O O . O O", GMK_BLACK, "The other side is one stone from five.",
                "Block at c1. It stops the four a1-e1.");
    assert_hint(GMK_STANDARD, ". . O O . O . .", GMK_BLACK, "The other side has an open three.",
                "It stops the open three c1-f1");
}

TEST(a_four_and_a_three_win_in_three)
{
    assert_hint(GMK_RENJU,
                ". . . . X ./"
                ". . . . X ./"
                "O X X X . ./"
                ". . . . . ./"
                ". . . . . .",
                GMK_BLACK, "One stone can make a four-three.",
                "Play e3. It is a fork: the four b3-e3 and the open three e3-e5 at once. "
                "It is a win for Black by continuous fours in 3 moves.");
}

#define FOUL_TRAP(d2)                                                                              \
    ". . . X . . ./"                                                                               \
    ". . . O . . ./"                                                                               \
    ". . . O . . ./"                                                                               \
    ". . . O . . ./"                                                                               \
    ". . . " d2 " . . ./"                                                                          \
    "X X X . X X ."

TEST(a_forbidden_block_is_explained_to_both_sides)
{
    assert_hint(GMK_RENJU, FOUL_TRAP("."), GMK_WHITE,
                "One stone can make a four that Black may not block.",
                "Black's block at d1 is forbidden.");
    assert_hint(GMK_RENJU, FOUL_TRAP("O"), GMK_BLACK,
                "The other side is one stone from five. Against best play you have lost: White can "
                "win within 1 move.",
                "can still make five at d1. That point is forbidden to Black.");
}

TEST(a_quiet_defence_names_the_win_it_stops)
{
    assert_hint(GMK_FREESTYLE,
                ". . . X O X/"
                ". . . X O ./"
                "X O O O . ./"
                ". . . . . ./"
                ". . . . . .",
                GMK_BLACK, "The other side threatens a fork.",
                "It takes the point where White would make a four-three.");
}

TEST(plain_mode_has_the_whole_coach)
{
    run r = run_gomoku("threats\nsolve\nhint\nanalysis\n", "--two-player", "h8a1i8a3j8a5");
    const char *out = buffer_text(&r.out);
    assert_contains(out, "Threats by Black: open three h8-j8.\n");
    assert_contains(out, "No threats by White.\n");
    assert_contains(out, "It is a win for Black in 2 moves.\n");
    assert_contains(out, "It makes the open four");
    assert_contains(out, "chances for Black");
    assert_lacks(out, "\nBlack wins");
    run_free(&r);
}

TEST(plain_mode_asks_before_it_answers_and_retries)
{
    run r =
        run_gomoku("review\nreview 1\ntry c3\nglossary\nanswer\nreview 9\nretry 9\nretry 6\nk8\n",
                   "--two-player", "--time", "0.02", "a1o1a15h8o15i8c15j8m1k8");
    const char *out = buffer_text(&r.out), *tried = strstr(out, "Not c3.");
    assert_contains(out, "Lesson 1. Move 9, Black m1: Open three not blocked\n");
    assert_contains(out, "You played m1. The other side had an open three.");
    assert_true(tried && strstr(out, "stops the open three") > tried);
    assert_contains(tried, "open four: Four in a row");
    assert_contains(tried, "Remember: Block an open three");
    assert_contains(tried, "The review has no lesson 9.");
    assert_contains(tried, "Try move 6 again as White. Last time it was i8.");
    assert_contains(tried, "\nWhite k8");
    run_free(&r);
}

TEST(retry_never_hands_over_the_computers_move)
{
    run r = run_gomoku("retry 4\n", "--plain", "h8h9i8i9");
    assert_contains(buffer_text(&r.out), "Move 4 was your opponent's. Try move 3 again as Black.");
    run_free(&r);
}

TEST(threats_name_a_win_by_fours_and_never_call_a_five_a_four)
{
    run r = run_gomoku("threats\n", "--two-player", "h8g8i8k12j8a1k10a15k11o1m9o15n9");
    assert_contains(buffer_text(&r.out), "a win by continuous fours from k8");
    run_free(&r);
    r = run_gomoku("threats\n", "--two-player", "h8a1i8a3j8a5k8a7l8");
    assert_contains(buffer_text(&r.out), "The row h8-l8 has won the game for Black.");
    assert_lacks(buffer_text(&r.out), "four");
    run_free(&r);
}

static buffer hint_after(gmk_rule rule, const char *moves)
{
    gmk_game *game = game_from_moves(15, rule, moves);
    const hint_request request = {.b = *game_board(game), .to_move = gmk_game_to_move(game)};
    gmk_game_free(game);
    hint h;
    buffer words = {0};
    assert_ok(hint_find(&request, NULL, &h));
    explain_hint(&words, &h);
    return words;
}

static void assert_hint_after(gmk_rule rule, const char *moves, const char *first, const char *then)
{
    buffer words = hint_after(rule, moves);
    assert_contains(words.data, first);
    assert_contains(strstr(words.data, first), then);
    buffer_free(&words);
}

TEST(a_hint_admits_a_loss_and_names_a_danger_before_a_win)
{
    assert_hint_after(GMK_FREESTYLE, "h8 a1 i8 a3 j8 a15 k8", "you have lost", "five");
    assert_hint_after(GMK_FREESTYLE, "h8 g8 i8 c3 j8 d3 k9 o1 k10 e3",
                      "White's open three c3-e3 is too slow", "It is a win for Black");
}

static void assert_hint_lacks(const char *moves, const char *wanted, const char *unwanted)
{
    buffer words = hint_after(GMK_FREESTYLE, moves);
    assert_contains(words.data, wanted);
    assert_lacks(words.data, unwanted);
    buffer_free(&words);
}

TEST(a_hint_never_contradicts_itself)
{
    /* An open four is quicker than White's three. */
    assert_hint_lacks("h8 c3 i8 d3 j8 e3", "It makes the open four", "c3-e3");
    assert_hint_lacks("h8 a1 i8 a3 j8 a15 k8", "where Black would make five", "threat");
    /* A move that is lost defends nothing, and threatens nothing. */
    assert_hint_lacks("a3 b3 o15 c3 o13 d3 m15 e4 m11 e5", "you have lost", "threat");
}

TEST(a_hint_that_names_an_attack_says_how_the_move_meets_it)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "g8 h8 c3 i8 c13 j8 m2 k9 m14 k10");
    static const char *const cases[][2] = {
        {"k8", "It takes the point where White would make a four-three."},
        {"k7", "White threatens a four-three at k8. This stone blocks one of its two rows."}};
    for (int i = 0; i < 2; i++) {
        buffer words = {0};
        explain_move(&words, game_board(game), GMK_BLACK, point_named(cases[i][0]));
        assert_contains(words.data, cases[i][1]);
        buffer_free(&words);
    }
    gmk_game_free(game);
}

TEST(an_opening_move_gets_a_name_and_no_shape_that_is_not_there)
{
    assert_hint_after(GMK_RENJU, "h8 h9", "This opening is called ", "reckoned");
    assert_hint_after(GMK_RENJU, "h8 h9 i9", "It answers the opening Kagetsu (D4).", "Black");
    buffer words = hint_after(GMK_RENJU, "h8");
    assert_contains(words.data, "direct opening");
    assert_lacks(words.data, "two");
    buffer_free(&words);
}

TEST(a_block_says_what_the_other_end_loses_to)
{
    assert_hint_after(GMK_FREESTYLE, "h8 i9 g7 h10 h6 j8 f8 i5", "Block at k7.",
                      "Blocking at g11 would lose.");
}

TEST(a_win_is_told_move_by_move_with_its_fork)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 g8 i8 a1 j8 a3 k9 a5 k10 a15");
    solver_answer win = {.outcome = SOLVER_WIN, .moves = 3, .length = 5};
    const char *const line[] = {"k8", "l8", "k7", "k6", "k11"};
    for (int i = 0; i < win.length; i++)
        win.line[i] = point_named(line[i]);
    buffer words = {0};
    narrate_win(&words, game_board(game), GMK_BLACK, &win, 0);
    assert_string_equal(
        words.data,
        "1. Black k8 is a fork: the four h8-k8 and the open three k8-k10. White l8 is forced.\n"
        "2. Black k7 makes the open four k7-k10. White k6 cannot stop both fives.\n"
        "3. Black k11 makes five in a row.\n");
    buffer_free(&words);
    gmk_game_free(game);
}

TEST(the_glossary_finds_the_longest_term_and_each_once)
{
    const glossary_term *found[GLOSSARY_TERMS];
    assert_int_equal(glossary_terms_in("An open four, forks, an open four; households.", found), 2);
    assert_string_equal(found[0]->name, "open four");
    assert_string_equal(found[1]->name, "fork");
    for (int i = 0; i < GLOSSARY_TERMS; i++)
        assert_ptr_equal(glossary_find(glossary_terms[i].name), &glossary_terms[i]);
    assert_string_equal(glossary_find("vcf")->name, "continuous fours");
    assert_null(glossary_find("zugzwang"));
}

TEST(a_hint_keeps_to_the_opening_rule)
{
    run r = run_gomoku("hint\n", "--two-player", "--opening", "pro", "--size", "9");
    assert_contains(buffer_text(&r.out), "Play e5.");
    run_free(&r);
    r = run_gomoku("h8\nh9\nh10\nhint\n", "--two-player", "--opening", "yamaguchi");
    assert_contains(buffer_text(&r.out), "Declare ");
    run_free(&r);
    r = run_gomoku("e5\na1\ne6\nhint\n", "--two-player", "--opening", "swap", "--size", "9");
    assert_contains(buffer_text(&r.out), "Take Black");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_five_comes_before_a_block),
        cmocka_unit_test(a_block_names_the_row),
        cmocka_unit_test(a_four_and_a_three_win_in_three),
        cmocka_unit_test(a_forbidden_block_is_explained_to_both_sides),
        cmocka_unit_test(a_quiet_defence_names_the_win_it_stops),
        scratch_test(plain_mode_has_the_whole_coach),
        cmocka_unit_test(a_hint_admits_a_loss_and_names_a_danger_before_a_win),
        cmocka_unit_test(an_opening_move_gets_a_name_and_no_shape_that_is_not_there),
        cmocka_unit_test(a_block_says_what_the_other_end_loses_to),
        cmocka_unit_test(a_win_is_told_move_by_move_with_its_fork),
        cmocka_unit_test(the_glossary_finds_the_longest_term_and_each_once),
        scratch_test(plain_mode_asks_before_it_answers_and_retries),
        scratch_test(retry_never_hands_over_the_computers_move),
        scratch_test(threats_name_a_win_by_fours_and_never_call_a_five_a_four),
        scratch_test(a_hint_keeps_to_the_opening_rule),
        cmocka_unit_test(a_hint_never_contradicts_itself),
        cmocka_unit_test(a_hint_that_names_an_attack_says_how_the_move_meets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
