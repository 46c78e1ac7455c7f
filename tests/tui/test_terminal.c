#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <wchar.h>

#include "base/text.h"
#include "tui/user.h"

static screen *open_with(const char *setting, const char *flag)
{
    return user_open((screen_options){.arguments = SCREEN_WORDS("--two-player", "c3d4", flag),
                                      .settings = SCREEN_WORDS(setting)});
}

/* Shows every dialog and leaves it again. */
static void tour(screen *s)
{
    screen_type(s, "?lllll" KEYS_ESCAPE "njjjjjj" KEYS_ESCAPE "o" KEYS_ESCAPE "sx" KEYS_ESCAPE
                   "aCab\016c" KEYS_UP KEYS_ESCAPE "#,.#E" KEYS_ESCAPE KEYS_ESCAPE "Rn"
                   "m" KEYS_ESCAPE);
}

TEST(only_ascii_is_sent_where_it_is_asked_for_or_the_locale_is_not_utf8)
{
    for (int by_flag = 0; by_flag < 2; by_flag++) {
        screen *s = by_flag ? open_with("LANG=C.UTF-8", "--ascii") : open_with("LANG=C", NULL);
        tour(s);
        user_wait_point(s, "c3", "X");
        user_wait_point(s, "d4", "(O)");
        for (const char *byte = screen_output(s); *byte; byte++)
            assert_true((unsigned char)*byte < 0x80);
        user_leave(s);
    }
}

TEST(without_colour_stones_last_move_and_cursor_still_read)
{
    static const char *const ways[][2] = {
        {"NO_COLOR=1", NULL}, {"TERM=xterm", "--no-color"}, {"TERM=vt100", NULL}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        screen *s = open_with(ways[i][0], ways[i][1]);
        user_wait_point(s, "c3", "X");
        user_wait_point(s, "d4", "(O)");
        user_wait_point(s, "h8", "[+]");
        for (int cell = 0; cell < 80 * 24; cell++) {
            const screen_cell c = screen_cell_at(s, cell % 80, cell / 80);
            assert_true(c.foreground == -1 && c.background == -1);
        }
        user_leave(s);
    }
}

static bool has_new_board_color(screen *s, const void *before)
{
    return screen_cell_at(s, 2, 10).background != *(const int *)before;
}

TEST(in_every_theme_stones_stand_out_and_the_choice_is_kept)
{
    static const char *const terminals[] = {"TERM=xterm-256color", "TERM=xterm-color"};
    static const char *const titles[] = {"Dark", "Light", "contrast", "Wood"};
    scratch_write("config/gomoku/config", "key.theme = D\n");
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        screen *s = open_with(terminals[i], NULL);
        int column, row;
        user_find(s, "c3", &column, &row);
        for (int theme = 0; theme < COUNT_OF(titles); theme++) {
            const int before = screen_cell_at(s, 2, 10).background;
            screen_type(s, "D");
            screen_wait(s, titles[theme]);
            if (i == 0)
                screen_wait_until(s, has_new_board_color, &before);
            const screen_cell black = screen_cell_at(s, column, row);
            const screen_cell white = screen_cell_at(s, column + 2, row - 1);
            assert_true(black.foreground != black.background);
            assert_true(black.code != white.code || black.foreground != white.foreground);
            assert_true(white.foreground != white.background);
            assert_non_null(
                strstr(scratch_read(scratch_path("config/gomoku/config")), titles[theme] + 1));
        }
        user_leave(s);
    }
}

TEST(a_terminal_that_draws_stones_wide_gets_none_of_doubtful_width)
{
    screen *s = user_open(
        (screen_options){.arguments = SCREEN_WORDS("--two-player", "c3d4"), .wide_stones = true});
    user_wait_point(s, "c3", "X");
    const size_t settled = screen_output_length(s);
    tour(s);
    user_play(s, "e5");
    user_wait_point(s, "e5", "[X]");
    for (const char *byte = screen_output(s) + settled; *byte; byte++)
        assert_true((unsigned char)*byte < 0x80);
    user_leave(s);
}

TEST(the_linux_console_gets_only_glyphs_that_its_fonts_have)
{
    screen *s =
        user_open((screen_options){.arguments = SCREEN_WORDS("--two-player", "h8h9i8i9j8j9k8k9"),
                                   .settings = SCREEN_WORDS("TERM=linux")});
    tour(s);
    user_play(s, "l8");
    screen_wait(s, "Black wins");
    const char *text = screen_output(s);
    uint32_t code;
    for (size_t length; (length = text_decode(text, strlen(text), &code)); text += length)
        if (code > 0xff && !wcschr(L"─│┌┐└┘├┤┬┴┼█░■●←→↑↓…", (wchar_t)code))
            fail_msg("U+%04X was sent", (unsigned)code);
    user_leave(s);
}

