#include <stdlib.h>

#include "app/learn/rating.h"
#include "support/run.h"
#include "support/scratch.h"

enum { DAY = 86400, NOON = DAY / 2 };

static rating rating_on(int day, const char *record, const char *history)
{
    rating r;
    setenv("TZ", "UTC", 1);
    scratch_write("state/gomoku/stats", record);
    scratch_write("state/gomoku/history", history);
    assert_ok(rating_load(&r, day * DAY + NOON));
    return r;
}

TEST(an_even_game_moves_a_new_rating_by_half_the_step)
{
    assert_int_equal(rating_of_level(2), RATING_START);
    assert_int_equal(rating_on(9, "gomoku stats 1\n2 1 0 0 w\n", "800000 2 w\n").rating, 832);
    assert_int_equal(rating_on(9, "gomoku stats 1\n2 0 1 0 l\n", "800000 2 l\n").rating, 768);
    assert_int_equal(rating_on(9, "gomoku stats 1\n2 0 0 1 d\n", "800000 2 d\n").rating, 800);
}

TEST(games_from_before_there_was_a_history_count)
{
    const rating r = rating_on(9, "gomoku stats 1\n5 25 25 0 wlwlw\n7 0 3 0 lll\n", "");
    assert_in_range(r.rating, 1250, rating_of_level(5));
    assert_int_equal(r.highest_beaten, 5);
    assert_int_equal(r.count, 1);
}

TEST(streaks_follow_the_order_and_the_days_and_bad_lines_are_passed_over)
{
    static const char record[] = "gomoku stats 1\n1 4 1 0 wwwlw\n";
    static const char history[] = "432000 1 w\r\n604800 1 w\nnonsense\n691200 1 w\n691300 11 w\n"
                                  "691400 1 l\n777600 1 w\n777";
    const rating r = rating_on(10, record, history);
    assert_int_equal(r.games, 5);
    assert_int_equal(r.wins_in_a_row, 1);
    assert_int_equal(r.most_wins_in_a_row, 3);
    assert_int_equal(r.days_in_a_row, 3);
    assert_int_equal(rating_on(11, record, history).days_in_a_row, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(an_even_game_moves_a_new_rating_by_half_the_step),
        scratch_test(games_from_before_there_was_a_history_count),
        scratch_test(streaks_follow_the_order_and_the_days_and_bad_lines_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
