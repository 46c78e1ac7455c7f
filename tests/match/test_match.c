#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "match/openings.h"
#include "record/record.h"
#include "support/run.h"
#include "support/scratch.h"

#define MOCK "tests/gomocup/mock_engine.sh "
#define OPENINGS "--openings", scratch_write("openings", "# two\r\nh8 i9 j8\r\n\r\n0,0, 1,-2\r\n")

/* Runs a match, and returns both of its outputs; valid until the next call. */
static const char *match_says(int status, const char *const *argv)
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

#define match(status, ...) match_says(status, ARGV("gomoku", "match", "--grace", "60", __VA_ARGS__))

static void assert_has(const char *text, const char *part)
{
    assert_contains(text, part);
}

static bool list_game(record *each, void *context)
{
    assert_int_equal(each->warning_count, 0);
    const record_header header = record_header_of(each->game);
    assert_int_not_equal(header.winner, GMK_OPEN);
    gmk_point second;
    assert_ok(gmk_game_move(each->game, 1, &second));
    buffer_printf(context, "%s %s|", header.black, POINT_NAME(second));
    return true;
}

TEST(each_opening_is_played_with_both_colours_and_then_mirrored)
{
    const char *path = scratch_path("games.sgf");
    assert_has(match(0, "3", "level1", OPENINGS, "--games", "8", "--jobs", "1", "--sgf", path),
               "in 8 games");
    const char *sgf = scratch_read(path);
    buffer games = {0};
    assert_ok(record_read_all(sgf, strlen(sgf), NULL, list_game, &games, &(record_message){0}));
    assert_string_equal(buffer_text(&games), "Level 3 i9|Level 1 i9|Level 3 i10|Level 1 i10|"
                                             "Level 3 g9|Level 1 g9|Level 3 g10|Level 1 g10|");
    buffer_free(&games);
}

TEST(a_seed_gives_the_same_match_however_many_jobs_play_it)
{
    char *alone = strdup(match(0, "2", "3", OPENINGS, "--games=30", "--seed=5", "--json",
                               "--sgf=/dev/null", "--jobs=1"));
    assert_string_equal(match(0, "2", "3", OPENINGS, "--games=30", "--seed=5", "--json",
                              "--sgf=/dev/null", "--jobs=4"),
                        alone);
    assert_has(alone, "\"finished\": true, \"games\": 30,");
    free(alone);
}

TEST(made_openings_are_legal_and_repeatable_on_any_board)
{
    gmk_engine *engine;
    assert_ok(gmk_engine_new(1, &engine));
    engine_configure(engine, 1, 1 << 20);
    for (int i = 0; i < COUNT_OF(every_rule); i++) {
        gmk_game *games[2];
        for (int k = 0; k < 2; k++) {
            games[k] = game_from_moves(5 + 4 * i, every_rule[i], "");
            assert_ok(match_openings_play(&(match_openings){0}, i, 7, engine, games[k]));
        }
        assert_in_range(game_board(games[0])->stones, 4, 5);
        assert_memory_equal(game_board(games[0])->cells, game_board(games[1])->cells,
                            BOARD_MAX_POINTS);
        gmk_game_free(games[0]);
        gmk_game_free(games[1]);
    }
    gmk_engine_free(engine);
}

TEST(a_match_cut_off_in_mid_write_resumes_to_the_same_games)
{
    const char *whole = scratch_path("whole.sgf"), *cut = scratch_path("cut.sgf");
    match(0, "2", "3", OPENINGS, "--games=9", "--jobs=1", "--seed=9", "--sgf", whole);
    const char *expected = scratch_read(whole);
    match(0, "2", "3", OPENINGS, "--games=4", "--jobs=1", "--seed=9", "--sgf", cut);
    assert_int_equal(truncate(cut, (off_t)strlen(scratch_read(cut)) - 20), 0);
    assert_has(match(0, "2", "3", OPENINGS, "--games=9", "--jobs=1", "--resume", "--sgf", cut),
               "in 9 games");
    assert_string_equal(scratch_read(cut), expected);
}

TEST(a_file_that_is_not_this_match_is_left_alone)
{
    const char *path = scratch_path("games.sgf");
    assert_has(match(1, "1", "2", "--resume"), "no match to resume");
    match(0, "1", "2", OPENINGS, "--games=2", "--sgf", path);
    const char *before = scratch_read(path);
    assert_has(match(1, "1", "2", OPENINGS, "--sgf", path), "the file exists");
    assert_has(match(1, "1", "3", OPENINGS, "--sgf", path, "--resume"),
               "game 1 is not of this match");
    assert_string_equal(scratch_read(path), before);
    match(1, "1", "2", "--resume", "--sgf", scratch_write("notes", "my (own)\n(notes"));
    assert_string_equal(scratch_read(scratch_path("notes")), "my (own)\n(notes");
}

TEST(an_interrupted_match_reports_and_can_be_resumed)
{
    const char *log = scratch_write("log", "");
    buffer command = {0};
    buffer_printf(&command, MOCK "none '%s'", log);
    run r = run_start(
        ARGV("gomoku", "match", "3", command.data, "--games=40000", "--jobs=1", "--grace=60"));
    for (const int64_t end = clock_ms() + 60000; !strstr(scratch_read(log), "RESTART");
         usleep(10000))
        assert_true(clock_ms() < end);
    kill(r.pid, SIGINT);
    run_finish(&r);
    assert_int_equal(r.status, 1);
    assert_has(buffer_text(&r.out), "B: Mock?]");
    assert_has(buffer_text(&r.err), "--resume");
    assert_string_equal(match(0, "3", command.data, "--games=1", "--resume"), buffer_text(&r.out));
    run_free(&r);
    buffer_free(&command);
}

