/* The game in terminals that show pictures or large characters. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/util.h"
#include "tui/display.h"
#include "tui/user.h"

static const char *const both_protocols[] = {AS_SIXEL, AS_KITTY};

static bool has_sent_pictures(screen *s, UNUSED const void *unused)
{
    return strstr(screen_output(s), "\033[?2026l") != NULL;
}

static screen *open_as(const char *terminal, int columns, int rows, const char *const *arguments)
{
    screen *s = screen_open((screen_options){.arguments = arguments,
                                             .home = scratch_path(""),
                                             .columns = columns,
                                             .rows = rows,
                                             .introduction = terminal});
    screen_wait_until(s, has_sent_pictures, NULL);
    screen_wait(s, "Help");
    return s;
}

/* The pixel in the middle of a point, going by the letters in the text beneath the pictures. */
typedef struct {
    int x, y, pitch;
} pixel;

static pixel middle_of(screen *s, int size, const char *name)
{
    const gmk_point at = point_named(name);
    int column, row, height = 1;
    for (char letters[16];; height++) {
        assert_in_range(height, 1, 3);
        snprintf(letters, sizeof letters, "a%*s%*s", 2 * height, "b", 2 * height, "c");
        if (screen_find(s, letters, &column, &row))
            break;
    }
    const int pitch = height * DISPLAY_CELL_HEIGHT, left = column - (height - 1);
    return (pixel){left * DISPLAY_CELL_WIDTH + at.x * pitch + (pitch - 1) / 2,
                   (row + 1) * DISPLAY_CELL_HEIGHT + (size - 1 - at.y) * pitch + (pitch - 1) / 2,
                   pitch};
}

/* The colour so many hundredths of the pitch to the right of a point, and below it. */
static int32_t color_near(const display *d, pixel at, int right, int down)
{
    return display_at(d, at.x + right * at.pitch / 100, at.y + down * at.pitch / 100);
}

static int channel(int32_t color, int which)
{
    return color >> (16 - 8 * which) & 0xff;
}

static int brightness(int32_t color)
{
    assert_int_not_equal(color, NO_PICTURE);
    return (channel(color, 0) + channel(color, 1) + channel(color, 2)) / 3;
}

static bool is_mostly(int32_t color, int which)
{
    return color != NO_PICTURE && channel(color, which) > channel(color, (which + 1) % 3) + 30 &&
           channel(color, which) > channel(color, (which + 2) % 3) + 30;
}

TEST(stones_are_round_and_fill_their_cells_at_every_size)
{
    static const struct {
        const char *flag;
        int size, columns, rows, pitch;
    } cases[] = {{"5", 5, 80, 24, 60},    {"15", 15, 80, 24, 20}, {"15", 15, 110, 38, 40},
                 {"15", 15, 160, 50, 60}, {"22", 22, 80, 24, 20}, {"22", 22, 160, 50, 40}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const int size = cases[i / 2].size;
        screen *s = open_as(both_protocols[i % 2], cases[i / 2].columns, cases[i / 2].rows,
                            SCREEN_WORDS("--two-player", "--size", cases[i / 2].flag, "b2d2a5"));
        display d = display_of(s);
        const pixel black = middle_of(s, size, "b2"), white = middle_of(s, size, "d2");
        const int32_t wood = color_near(&d, middle_of(s, size, "d4"), 30, 30);
        assert_int_equal(black.pitch, cases[i / 2].pitch);
        for (int way = -1; way <= 1; way += 2) {
            assert_in_range(brightness(color_near(&d, black, 36 * way, 0)), 0, 100);
            assert_in_range(brightness(color_near(&d, black, 0, 36 * way)), 0, 100);
            assert_in_range(brightness(color_near(&d, white, 25 * way, 25)), 200, 255);
            assert_int_equal(color_near(&d, black, 42 * way, -42), wood);
            assert_int_equal(color_near(&d, white, 42 * way, -42), wood);
        }
        assert_true(is_mostly(color_near(&d, middle_of(s, size, "a5"), 0, 0), 0));
        assert_in_range(screen_output_length(s), 1, 200000);
        display_free(&d);
        user_leave(s);
    }
}

