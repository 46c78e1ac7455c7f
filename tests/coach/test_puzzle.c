#include "support/scratch.h"

#include "coach/puzzle.h"

static const solver_request limits = {.nodes = 100000};

static solver *prover;
static puzzle_set built_in;

static puzzle puzzle_from(gmk_rule rule, gmk_color color, const char *diagram)
{
    const board b = board_from_diagram(15, rule, diagram);
    puzzle_set set = {0};
    assert_ok(puzzle_add_position(&set, prover, &b, color, &limits));
    const puzzle p = set.items[0];
    puzzle_set_free(&set);
    return p;
}

static puzzle_result try_move(puzzle_attempt *attempt, const char *name)
{
    puzzle_result result;
    assert_ok(puzzle_try(attempt, prover, point_named(name), NULL, &result));
    return result;
}

TEST(there_are_three_hundred_in_order_under_both_rules)
{
    int renju = 0;
    assert_true(built_in.count >= 300);
    assert_int_equal(built_in.items[0].moves, 2);
    for (int i = 1; i < built_in.count; i++) {
        assert_in_range(built_in.items[i].moves - built_in.items[i - 1].moves, 0, 1);
        renju += built_in.items[i].start.rule == GMK_RENJU;
    }
    assert_in_range(renju, 100, built_in.count - 100);
}

TEST(each_is_a_win_in_its_moves_and_its_solution_can_be_played)
{
    for (int i = 0; i < built_in.count; i++) {
        const puzzle *p = &built_in.items[i];
        board b = p->start;
        gmk_color color = p->to_move;
        for (int ply = 0; ply < p->solution.length; ply++, color = color_other(color)) {
            assert_int_not_equal(judge_board(&b).verdict, LINE_WINS);
            assert_ok(judge_legal(&b, p->solution.moves[ply], color));
            board_set(&b, p->solution.moves[ply], color);
        }
        assert_int_not_equal(color, p->to_move);
        assert_true(judge_board(&b).verdict == LINE_WINS ||
                    (b.rule == GMK_RENJU && p->to_move == GMK_WHITE));

        /* Ruling out a shorter win takes long in the highest grades; the miner did. */
        const solver_request request = {
            .seek = SOLVER_SEEK_WIN, .max_moves = p->moves, .shortest = p->moves <= 5};
        solver_answer win;
        solver_solve(prover, &p->start, p->to_move, &request, &win);
        assert_true(win.outcome == SOLVER_WIN && win.moves == p->moves);
    }
}

TEST(following_the_solution_solves_it_in_time)
{
    for (int i = 0; i < built_in.count && built_in.items[i].moves <= 5; i += 9) {
        puzzle_attempt attempt;
        puzzle_start(&built_in.items[i], &attempt);
        while (!attempt.solved) {
            const puzzle_result result = try_move(&attempt, POINT_NAME(attempt.solution.moves[0]));
            assert_int_equal(result.verdict, attempt.solved ? PUZZLE_SOLVED : PUZZLE_GOES_ON);
            assert_true(attempt.played + attempt.moves_left <= built_in.items[i].moves);
        }
    }
}

static const char both_have_threes[] = ". . O O O . . . . ./"
                                       ". . . . . . . . . ./"
                                       ". . . . . . . . . ./"
                                       ". . . . . . . . . ./"
                                       ". . X X X . . . . ./"
                                       ". . . . . . . . . ./"
                                       "O X X X . . . . . .";

TEST(any_winning_move_is_accepted_and_no_other)
{
    const puzzle p = puzzle_from(GMK_FREESTYLE, GMK_BLACK, both_have_threes);
    assert_true(p.moves == 2 && p.exact);
    puzzle_attempt attempt;
    puzzle_start(&p, &attempt);
    assert_int_equal(try_move(&attempt, "o15").verdict, PUZZLE_REFUTED);
    assert_int_equal(attempt.played, 0);
    puzzle_result result;
    assert_int_equal(puzzle_try(&attempt, prover, point_named("c3"), NULL, &result),
                     GMK_ERR_OCCUPIED);

    /* A needless four only delays the win. */
    result = try_move(&attempt, "e1");
    assert_true(result.verdict == PUZZLE_GOES_ON && attempt.moves_left == 2);
    assert_point(result.reply, "f1");
    result = try_move(&attempt, "b3");
    assert_true(result.verdict == PUZZLE_GOES_ON && attempt.moves_left == 1);
    assert_int_equal(try_move(&attempt, result.reply.x == 0 ? "f3" : "a3").verdict, PUZZLE_SOLVED);
}