static bool is_greyed(screen *s, UNUSED const void *unused)
{
    enum { FIRST_GREY = 232 };
    for (int row = 0; row < 24; row++)
        for (int column = 0; column < 40; column++)
            if (screen_cell_at(s, column, row).background >= FIRST_GREY)
                return true;
    return false;
}

TEST(what_lies_behind_a_dialog_is_dimmed)
{
    screen *s = USER("--two-player", "--size", "20");
    screen_wait(s, "q Quit");
    assert_false(is_greyed(s, NULL));
    screen_type(s, "n");
    screen_wait_until(s, is_greyed, NULL);
    user_leave(s);
}

TEST(the_note_that_there_is_no_sound_player_is_not_repeated_at_each_start)
{
    const screen_options options = {.arguments = SCREEN_WORDS("--two-player", "--sound"),
                                    .settings = SCREEN_WORDS("SSH_CONNECTION=1")};
    screen *s = user_open(options);
    screen_wait(s, "bell");
    user_leave(s);

    scratch_write("config/gomoku/config", "sound = on\n");
    s = open_with("SSH_CONNECTION=1", NULL);
    user_play(s, "e5");
    user_wait_point(s, "e5", "[●]");
    assert_null(strstr(screen_output(s), "bell"));
    user_leave(s);
}

TEST(a_box_that_cuts_through_chinese_keeps_its_sides_straight)
{
    for (int columns = 80; columns <= 83; columns++) {
        screen *s = user_open(
            (screen_options){.arguments = SCREEN_WORDS("--size", "20"),
                             .settings = SCREEN_WORDS("LANGUAGE=zh_CN", "LANG=zh_CN.UTF-8"),
                             .columns = columns,
                             .rows = 22});
        int left, top, right, bottom;
        screen_wait(s, "┼");
        screen_type(s, "n");
        screen_wait(s, "╯");
        screen_find(s, "╭", &left, &top);
        screen_find(s, "╯", &right, &bottom);
        assert_int_equal(screen_cell_at(s, left, bottom).code, L'╰');
        for (int row = top + 1; row < bottom; row++) {
            assert_int_equal(screen_cell_at(s, left, row).code, L'│');
            assert_int_equal(screen_cell_at(s, right, row).code, L'│');
        }
        user_leave(s);
    }
}

TEST(labels_are_shown_whole)
{
    screen *s =
        USER(scratch_write("book.sgf", "(;GM[4]SZ[15];B[hh]LB[aa:10][ba:9+][oo:a long one])"),
             "--two-player");
    screen_wait(s, "10");
    screen_wait(s, "9+");
    screen_type(s, "llllllljjjjjjj");
    screen_wait(s, "The label on o1 is \"a long one\".");
    user_leave(s);
}

TEST(every_view_survives_any_size)
{
    static const int sizes[][2] = {{2, 1}, {5, 3}, {20, 5}, {12, 40}, {200, 2}, {100, 36}};
    screen *s = USER("--two-player", "c3d4");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        screen_resize(s, sizes[i][0], sizes[i][1]);
        tour(s);
    }
    screen_resize(s, 80, 24);
    user_wait_point(s, "d4", "(●)");
    user_leave(s);
}

TEST(no_run_of_keys_and_sizes_ends_the_game)
{
    static const char *const keys[] = {
        "h", "j", "k", "l",  "\r",   "\r", "\r",    "u",       "r",         "n",        "o",
        "e", "E", "C", "g",  "/",    "#",  ",",     ".",       "<",         "]",        "p",
        "P", "R", "d", "y",  "x",    "1",  "2",     "3",       "z",         "?",        "S",
        "a", "t", "w", "\t", "\177", "棋", KEYS_UP, KEYS_LEFT, KEYS_ESCAPE, KEYS_ESCAPE};
    rng random = {7};
    screen *s = USER("--kiosk", "--two-player", "--size", "7");
    for (int i = 0; i < 600; i++) {
        if (i % 40 == 39)
            screen_resize(s, 2 + rng_below(&random, 100), 2 + rng_below(&random, 40));
        else
            screen_type(s, keys[rng_below(&random, COUNT_OF(keys))]);
    }
    screen_resize(s, 80, 24);
    screen_type(s, KEYS_ESCAPE KEYS_ESCAPE KEYS_ESCAPE "?");
    screen_wait(s, "How to play");
    screen_type(s, KEYS_ESCAPE);
    user_leave(s);
}

