/* Several threads on one graph. `make test-threads` runs this under ThreadSanitizer. */
#include "engine/proofs.h"

static solver_answer solve(size_t memory, const char *moves, solver_request request)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    solver *s;
    solver_answer answer;
    assert_ok(solver_new(memory, &s));
    solver_solve(s, game_board(game), gmk_game_to_move(game), &request, &answer);
    if (answer.outcome != SOLVER_UNKNOWN)
        assert_line_holds(game_board(game), gmk_game_to_move(game), &answer);
    solver_free(s);
    gmk_game_free(game);
    return answer;
}

TEST(threads_agree_with_one_on_the_shortest_win)
{
    rng random = {3};
    solver *s;
    assert_ok(solver_new(0, &s));
    int shared = 0;
    for (int round = 0; round < rounds(24); round++) {
        const board b = crowded_board(9, every_rule[round % 5], 12 + round % 9, 5, &random);
        solver_request request = {.max_moves = 5, .shortest = true, .nodes = 80000};
        solver_answer alone, together;
        solver_solve(s, &b, GMK_BLACK, &request, &alone);
        if (!alone.complete || alone.nodes < 12000)
            continue;
        request.threads = 4;
        request.nodes = 0;
        solver_solve(s, &b, GMK_BLACK, &request, &together);
        assert_true(together.complete);
        assert_int_equal(together.outcome, alone.outcome);
        assert_int_equal(together.moves, alone.moves);
        if (together.outcome != SOLVER_UNKNOWN)
            assert_line_holds(&b, GMK_BLACK, &together);
        shared++;
    }
    assert_true(shared >= 2);
    solver_free(s);
}

TEST(threads_go_on_where_memory_runs_short)
{
    const solver_request request = {
        .seek = SOLVER_SEEK_WIN, .shortest = true, .nodes = 120000, .threads = 4};
    const solver_answer answer = solve(1, "h8 a1 i9 a15 j8 o1 c3 o15 m3 b1", request);
    assert_int_equal(answer.outcome, SOLVER_WIN);
    assert_int_equal(solve(1, "h8 h9", request).limit, SOLVER_OUT_OF_NODES);
}

TEST(one_thread_repeats_itself)
{
    const solver_answer first = solve(0, "h8 a1 i9 a15", (solver_request){.threads = 1});
    const solver_answer again = solve(0, "h8 a1 i9 a15", (solver_request){0});
    assert_int_equal(first.outcome, SOLVER_WIN);
    assert_int_equal(first.nodes, again.nodes);
    assert_memory_equal(first.line, again.line, sizeof first.line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_agree_with_one_on_the_shortest_win),
        cmocka_unit_test(threads_go_on_where_memory_runs_short),
        cmocka_unit_test(one_thread_repeats_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
