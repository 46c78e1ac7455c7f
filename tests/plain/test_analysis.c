/* Analysis and proofs in plain mode. */
#include <gomoku/record.h>
#include <stdio.h>

#include "support/run.h"
#include "support/scratch.h"

static void assert_says(const char *moves, const char *flag, const char *script, const char *words)
{
    run r = run_gomoku(script, "--two-player", flag, moves);
    assert_int_equal(r.status, 0);
    assert_contains(buffer_text(&r.out), words);
    run_free(&r);
}

TEST(settings_last_and_exclusions_stay_with_their_position)
{
    static const char script[] = "analyst depth 2\nfewer\nfewer\nexclude g8\nanalysis\nback\n"
                                 "exclude\nforward\nexclude\n";
    assert_says("h8a1i8a3j8", "--plain", script, "at depth 2:\n");
    assert_says("h8a1i8a3j8", "--plain", script, "% k8");
    assert_says("h8a1i8a3j8", "--plain", script, "leaves no move out.");
    assert_says("h8a1i8a3j8", "--plain", "fates depth=2\n", "Lost in 2: a2 a4");
}

TEST(fifth_moves_and_balance_are_ranked)
{
    assert_says("h8i9j7g7", "--rule=renju", "fifths depth=2\n", "so there are at least 12.");
    assert_says("h8i9j7", "--rule=renju", "fifths\n", "after the first four stones of renju");
    assert_says("h8h9", "--plain", "balance depth=2\n", "The most even moves");
}

/* Runs the script on a game in which White must block, and gives the SGF that it then saves. */
static const char *saved_after(const char *script)
{
    buffer all = {0};
    const char *path = scratch_path("kept.sgf");
    remove(path);
    buffer_printf(&all, "%ssave %s\n", script, path);
    assert_says("h8a1i8a3j8", "--plain", all.data, "aved");
    buffer_free(&all);
    return scratch_read(path);
}

TEST(an_analysis_is_written_into_the_tree_as_one_edit_that_spares_the_users_notes)
{
    assert_says("h8a1i8a3j8", "--plain", "write\n", "no analysis yet");
    assert_says("h8a1i8a3j8", "--plain", "analysis depth=2\nback\nwrite\n", "no analysis yet");
    const char *sgf = saved_after("label g8 7\ncomment Mine\nanalysis depth=1 lines=3\nwrite\n"
                                  "analysis depth=2 lines=2\nwrite\n");
    assert_contains(sgf, "C[Mine\nAnalysis at depth 2: ");
    assert_lacks(sgf, "depth 1");
    assert_contains(sgf, "[gh:7]");
    assert_contains(sgf, "[kh:");
    assert_contains(sgf, ":L2]");
    assert_contains(sgf, ";W[kh];B[");
    gmk_game *game;
    assert_ok(gmk_record_read(sgf, strlen(sgf), &game));
    assert_int_equal(gmk_game_move_count(game), 5);
    gmk_game_free(game);

    sgf = saved_after("analysis depth=2\nwrite\nundo-edit\n");
    assert_lacks(sgf, "Analysis");
    assert_lacks(sgf, "kh");
}

TEST(a_later_analysis_replaces_the_estimates)
{
    const char *sgf =
        saved_after("back 3\nanalysis depth=1 lines=6\nwrite\nanalysis lines=1\nwrite\n");
    const char *labels = strstr(sgf, "LB[");
    assert_non_null(labels);
    assert_int_not_equal(strchr(labels, ']')[1], '[');
}

TEST(a_visitor_gets_no_engine_no_more_time_and_no_file)
{
    static const char *const scripts[] = {"analysis engine=true\n", "analyst time none\n",
                                          "fates threads=8\n", "analyst memory=9000\n"};
    for (int i = 0; i < COUNT_OF(scripts); i++)
        assert_says("--plain", "--kiosk", scripts[i], "cannot be changed here");
    assert_says("--plain", "--kiosk", "proof p\n", "cannot be opened or saved by name");
}

TEST(defences_are_tried_one_after_another)
{
    assert_says("h8a1i8a3j8a5", "--plain", "defend b2\n", "After b2, Black wins in 1 move");
    assert_says("h8a1i8a3j8a5", "--plain", "defend b2 b3\n", "too late for a defence");
    /* Black's only block, g8, would be a double three. */
    assert_says("h8f7i8e6g9d5g10h9c4a1", "--rule=renju", "defend g8\n", "it is forbidden");
    assert_says("h8f7i8e6g9d5g10h9c4a1", "--rule=renju", "defend b2\n",
                "White wins in 1 move, with g8");
}

TEST(a_proof_does_not_replace_a_file_unasked)
{
    buffer script = {0};
    buffer_printf(&script, "proof %s\nno\n", scratch_write("mine.sgf", "mine"));
    assert_says("h8a1i8a3j8a5", "--plain", script.data, "Not saved.");
    assert_string_equal(scratch_read(scratch_path("mine.sgf")), "mine");
    buffer_free(&script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(settings_last_and_exclusions_stay_with_their_position),
        scratch_test(fifth_moves_and_balance_are_ranked),
        scratch_test(an_analysis_is_written_into_the_tree_as_one_edit_that_spares_the_users_notes),
        scratch_test(a_later_analysis_replaces_the_estimates),
        scratch_test(a_visitor_gets_no_engine_no_more_time_and_no_file),
        scratch_test(defences_are_tried_one_after_another),
        scratch_test(a_proof_does_not_replace_a_file_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