static bool has_whole_band(screen *s, UNUSED const void *unused)
{
    display d = display_of(s);
    const bool is_lit = is_mostly(color_near(&d, middle_of(s, 15, "g7"), 50, -50), 1) &&
                        is_mostly(color_near(&d, middle_of(s, 15, "d4"), 50, -50), 1);
    display_free(&d);
    return is_lit;
}

TEST(five_in_a_row_gets_one_unbroken_band)
{
    for (int i = 0; i < COUNT_OF(both_protocols); i++) {
        screen *s =
            open_as(both_protocols[i], 110, 38, SCREEN_WORDS("--two-player", "d4a1e5a3f6a5g7a7"));
        user_play(s, "h8");
        screen_wait(s, "Black w");
        screen_wait_until(s, has_whole_band, NULL);
        screen_wait(s, "Black w");
        display d = display_of(s);
        /* Four cells meet halfway between two of the stones. */
        const pixel e5 = middle_of(s, 15, "e5");
        for (int corner = 0; corner < 4; corner++)
            assert_true(
                is_mostly(color_near(&d, e5, corner % 2 ? 58 : 42, corner / 2 ? -58 : -42), 1));
        assert_false(is_mostly(color_near(&d, middle_of(s, 15, "h8"), 50, -50), 1));
        display_free(&d);
        user_leave(s);
    }
}

static int brightness_at(screen *s, const char *point)
{
    display d = display_of(s);
    const int found = brightness(color_near(&d, middle_of(s, 15, point), 15, 15));
    display_free(&d);
    return found;
}

static void send_mouse(screen *s, int buttons, const char *point)
{
    char report[32];
    const pixel at = middle_of(s, 15, point);
    snprintf(report, sizeof report, "\033[<%d;%d;%dM", buttons, at.x / DISPLAY_CELL_WIDTH + 1,
             at.y / DISPLAY_CELL_HEIGHT + 1);
    screen_type(s, report);
}

TEST(a_ghost_of_the_next_stone_follows_the_mouse)
{
    enum { MOVED = 35, CLICKED = 0 };
    for (int i = 0; i < COUNT_OF(both_protocols); i++) {
        screen *s = open_as(both_protocols[i], 110, 38, SCREEN_WORDS("--two-player", "a1a2"));
        const int wood = brightness_at(s, "c12");
        send_mouse(s, MOVED, "c12");
        screen_wait(s, "Cursor c12");
        assert_in_range(brightness_at(s, "c12"), 60, wood - 30);
        assert_int_equal(brightness_at(s, "h8"), wood);
        send_mouse(s, CLICKED, "c12");
        user_wait_saved(s, "a1 a2 c12");
        send_mouse(s, MOVED, "m3");
        screen_wait(s, "Cursor m3");
        assert_in_range(brightness_at(s, "m3"), wood + 30, 240);
        user_leave(s);
    }
}

static bool is_under_picture(const display *d, int column, int row)
{
    return display_at(d, column * DISPLAY_CELL_WIDTH, row * DISPLAY_CELL_HEIGHT) != NO_PICTURE;
}

TEST(a_dialog_cuts_its_own_shape_out_of_the_pictures_and_leaves_no_trace)
{
    for (int i = 0; i < COUNT_OF(both_protocols); i++) {
        screen *s = open_as(both_protocols[i], 100, 36, SCREEN_WORDS("--two-player", "h8i9c4"));
        display before = display_of(s);
        int left, top, right, bottom;
        screen_type(s, "?");
        screen_wait(s, "╯");
        screen_find(s, "╭", &left, &top);
        screen_find(s, "╯", &right, &bottom);
        display during = display_of(s);
        for (int cell = 0; cell < 60 * 36; cell++) {
            const int x = cell % 60, y = cell / 60;
            const bool is_inside = x >= left && x <= right && y >= top && y <= bottom;
            assert_int_equal(is_under_picture(&during, x, y),
                             !is_inside && is_under_picture(&before, x, y));
        }
        screen_type(s, KEYS_ESCAPE);
        screen_wait_gone(s, "╯");
        display after = display_of(s);
        assert_memory_equal(before.pixels, after.pixels,
                            sizeof(int32_t) * before.width * before.height);
        display_free(&before);
        display_free(&during);
        display_free(&after);
        user_leave(s);
    }
}

