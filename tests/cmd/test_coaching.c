/* gomoku solve and review, as a user runs them. */
#include "cmd/expect.h"
#include "support/scratch.h"

/* White's g5 makes a four whose block, f4, is a double three. */
static const char trap[] = "(;GM[4]SZ[15]RU[Renju]AB[fj][fk][dl][el]AW[em][dn][co]PL[W])";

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(solve_names_wins_losses_and_neither),
        scratch_test(solve_writes_a_line_that_the_judge_accepts),
        scratch_test(review_reports_in_three_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
