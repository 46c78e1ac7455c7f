/* gomoku solve, review and puzzle, as a user runs them. */
#include "support/run.h"
#include "support/scratch.h"

/* Runs the program, and checks its exit status and that it printed `part`. */
static void expect(int status, const char *part, const char *input, const char *const *argv)
{
    run r = run_program(input, argv);
    assert_int_equal(r.status, status);
    assert_contains(buffer_text(status == 0 ? &r.out : &r.err), part);
    run_free(&r);
}

#define GOMOKU(...) ARGV("gomoku", __VA_ARGS__)

/* White's g5 makes a four whose block, f4, is a double three. */
static const char trap[] = "(;GM[4]SZ[15]RU[Renju]AB[fj][fk][dl][el]AW[em][dn][co]PL[W])";
static const char three[] = "(;GM[4]SZ[15]AB[hh][ih][jh]AW[cc][cd][ce]PL[B];B[gh];W[fh];B[kh])";

TEST(solve_names_wins_losses_and_neither)
{
    expect(0, "\"outcome\": \"win\", \"method\": \"vcf\", \"win_in\": 2", NULL,
           GOMOKU("solve", "--json", "h8a1i8a15j8o1"));
    expect(0, "\"outcome\": \"loss\"", NULL, GOMOKU("solve", "--json", "h8a1i8a15j8o1k8"));
    expect(0, "\"outcome\": \"unknown\", \"line\": [], \"complete\": false", NULL,
           GOMOKU("solve", "--json", "--time", "0.02", "h8h9"));
    expect(0, "Neither side has a forced win", NULL, GOMOKU("solve", "--vcf", "h8h9"));
    expect(0, "\"by_foul\": true, \"line\": [\"g5\", \"f4\"]", trap,
           GOMOKU("solve", "--json", "-"));
}

TEST(solve_writes_a_line_that_the_judge_accepts)
{
    const char *path = scratch_path("line.sgf");
    expect(0, "The winning line: g5", trap, GOMOKU("solve", "-", "--output", path));
    expect(0, "\"result\": \"white\"", NULL, GOMOKU("info", "--json", path));
    expect(1, "the game is over", NULL, GOMOKU("solve", path));
}

TEST(review_reports_in_three_forms)
{
    const char *path = scratch_path("notes.sgf"), *game = "h8g8i8i9j8j7k8o1o15l8";
    expect(0, "Move 9, Black o15", NULL, GOMOKU("review", "--time", "0.3", "--output", path, game));
    assert_contains(scratch_read(path), "There was a win with l8.");
    expect(0,
           "\"number\": 9, \"color\": \"black\", \"move\": \"o15\", \"kind\": \"missed-win\", "
           "\"better\": \"l8\", \"reason\": \"There was a win",
           NULL, GOMOKU("review", "--time", "0.3", "--json", path));
    expect(0, "There are no moves to review.", trap, GOMOKU("review", "-"));
}

TEST(a_puzzle_is_tried_solved_and_remembered)
{
    const char *path = scratch_write("problem.sgf", three);
    run r = run_start(GOMOKU("puzzle", path));
    run_expect(&r, "Puzzle 1 of 1: Black to win in 2 moves.");
    run_send(&r, "o1\n");
    run_expect(&r, "After o1, White has a forced win with c");
    run_expect(&r, "Try again.");
    run_send(&r, "g8\n");
    run_expect(&r, "That wins: at most 1 more move.");
    const bool left_is_blocked = strstr(r.out.data, "White f8");
    run_send(&r, left_is_blocked ? "k8\n" : "f8\n");
    run_expect(&r, "Solved! That makes 1 of 1.");
    run_finish(&r);
    assert_int_equal(r.status, 0);
    run_free(&r);
    expect(0, "Win in 2: 1 of 1 solved", NULL, GOMOKU("puzzle", "--list", path));
    assert_int_equal(scratch_saved_games(NULL), 0);
}

TEST(a_solution_that_is_shown_does_not_count)
{
    const char *path = scratch_write("problem.sgf", trap);
    expect(0, "The solution: g5.", "resign\n", GOMOKU("puzzle", path));
    expect(0, "\"solved\": 0", NULL, GOMOKU("puzzle", "--json", path));
    expect(0, "Black may not block at f4. Solved!", "g5\n", GOMOKU("puzzle", path));
}

TEST(built_in_puzzles_are_picked_and_skipped)
{
    expect(0, "Puzzle 8 of", "rematch\n", GOMOKU("puzzle", "--number", "7"));
    expect(0, "to win in 4 moves", NULL, GOMOKU("puzzle", "--moves", "4", "--rule", "renju"));
    expect(1, "there is no puzzle 9999", NULL, GOMOKU("puzzle", "--number", "9999"));
    expect(1, "no puzzle has that rule", NULL, GOMOKU("puzzle", "--rule", "caro"));
    expect(1, "1 problem is left out", NULL, GOMOKU("puzzle", "--time", "0.02", "h8h9"));
}

TEST(a_win_missed_in_a_past_game_is_set)
{
    expect(1, "no missed win", NULL, GOMOKU("puzzle", "--missed"));
    expect(0, "White l8", "h8\ng8\ni8\ng9\nj8\nh9\nk8\ni9\na1\nl8\n", GOMOKU("--two-player"));
    expect(0, "Solved!", "l8\n", GOMOKU("puzzle", "--missed", "--moves", "1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(solve_names_wins_losses_and_neither),
        scratch_test(solve_writes_a_line_that_the_judge_accepts),
        scratch_test(review_reports_in_three_forms),
        scratch_test(a_puzzle_is_tried_solved_and_remembered),
        scratch_test(a_solution_that_is_shown_does_not_count),
        scratch_test(built_in_puzzles_are_picked_and_skipped),
        scratch_test(a_win_missed_in_a_past_game_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
