#include <string.h>

#include "tui/user.h"

TEST(the_cursor_moves_by_arrows_and_letters_and_stops_at_the_edge)
{
    screen *s = USER("--two-player");
    user_wait_point(s, "h8", "[╋]");
    screen_type(s, KEYS_UP KEYS_RIGHT "\r");
    screen_type(s, "jjhhhhhhhhhhhh ");
    user_wait_saved(s, "i9 a7");
    screen_type(s, "kk");
    user_wait_point(s, "i9", "●");
    user_wait_point(s, "a7", "(●)");
    user_leave(s);
}

TEST(a_win_is_marked_and_can_be_undone_and_redone)
{
    screen *s = USER("--two-player", "h8h9i8i9j8j9k8k9");
    user_play(s, "l8");
    screen_wait(s, "Black wins");
    user_wait_lit(s, "h8", true);
    user_wait_lit(s, "k8", true);
    user_wait_lit(s, "h9", false);
    screen_type(s, "u");
    user_wait_lit(s, "h8", false);
    screen_type(s, "r");
    user_wait_lit(s, "h8", true);
    screen_type(s, "e");
    user_wait_lit(s, "i8", false);
    user_leave(s);
}

TEST(what_cannot_be_played_is_refused_by_cause)
{
    screen *s = USER("--two-player");
    screen_type(s, "u");
    screen_wait(s, "nothing to undo");
    user_play(s, "h8 H8");
    screen_wait(s, "taken");
    user_play(s, "p3");
    screen_wait(s, "off the board");
    user_play(s, "8h");
    screen_wait(s, "\"8h\" is not a point");
    user_wait_saved(s, "h8");
    user_leave(s);
}

TEST(keys_answer_while_the_computer_thinks_and_enter_is_not_saved_up)
{
    screen *s = USER("--level", "10", "--time", "600", "e5g6i4f7");
    user_play(s, "h8");
    screen_wait(s, "thinking");
    screen_type(s, "ll\r");
    screen_wait(s, "not your turn");
    screen_type(s, "?");
    screen_wait(s, "How to play");
    screen_type(s, KEYS_ESCAPE "u");
    screen_wait(s, "Cursor j8");
    user_wait_saved(s, "e5 g6 i4 f7");
    user_leave(s);
}

TEST(no_paste_places_a_stone_or_quits)
{
    screen *s = USER("--two-player");
    screen_send(s, "\033[200~\r q\003\033[201~\033[2 q\033OM");
    screen_wait(s, "Pasted text is ignored");
    screen_type(s, "/");
    screen_send(s, "\033[200~c3\r\033[201~");
    screen_wait(s, "Point: c3");
    assert_int_equal(scratch_saved_games(&(const char *){0}), 0);
    screen_type(s, "\r");
    user_wait_saved(s, "c3");

    screen_send(s, "a quick note\rand quit\r");
    screen_wait(s, "Pasted text is ignored");
    user_wait_saved(s, "c3");
    screen_close(s);
}

TEST(the_mouse_places_stones_and_presses_buttons)
{
    screen *s = USER("--two-player");
    int column, row;
    user_find(s, "c13", &column, &row);
    screen_click(s, column, row);
    user_find(s, "o1", &column, &row);
    screen_click(s, column, row);
    user_wait_saved(s, "c13 o1");
    screen_click_text(s, "u Undo");
    user_wait_saved(s, "c13");

    screen_click_text(s, "n New");
    screen_wait(s, "Opponent");
    user_find(s, "a1", &column, &row);
    screen_click(s, column, row);
    screen_click_text(s, "Esc: cancel");
    screen_wait_gone(s, "Opponent");
    user_wait_saved(s, "c13");
    user_leave(s);
}

TEST(the_form_sets_every_term_of_a_game)
{
    screen *s = USER("--seed", "1");
    screen_type(s, "nj2jjljlljlljl11jl\r");
    screen_wait(s, "Renju · 11×11 · Pro");
    screen_wait(s, "Tortoise, level 2");
    user_wait_saved(s, "f6");
    screen_wait(s, "Your move");
    screen_wait(s, "2:59");
    user_leave(s);
}

