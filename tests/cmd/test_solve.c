/* gomoku solve's options, as a user gives them. */
#include "support/run.h"
#include "support/scratch.h"

static const char won[] = "h8a1i9a15j8o1";

static void expect(int status, const char *printed, const char *warned, const char *const *argv)
{
    run r = run_program(NULL, argv);
    assert_int_equal(r.status, status);
    assert_contains(buffer_text(&r.out), printed);
    assert_contains(buffer_text(&r.err), warned);
    run_free(&r);
}

TEST(the_whole_proof_is_written_and_its_main_line_wins)
{
    const char *path = scratch_path("proof.sgf");
    expect(0, "win for Black", "", ARGV("gomoku", "solve", "--tree", "--output", path, won));
    assert_contains(scratch_read(path), "(;W[]C[The pass stands for every move");
    expect(0, "\"result\": \"black\"", "", ARGV("gomoku", "info", "--json", path));
    expect(2, "", "--tree needs --output", ARGV("gomoku", "solve", "--tree", won));
}

TEST(an_answer_says_what_limited_it)
{
    expect(0, "\"complete\": false, \"limit\": \"time\"", "",
           ARGV("gomoku", "solve", "--json", "--threads", "2", "--time", "0.05", "h8h9"));
    expect(0, "within 2 moves", "", ARGV("gomoku", "solve", "--depth", "2", won));
    expect(0, "\"max_moves\": 2", "", ARGV("gomoku", "solve", "--json", "--depth", "2", won));
}

TEST(a_seed_is_refused)
{
    expect(2, "", "--seed does not apply", ARGV("gomoku", "solve", "--seed", "1", won));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_whole_proof_is_written_and_its_main_line_wins),
        scratch_test(an_answer_says_what_limited_it),
        scratch_test(a_seed_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
