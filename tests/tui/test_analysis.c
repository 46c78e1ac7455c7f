/* Analysis and proofs on the screen. */
#include "support/run.h"
#include "tui/user.h"

/* Black has the open three h8-j8, and White is to move. */
#define OPEN_THREE "h8a1i8a3j8"
/* Black wins by threats. */
#define WON "h8a1i9a15j8o1"

TEST(analysis_follows_the_board_while_keys_are_answered)
{
    screen *s = USER("--two-player", "--ascii", "h8i9g7h10h6j8f8i5");
    screen_type(s, "aa");
    screen_wait(s, "nodes/s");
    screen_type(s, "k");
    screen_wait(s, "Cursor ");
    screen_type(s, ",");
    screen_wait(s, "1  W");
    screen_resize(s, 50, 24);
    screen_wait_gone(s, "Analysis");
    screen_wait(s, " W");
    user_leave(s);
}

TEST(lines_are_added_and_moves_excluded_by_key)
{
    screen *s = USER("--two-player", "--ascii", OPEN_THREE);
    screen_type(s, "aa))");
    screen_wait(s, "5  L2");
    screen_type(s, "kjhX");
    screen_wait(s, "leaves out g8.");
    user_wait_point(s, "g8", "~");
    user_wait_point(s, "k8", "1");
    screen_type(s, "X");
    screen_wait(s, "leaves no move out.");
    user_leave(s);
}

TEST(every_reply_shows_its_fate_and_the_end_of_the_time_is_said)
{
    screen *s = USER("--two-player", "--ascii", "h8g8i8h9j8i7k8");
    screen_type(s, "aF");
    screen_wait(s, "1 move is still alive.");
    screen_wait(s, " 1  1  1  1  1  1  1  1  1  1  1  1  1  1  1");
    screen_type(s, "A" KEYS_DOWN "\r0.2\r");
    screen_wait(s, "Time limit (s): 0.2");
    screen_type(s, KEYS_ESCAPE);
    screen_wait(s, "Stopped at depth");
    user_leave(s);
}

TEST(fifth_moves_are_counted_and_kept_on_the_board)
{
    screen *s = USER("--two-player", "--rule=renju", "h8i9j7g7");
    screen_type(s, "a5");
    screen_wait(s, "Playable: 12+. Declare 8.");
    screen_type(s, "K");
    screen_wait(s, "Analysis at depth");
    screen_type(s, ",");
    screen_wait_gone(s, "Analysis at depth");
    screen_type(s, ".");
    screen_wait(s, "Analysis at depth");
    user_leave(s);
}

TEST(an_outside_analyst_is_named_and_its_death_keeps_the_position)
{
    buffer command = {0};
    buffer_printf(&command, "sh '%s' none",
                  scratch_write("sage", scratch_read("tests/gomocup/mock_analyst.sh")));
    screen *s = USER("--two-player", "--ascii", "--analyst", command.data, "h8i9j8");
    screen_type(s, "aa");
    screen_wait(s, "Analysis (Sage)");
    screen_wait(s, "W7? a15 b15");
    buffer_clear(&command);
    buffer_printf(&command, "sh '%s' crash\r", scratch_path("sage"));
    screen_type(s, "A" KEYS_DOWN KEYS_DOWN KEYS_DOWN "\r");
    screen_wait(s, "The setting engine takes");
    screen_type(s, command.data);
    buffer_free(&command);
    screen_wait(s, "Outside engine: sh");
    screen_type(s, KEYS_ESCAPE);
    screen_wait(s, "The analyst has failed.");
    screen_wait(s, "The engine Sage crashed");
    user_wait_point(s, "i9", "O");
    user_leave(s);
}

TEST(a_proved_win_is_stepped_through_and_leaves_the_game_alone)
{
    screen *s = USER("--two-player", OPEN_THREE "a5");
    screen_type(s, "af");
    screen_wait(s, "a win for Black in 2");
    screen_type(s, KEYS_RIGHT);
    screen_wait(s, "1 of 3: Black");
    screen_type(s, KEYS_END);
    screen_wait(s, "makes five in a row");
    screen_type(s, KEYS_ESCAPE);
    screen_wait(s, "Study");
    assert_false(screen_has(s, "Forced win"));
    user_leave(s);
}

TEST(any_defence_is_refuted_and_the_proof_is_saved_whole)
{
    screen *s = USER("--two-player", WON);
    screen_type(s, "af");
    screen_wait(s, "The longest defence");
    screen_type(s, "d");
    screen_wait(s, "Pick any defence for White.");
    screen_type(s, "/h8\r");
    screen_wait(s, "h8 is already taken.");
    screen_type(s, "/b2\r");
    screen_wait(s, "After b2, Black wins in");
    screen_wait(s, "Your defence");
    screen_type(s, "u");
    screen_wait(s, "The longest defence");
    screen_type(s, "d");
    screen_wait(s, "Pick any defence for White.");
    screen_type(s, "\r");
    screen_wait(s, "Your defence");
    screen_type(s, "s~/tree\r");
    screen_wait(s, "Saved as");
    assert_contains(scratch_read(scratch_path("tree.sgf")), ";B[hh];W[ao];B[ig]");
    assert_contains(scratch_read(scratch_path("tree.sgf")), "(;W[");
    user_leave(s);
}

TEST(solving_obeys_the_time_and_says_that_it_ran_out)
{
    screen *s = USER("--two-player", "--time", "0.05", "h8i9");
    screen_type(s, "af");
    screen_wait(s, "Time ran out");
    screen_wait(s, "0.05 s");
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(analysis_follows_the_board_while_keys_are_answered),
        scratch_test(lines_are_added_and_moves_excluded_by_key),
        scratch_test(every_reply_shows_its_fate_and_the_end_of_the_time_is_said),
        scratch_test(fifth_moves_are_counted_and_kept_on_the_board),
        scratch_test(an_outside_analyst_is_named_and_its_death_keeps_the_position),
        scratch_test(a_proved_win_is_stepped_through_and_leaves_the_game_alone),
        scratch_test(any_defence_is_refuted_and_the_proof_is_saved_whole),
        scratch_test(solving_obeys_the_time_and_says_that_it_ran_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
