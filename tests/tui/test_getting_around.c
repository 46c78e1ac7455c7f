/* The rules of getting around: the home, the ladder, what is asked first, and the way back. */
#include <string.h>

#include "support/run.h"
#include "tui/user.h"

#define BEATEN_TWO "gomoku stats 1\n1 1 0 0 w\n3 2 1 0 lww\n"

static void say(const char *script, const char *expected)
{
    run r = run_gomoku(script, "--level", "1", "--seed", "1");
    assert_contains(buffer_text(&r.out), expected);
    run_free(&r);
}

/* A rated game with four stones on the board. */
static screen *begin_game(void)
{
    scratch_write("config/gomoku/config", "pause = off\n");
    screen *s = USER("--seed", "1");
    user_play(s, "h8");
    screen_wait(s, "h8        2 ");
    user_play(s, "a1");
    screen_wait(s, "a1        4 ");
    return s;
}

TEST(somebody_new_is_offered_the_first_lesson_by_click_and_comes_home_again)
{
    screen *s = user_open((screen_options){0});
    screen_wait(s, "t  New here? Take the first lesson");
    assert_false(screen_has(s, "puzzles"));
    screen_click_text(s, "Take the first lesson");
    screen_wait_gone(s, "Choose your opponent");
    screen_wait(s, "Lesson 1");
    screen_type(s, "q");
    screen_wait(s, "Choose your opponent");
    user_play(s, "h8");
    screen_wait_gone(s, "Choose your opponent");
    user_leave(s);
}

TEST(a_returning_player_has_a_home_on_the_screen_and_in_plain_mode)
{
    scratch_write("state/gomoku/stats", BEATEN_TWO);
    say("c3\n", "Black c3");
    say("", "  Continue your game (Duckling, level 1 · 2 moves). Type resume.\n  Today");
    screen *s = USER("--ai-first");
    screen_wait(s, "c  Continue your game");
    screen_wait(s, "t  Lesson 1");
    screen_wait(s, "+  Next opponent: the Badger");
    screen_wait(s, "2 of 10 beaten");
    screen_type(s, "p");
    screen_wait(s, "Esc Back");
    screen_type(s, "q");
    screen_click_text(s, "Continue your game");
    screen_wait(s, "Duckling, level 1");
    user_wait_point(s, "c3", "●");
    user_leave(s);
}

TEST(going_back_from_a_puzzle_or_a_file_that_was_started_on_leads_home)
{
    static const char *const starts[] = {"puzzle", "h8a1i8a3j8a5k8a7l8"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        screen *s = USER(starts[i]);
        screen_wait(s, "Esc Back");
        screen_type(s, "q");
        screen_wait(s, "Fox, level 3");
        screen_wait(s, "Choose your opponent");
        user_leave(s);
    }
}

TEST(the_ladder_stars_those_beaten_and_starts_the_next)
{
    scratch_write("state/gomoku/stats", BEATEN_TWO);
    say("opponents\n", "opponents 3:  3  Fox      2 won, 1 lost * - ");
    say("opponents mode\n", "opponents mode: Game: Casual");
    say("opponents 11\n", "Type a level from 1 to 10");
    say("opponents 2\n", "against Computer (2)");
    screen *s = user_open((screen_options){0});
    screen_type(s, "+");
    screen_wait(s, ">  4  Badger");
    int column, row, star_row;
    assert_true(screen_find(s, "1  Duckling", &column, &row));
    assert_true(screen_find(s, "★", &column, &star_row));
    assert_int_equal(star_row, row);
    screen_click_text(s, "Game: Rated");
    screen_wait(s, "15×15 · casual");
    screen_click_text(s, "Badger");
    screen_wait(s, "Badger, level 4");
    screen_wait(s, "15×15 · casual");
    user_leave(s);
}

TEST(a_casual_game_stays_off_the_record_when_resumed_and_played_again)
{
    say("new mode=casual\nh8\n", "Black h8");
    say("resume\nresign\n", "A casual game is not put on your record.");
    say("opponents casual\nh8\nresign\nrematch\nresign\nstats\n",
        "Finish a game against the computer");
    say("h8\nresign\n", "Rating ");
}

