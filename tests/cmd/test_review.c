/* gomoku review over several games, as a user runs it. */
#include "support/run.h"
#include "support/scratch.h"

/* Ann lets an open three through in each: as White, and then as Black. The other side has stones to
 * spare, so that every proof is short and a whole review takes a moment. */
#define FIRST                                                                                      \
    "(;GM[4]SZ[15]PB[Bo]PW[Ann]AB[hh][ih][jh][cc][dc][cd][dd]PL[W];W[oo];B[kh];W[gh];B[lh])"
#define SECOND                                                                                     \
    "(;GM[4]SZ[15]PB[Ann]PW[Cy]AW[hh][ih][jh][cc][dc][cd][dd]PL[B];B[oa];W[kh];B[gh];W[lh])"

static void expect(run r, int status, const char *out, const char *err)
{
    assert_int_equal(r.status, status);
    assert_contains(buffer_text(&r.out), out);
    assert_contains(buffer_text(&r.err), err);
    run_free(&r);
}

/* Without --time a review counts nodes, and so finds the same on a busy machine. */
#define REVIEW(...) run_gomoku(NULL, "review", "--plain", __VA_ARGS__)

TEST(a_collection_and_several_files_sum_up_the_usual_mistakes)
{
    const char *usual = "Open three not blocked: 2 times, in 2 of 2 games.";
    expect(REVIEW(scratch_write("both.sgf", FIRST SECOND)), 0, usual, "");
    expect(REVIEW(scratch_write("a.sgf", FIRST), scratch_write("b.sgf", SECOND)), 0, usual, "");
}

TEST(json_keeps_the_first_games_fields_on_top)
{
    run r = REVIEW("--json", scratch_write("both.sgf", FIRST SECOND));
    assert_ptr_equal(strstr(r.out.data, "{\"result\": \"black\", "), r.out.data);
    assert_contains(r.out.data, "both.sgf #2\", \"result\": \"white\"");
    expect(r, 0, "{\"topic\": \"ignored-three\", \"times\": 2, \"games\": 2,", "");
}

TEST(a_player_is_picked_by_name_and_a_bad_file_spoils_no_other)
{
    const char *both = scratch_write("both.sgf", FIRST SECOND);
    expect(REVIEW("--player", "cy", "--json", both), 0, "{\"result\": \"white\"", "");
    expect(REVIEW("--player", "Di", both), 1, "", "no game has a player called Di");
    expect(REVIEW(both, "missing.sgf"), 1, "in 2 of 2 games", "missing.sgf");
    expect(REVIEW(both, both, "--output", scratch_path("notes.sgf")), 2, "", "one game only");
}

TEST(the_mistakes_of_the_users_own_games_are_kept_as_puzzles)
{
    /* Ann misses five in a row, and loses. */
    const char *game =
        scratch_write("game.sgf", "(;GM[4]SZ[15]PB[Ann]PW[Bo]AB[hh][ih][jh][kh]AW[aa][ab][ac][ad]"
                                  "PL[B];B[oo];W[ae])");
    const char *kept = "will come back as";
    run r = REVIEW(game);
    assert_lacks(buffer_text(&r.out), kept);
    run_free(&r);
    scratch_write("config/gomoku/config", "name = Ann\n");
    expect(REVIEW(game), 0, kept, "");
    assert_contains(scratch_read(scratch_path("state/gomoku/course")), " mistake ");
    expect(REVIEW("--json", game), 0, "{\"result\": ", kept);
}

TEST(notes_written_over_a_collection_replace_only_their_game)
{
    const char *both = scratch_write("both.sgf", FIRST SECOND);
    expect(REVIEW("--game", "2", "--output", both, both), 0, "", "");
    assert_contains(scratch_read(both), FIRST);
    assert_contains(strstr(scratch_read(both), "PW[Cy]"), "C[");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_collection_and_several_files_sum_up_the_usual_mistakes),
        scratch_test(json_keeps_the_first_games_fields_on_top),
        scratch_test(a_player_is_picked_by_name_and_a_bad_file_spoils_no_other),
        scratch_test(the_mistakes_of_the_users_own_games_are_kept_as_puzzles),
        scratch_test(notes_written_over_a_collection_replace_only_their_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
