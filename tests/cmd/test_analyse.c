#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "support/run.h"
#include "support/scratch.h"

#define MOCK "--engine=tests/gomocup/mock_analyst.sh "
#define OPEN_THREE "h8a1i8a15j8"

/* Both of its outputs; valid until the next call. */
static const char *analyse_says(int status, const char *const *argv)
{
    static buffer said;
    buffer_clear(&said);
    run r = run_program(NULL, argv);
    buffer_printf(&said, "%s%s", buffer_text(&r.out), buffer_text(&r.err));
    if (r.status != status)
        fail_msg("exit status %d:\n%s", r.status, buffer_text(&said));
    run_free(&r);
    return buffer_text(&said);
}

#define analyse(status, ...) analyse_says(status, ARGV("gomoku", "analyse", __VA_ARGS__))

static void assert_has(const char *text, const char *part)
{
    assert_contains(text, part);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(there_are_as_many_lines_as_are_asked_for_and_nodes_repeat_them)
{
    char *first = strdup(analyse(0, "--lines=7", "--nodes=20000", "h8", "i9", "j8"));
    assert_has(first, "chances for White");
    assert_int_equal(count_of(first, "% "), 7);
    assert_string_equal(
        analyse_says(0, ARGV("gomoku", "analyze", "--lines=7", "--nodes=20000", "h8i9j8")), first);
    free(first);
}

TEST(mirror_images_are_one_line_and_are_excluded_together)
{
    const char *said = analyse(0, "--json", "--lines=all", "--depth=1", "h8h9h10");
    assert_int_equal(count_of(said, "\"move\""), 117);
    assert_int_equal(count_of(said, "\"same\": [\"g9\"]") + count_of(said, "\"same\": [\"i9\"]"),
                     1);
    said = analyse(0, "--json", "--lines=all", "--depth=1", "--exclude=G9, h7a1", "h8h9h10");
    assert_int_equal(count_of(said, "\"move\""), 114);
    assert_int_equal(count_of(said, "\"move\": \"g9\"") + count_of(said, "\"move\": \"i9\""), 0);
}

TEST(every_reply_has_its_fate)
{
    const char *said = analyse(0, "--lines=all", "--depth=3", OPEN_THREE);
    assert_has(said, "Lost in 2: a2 a3");
    assert_has(said, "2 moves are still alive. 218 are proved to lose.");
}

TEST(a_win_is_proved_before_it_is_called_one)
{
    const char *said = analyse(0, "--json", "--lines=1", "--depth=3", "h8a1i8a15j8o1");
    assert_has(said, "\"chance\": 1.0000, \"outcome\": \"win\", \"win_in\": 2, \"proved\": true");
    said = analyse(0, "--json", "--lines=1", "--depth=3", "h8a1i8a15j8o1k8o3");
    assert_has(said, "\"win_in\": 1");
}

TEST(ctrl_c_ends_an_analysis_without_a_limit_and_its_lines_are_given)
{
    buffer engine = {0};
    buffer_printf(&engine, MOCK "none '%s'", scratch_write("log", ""));
    run r = run_start(ARGV("gomoku", "analyse", "--time=none", engine.data, "h8i9j8"));
    while (!strstr(scratch_read(scratch_path("log")), "YXNBEST"))
        poll(NULL, 0, 10);
    kill(r.pid, SIGINT);
    run_finish(&r);
    assert_int_equal(r.status, 0);
    assert_has(buffer_text(&r.out), " 99% a15 b15  (may win in 7)\n");
    run_free(&r);
    buffer_free(&engine);
}

TEST(an_outside_engine_is_asked_in_the_dialect_and_its_claims_stay_claims)
{
    buffer engine = {0};
    buffer_printf(&engine, MOCK "none '%s'", scratch_write("log", ""));
    const char *said = analyse(0, engine.data, "--json", "--time=0.1", "--rule=renju", "--lines=2",
                               "--threads=3", "--memory=64", "--exclude=c15", "h8i9j8");
    assert_has(said, "\"engine\": \"Sage\", \"depth\": 9");
    assert_has(said, "\"outcome\": \"win\", \"win_in\": 7, \"proved\": false");
    assert_lacks(said, "c15");
    const char *heard = scratch_read(scratch_path("log"));
    assert_has(heard, "INFO rule 2\nINFO show_detail 2\nINFO hash_size 49152\nINFO thread_num 3\n");
    assert_has(heard, "YXBOARD\n7,7,2\n8,6,1\n9,7,2\nDONE\nYXNBEST 3\nYXSTOP\n");
    buffer_free(&engine);
    assert_has(analyse(0, (MOCK "curt"), "--json", "--nodes=1", "h8i9"),
               "\"move\": \"d12\", \"chance\": null");
}

TEST(an_engine_that_dies_or_talks_nonsense_is_named)
{
    assert_has(analyse(1, (MOCK "crash"), "h8"), "Sage crashed");
    assert_has(analyse(1, (MOCK "on-a-stone"), "h8"), "makes no sense here: INFO BESTLINE 7,7");
    assert_has(analyse(1, (MOCK "bad-chance"), "h8"), "makes no sense here: INFO WINRATE lots");
    assert_has(analyse(1, "--engine=tests/gomocup/mock_engine.sh none", "h8"), "Yixin's dialect");
    assert_has(analyse(1, "--engine=./nothing", "h8"), "cannot be run");
}

TEST(our_own_engine_can_be_the_outside_analyst)
{
    buffer engine = {0};
    buffer_printf(&engine, "--engine=%s/pbrain-gomoku", getenv("GOMOKU_BUILD"));
    assert_has(analyse(0, engine.data, "--depth=3", "--lines=all", OPEN_THREE),
               "2 moves are still alive. 218 are proved to lose.");
    buffer_free(&engine);
}

TEST(bad_input_is_named)
{
    assert_has(analyse(2, "--lines=0", "h8"), "--lines takes a number from 1 up, or all");
    assert_has(analyse(2, "--time=soon", "h8"), "--time takes");
    assert_has(analyse(2, "--memory=1", "h8"), "--memory takes");
    assert_has(analyse(2, "--exclude=h9,h8", "h8"), "\"h8\" is not a free point");
    assert_has(analyse(2, "--exclude=p1", "h8"), "\"p1\" is not a free point");
    assert_has(analyse(1, "h8a1i8a15j8o1k8o3l8"), "the game is over");
    assert_has(analyse(1, "--size=5", "--exclude=a1a2a3b2b3", "c3"), "no move to analyse");
}

TEST(a_position_that_was_set_up_reaches_an_outside_engine_with_its_turn)
{
    buffer engine = {0};
    buffer_printf(&engine, "--engine=%s/pbrain-gomoku", getenv("GOMOKU_BUILD"));
    const char *path = scratch_write("a.sgf", "(;GM[4]SZ[15]AW[hh][ih][jh]AB[aa]PL[W])");
    assert_has(analyse(0, engine.data, "--depth=3", "--lines=1", path), "(wins in 2)");
    path = scratch_write("b.sgf", "(;GM[4]SZ[15]AW[hh][ih][jh][kh]PL[B])");
    assert_has(analyse(0, engine.data, "--depth=3", "--lines=1", path), "(loses in 1)");
    buffer_free(&engine);
}

/* Turned half round, these four stones look the same, though not about the board's centre. */
TEST(fifth_moves_that_may_not_be_offered_together_are_one_line)
{
    const char *said = analyse(0, "--fifths", "--lines=all", "--depth=1", "--json", "h8h9i9i8");
    assert_int_equal(count_of(said, "\"move\": \"j10\"") + count_of(said, "\"move\": \"g7\""), 1);
    assert_has(said, "\"may_be_more\": false");
}

TEST(the_playable_fifth_moves_are_counted_and_named)
{
    const char *said = analyse(0, "--fifths", "--nodes=60000", "--json", "h8h9j6g8");
    int fair = 0;
    for (const char *at = said; (at = strstr(at, "\"chance\": ")); at++)
        fair += strtod(at + strlen("\"chance\": "), NULL) >= 0.445;
    assert_in_range(fair, 0, 4);
    assert_int_equal(strtol(strstr(said, "\"playable\": ") + strlen("\"playable\": "), NULL, 10),
                     fair);
    assert_has(analyse(0, "--fifths", "--nodes=20000", "h8i9j7g7"), "at least 12");
    assert_has(analyse(1, "--fifths", "h8i9j7"), "just four stones");
    assert_has(analyse(1, "--fifths", "--rule=standard", "h8i9j7g7"), "renju");
}

/* Black's best third stones win easily here. */
TEST(balance_ranks_the_most_even_moves_first)
{
    const char *said =
        analyse(0, "--balance", "--nodes=90000", "--json", "--rule=standard", "h8h9");
    double tilt = 0;
    for (const char *at = said; (at = strstr(at, "\"chance\": ")); at++) {
        const double next = fabs(strtod(at + strlen("\"chance\": "), NULL) - 0.5);
        assert_true(next >= tilt - 0.001 && next < 0.15);
        tilt = next;
    }
    assert_int_equal(count_of(said, "\"move\""), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(there_are_as_many_lines_as_are_asked_for_and_nodes_repeat_them),
        scratch_test(mirror_images_are_one_line_and_are_excluded_together),
        scratch_test(every_reply_has_its_fate),
        scratch_test(a_win_is_proved_before_it_is_called_one),
        scratch_test(ctrl_c_ends_an_analysis_without_a_limit_and_its_lines_are_given),
        scratch_test(an_outside_engine_is_asked_in_the_dialect_and_its_claims_stay_claims),
        scratch_test(an_engine_that_dies_or_talks_nonsense_is_named),
        scratch_test(our_own_engine_can_be_the_outside_analyst),
        scratch_test(bad_input_is_named),
        scratch_test(a_position_that_was_set_up_reaches_an_outside_engine_with_its_turn),
        cmocka_unit_test(fifth_moves_that_may_not_be_offered_together_are_one_line),
        cmocka_unit_test(the_playable_fifth_moves_are_counted_and_named),
        cmocka_unit_test(balance_ranks_the_most_even_moves_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
