/* Tournament openings, practice and strict mode, as both front ends offer them. */
#include "support/run.h"
#include "tui/user.h"

static void expect(run r, const char *text)
{
    assert_int_equal(r.status, 0);
    assert_contains(buffer_text(&r.out), text);
    run_free(&r);
}

#define RIF(script) run_gomoku(script, "--two-player", "--opening", "rif")
#define TO_THE_OFFERS "h8\nh9\nh10\nwhite\nh7\n"

TEST(plain_mode_says_what_each_step_wants_and_why_it_refuses)
{
    expect(RIF("h8\nh10\n"),
           "h10 is too far from the centre. Place a white stone in the square g7-i9.");
    expect(RIF("h8\nh9\ni9\n"), "Black i9\nThe opening is D4 Kagetsu.");
    expect(RIF(TO_THE_OFFERS), "Offer a fifth move (1 of 2)");
    expect(RIF(TO_THE_OFFERS "offer g8 i8\n"), "i8 is symmetric to g8");
    expect(RIF(TO_THE_OFFERS "g8\ni8\n"), "i8 is symmetric to g8");
    expect(RIF(TO_THE_OFFERS "offer g8\n"), "Offer exactly 2 points");
    expect(RIF(TO_THE_OFFERS "offer g8 z1\n"), "z1 is off the board");
    expect(RIF(TO_THE_OFFERS "keep g8\n"),
           "There is no fifth move to keep now. Offer a fifth move");
    expect(RIF(TO_THE_OFFERS "a1\noffer G8, g9\nkeep a1\n"),
           "a1 was not offered. On offer: g8 g9.");
    expect(run_gomoku("keep g9\nmoves\n", "--resume"), "Moves: h8 h9 h10 h7 g9\n");
    expect(
        run_gomoku("h8\nh9\nh10\nwhite\nh7\ndeclare 9\n", "--two-player", "--opening", "soosyrv8"),
        "Declare a number from 1 to 8.");
}

TEST(an_opening_implies_its_board_unless_another_was_asked_for)
{
    scratch_write("config/gomoku/config", "size = 13\nrule = caro\n");
    expect(RIF(""), "Renju on 15x15");
    expect(RIF("new opening=free\n"), "Caro on 13x13");
    expect(RIF("new size=11\n"), "The RIF opening is played only under Renju on 15x15.");
    run r = run_gomoku("", "--rule", "freestyle", "--opening", "rif");
    assert_int_equal(r.status, 2);
    run_free(&r);
}

TEST(a_named_opening_is_picked_for_practice)
{
    expect(run_gomoku("", "--two-player", "--practice", "hogetsu"), "Moves: h8 i9 i7\n");
    expect(run_gomoku("practice\n", "--two-player"), "practice I13: I13 Suisei (h8 i9 f6)");
    expect(run_gomoku("practice d11\n", "--two-player", "--opening", "pro"), "Moves: h8 h9 h6\n");
    expect(run_gomoku("practice d11\nnew\nmoves\n", "--two-player"), "No move has been played.");
}

TEST(a_strict_game_hides_the_foul_that_loses_it)
{
    run r = run_gomoku("board\nj8\n", "--two-player", "--rule", "renju", "--strict",
                       "h8a1i8a3j9a5j10a7");
    assert_lacks(buffer_text(&r.out), "Forbidden");
    expect(r, "White wins: Black played a forbidden move.");
    expect(run_gomoku("", "--strict"), "Strict mode has no effect");
}

static void click_point(screen *s, const char *point, const char *then)
{
    int column, row;
    user_find(s, point, &column, &row);
    screen_click(s, column, row);
    screen_wait(s, then);
}

TEST(the_mouse_alone_gets_through_an_opening)
{
    screen *s = USER("--two-player", "--opening", "yamaguchi");
    click_point(s, "h8", "in the square g7-i9");
    user_wait_point(s, "g9", "*");
    click_point(s, "h9", "in the square f6-j10");
    click_point(s, "h10", "4 Declare");
    assert_true(screen_has(s, "D1 Kansei"));
    screen_click_text(s, "4 Declare");
    screen_wait(s, "How many");
    screen_click_text(s, "  2    ");
    screen_wait(s, "2 Take White");
    screen_click_text(s, "2 Take White");
    screen_wait(s, "Place a white stone.");
    click_point(s, "h7", "(1 of 2)");
    click_point(s, "g8", "(2 of 2)");
    click_point(s, "i8", "i8 is symmetric to g8");
    click_point(s, "f9", "Pick the point");
    user_wait_point(s, "g8", "A");
    click_point(s, "g8", "Kept as the fifth move: g8.");
    user_wait_saved(s, "h8 h9 h10 h7 g8");
    user_leave(s);
}

TEST(keys_declare_and_keep_and_hurry_the_computer)
{
    screen *s = USER("--two-player", "--opening", "yamaguchi", "--practice", "D4");
    screen_type(s, "\r");
    screen_wait(s, "How many fifth moves");
    screen_type(s, "j\r2");
    user_play(s, "g7");
    screen_type(s, "5a1 b2\r6");
    screen_wait(s, "B  b2");
    screen_type(s, "j\r");
    user_wait_saved(s, "h8 h9 i9 g7 b2");
    user_leave(s);

    s = USER("--level", "10", "--time", "3000", "--ai-first", "h8i9j8");
    screen_wait(s, "Press ! to make it move now.");
    screen_type(s, "!");
    screen_wait(s, "Your move.");
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(plain_mode_says_what_each_step_wants_and_why_it_refuses),
        scratch_test(an_opening_implies_its_board_unless_another_was_asked_for),
        scratch_test(a_named_opening_is_picked_for_practice),
        scratch_test(a_strict_game_hides_the_foul_that_loses_it),
        scratch_test(the_mouse_alone_gets_through_an_opening),
        scratch_test(keys_declare_and_keep_and_hurry_the_computer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