TEST(help_in_a_rated_game_says_its_cost_first_and_once)
{
    screen *s = begin_game();
    for (const char *key = "iuatwv"; *key; key++) {
        screen_type(s, (char[]){*key, '\0'});
        screen_wait(s, "This game is rated.");
        screen_type(s, "\r");
        screen_wait_gone(s, "This game is rated.");
        screen_wait(s, "a1        4 ");
        assert_false(screen_has(s, "helped"));
    }
    screen_type(s, "ay");
    screen_wait(s, "Study board");
    screen_type(s, "q");
    screen_wait(s, "rated, but helped");
    screen_type(s, "u");
    screen_wait_gone(s, "3 a1");
    user_leave(s);
}

TEST(plain_mode_says_the_cost_at_the_start_and_a_first_undo_is_free)
{
    say("", "This game is rated: a win counts only without hints");
    say("h8\na1\nundo\n", "a win in this game will not count");
    run r = run_gomoku("study\nreturn\nh8\nundo\nh8\n", "--level", "1");
    assert_lacks(buffer_text(&r.out), "will not count");
    run_free(&r);
}

TEST(a_game_with_the_coach_stops_a_move_that_loses)
{
    screen *s = USER("--mode", "coach", "a1h8a3i8a5j8");
    screen_wait(s, "with the coach");
    assert_false(screen_has(s, "Careful!"));
    user_play(s, "o15");
    screen_wait(s, "Look again!");
    user_leave(s);
}

TEST(no_key_ends_or_replaces_a_game_without_asking)
{
    scratch_write("other.sgf", "(;GM[4]SZ[15];B[aa];W[bb])");
    static const char *const slips[] = {"n\r", "+\r", "d", "R", "oother\r", "oc3 d4\r"};
    screen *s = begin_game();
    for (int i = 0; i < COUNT_OF(slips); i++) {
        screen_type(s, slips[i]);
        screen_wait(s, "Are you sure?");
        screen_type(s, "\r");
        screen_wait(s, "a1        4 ");
    }
    screen_type(s, "n\ry");
    user_wait_point(s, "a1", "└");
    user_leave(s);
}

TEST(a_point_typed_without_its_key_is_played_where_it_says)
{
    screen *s = USER("--two-player");
    screen_type(s, "e8\rh12\rk3\r");
    user_wait_saved(s, "e8 h12 k3");
    user_leave(s);
}

TEST(escape_and_q_go_back_one_dialog_at_a_time)
{
    static const char *const entries[][2] = {{"New game", "Your side"},
                                             {"Past games", "File or moves"},
                                             {"Settings", "Warnings"},
                                             {"This game", "Resign"}};
    screen *s = USER("--two-player", "h8i9");
    for (int i = 0; i < 2 * COUNT_OF(entries); i++) {
        const char *back = i % 2 ? "q" : KEYS_ESCAPE;
        screen_type(s, "m");
        screen_click_text(s, entries[i / 2][0]);
        screen_wait(s, entries[i / 2][1]);
        screen_type(s, back);
        screen_wait(s, "─ Menu ─");
        screen_type(s, back);
        screen_wait(s, "q Quit");
    }
    screen_type(s, "m\ru");
    screen_wait(s, "q Quit");
    user_wait_saved(s, "h8");
    user_leave(s);
}

TEST(dialogs_leave_the_board_in_sight)
{
    screen *s = USER("--two-player", "o8o9");
    for (const char *key = "mn+R"; *key; key++) {
        screen_type(s, (char[]){*key, '\0'});
        screen_wait(s, "╭─");
        user_wait_point(s, "o8", "●");
        screen_type(s, "q");
        screen_wait_gone(s, "╭─");
    }
    user_leave(s);
}

TEST(the_menu_has_nine_entries_in_groups)
{
    run r = run_gomoku("menu\n", "--two-player", "h8");
    int entries = 0;
    const char *menu = strstr(buffer_text(&r.out), "Playing:");
    assert_non_null(menu);
    assert_contains(menu, "Improve:");
    for (const char *at = menu; (at = strstr(at, "\n  ")); at++)
        entries++;
    assert_int_equal(entries, 9);
    run_free(&r);
}

