#include <string.h>

#include "tui/user.h"

static const char lesson[] = "(;GM[4]SZ[15]PB[Ann]PW[Bo]RE[B+R];B[hh]C[The centre.]LB[aa:z][ih:直]"
                             "(;W[ig];B[ih];W[gh])(;W[hg]C[Direct\033[2J\a.]))";

static screen *open_lesson(void)
{
    screen *s = USER(scratch_write("lesson.sgf", lesson));
    screen_wait(s, "Ann");
    return s;
}

TEST(stepping_shows_comments_labels_and_variations_and_leaves_the_file_alone)
{
    screen *s = open_lesson();
    screen_type(s, "<.");
    screen_wait(s, "The centre.");
    user_wait_point(s, "a15", "z");
    screen_wait(s, "●直");
    user_wait_point(s, "i9", "A");
    user_wait_point(s, "h9", "B");
    screen_type(s, ".]");
    screen_wait(s, "in a variation");
    screen_wait(s, "Direct");
    assert_null(strstr(screen_output(s), "Direct\033[2J"));
    assert_int_equal(screen_bells(s), 0);
    screen_type(s, ">");
    user_wait_point(s, "g8", "●");
    user_leave(s);
    assert_string_equal(scratch_read(scratch_path("lesson.sgf")), lesson);
}

TEST(a_move_is_reached_by_number_or_by_click_and_stones_take_numbers)
{
    screen *s = open_lesson();
    screen_type(s, "g2\r");
    screen_wait(s, "Move 2 of 4");
    screen_click_text(s, "i8");
    screen_wait(s, "Move 3 of 4");
    screen_type(s, "#");
    user_wait_point(s, "i9", "2");
    user_wait_point(s, "i8", "3");
    user_leave(s);
}

TEST(a_comment_is_edited_in_any_script_and_saved)
{
    screen *s = open_lesson();
    screen_type(s, "<.C\177!\016活三x" KEYS_LEFT KEYS_LEFT "\177冲" KEYS_END "\177\rsnotes\r");
    screen_wait(s, "· notes.sgf");
    assert_non_null(strstr(scratch_read(scratch_path("notes.sgf")), "C[The centre!\n冲三]"));
    user_leave(s);
}

TEST(a_game_is_picked_from_a_collection)
{
    screen *s = USER(scratch_write("club.sgf", "(;GM[4]PB[Ann]RE[B+R];B[hh];W[ii])"
                                               "(;GM[4]PB[Cy]RE[B+R];B[cc];W[dd])"));
    screen_wait(s, "Game 1 of 2");
    screen_type(s, "G");
    screen_wait(s, "Cy - White");
    screen_type(s, KEYS_DOWN "\r");
    screen_wait(s, "Game 2 of 2");
    user_wait_point(s, "c13", "●");
    user_leave(s);
}

TEST(the_computer_plays_on_from_a_position_that_is_set_up)
{
    screen *s = USER("--seed", "1");
    screen_type(s, "aE2");
    user_play(s, "a1 b1 c1 d1 o15 o15");
    screen_type(s, "1");
    user_play(s, "k10");
    screen_wait(s, "Black moves next");
    screen_type(s, "dp");
    screen_wait(s, "Your move");
    user_play(s, "k11");
    screen_wait(s, "White wins");
    user_wait_lit(s, "e1", true);
    user_wait_point(s, "o15", "┐");
    user_leave(s);
}

TEST(leaving_a_set_up_brings_the_game_back)
{
    screen *s = USER("--two-player", "c3d4");
    screen_type(s, "aEx");
    user_wait_point(s, "c3", "┼");
    screen_type(s, KEYS_ESCAPE);
    user_wait_point(s, "c3", "●");
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(stepping_shows_comments_labels_and_variations_and_leaves_the_file_alone),
        scratch_test(a_move_is_reached_by_number_or_by_click_and_stones_take_numbers),
        scratch_test(a_comment_is_edited_in_any_script_and_saved),
        scratch_test(a_game_is_picked_from_a_collection),
        scratch_test(the_computer_plays_on_from_a_position_that_is_set_up),
        scratch_test(leaving_a_set_up_brings_the_game_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