TEST(the_test_stops_a_match_that_is_clear)
{
    const char *said = match(0, "10", "1", "--nodes=300,0", "--sprt=0,100", OPENINGS, "--json");
    assert_has(said, "\"sprt\": {\"verdict\": \"h1\"");
    assert_in_range(strtol(strstr(said, "\"games\": ") + 8, NULL, 10), 4, 200);
}

TEST(forfeits_are_counted_by_cause_and_survive_resuming)
{
    static const char crashes[] = MOCK "crash";
    static const char counted[] = "\"name\": \"Mock?]\", \"forfeits\": {\"crash\": 2, \"time\": 0,";
    const char *said = match(0, "3", crashes, OPENINGS, "--games=2", "--json");
    assert_has(said, counted);
    assert_has(said, "\"wins\": 2, \"losses\": 0, \"draws\": 0, \"pairs\": [0, 0, 0, 0, 1], "
                     "\"score\": 1.0000, \"elo\": null");
    assert_has(said, "game 2 is forfeited: The engine Mock?] crashed");
    assert_has(match(0, "3", crashes, OPENINGS, "--games=2", "--json", "--resume"), counted);
}

TEST(our_own_engine_can_be_seated_as_a_command)
{
    buffer command = {0};
    buffer_printf(&command, "%s/pbrain-gomoku", getenv("GOMOKU_BUILD"));
    const char *said =
        match(0, command.data, "1", "--nodes=2000,0", "--rule=renju", "--size=11", "--games=2");
    assert_has(said, "A: gomoku");
    assert_lacks(said, "orfeit");
    buffer_free(&command);
}

TEST(bad_input_is_named)
{
    static const char no_rule[] = MOCK "no-rule";
    assert_has(match(2, "3", "11"), "no level 11");
    assert_has(match(2, "3", "4", "--nodes=1,2,3"), "--nodes takes");
    assert_has(match(2, "3", "4", "--time=soon"), "--time takes");
    assert_has(match(2, "3", "4", "--sprt=10,0"), "--sprt takes");
    assert_has(match(1, "3", "4", "--sgf", scratch_path("games.psq")), "saved as SGF");
    assert_has(match(1, "3", "./nothing"), "\"./nothing\" cannot be run");
    assert_has(match(1, "3", no_rule, OPENINGS), "ERROR no such rule");
    assert_has(match(1, "3", "4", "--openings", scratch_write("bad", "h8\nh8 h8\n")), "bad:2: h8");
    assert_has(match(1, "3", "4", "--openings", scratch_write("none", "\n")), "no opening");
}

TEST(renju_is_drawn_at_two_hundred_moves)
{
    /* Pairs of stones, shifted in each row, make no threes. */
    buffer moves = {0};
    for (int count = 0, next[2] = {0, 0}; count < 199; count++) {
        int *i = &next[count % 2];
        while ((*i % 15 / 2 + *i / 15) % 2 != count % 2)
            ++*i;
        buffer_printf(&moves, "%s ", POINT_NAME(((gmk_point){*i % 15, *i / 15})));
        ++*i;
    }
    const char *openings = scratch_write("long", buffer_text(&moves)), *sgf = scratch_path("m.sgf");
    buffer_free(&moves);
    for (int resumed = 0; resumed < 2; resumed++)
        assert_has(match(0, "3", "4", "--rule=renju", "--games=2", "--openings", openings, "--sgf",
                         sgf, resumed ? "--resume" : "--jobs=1"),
                   "0 won, 0 lost, 2 drawn");
    run r = run_gomoku(NULL, "convert", sgf, "--to", "sgf");
    int count = 0;
    for (const char *at = buffer_text(&r.out); (at = strstr(at, ";W[")); at++)
        count++;
    assert_int_equal(count, 2 * 100);
    run_free(&r);
}

TEST(a_needless_pass_is_the_passers_forfeit_if_the_other_cannot_take_it)
{
    const char *said =
        match(0, (MOCK "pass"), (MOCK "none"), "--rule=renju", "--games=1", OPENINGS);
    assert_has(said, "Forfeits by A: crash 0, time 0, illegal move 1");
    assert_lacks(said, "Forfeits by B");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_opening_is_played_with_both_colours_and_then_mirrored),
        scratch_test(a_seed_gives_the_same_match_however_many_jobs_play_it),
        scratch_test(made_openings_are_legal_and_repeatable_on_any_board),
        scratch_test(a_match_cut_off_in_mid_write_resumes_to_the_same_games),
        scratch_test(a_file_that_is_not_this_match_is_left_alone),
        scratch_test(an_interrupted_match_reports_and_can_be_resumed),
        scratch_test(the_test_stops_a_match_that_is_clear),
        scratch_test(forfeits_are_counted_by_cause_and_survive_resuming),
        scratch_test(our_own_engine_can_be_seated_as_a_command),
        scratch_test(bad_input_is_named),
        scratch_test(renju_is_drawn_at_two_hundred_moves),
        scratch_test(a_needless_pass_is_the_passers_forfeit_if_the_other_cannot_take_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
