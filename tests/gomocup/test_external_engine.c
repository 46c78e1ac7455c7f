#include <sys/wait.h>

#include "base/clock.h"
#include "gomocup/external_engine.h"
#include "support/run.h"
#include "support/scratch.h"

enum { PATIENCE_MS = 60000 };

static external_engine *with_vice(const char *vice, int64_t start_ms, int64_t grace_ms)
{
    buffer command = {0};
    buffer_printf(&command, "tests/gomocup/mock_engine.sh %s '%s'", vice, scratch_write("log", ""));
    external_engine *engine = external_new(&(external_setup){.command = buffer_text(&command),
                                                             .turn_ms = 1,
                                                             .grace_ms = grace_ms,
                                                             .start_ms = start_ms});
    buffer_free(&command);
    return engine;
}

static external_answer ask(external_engine *engine, int size, const char *moves)
{
    gmk_game *game = game_from_moves(size, GMK_FREESTYLE, moves);
    external_ask(engine, &(external_question){.game = game});
    gmk_game_free(game);
    external_answer answer;
    while (!external_take(engine, &answer)) {
        struct pollfd fds[EXTERNAL_FDS];
        int64_t deadline = INT64_MAX;
        const int count = external_watch(engine, fds, &deadline);
        poll(fds, (nfds_t)count, max_int(0, (int)(deadline - clock_ms())));
    }
    return answer;
}

static void assert_plays(external_engine *engine, int size, const char *moves, const char *expected)
{
    const external_answer answer = ask(engine, size, moves);
    assert_string_equal(answer.fault ? answer.why : POINT_NAME(answer.points[0]), expected);
}

static void assert_fault(external_answer answer, engine_fault fault, const char *why)
{
    assert_int_equal(answer.fault, fault);
    assert_contains(answer.why, why);
}

