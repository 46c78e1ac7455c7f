/* From a scene to the look of a point, and from that to its picture. */
#include <string.h>

#include "base/array.h"
#include "support/check.h"
#include "tui/board/bitmap.h"
#include "tui/board/lettering.h"
#include "tui/board/tile.h"

static scene empty_scene(void)
{
    board b;
    scene s;
    board_init(&b, 15, GMK_FREESTYLE);
    scene_from_board(&s, &b, POINT_PASS);
    return s;
}

static point_look look_at(const scene *s, const char *point)
{
    return point_look_at((board_view){s, point_named("h8"), 0}, point_named(point));
}

static int count_links(point_look point, int from, int to)
{
    int count = 0;
    for (int i = from; i < to; i++)
        count += point.links[i] != NO_BAND;
    return count;
}

TEST(a_slanting_band_also_cuts_the_corners_of_the_cells_beside_it)
{
    scene s = empty_scene();
    scene_add_band(&s, point_named("c3"), point_named("e5"), BAND_DANGER);
    assert_int_equal(count_links(look_at(&s, "c3"), 0, LINK_COUNT), 1);
    assert_int_equal(count_links(look_at(&s, "d4"), 0, LINK_FIRST_CORNER), 2);
    assert_int_equal(count_links(look_at(&s, "d3"), LINK_FIRST_CORNER, LINK_COUNT), 1);
    assert_int_equal(look_at(&s, "d3").band, NO_BAND);
    assert_int_equal(count_links(look_at(&s, "f6"), 0, LINK_COUNT), 0);
    scene_add_band(&s, point_named("d1"), point_named("d6"), BAND_NOTED);
    assert_int_equal(look_at(&s, "d4").band, BAND_DANGER + 1);
}

TEST(a_shown_move_is_a_numbered_stone_that_is_not_on_the_board)
{
    scene s = empty_scene();
    assert_int_equal(look_at(&s, "h8").ghost, GMK_BLACK);
    scene_show_move(&s, point_named("h8"), GMK_WHITE, 12);
    const point_look shown = look_at(&s, "h8");
    assert_int_equal(shown.stone, GMK_WHITE);
    assert_int_equal(shown.ghost, GMK_EMPTY);
    assert_string_equal(shown.label, "12");
    assert_int_equal(s.board.stones, 0);
    assert_int_equal(point_look_label_width(&s), 1);
}

typedef ARRAY(canvas) gallery;

static void assert_new_picture(gallery *seen, point_look point, theme_id theme)
{
    const tile t = {.point = point, .columns = 2, .rows = 1, .theme = (uint8_t)theme};
    const canvas drawn = tile_draw(&t, 9, 18);
    for (int i = 0; i < seen->count; i++)
        assert_memory_not_equal(drawn.pixels, seen->items[i].pixels, sizeof(rgb) * 18 * 18);
    assert_true(ARRAY_ADD(seen, drawn));
}

static void free_gallery(gallery *seen)
{
    for (int i = 0; i < seen->count; i++)
        canvas_free(&seen->items[i]);
    ARRAY_FREE(seen);
}

TEST(every_mark_has_a_picture_of_its_own_in_every_theme)
{
    for (theme_id theme = 0; theme < THEME_COUNT; theme++) {
        const scene s = empty_scene();
        const point_look bare = look_at(&s, "c3");
        gallery seen = {0};
        point_look point = bare;
        for (point.heat = 0; point.heat <= MARK_HOTTEST; point.heat++)
            assert_new_picture(&seen, point, theme);
        point = bare;
        point_look_set_label(&point, "A");
        for (point.mark = MARK_PLAIN; point.mark <= MARK_WHITE; point.mark++)
            assert_new_picture(&seen, point, theme);
        for (int i = 0; i < 2 * 4 * 2 * 2 * 2; i++) {
            point = bare;
            point.stone = (uint8_t)(i % 2);
            point.band = (uint8_t)(i / 2 % 4);
            point.is_last = i / 8 % 2;
            point.has_cursor = i / 16 % 2;
            point_look_set_label(&point, i / 32 && !point.has_cursor ? "7" : "");
            if (i / 32 == 0 || !point.has_cursor)
                assert_new_picture(&seen, point, theme);
        }
        free_gallery(&seen);
    }
}

TEST(the_font_tells_every_letter_and_digit_apart)
{
    gallery seen = {0};
    point_look point = point_look_alone(GMK_WHITE);
    for (int letter = '!'; letter <= '~'; letter++) {
        const char text[] = {(char)letter, '\0'};
        const bool is_needed =
            strchr("0123456789*?!+~^#", letter) || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
        assert_true(lettering_has(text) || !is_needed);
        point_look_set_label(&point, text);
        if (lettering_has(text))
            assert_new_picture(&seen, point, THEME_WOOD);
    }
    assert_false(lettering_has("直"));
    assert_false(lettering_has("a b"));
    free_gallery(&seen);
}

TEST(few_colours_keep_the_board_exact_and_a_stone_smooth)
{
    const tile t = {.point = point_look_alone(GMK_BLACK), .columns = 6, .rows = 3};
    canvas drawn = tile_draw(&t, 10, 20);
    bitmap reduced = bitmap_from_canvas(&drawn, BITMAP_MOST_COLORS);
    assert_int_equal(reduced.colors[reduced.pixels[0]], drawn.pixels[0]);
    for (int i = 0; i < 60 * 60; i++) {
        const int green = (int)(reduced.colors[reduced.pixels[i]] >> 8 & 0xff);
        assert_in_range(abs(green - (int)(drawn.pixels[i] >> 8 & 0xff)), 0, 24);
    }
    bitmap_free(&reduced);
    canvas_free(&drawn);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slanting_band_also_cuts_the_corners_of_the_cells_beside_it),
        cmocka_unit_test(a_shown_move_is_a_numbered_stone_that_is_not_on_the_board),
        cmocka_unit_test(every_mark_has_a_picture_of_its_own_in_every_theme),
        cmocka_unit_test(the_font_tells_every_letter_and_digit_apart),
        cmocka_unit_test(few_colours_keep_the_board_exact_and_a_stone_smooth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
