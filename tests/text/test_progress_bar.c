#include "support/check.h"
#include "text/progress_bar.h"

static void assert_bar(progress bar, int done, const char *note, int elapsed_ms, int columns,
                       const char *expected)
{
    buffer line = {0};
    progress_format(&bar, done, note, elapsed_ms, columns, &line);
    assert_string_equal(buffer_text(&line), expected);
    buffer_free(&line);
}

TEST(the_bar_fills_and_estimates_the_rest)
{
    const progress bar = {.label = "Games", .total = 100};
    assert_bar(bar, 0, NULL, 5000, 80, "Games [................] 0/100");
    assert_bar(bar, 25, "+3", 30000, 80, "Games [####............] 25/100  1:30 left  +3");
    assert_bar(bar, 1, NULL, 60000, 80, "Games [................] 1/100  1:39:00 left");
    assert_bar(bar, 100, NULL, 30000, 80, "Games [################] 100/100");
}

TEST(resumed_work_does_not_count_as_speed)
{
    const progress bar = {.label = "Games", .total = 100, .first = 40};
    assert_bar(bar, 50, NULL, 10000, 80, "Games [########........] 50/100  0:50 left");
}

TEST(the_line_never_reaches_the_last_column)
{
    assert_bar((progress){.label = "Games", .total = 2}, 1, "note", 0, 11, "Games [###");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bar_fills_and_estimates_the_rest),
        cmocka_unit_test(resumed_work_does_not_count_as_speed),
        cmocka_unit_test(the_line_never_reaches_the_last_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