TEST(a_forbidden_point_is_marked_and_refused_with_its_reason)
{
    screen *s = USER("--two-player", "--rule", "renju", "h8a1i8a3j9a5j10a7");
    user_wait_point(s, "j8", "×");
    user_play(s, "j8");
    screen_wait(s, "double three");
    screen_type(s, "P");
    screen_wait_gone(s, "×─");
    user_play(s, "pass");
    screen_wait(s, "both sides passed");
    user_leave(s);
}

TEST(a_row_that_does_not_win_is_explained_even_after_the_reply)
{
    screen *s = USER("--rule", "standard", "a8a1b8c1c8e1e8g1f8i1");
    user_play(s, "d8");
    screen_wait(s, " 12 ");
    screen_wait(s, "too long");
    user_leave(s);
}

TEST(swap2_is_led_by_prompts_and_buttons)
{
    screen *s = USER("--two-player", "--opening", "swap2");
    screen_wait(s, "Place a black stone");
    user_play(s, "h8 h9 c3");
    screen_click_text(s, "3 Add two");
    screen_wait(s, "Place a white stone");
    user_play(s, "m3 m12");
    screen_wait(s, "2 Take White");
    assert_false(screen_has(s, "3 Add two"));
    screen_type(s, "2");
    screen_wait(s, "Player 1 (White)");
    user_leave(s);
}

TEST(a_draw_is_offered_and_resigning_is_confirmed)
{
    screen *s = USER("--two-player", "h8i9");
    screen_type(s, "dy");
    screen_click_text(s, "n Decline");
    screen_wait(s, "declined");
    screen_type(s, "R");
    screen_wait(s, "Give up this game?");
    screen_type(s, "\r");
    screen_wait_gone(s, "Give up");
    assert_false(screen_has(s, "resigned"));
    screen_type(s, "Ry");
    screen_wait(s, "Black resigned");
    user_leave(s);
}

TEST(a_clock_runs_out_with_no_key_pressed)
{
    screen *s = USER("--two-player", "--clock", "0.02+0");
    user_play(s, "h8");
    screen_wait(s, "wins on time");
    user_leave(s);
}

TEST(saving_asks_before_it_overwrites)
{
    const char *path = scratch_write("mine.sgf", "precious");
    screen *s = USER("--two-player", "h8i9");
    screen_type(s, "smi\t\r");
    screen_wait(s, "mine.sgf already exists");
    screen_type(s, "n");
    screen_wait_gone(s, "already exists");
    assert_string_equal(scratch_read(path), "precious");
    screen_type(s, "smine\ry");
    screen_wait(s, "· mine.sgf");
    assert_non_null(strstr(scratch_read(path), ";B[hh]"));
    user_leave(s);
}

TEST(a_past_game_is_offered_on_one_key_and_listed)
{
    screen *s = USER("--two-player");
    user_play(s, "c3 d4 e5");
    user_leave(s);

    s = user_open((screen_options){0});
    screen_wait(s, "c Continue");
    screen_type(s, "c");
    user_wait_point(s, "e5", "(●)");
    screen_type(s, "n\ry");
    user_wait_point(s, "e5", "┼");
    screen_type(s, "onowhere\r");
    screen_wait(s, "No such file");
    screen_type(s, KEYS_DOWN "\r");
    user_wait_point(s, "e5", "(●)");
    screen_type(s, "oa1 b2\ry");
    user_wait_point(s, "b2", "(●)");
    user_leave(s);
}

TEST(a_win_goes_on_the_record)
{
    scratch_write("config/gomoku/config", "level = 2\n");
    screen *s = user_open((screen_options){0});
    screen_type(s, "\r");
    screen_wait(s, "h8        2 ");
    screen_type(s, "Ry");
    screen_wait(s, "Rating 768 (-32)");
    screen_type(s, "m");
    screen_wait(s, "Settings");
    screen_type(s, "\r" KEYS_END KEYS_UP "\r");
    screen_wait(s, "Your rating is 768");
    screen_click_text(s, "Levels");
    screen_wait(s, "800       0       1       0");
    screen_type(s, KEYS_ESCAPE);
    user_leave(s);
}