TEST(a_game_goes_by_turn_and_an_undo_by_restart_and_board)
{
    external_engine *engine = with_vice("none", PATIENCE_MS, PATIENCE_MS);
    assert_plays(engine, 15, "", "a15");
    assert_plays(engine, 15, "a15 b15", "c15");
    assert_plays(engine, 15, "a15 h1", "b15");
    assert_string_equal(external_name(engine), "Mock?]");
    const char *terms =
        "INFO timeout_turn 1\nINFO timeout_match 0\nINFO game_type 1\nINFO rule 0\n";
    const char *left = "INFO time_left 2147483647\n";
    buffer expected = {0};
    buffer_printf(
        &expected,
        "ABOUT\nSTART 15\n%s%sBEGIN\n%sTURN 1,0\nRESTART\n%s%sBOARD\n0,0,1\n7,14,2\nDONE\n", terms,
        left, left, terms, left);
    assert_string_equal(scratch_read(scratch_path("log")), buffer_text(&expected));
    buffer_free(&expected);
    assert_plays(engine, 20, "a20", "b20");
    external_free(engine);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(harmless_vices_are_put_up_with)
{
    static const char *const vices[] = {"no-about", "about-error", "no-restart", "suggest",
                                        "mishear"};
    for (int i = 0; i < COUNT_OF(vices); i++) {
        external_engine *engine = with_vice(vices[i], PATIENCE_MS, PATIENCE_MS);
        assert_plays(engine, 15, "h8", "a15");
        assert_plays(engine, 15, "a15", "b15");
        assert_string_equal(external_name(engine), i < 2 ? "mock_engine.sh" : "Mock?]");
        external_free(engine);
    }
}

TEST(a_fault_is_named_and_the_next_question_starts_afresh)
{
    static const struct {
        const char *vice;
        engine_fault fault;
        const char *why;
    } cases[] = {
        {"crash", ENGINE_FAULT_CRASH, "Mock?] crashed (Killed"},
        {"exit", ENGINE_FAULT_CRASH, "exited with status 3"},
        {"taken", ENGINE_FAULT_ILLEGAL, "a15 is already taken"},
        {"off-board", ENGINE_FAULT_ILLEGAL, "0,15 is off the board"},
        {"endless-line", ENGINE_FAULT_ERROR, "longer than 64 KiB"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        external_engine *engine = with_vice(cases[i].vice, PATIENCE_MS, PATIENCE_MS);
        assert_plays(engine, 15, "h8", "a15");
        assert_fault(ask(engine, 15, "h8 a15 h9"), cases[i].fault, cases[i].why);
        assert_plays(engine, 15, "h8 a15 h9", "b15");
        external_free(engine);
    }
}

TEST(an_engine_that_never_moves_runs_out_of_time_however_much_it_says)
{
    static const char *const vices[] = {"hang", "flood", "babble"};
    for (int i = 0; i < COUNT_OF(vices); i++) {
        external_engine *engine = with_vice(vices[i], PATIENCE_MS, 200);
        while (ask(engine, 15, "h8").fault == ENGINE_FAULT_TIME)
            continue; /* a loaded machine, not the vice */
        const external_answer answer = ask(engine, 15, "h8 a15 h9");
        assert_fault(answer, ENGINE_FAULT_TIME, "did not move within 0.201 s");
        assert_lacks(answer.why, "\033");
        external_free(engine);
    }
}

TEST(an_engine_that_cannot_start_says_why)
{
    external_engine *engine = with_vice("no-size", PATIENCE_MS, PATIENCE_MS);
    assert_fault(ask(engine, 15, ""), ENGINE_FAULT_NO_START,
                 "does not take a 15x15 board: ERROR only 20x20");
    external_free(engine);
    engine = with_vice("no-rule", PATIENCE_MS, PATIENCE_MS);
    assert_fault(ask(engine, 15, ""), ENGINE_FAULT_ERROR, "will not move: ERROR no such rule");
    external_free(engine);
    engine = with_vice("mute", 50, PATIENCE_MS);
    assert_fault(ask(engine, 15, ""), ENGINE_FAULT_NO_START, "did not answer START");
    external_free(engine);
    engine = external_new(&(external_setup){.command = "./no-such-engine"});
    assert_fault(ask(engine, 15, ""), ENGINE_FAULT_NO_START,
                 "\"./no-such-engine\" cannot be run: No such");
    external_free(engine);
}

TEST(set_up_stones_are_sent_with_their_owners)
{
    external_engine *engine = with_vice("none", PATIENCE_MS, PATIENCE_MS);
    gmk_game *game = game_from_diagram(5, GMK_FREESTYLE, "X X O/", GMK_WHITE);
    play_moves(game, "e5");
    external_ask(engine, &(external_question){.game = game});
    for (external_answer answer; !external_take(engine, &answer);)
        poll(NULL, 0, 1);
    assert_contains(scratch_read(scratch_path("log")), "BOARD\n0,4,1\n2,4,2\n1,4,1\n4,0,2\nDONE\n");
    gmk_game_free(game);
    external_free(engine);
}

TEST(a_side_with_no_legal_move_passes_and_its_engine_is_not_asked)
{
    gmk_game *game = game_from_diagram(7, GMK_RENJU,
                                       "X X X . X X X/"
                                       "O O X X O O O/"
                                       "X X O O X X O/"
                                       "O O X X O O X/"
                                       "X X O O X O O/"
                                       "O O O O X O O/"
                                       "X X X . X X X",
                                       GMK_BLACK);
    external_engine *engine = external_new(&(external_setup){.command = "./nothing"});
    external_ask(engine, &(external_question){.game = game});
    external_answer answer;
    assert_true(external_take(engine, &answer));
    assert_int_equal(answer.fault, ENGINE_FAULT_NONE);
    assert_true(point_is_pass(answer.points[0]));
    external_free(engine);
    gmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_goes_by_turn_and_an_undo_by_restart_and_board),
        scratch_test(harmless_vices_are_put_up_with),
        scratch_test(a_fault_is_named_and_the_next_question_starts_afresh),
        scratch_test(an_engine_that_never_moves_runs_out_of_time_however_much_it_says),
        scratch_test(an_engine_that_cannot_start_says_why),
        scratch_test(set_up_stones_are_sent_with_their_owners),
        cmocka_unit_test(a_side_with_no_legal_move_passes_and_its_engine_is_not_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