static bool has_redrawn(screen *s, const void *from)
{
    const char *cleared = strstr(screen_output(s) + *(const size_t *)from, "\033[2J");
    return cleared && strstr(cleared, "\033[?2026l");
}

/* Ctrl-L clears the screen, and so shows what the pictures should have been. */
static void assert_as_if_redrawn(screen *s)
{
    screen_wait(s, "");
    display patched = display_of(s);
    const size_t from = screen_output_length(s);
    screen_type(s, "\014");
    screen_wait_until(s, has_redrawn, &from);
    display fresh = display_of(s);
    assert_true(display_count_pictured_cells(&fresh) > 100);
    assert_int_equal(
        memcmp(patched.pixels, fresh.pixels, sizeof(int32_t) * fresh.width * fresh.height), 0);
    display_free(&patched);
    display_free(&fresh);
}

TEST(what_is_patched_frame_by_frame_is_what_a_redraw_shows)
{
    static const char *const keys[] = {"h",
                                       "j",
                                       "k",
                                       "l",
                                       "\r",
                                       "\r",
                                       "u",
                                       "#",
                                       "m" KEYS_ESCAPE,
                                       "?" KEYS_ESCAPE,
                                       "/z" KEYS_ESCAPE,
                                       "n" KEYS_ESCAPE};
    scratch_write("labels.sgf", "(;GM[4]SZ[15];B[hh]LB[gg:直][ig:a long one][hi:12])");
    for (int i = 0; i < 2 * COUNT_OF(both_protocols); i++) {
        rng random = {(uint64_t)i + 1};
        screen *s =
            open_as(both_protocols[i % 2], 80, 24, SCREEN_WORDS("--two-player", "labels.sgf"));
        if (i >= 2) {
            const size_t from = screen_output_length(s);
            screen_resize(s, 101, 37);
            screen_wait_until(s, has_redrawn, &from);
        }
        for (int step = 1; step <= 36; step++) {
            screen_type(s, keys[rng_below(&random, COUNT_OF(keys))]);
            if (step % 12 == 0)
                assert_as_if_redrawn(s);
        }
        user_leave(s);
    }
}

TEST(text_that_shifts_in_the_panel_does_not_drag_the_board_along)
{
#define VERSE                                                                                      \
    "One for sorrow\nTwo for mirth\nThree for a funeral\nFour for birth\nFive for heaven\n"        \
    "Six for hell\nSeven is the last\nAnd eight the end"
    scratch_write("verse.sgf", "(;GM[4]SZ[15]C[" VERSE "];B[aa]C[Magpies\nare counted\n" VERSE
                               "](;W[ao])(;W[bo]))");
    for (int i = 0; i < COUNT_OF(both_protocols); i++) {
        screen *s = open_as(both_protocols[i], 110, 38, SCREEN_WORDS("verse.sgf"));
        screen_wait(s, "sorrow");
        screen_type(s, ".");
        screen_wait(s, "Magpies");
        screen_type(s, ",");
        screen_wait_gone(s, "Magpies");
        for (const char *at = screen_output(s); (at = strstr(at, "\033[")); at++)
            assert_null(strchr("LMST@P", at[2 + strspn(at + 2, "0123456789")]));
        assert_as_if_redrawn(s);
        user_leave(s);
    }
}

static void assert_no_pictures(screen *s)
{
    display d = display_of(s);
    assert_int_equal(display_count_pictured_cells(&d), 0);
    display_free(&d);
}

TEST(no_picture_outlives_the_program_or_stays_while_it_is_suspended)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int i = 0; i < COUNT_OF(both_protocols); i++) {
        screen *s = screen_open((screen_options){
            .program = "sh",
            .arguments =
                SCREEN_WORDS("-mc", "\"$0\"/gomoku --two-player c3d4; echo away; read x; fg",
                             getenv("GOMOKU_BUILD")),
            .home = scratch_path(""),
            .introduction = both_protocols[i]});
        screen_wait_until(s, has_sent_pictures, NULL);
        screen_type(s, "\032");
        screen_wait(s, "away");
        assert_no_pictures(s);
        const size_t from = screen_output_length(s);
        screen_type(s, "\r");
        screen_wait_until(s, has_redrawn, &from);
        assert_in_range(brightness_at(s, "c3"), 0, 100);
        screen_type(s, "\003");
        assert_int_equal(screen_wait_exit(s), 0);
        assert_no_pictures(s);
        screen_close(s);

        s = open_as(both_protocols[i], 80, 24, NULL);
        kill(screen_pid(s), SIGABRT);
        screen_wait_exit(s);
        assert_no_pictures(s);
        screen_close(s);
    }
}