TEST(the_defence_is_the_longest)
{
    const puzzle p = puzzle_from(GMK_FREESTYLE, GMK_BLACK,
                                 ". . . . . X . . . . . . . . ./"
                                 ". . . . . X . . . . . . . . ./"
                                 ". . . X X . . . . . . . . . ./"
                                 ". . . . . . . . . . . . . . ./"
                                 ". . . . . . . . . . . . . . ./"
                                 ". . . . . . . . . . . . O O O");
    puzzle_attempt attempt;
    puzzle_start(&p, &attempt);
    const puzzle_result result = try_move(&attempt, "f4");
    assert_true(result.verdict == PUZZLE_GOES_ON && attempt.moves_left == 3);
    assert_int_equal(result.reply.y, 0);
}

TEST(a_win_that_was_let_go_becomes_a_puzzle)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 g8 i8 g9 j8 h9 k8 i9 a1 l8");
    puzzle_set set = {0};
    assert_ok(puzzle_add_missed(&set, prover, game, GMK_BLACK, &(solver_request){.nodes = 4000}));
    assert_true(set.count >= 1);
    const puzzle *p = &set.items[set.count - 1];
    assert_true(p->to_move == GMK_BLACK && p->moves == 1 && p->start.stones == 8);
    assert_point(p->solution.moves[0], "l8");
    puzzle_set_free(&set);
    gmk_game_free(game);
}

TEST(progress_is_shared_by_two_copies)
{
    const char *path = scratch_path("puzzles");
    puzzle_progress one = {0}, other = {0}, later = {0};
    assert_ok(puzzle_progress_load(&one, path));
    assert_ok(puzzle_progress_mark(&one, &built_in.items[0], path));
    assert_ok(puzzle_progress_mark(&other, &built_in.items[2], path));
    assert_ok(puzzle_progress_load(&later, path));
    assert_int_equal(puzzle_count_solved(&later, &built_in), 2);
    assert_int_equal(puzzle_next(&later, &built_in, -1), 1);
    assert_int_equal(puzzle_next(&later, &built_in, 1), 3);
    assert_int_equal(puzzle_next(&later, &built_in, built_in.count - 1), 1);
    puzzle_progress_free(&one);
    puzzle_progress_free(&other);
    puzzle_progress_free(&later);
}

TEST(a_later_version_s_progress_is_not_overwritten)
{
    const char *text = "gomoku puzzles 2\nsomething new\n", *path = scratch_write("puzzles", text);
    puzzle_progress progress = {0};
    assert_int_equal(puzzle_progress_mark(&progress, &built_in.items[0], path), GMK_ERR_FORMAT);
    assert_true(puzzle_is_solved(&progress, &built_in.items[0]));
    assert_string_equal(scratch_read(path), text);
    puzzle_progress_free(&progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_three_hundred_in_order_under_both_rules),
        cmocka_unit_test(each_is_a_win_in_its_moves_and_its_solution_can_be_played),
        cmocka_unit_test(following_the_solution_solves_it_in_time),
        cmocka_unit_test(any_winning_move_is_accepted_and_no_other),
        cmocka_unit_test(the_defence_is_the_longest),
        cmocka_unit_test(a_win_that_was_let_go_becomes_a_puzzle),
        scratch_test(progress_is_shared_by_two_copies),
        scratch_test(a_later_version_s_progress_is_not_overwritten),
    };
    if (solver_new(0, &prover) != GMK_OK || puzzle_add_built_in(&built_in) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    puzzle_set_free(&built_in);
    solver_free(prover);
    return failed;
}
