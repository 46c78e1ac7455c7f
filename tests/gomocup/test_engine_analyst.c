#include <math.h>

#include "gomocup/engine_analyst.h"
#include "support/run.h"

static void assert_in_order(UNUSED int64_t depth, UNUSED int64_t deepest, void *context)
{
    const analysis_lines *found = context;
    for (int i = 1; i < found->count; i++)
        assert_false(found->lines[i].chance > found->lines[i - 1].chance);
}

/* The mock ends by playing a15. Each line is given as its move and its chance in percent. */
static void assert_ranks(const char *vice, const char *expected)
{
    static analysis_lines found;
    found = (analysis_lines){0};
    hint_request subject = {.to_move = GMK_WHITE};
    board_init(&subject.b, 15, GMK_FREESTYLE);
    board_set(&subject.b, (gmk_point){5, 3}, GMK_BLACK);
    const atomic_bool stop = false;
    const analyst_errand errand = {.subject = &subject,
                                   .limits = {.lines = 2, .time_ms = 1},
                                   .stop = &stop,
                                   .found = &found,
                                   .progress = assert_in_order,
                                   .context = &found};
    buffer text = {0};
    buffer_printf(&text, "tests/gomocup/mock_analyst.sh %s", vice);
    analyst *outside = engine_analyst_new(buffer_text(&text));
    buffer_clear(&text);
    assert_true(outside->search(outside, &errand, &text));
    outside->destroy(outside);
    buffer_printf(&text, "depth %d:", found.depth);
    for (const analysis_line *l = found.lines; l < found.lines + found.count; l++) {
        buffer_printf(&text, " %s", POINT_NAME(l->line.moves[0]));
        if (!isnan(l->chance))
            buffer_printf(&text, " %.0f", 100 * l->chance);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(lines_are_ranked_by_score_in_whatever_order_they_come)
{
    assert_ranks("unsorted", "depth 9: a15 75 c15 50");
    assert_ranks("sure", "depth 9: a15 100 c15 100");
}

TEST(a_depth_that_is_cut_short_counts_only_if_it_changes_the_move)
{
    assert_ranks("doubtful", "depth 9: a15 75 c15 50");
    assert_ranks("fickle", "depth 10: a15 60 c15 60");
}

TEST(the_move_played_comes_first_even_without_a_line)
{
    assert_ranks("impulsive", "depth 9: a15 c15 75 d15 50");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_ranked_by_score_in_whatever_order_they_come),
        cmocka_unit_test(a_depth_that_is_cut_short_counts_only_if_it_changes_the_move),
        cmocka_unit_test(the_move_played_comes_first_even_without_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