TEST(a_cursor_move_is_light_on_the_wire_in_every_painter)
{
    static const int sizes[][2] = {{80, 24}, {110, 38}, {160, 50}};
    static const struct {
        const char *terminal;
        int most;
    } painters[] = {{AS_SIXEL, 4000}, {AS_KITTY, 4000}, {AS_VTE, 200}};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(painters); i++) {
        const screen_options options = {.columns = sizes[i % 3][0],
                                        .rows = sizes[i % 3][1],
                                        .introduction = painters[i / 3].terminal};
        assert_in_range(user_dearest_step(options), 1, painters[i / 3].most);
    }
}

static int count_pictures_sent(screen *s)
{
    display d = display_of(s);
    display_free(&d);
    return d.pictures;
}

TEST(kitty_is_sent_each_tile_once_and_sixel_again_after_the_window_was_left)
{
    screen *s = open_as(AS_KITTY, 80, 24, SCREEN_WORDS("--two-player"));
    screen_type(s, "l");
    screen_wait(s, "Cursor i8");
    int sent = count_pictures_sent(s);
    screen_type(s, "kl");
    screen_wait(s, "Cursor j9");
    assert_int_equal(count_pictures_sent(s), sent);
    assert_false(screen_read(s, 200));
    user_leave(s);

    s = open_as(AS_SIXEL, 80, 24, SCREEN_WORDS("--two-player"));
    sent = count_pictures_sent(s);
    screen_type(s, "\033[O\033[Il");
    screen_wait(s, "Cursor i8");
    assert_in_range(count_pictures_sent(s), 2 * sent, 2 * sent + 2);
    user_leave(s);
}

TEST(no_pictures_are_sent_where_they_are_ruled_out)
{
    static const struct {
        const char *terminal, *setting, *flag;
    } cases[] = {{AS_KITTY, "NO_COLOR=1", NULL},
                 {AS_SIXEL, NULL, "--ascii"},
                 {AS_SIXEL, "TERM=linux", NULL},
                 {AS_SIXEL, "TERM=screen", NULL},
                 {AS_KITTY, "TMUX=/tmp/tmux-1/default,1,0", NULL},
                 {"\033[?62;4c", NULL, NULL}}; /* the size of its cells is not known */
    for (int i = 0; i < COUNT_OF(cases); i++) {
        screen *s =
            user_open((screen_options){.arguments = SCREEN_WORDS("--two-player", cases[i].flag),
                                       .settings = SCREEN_WORDS(cases[i].setting),
                                       .introduction = cases[i].terminal});
        screen_type(s, "l");
        screen_wait(s, "Cursor i8");
        assert_int_equal(count_pictures_sent(s), 0);
        assert_true(i == COUNT_OF(cases) - 1 || !strstr(screen_output(s), "\033_"));
        user_leave(s);
    }
}

TEST(the_setting_overrules_the_terminal)
{
    scratch_write("config/gomoku/config", "stones = plain\n");
    screen *s = user_open((screen_options){.arguments = SCREEN_WORDS("--two-player", "c3"),
                                           .introduction = AS_KITTY});
    screen_type(s, "l");
    screen_wait(s, "Cursor i8");
    user_wait_point(s, "c3", "(●)");
    assert_int_equal(count_pictures_sent(s), 0);
    user_leave(s);

    /* A terminal that ignores the pictures still has a board to play on. */
    scratch_write("config/gomoku/config", "stones = sixel\n");
    s = open_as(NULL, 80, 24, SCREEN_WORDS("--two-player", "c3d4"));
    assert_in_range(brightness_at(s, "c3"), 0, 100);
    user_wait_point(s, "c3", "●");
    user_leave(s);
}