TEST(a_small_screen_scrolls_to_the_cursor_and_no_grid_outgrows_its_stones)
{
    screen *s = user_open(
        (screen_options){.arguments = SCREEN_WORDS("--two-player"), .columns = 24, .rows = 9});
    user_play(s, "a15");
    screen_wait(s, "15[●]");
    user_play(s, "o1");
    screen_wait(s, "[●]");
    assert_false(screen_has(s, "15"));
    screen_resize(s, 160, 52);
    screen_wait(s, " a b c ");
    user_leave(s);
}

TEST(a_cursor_move_is_light_on_the_wire_and_rest_is_silent)
{
    static const int sizes[][2] = {{80, 24}, {120, 40}, {200, 60}};
    static const char *const steps[][2] = {
        {"l", "Cursor i8"}, {"k", "Cursor i9"}, {"k", "Cursor i10"}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        screen *s = user_open((screen_options){.columns = sizes[i][0], .rows = sizes[i][1]});
        screen_wait(s, "q Quit");
        for (int step = 0; step < COUNT_OF(steps); step++) {
            const size_t before = screen_output_length(s);
            screen_type(s, steps[step][0]);
            screen_wait(s, steps[step][1]);
            assert_in_range(screen_output_length(s) - before, 1, 200);
        }
        screen_read(s, 50);
        assert_false(screen_read(s, 200));
        user_leave(s);
    }
}

TEST(a_cursor_move_across_stones_takes_at_most_200_bytes)
{
    static const int sizes[][2] = {{80, 24}, {120, 40}, {200, 60}, {240, 45}};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        assert_in_range(
            user_dearest_step((screen_options){.columns = sizes[i][0], .rows = sizes[i][1]}), 1,
            200);
}

TEST(the_terminal_is_restored_on_every_way_out)
{
    static const int signals[] = {0, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int i = 0; i < COUNT_OF(signals); i++) {
        screen *s = USER("--two-player");
        screen_type(s, "\r/");
        screen_wait(s, "Point:");
        assert_false(screen_is_restored(s));
        if (signals[i])
            kill(screen_pid(s), signals[i]);
        else
            screen_type(s, "\003");
        assert_int_equal(screen_wait_exit(s), signals[i] == SIGABRT ? 128 + SIGABRT : 0);
        assert_true(screen_is_restored(s));
        user_wait_saved(s, "h8");
        screen_close(s);
    }
}

TEST(ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back)
{
    const char *build = getenv("GOMOKU_BUILD");
    screen *s = screen_open((screen_options){
        .program = "sh",
        .arguments =
            SCREEN_WORDS("-mc", "\"$0\"/gomoku --two-player c3; echo away; read x; fg", build),
        .home = scratch_path("")});
    user_wait_point(s, "c3", "(●)");
    screen_type(s, "\032");
    screen_wait(s, "away");
    assert_true(screen_is_restored(s));
    screen_resize(s, 70, 22);
    screen_type(s, "\r");
    user_wait_point(s, "c3", "(●)");
    screen_type(s, "l\r");
    user_wait_saved(s, "c3 i8");
    user_leave(s);
}

TEST(a_suspended_game_can_be_killed_from_the_shell)
{
    screen *s = screen_open((screen_options){
        .program = "sh",
        .arguments = SCREEN_WORDS(
            "-mc", "\"$0\"/gomoku --two-player c3; kill %1; bg; wait %1; echo ended $?",
            getenv("GOMOKU_BUILD")),
        .home = scratch_path("")});
    user_wait_point(s, "c3", "(●)");
    screen_type(s, "\032");
    screen_wait(s, "ended 0");
    assert_true(screen_is_restored(s));
    screen_close(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_ascii_is_sent_where_it_is_asked_for_or_the_locale_is_not_utf8),
        scratch_test(without_colour_stones_last_move_and_cursor_still_read),
        scratch_test(in_every_theme_stones_stand_out_and_the_choice_is_kept),
        scratch_test(a_terminal_that_draws_stones_wide_gets_none_of_doubtful_width),
        scratch_test(the_linux_console_gets_only_glyphs_that_its_fonts_have),
        scratch_test(what_lies_behind_a_dialog_is_dimmed),
        scratch_test(the_note_that_there_is_no_sound_player_is_not_repeated_at_each_start),
        scratch_test(a_box_that_cuts_through_chinese_keeps_its_sides_straight),
        scratch_test(labels_are_shown_whole),
        scratch_test(every_view_survives_any_size),
        scratch_test(no_run_of_keys_and_sizes_ends_the_game),
        scratch_test(a_small_screen_scrolls_to_the_cursor_and_no_grid_outgrows_its_stones),
        scratch_test(a_cursor_move_is_light_on_the_wire_and_rest_is_silent),
        scratch_test(a_cursor_move_across_stones_takes_at_most_200_bytes),
        scratch_test(the_terminal_is_restored_on_every_way_out),
        scratch_test(ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back),
        scratch_test(a_suspended_game_can_be_killed_from_the_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
