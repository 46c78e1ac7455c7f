#include <locale.h>
#include <string.h>

#include "base/util.h"
#include "base/width.h"
#include "support/check.h"
#include "tui/layout.h"

static layout laid_out(int width, int height, int size)
{
    layout l = {0};
    layout_update(&l,
                  (layout_request){width, height, size, 1, true, {size / 2, size / 2}, 1, false});
    return l;
}

static bool overlap(rect a, rect b)
{
    return a.height && b.height && a.x < b.x + b.width && b.x < a.x + a.width &&
           a.y < b.y + b.height && b.y < a.y + a.height;
}

TEST(every_board_up_to_20_fits_80_by_24_with_panel_status_and_keys)
{
    for (int size = GMK_MIN_SIZE; size <= 20; size++) {
        const layout l = laid_out(80, 24, size);
        assert_true(l.columns == size && l.rows == size);
        assert_true(l.panel.height && l.status.height >= 2 && l.keys.height);
    }
}

TEST(a_larger_screen_gets_larger_cells)
{
    assert_int_equal(laid_out(80, 24, 15).cell_width, 2);
    assert_int_equal(laid_out(120, 40, 15).cell_width, 4);
    assert_int_equal(laid_out(200, 50, 15).cell_width, 6);
}

TEST(a_smaller_screen_drops_the_panel_before_the_board_scrolls)
{
    const layout narrow = laid_out(40, 24, 15), tiny = laid_out(20, 10, 15);
    assert_true(!narrow.panel.height && narrow.columns == 15 && narrow.rows == 15);
    assert_true(tiny.columns < 15 && tiny.rows < 15 && tiny.status.height);
}

TEST(on_any_screen_the_parts_keep_apart_and_the_cursor_is_in_sight)
{
    rng random = {1};
    layout l = {0};
    for (int i = 0; i < 50000; i++) {
        const int size = GMK_MIN_SIZE + rng_below(&random, GMK_MAX_SIZE - GMK_MIN_SIZE + 1);
        const layout_request r = {3 + rng_below(&random, 200),
                                  1 + rng_below(&random, 80),
                                  size,
                                  rng_below(&random, 5),
                                  rng_below(&random, 2),
                                  {rng_below(&random, size), rng_below(&random, size)},
                                  rng_below(&random, 6),
                                  rng_below(&random, 2)};
        layout_update(&l, r);
        const rect parts[] = {l.title, l.board, l.panel, l.status, l.keys};
        for (int a = 0; a < COUNT_OF(parts); a++) {
            assert_true(!parts[a].height ||
                        (parts[a].x >= 0 && parts[a].x + parts[a].width <= r.width &&
                         parts[a].y >= 0 && parts[a].y + parts[a].height <= r.height));
            for (int b = 0; b < a; b++)
                assert_false(overlap(parts[a], parts[b]));
        }
        rect cell;
        gmk_point under;
        assert_true(layout_cell(&l, r.focus, &cell));
        assert_true(layout_point(&l, cell.x + 1, cell.y, &under));
        assert_true(point_equal(under, r.focus));
        assert_true(l.corner.x >= 0 && l.corner.x + l.columns <= size);
        assert_true(l.corner.y < size && l.corner.y - l.rows >= -1);
    }
}

static void assert_first_line(const char *text, int width, const char *line, const char *rest)
{
    const char *next;
    assert_int_equal(width_wrap(text, width, &next), strlen(line));
    assert_string_equal(next, rest);
}

TEST(lines_break_at_spaces_and_only_then_inside_a_word)
{
    assert_first_line("five in a row", 7, "five in", "a row");
    assert_first_line("overline", 4, "over", "line");
    assert_first_line("a\n\nb", 9, "a", "\nb");
    assert_first_line("棋", 1, "棋", "");
}

TEST(chinese_is_two_columns_wide_and_no_line_starts_with_its_full_stop)
{
    assert_int_equal(width_of("活三 h8"), 7);
    assert_first_line("黑方不能下禁手", 7, "黑方不", "能下禁手");
    assert_first_line("请走（h8）", 7, "请走", "（h8）");
    assert_first_line("黑方获胜。再来", 8, "黑方获", "胜。再来");
}

TEST(controls_and_broken_bytes_measure_as_question_marks)
{
    static const char *const unsafe[] = {"\033", "\a", "\177", "\xc2\x9b", "\xff", "\xe6"};
    for (int i = 0; i < COUNT_OF(unsafe); i++) {
        const glyph g = width_glyph(unsafe[i]);
        assert_true(g.code == '?' && g.columns == 1 && g.bytes == strlen(unsafe[i]));
    }
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_up_to_20_fits_80_by_24_with_panel_status_and_keys),
        cmocka_unit_test(a_larger_screen_gets_larger_cells),
        cmocka_unit_test(a_smaller_screen_drops_the_panel_before_the_board_scrolls),
        cmocka_unit_test(on_any_screen_the_parts_keep_apart_and_the_cursor_is_in_sight),
        cmocka_unit_test(lines_break_at_spaces_and_only_then_inside_a_word),
        cmocka_unit_test(chinese_is_two_columns_wide_and_no_line_starts_with_its_full_stop),
        cmocka_unit_test(controls_and_broken_bytes_measure_as_question_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
