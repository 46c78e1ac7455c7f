/* What a new player finds from the first screen. */
#include "support/run.h"
#include "tui/user.h"

static void open_entry(screen *s, const char *entry)
{
    screen_wait(s, "m Menu");
    screen_click_text(s, "m Menu");
    screen_wait(s, "This game");
    screen_click_text(s, entry);
    screen_wait_gone(s, "This game");
}

TEST(a_setting_changes_on_the_spot_and_is_remembered)
{
    screen *s = USER("--two-player");
    open_entry(s, "Settings");
    screen_type(s, "jjjl");
    screen_wait(s, "At once");
    screen_type(s, "jj\rMei #1\r");
    screen_wait(s, "< Mei #1");
    screen_type(s, "qq");
    screen_wait_gone(s, "Settings");
    user_leave(s);
    assert_string_equal(scratch_read(scratch_path("config/gomoku/config")),
                        "pause = off\nname = \"Mei #1\"\n");
}

#define SIXTY_LETTERS "abcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghij"

TEST(a_field_does_not_take_a_character_that_ends_past_its_limit)
{
    screen *s = USER("--two-player");
    open_entry(s, "Settings");
    screen_type(s, "jjjjj\rx" SIXTY_LETTERS "梅\r");
    screen_wait(s, "< xabc");
    user_leave(s);
    assert_string_equal(scratch_read(scratch_path("config/gomoku/config")),
                        "name = x" SIXTY_LETTERS "\n");
}

TEST(an_action_without_a_control_is_in_its_activity_s_menu)
{
    screen *s = USER("--two-player", "h8i9");
    screen_type(s, "am");
    screen_click_text(s, "> Study board");
    screen_wait(s, "First");
    screen_click_text(s, "First");
    screen_wait(s, "Move 0 of 2");
    user_leave(s);
}

TEST(the_screen_remembers_its_terms_but_flags_the_config_file_and_plain_mode_win)
{
    screen *s = user_open((screen_options){0});
    screen_type(s, "nj5jjjljjl11\r");
    screen_wait(s, "Standard · 11×11");
    user_leave(s);

    s = user_open((screen_options){0});
    screen_wait(s, "Standard · 11×11");
    screen_wait(s, "Owl, level 5");
    user_leave(s);

    scratch_write("config/gomoku/config", "level = 2\n");
    s = USER("--size", "9");
    screen_wait(s, "Standard · 9×9");
    screen_wait(s, "Tortoise, level 2");
    user_leave(s);

    run r = run_gomoku("", "--plain");
    assert_contains(buffer_text(&r.out), "Freestyle on 15x15");
    run_free(&r);
}

TEST(a_result_speaks_to_the_player_and_offers_the_next_level)
{
    screen *s = USER("--level", "1", "h8a1i9a3j10a5k11a7");
    user_play(s, "l12");
    screen_wait(s, "You won in 9 moves!");
    screen_wait(s, "not put on your record");
    screen_type(s, "+\r");
    screen_wait(s, "Level 2, the Tortoise");
    user_leave(s);
}

TEST(your_own_stone_is_drawn_before_the_reply)
{
    screen *s = USER("--ascii");
    screen_type(s, "\r");
    screen_wait(s, "h8        2 ");
    assert_contains(screen_output(s), "thinking");
    user_leave(s);
}

TEST(past_games_show_the_result_and_leave_out_empty_ones_and_one_can_be_deleted)
{
    run r = run_gomoku("h8\nresign\n", "--level", "2");
    run_free(&r);
    scratch_write("state/gomoku/empty.sgf", "(;GM[4]SZ[15])");
    screen *s = USER("--two-player", "--ascii");
    open_entry(s, "Past games");
    screen_wait(s, "Lost       Tortoise, level 2");
    screen_wait(s, "15x15 Freestyle, 2 moves, you as Black");
    screen_wait(s, "(O)");
    assert_false(screen_has(s, "Unfinished"));
    screen_click_text(s, "Delete: delete");
    screen_wait(s, "for good?");
    screen_type(s, "y");
    screen_wait(s, "There are no past games yet.");
    assert_int_equal(scratch_saved_games(NULL), 1);
    screen_close(s);
}

TEST(a_game_that_cannot_be_saved_stays_marked_and_is_rescued)
{
    scratch_write("state", "a file where the folder should be");
    screen *s = USER("--two-player", "--size", "11", "--rule", "renju");
    user_play(s, "f6 g7 a1");
    user_wait_point(s, "a1", "●");
    screen_wait(s, "Not saved.");
    screen_type(s, "n\ry");
    user_wait_point(s, "a1", "└");
    screen_wait(s, "Not saved.");
    screen_type(s, "qy");
    screen_wait_exit(s);
    assert_contains(screen_output(s), "gomoku --size 11 --rule renju f6 g7 a1");
    screen_close(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_setting_changes_on_the_spot_and_is_remembered),
        scratch_test(a_field_does_not_take_a_character_that_ends_past_its_limit),
        scratch_test(an_action_without_a_control_is_in_its_activity_s_menu),
        scratch_test(the_screen_remembers_its_terms_but_flags_the_config_file_and_plain_mode_win),
        scratch_test(a_result_speaks_to_the_player_and_offers_the_next_level),
        scratch_test(your_own_stone_is_drawn_before_the_reply),
        scratch_test(past_games_show_the_result_and_leave_out_empty_ones_and_one_can_be_deleted),
        scratch_test(a_game_that_cannot_be_saved_stays_marked_and_is_rescued),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
