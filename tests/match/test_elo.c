#include <math.h>

#include "match/elo.h"
#include "support/check.h"

static void add_pair(elo_tally *tally, double chance, rng *random)
{
    const int wins = (rng_unit(random) < chance) + (rng_unit(random) < chance);
    tally->wins += wins;
    tally->losses += 2 - wins;
    tally->pairs[2 * wins]++;
}

TEST(three_points_in_four_are_191_elo)
{
    const elo_estimate e = elo_estimate_of(&(elo_tally){150, 50, 0, {0, 0, 50, 0, 50}});
    assert_float_equal(e.score, 0.75, 1e-6);
    assert_float_equal(e.elo, 190.85, 0.01);
    assert_float_equal(e.low, 147.6, 0.5);
    assert_float_equal(e.high, 240.2, 0.5);
}

TEST(openings_that_decide_the_game_do_not_widen_the_error)
{
    const elo_estimate split = elo_estimate_of(&(elo_tally){100, 100, 0, {0, 0, 100, 0, 0}});
    const elo_estimate swept = elo_estimate_of(&(elo_tally){100, 100, 0, {50, 0, 0, 0, 50}});
    assert_true(split.high > 0 && split.high < 10 && swept.high > 60);
    assert_float_equal(split.superiority, 0.5, 1e-6);
}

TEST(a_clean_sweep_has_only_a_lower_bound)
{
    const elo_estimate e = elo_estimate_of(&(elo_tally){20, 0, 0, {0, 0, 0, 0, 10}});
    assert_true(isinf(e.elo) && isinf(e.high) && e.low > 200 && e.low < 500);
    assert_true(isinf(elo_estimate_of(&(elo_tally){.wins = 1}).low));
    assert_int_equal(sprt_verdict_of(sprt_ratio(&(elo_tally){4, 0, 0, {[4] = 2}}, 0, 10)),
                     SPRT_OPEN);
}

TEST(the_interval_holds_the_truth_nineteen_times_in_twenty)
{
    rng random = {1};
    int held = 0;
    for (int match = 0; match < 2000; match++) {
        elo_tally tally = {0};
        for (int pair = 0; pair < 100; pair++)
            add_pair(&tally, 0.64006, &random);
        const elo_estimate e = elo_estimate_of(&tally);
        held += e.low < 100 && e.high > 100;
    }
    assert_in_range(held, 1860, 1940);
}

TEST(the_test_errs_about_once_in_twenty_either_way)
{
    rng random = {2};
    for (sprt_verdict truth = SPRT_H0; truth <= SPRT_H1; truth++) {
        int wrong = 0;
        for (int match = 0; match < 1000; match++) {
            elo_tally tally = {0};
            sprt_verdict verdict;
            while ((verdict = sprt_verdict_of(sprt_ratio(&tally, 0, 50))) == SPRT_OPEN)
                add_pair(&tally, truth == SPRT_H0 ? 0.5 : 0.57146, &random);
            wrong += verdict != truth;
        }
        assert_in_range(wrong, 20, 70);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_points_in_four_are_191_elo),
        cmocka_unit_test(openings_that_decide_the_game_do_not_widen_the_error),
        cmocka_unit_test(a_clean_sweep_has_only_a_lower_bound),
        cmocka_unit_test(the_interval_holds_the_truth_nineteen_times_in_twenty),
        cmocka_unit_test(the_test_errs_about_once_in_twenty_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