TEST(the_keys_of_a_game_and_of_the_study_board_fit_one_page)
{
    screen *s = USER("--two-player", "h8i9");
    screen_type(s, "?" KEYS_RIGHT);
    screen_wait(s, "The rest is in the menu");
    assert_false(screen_has(s, "shows more"));
    screen_type(s, "qa?");
    screen_wait(s, "under \"Study board\"");
    assert_false(screen_has(s, "shows more"));
    user_leave(s);
}

TEST(rare_terms_wait_under_more_unless_one_is_in_use)
{
    screen *s = user_open((screen_options){0});
    screen_type(s, "n");
    screen_wait(s, "[More]");
    assert_false(screen_has(s, "Practice"));
    screen_click_text(s, "[More]");
    screen_wait(s, "Practice");
    screen_type(s, "9\rn");
    screen_wait(s, "9x9");
    assert_false(screen_has(s, "[More]"));
    user_leave(s);
}

TEST(a_finished_game_has_a_banner_and_three_controls)
{
    screen *s = USER("--level", "1", "h8a1i9a3j10a5k11a7");
    user_play(s, "l12");
    screen_wait(s, " v Review  e Again  + Next opponent  m Menu");
    user_leave(s);

    s = USER("--two-player", "h8a1i9a3j10a5k11a7");
    user_play(s, "l12");
    screen_wait(s, "Black won in 9 moves!");
    int column, row;
    assert_true(screen_find(s, "Black won", &column, &row));
    assert_int_not_equal(screen_cell_at(s, column + 25, row).background, -1);
    user_leave(s);
}

TEST(a_past_game_keeps_its_players_and_is_stepped_through_by_the_arrows)
{
    say("h8\nresign\n", "White wins");
    screen *s = user_open((screen_options){0});
    screen_type(s, "o\r");
    screen_wait(s, "Study board");
    screen_wait(s, " You");
    screen_wait(s, "Duckling, level 1");
    screen_type(s, KEYS_LEFT KEYS_LEFT KEYS_RIGHT);
    screen_wait(s, "Move 1 of 2");
    user_play(s, "a1");
    user_wait_point(s, "a1", "●");
    user_leave(s);
    say("open\n", "Lost       Duckling, level 1");
}

TEST(a_covered_game_has_its_clocks_on_the_disk)
{
    screen *s = USER("--two-player", "--clock", "5+0");
    user_play(s, "h8");
    screen_wait(s, "4:58");
    screen_type(s, "a");
    screen_wait(s, "Study board");
    screen_close(s);
    run r = run_gomoku("", "--resume");
    assert_contains(buffer_text(&r.out), "White 4:5");
    run_free(&r);
}

TEST(full_width_keys_work_and_composed_characters_say_why_not)
{
    screen *s = USER("--two-player");
    screen_type(s, "、ｃ３\r／d4\rｕ");
    user_wait_saved(s, "c3");
    screen_type(s, "Ｒｎ？");
    screen_wait(s, "How to play");
    screen_type(s, "ｑ");
    screen_wait_gone(s, "How to play");
    screen_send(s, "你好");
    screen_wait(s, "An input method");
    user_leave(s);
    say("ｈ８\nｂａｃｋ　２\n", "Move 0 of 2");
}

TEST(a_study_is_labelled_and_is_not_the_game_to_continue)
{
    say("study\na1\n", "Black a1");
    say("", "New here?");
    say("study\nb2\nplay\n", "Black b2");
    say("", "Continue your game (Duckling, level 1 · 1 move)");
    say("c3\nstudy\na1\n", "Black a1");
    say("open\n", "Study      Duckling");
    run r = run_gomoku("", "--resume");
    assert_contains(buffer_text(&r.out), "Your move.");
    assert_contains(buffer_text(&r.out), "Your latest study");
    assert_lacks(buffer_text(&r.out), "a1");
    run_free(&r);
}

TEST(a_game_with_a_friend_opens_as_a_copy_and_is_never_written)
{
    static const char game[] = "(;GM[4]SZ[15]PB[Ann]PW[Bo]XO[free a]XA[person 0 0 Ann]"
                               "XB[remote 0 0 Bo];B[hh];W[ig];B[aa])";
    const char *path = scratch_write("state/gomoku/friend.sgf", game);
    say("open 1\nb2\n", "This is a copy of a game with a friend. Type friend");
    assert_string_equal(scratch_read(path), game);
}

