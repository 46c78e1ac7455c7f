#include "gomocup/budget.h"
#include "gomocup/protocol.h"
#include "support/check.h"

static engine_request search_for(int64_t turn_ms, int64_t match_ms, int64_t left_ms, int64_t nodes)
{
    const budget_limits limits = {
        .turn_ms = turn_ms, .match_ms = match_ms, .left_ms = left_ms, .nodes = nodes};
    engine_request request = {0};
    budget_search(&limits, 200, &request);
    return request;
}

TEST(a_limit_for_each_move_is_nearly_all_used)
{
    for (int64_t limit = 100; limit < 100000000; limit *= 2) {
        const engine_request request = search_for(limit, 0, GOMOCUP_UNLIMITED, 0);
        assert_in_range(request.time_ms, limit * 9 / 10, limit - 5);
        assert_int_equal(request.aim_ms, 0);
        assert_int_equal(request.nodes, 0);
    }
}

TEST(no_limit_however_small_leaves_the_search_unbounded)
{
    for (int64_t limit = 0; limit < 600; limit++) {
        assert_in_range(search_for(30000, 180000, limit, 0).time_ms, 1, limit > 1 ? limit / 2 : 1);
        assert_in_range(search_for(limit + 1, 0, BUDGET_UNSET, 0).time_ms, 1, limit + 1);
    }
    assert_in_range(search_for(0, 0, BUDGET_UNSET, 0).nodes, 1, 1000);
    assert_int_equal(search_for(BUDGET_UNSET, BUDGET_UNSET, BUDGET_UNSET, 0).time_ms, 5000);
}

TEST(a_game_that_fills_the_largest_board_ends_in_time)
{
    for (int64_t match_ms = 1000; match_ms <= 1000000; match_ms *= 10) {
        budget_limits limits = {.turn_ms = 30000, .match_ms = match_ms, .left_ms = match_ms};
        for (int free_points = BOARD_MAX_POINTS; free_points > 0; free_points -= 2) {
            engine_request request = {0};
            budget_search(&limits, free_points, &request);
            assert_true(request.aim_ms <= request.time_ms);
            limits.left_ms -= request.time_ms + 1;
            assert_true(limits.left_ms > 0);
        }
    }
}

/* Each move takes as long as it aims to, and reaches the manager 5 ms late. */
TEST(a_long_game_keeps_time_in_hand_for_a_slow_manager)
{
    for (int size = 15; size <= 20; size += 5) {
        for (int64_t match_ms = 20000; match_ms <= 2000000; match_ms *= 3) {
            budget_limits limits = {.turn_ms = 30000, .match_ms = match_ms, .left_ms = match_ms};
            for (int free_points = size * size; free_points > 0; free_points -= 2) {
                engine_request request = {0};
                budget_search(&limits, free_points, &request);
                limits.left_ms -= (request.aim_ms ? request.aim_ms : request.time_ms) + 5;
            }
            assert_in_range(limits.left_ms, 200, match_ms);
        }
    }
}

TEST(a_counted_search_knows_only_the_hard_limit)
{
    assert_int_equal(search_for(BUDGET_UNSET, BUDGET_UNSET, BUDGET_UNSET, 5000).time_ms, 0);
    assert_int_equal(search_for(30000, 180000, 180000, 5000).aim_ms, 0);
    assert_int_equal(search_for(30000, 180000, 180000, 5000).nodes, 5000);
    assert_in_range(search_for(30000, 180000, 180000, 0).aim_ms, 5000, 15000);
}

TEST(memory_leaves_room_for_the_process_and_its_threads)
{
    int threads;
    size_t memory;
    budget_limits limits = {.turn_ms = INT64_MAX, .memory = 20 << 20, .threads = 1000};
    assert_true(budget_engine(&limits, &threads, &memory));
    assert_int_equal(threads, 4);
    assert_int_equal(memory, 11 << 20);
    limits = (budget_limits){.turn_ms = 30000, .match_ms = 180000, .left_ms = 400};
    assert_true(budget_engine(&limits, &threads, &memory));
    assert_int_equal(memory, 4 << 20);
    limits.memory = 1 << 20;
    assert_false(budget_engine(&limits, &threads, &memory));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_for_each_move_is_nearly_all_used),
        cmocka_unit_test(no_limit_however_small_leaves_the_search_unbounded),
        cmocka_unit_test(a_game_that_fills_the_largest_board_ends_in_time),
        cmocka_unit_test(a_long_game_keeps_time_in_hand_for_a_slow_manager),
        cmocka_unit_test(a_counted_search_knows_only_the_hard_limit),
        cmocka_unit_test(memory_leaves_room_for_the_process_and_its_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