TEST(in_every_theme_both_stones_stand_out_from_the_board_after_a_win)
{
    static const char *const themes[] = {"wood", "dark", "light", "contrast"};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        screen *s =
            open_as(AS_KITTY, 110, 38,
                    SCREEN_WORDS("--two-player", "--theme", themes[i], "d4b2e5b9f6b11g7b13h8"));
        display d = display_of(s);
        const pixel black = middle_of(s, 15, "e5"), white = middle_of(s, 15, "b9");
        const int bare = brightness(color_near(&d, middle_of(s, 15, "m3"), 30, 30));
        int contrast = 0;
        for (int out = 5; out <= 33; out++)
            contrast = max_int(contrast, abs(brightness(color_near(&d, white, -out, -out)) - bare));
        assert_in_range(contrast, 40, 255);
        assert_in_range(brightness(color_near(&d, black, 15, 15)), 0, bare - 50);
        assert_in_range(brightness(color_near(&d, white, 0, 0)), 230, 255);
        display_free(&d);
        user_leave(s);
    }
}

TEST(every_painter_survives_any_size_and_any_font)
{
    static const char *const terminals[] = {AS_SIXEL, AS_KITTY, AS_VTE};
    static const char *const keys[] = {"l",
                                       "k",
                                       "\r",
                                       "#",
                                       "t",
                                       "u",
                                       "?",
                                       "n",
                                       "m",
                                       "/",
                                       KEYS_ESCAPE,
                                       KEYS_ESCAPE,
                                       "\033[6;4;4t",
                                       "\033[6;33;17t",
                                       "\033[6;0;9999t",
                                       "\033[<35;9;5M"};
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        rng random = {(uint64_t)i + 1};
        screen *s = user_open(
            (screen_options){.arguments = SCREEN_WORDS("--kiosk", "--two-player", "--size", "7"),
                             .introduction = terminals[i]});
        for (int step = 0; step < 150; step++) {
            if (step % 10 == 0)
                screen_resize(s, 2 + rng_below(&random, 90), 2 + rng_below(&random, 30));
            screen_type(s, keys[rng_below(&random, COUNT_OF(keys))]);
        }
        screen_resize(s, 80, 24);
        screen_type(s, KEYS_ESCAPE KEYS_ESCAPE KEYS_ESCAPE "?");
        screen_wait(s, "How to play");
        user_leave(s);
    }
}

TEST(vte_gets_stones_that_grow_with_the_grid)
{
    screen *s = user_open((screen_options){.arguments = SCREEN_WORDS("--two-player", "c3d4"),
                                           .introduction = AS_VTE});
    user_wait_point(s, "c3", "⬤");
    screen_resize(s, 110, 38);
    screen_wait(s, "🭊▆▆🬿");
    screen_resize(s, 160, 50);
    screen_wait(s, "🭈🭆🬹🭑🬽");
    assert_int_equal(count_pictures_sent(s), 0);
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(stones_are_round_and_fill_their_cells_at_every_size),
        scratch_test(five_in_a_row_gets_one_unbroken_band),
        scratch_test(a_ghost_of_the_next_stone_follows_the_mouse),
        scratch_test(a_dialog_cuts_its_own_shape_out_of_the_pictures_and_leaves_no_trace),
        scratch_test(what_is_patched_frame_by_frame_is_what_a_redraw_shows),
        scratch_test(text_that_shifts_in_the_panel_does_not_drag_the_board_along),
        scratch_test(no_picture_outlives_the_program_or_stays_while_it_is_suspended),
        scratch_test(a_cursor_move_is_light_on_the_wire_in_every_painter),
        scratch_test(kitty_is_sent_each_tile_once_and_sixel_again_after_the_window_was_left),
        scratch_test(no_pictures_are_sent_where_they_are_ruled_out),
        scratch_test(the_setting_overrules_the_terminal),
        scratch_test(in_every_theme_both_stones_stand_out_from_the_board_after_a_win),
        scratch_test(every_painter_survives_any_size_and_any_font),
        scratch_test(vte_gets_stones_that_grow_with_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