TEST(the_home_offers_a_game_that_was_left_with_a_friend)
{
    run bo = run_start(
        ARGV("sh", "-c", "XDG_STATE_HOME=~/bo exec \"$GOMOKU_BUILD/gomoku\" room den --name Bo"));
    run_expect(&bo, "den");
    run ann = run_start(ARGV("gomoku", "room", "den", "--name", "Ann"));
    run_send(&bo, "h8\n");
    run_expect(&ann, "Black h8");
    run_finish(&ann);
    say("", "Go on against Bo (1 move). Type friend.");
    run_finish(&bo);
    run_free(&ann);
    run_free(&bo);
}

TEST(a_person_in_plain_mode_is_asked_about_a_cost)
{
    screen *s = screen_open(
        (screen_options){.arguments = SCREEN_WORDS("--plain"), .home = scratch_path("")});
    screen_wait(s, "Level 3, the Fox");
    screen_send(s, "hint\r");
    screen_wait(s, "or no.");
    assert_false(screen_has(s, "After that help"));
    screen_send(s, "yes\r");
    screen_wait(s, "After that help");
    screen_close(s);
}

TEST(a_menu_lists_only_what_can_be_done)
{
    screen *s = USER("--two-player", "h8a1i9a3j10a5k11a7");
    user_play(s, "l12");
    screen_type(s, "m\r");
    screen_wait(s, "> Review");
    static const char *const gone[] = {"Pause", "Offer draw", "Resign", "Hint"};
    for (int i = 0; i < COUNT_OF(gone); i++)
        assert_false(screen_has(s, gone[i]));
    screen_type(s, "qqam\r");
    screen_wait(s, "Every move");
    assert_false(screen_has(s, "Fifth moves"));
    user_leave(s);
}

TEST(a_small_first_screen_names_the_menu)
{
    screen *s = user_open((screen_options){.columns = 50, .rows = 16});
    screen_wait(s, "m Menu");
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(somebody_new_is_offered_the_first_lesson_by_click_and_comes_home_again),
        scratch_test(a_returning_player_has_a_home_on_the_screen_and_in_plain_mode),
        scratch_test(going_back_from_a_puzzle_or_a_file_that_was_started_on_leads_home),
        scratch_test(the_ladder_stars_those_beaten_and_starts_the_next),
        scratch_test(a_casual_game_stays_off_the_record_when_resumed_and_played_again),
        scratch_test(help_in_a_rated_game_says_its_cost_first_and_once),
        scratch_test(plain_mode_says_the_cost_at_the_start_and_a_first_undo_is_free),
        scratch_test(a_game_with_the_coach_stops_a_move_that_loses),
        scratch_test(no_key_ends_or_replaces_a_game_without_asking),
        scratch_test(a_point_typed_without_its_key_is_played_where_it_says),
        scratch_test(escape_and_q_go_back_one_dialog_at_a_time),
        scratch_test(dialogs_leave_the_board_in_sight),
        scratch_test(the_menu_has_nine_entries_in_groups),
        scratch_test(the_keys_of_a_game_and_of_the_study_board_fit_one_page),
        scratch_test(rare_terms_wait_under_more_unless_one_is_in_use),
        scratch_test(a_finished_game_has_a_banner_and_three_controls),
        scratch_test(a_past_game_keeps_its_players_and_is_stepped_through_by_the_arrows),
        scratch_test(a_covered_game_has_its_clocks_on_the_disk),
        scratch_test(full_width_keys_work_and_composed_characters_say_why_not),
        scratch_test(a_study_is_labelled_and_is_not_the_game_to_continue),
        scratch_test(a_game_with_a_friend_opens_as_a_copy_and_is_never_written),
        scratch_test(the_home_offers_a_game_that_was_left_with_a_friend),
        scratch_test(a_person_in_plain_mode_is_asked_about_a_cost),
        scratch_test(a_menu_lists_only_what_can_be_done),
        scratch_test(a_small_first_screen_names_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
