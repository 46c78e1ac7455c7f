#include "support/run.h"
#include "support/scratch.h"

#include "text/explain.h"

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
                GMK_BLACK, "One stone can make a four and a three.",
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
    assert_hint(GMK_RENJU, FOUL_TRAP("."), GMK_WHITE, "Look for a four that Black may not block.",
                "Black's block at d1 is forbidden.");
    assert_hint(GMK_RENJU, FOUL_TRAP("O"), GMK_BLACK,
                "The other side is one stone from five. Against best play you have lost: White can "
                "win within 1 move.",
                "can still make five at d1. That point is forbidden to Black.");
}

TEST(a_quiet_defence_names_the_win_it_stops)
{
    assert_hint(GMK_FREESTYLE,
                ". . . . O ./"
                ". . . . O ./"
                "X O O O . ./"
                ". . . . . ./"
                ". . . . . .",
                GMK_BLACK, "The other side threatens a fork.",
                "It defends against White's threat of a four-three at e3.");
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

TEST(plain_mode_reviews_and_retries)
{
    run r = run_gomoku("review\nretry 9\nretry 6\nk8\n", "--two-player", "h8g7i8h7j8a1k8a3");
    const char *out = buffer_text(&r.out);
    assert_contains(out, "Type \"retry ");
    assert_contains(out, "Try move 6 again as White. Last time it was a1.");
    assert_contains(out, "\nWhite k8");
    run_free(&r);
}

TEST(a_hint_keeps_to_the_opening_rule)
{
    run r = run_gomoku("hint\n", "--two-player", "--opening", "pro", "--size", "9");
    assert_contains(buffer_text(&r.out), "Play e5.");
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
        scratch_test(plain_mode_reviews_and_retries),
        scratch_test(a_hint_keeps_to_the_opening_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