TEST(rebound_keys_work_and_are_the_ones_shown)
{
    scratch_write("config/gomoku/config", "key.undo = Backspace\n");
    screen *s = USER("--two-player", "h8i9");
    screen_wait(s, "Backspace Undo");
    screen_type(s, "u\177");
    user_wait_saved(s, "h8");
    user_leave(s);
}

TEST(a_kiosk_shows_and_takes_no_file_name)
{
    screen *s = USER("--kiosk");
    screen_type(s, "m\r");
    screen_type(s, KEYS_END);
    screen_wait(s, "Practise an opening");
    assert_false(screen_has(s, "Save"));
    screen_type(s, "qqs");
    screen_wait(s, "saved by name");
    screen_type(s, "o");
    screen_wait(s, "Past games");
    assert_false(screen_has(s, "File"));
    screen_type(s, KEYS_ESCAPE);
    user_leave(s);
}

TEST(the_pause_key_says_resume_while_paused)
{
    screen *s = USER("--two-player", "--clock", "5+3");
    screen_type(s, "z");
    screen_wait(s, "z Resume");
    assert_false(screen_has(s, "z Pause"));
    screen_click_text(s, "z Resume");
    screen_wait(s, "z Pause");
    user_leave(s);
}

TEST(a_choice_of_colour_is_asked_once_and_offers_no_point)
{
    screen *s = USER("--two-player", "--opening", "swap");
    user_play(s, "h8 h9 i9");
    screen_wait(s, "2 Take White");
    screen_wait_gone(s, "/ Type");
    user_leave(s);

    s = USER("--ai-first", "--opening", "swap2");
    screen_wait(s, "3 Add two");
    screen_type(s, "/");
    screen_wait(s, "Point:");
    screen_type(s, "a1\r");
    screen_wait_gone(s, "Point:");
    screen_wait(s, "3 Add two");
    const char *first = strstr(screen_text(s), "1 for Black");
    assert_true(first && !strstr(first + 1, "1 for Black"));
    user_leave(s);
}

TEST(a_narrow_form_keeps_its_buttons_inside_its_border)
{
    screen *s = user_open((screen_options){.columns = 30, .rows = 10});
    screen_type(s, "n");
    screen_wait(s, "│ [Enter: start]             │");
    screen_type(s, "q");
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_cursor_moves_by_arrows_and_letters_and_stops_at_the_edge),
        scratch_test(a_win_is_marked_and_can_be_undone_and_redone),
        scratch_test(what_cannot_be_played_is_refused_by_cause),
        scratch_test(keys_answer_while_the_computer_thinks_and_enter_is_not_saved_up),
        scratch_test(no_paste_places_a_stone_or_quits),
        scratch_test(the_mouse_places_stones_and_presses_buttons),
        scratch_test(the_form_sets_every_term_of_a_game),
        scratch_test(a_forbidden_point_is_marked_and_refused_with_its_reason),
        scratch_test(a_row_that_does_not_win_is_explained_even_after_the_reply),
        scratch_test(swap2_is_led_by_prompts_and_buttons),
        scratch_test(a_draw_is_offered_and_resigning_is_confirmed),
        scratch_test(a_clock_runs_out_with_no_key_pressed),
        scratch_test(saving_asks_before_it_overwrites),
        scratch_test(a_past_game_is_offered_on_one_key_and_listed),
        scratch_test(a_win_goes_on_the_record),
        scratch_test(rebound_keys_work_and_are_the_ones_shown),
        scratch_test(a_kiosk_shows_and_takes_no_file_name),
        scratch_test(the_pause_key_says_resume_while_paused),
        scratch_test(a_choice_of_colour_is_asked_once_and_offers_no_point),
        scratch_test(a_narrow_form_keeps_its_buttons_inside_its_border),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
