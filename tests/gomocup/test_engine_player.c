#include "base/clock.h"
#include "gomocup/engine_player.h"
#include "play/play.h"
#include "support/run.h"

/* The keyboard in SEAT_A, against a mock engine. */
static play *against(const char *vice, gmk_rule rule, const char *moves, play_state terms)
{
    buffer command = {0}, error = {0};
    buffer_printf(&command, "tests/gomocup/mock_engine.sh %s", vice);
    player *engine =
        engine_player_new(buffer_text(&command), &(computer_setup){.time_ms = 60000}, &error);
    assert_non_null(engine);
    buffer_free(&command);
    play *p = play_new(NULL);
    play_start(p, game_from_moves(15, rule, moves), &terms, player_keyboard(), engine, NULL);
    return p;
}

/* Waits for the keyboard's turn or a failure, and returns what was said meanwhile. */
static const char *settle(play *p)
{
    static buffer said;
    buffer_clear(&said);
    const int64_t deadline = clock_ms() + 60000;
    do {
        assert_true(clock_ms() < deadline);
        play_wait(p, NULL, 0, 10);
        for (play_event event; play_next_event(p, &event);)
            buffer_add_text(&said, event.text);
    } while (!play_awaits_keyboard(p) && !play_has_failed(p, SEAT_B));
    return buffer_text(&said);
}

static const char *reply_to(play *p, const char *move)
{
    assert_int_equal(play_move(p, point_named(move)), PLAY_DONE);
    return settle(p);
}

static void assert_moves(const play *p, const char *expected)
{
    buffer moves = {0};
    gmk_point at;
    for (int i = 0; gmk_game_move(play_game(p), i, &at) == GMK_OK; i++)
        buffer_printf(&moves, "%s%s", i ? " " : "", POINT_NAME(at));
    assert_string_equal(buffer_text(&moves), expected);
    buffer_free(&moves);
}

TEST(a_crash_keeps_the_game_and_an_undo_brings_the_engine_back)
{
    play *p = against("crash", GMK_FREESTYLE, "", (play_state){0});
    reply_to(p, "h8");
    assert_string_equal(play_get_state(p).seats[SEAT_B].name, "Mock?]");
    const char *said = reply_to(p, "h9");
    assert_contains(said, "crashed");
    assert_moves(p, "h8 a15 h9");
    assert_int_equal(play_result(p), GMK_OPEN);
    assert_int_equal(play_undo(p), PLAY_DONE);
    reply_to(p, "h10");
    assert_moves(p, "h8 a15 h10 b15");
    play_free(p);
}

TEST(an_engine_that_ignores_about_plays_under_its_file_name)
{
    play *p = against("no-about", GMK_FREESTYLE, "", (play_state){0});
    const char *said = reply_to(p, "h8");
    assert_contains(said, "ABOUT, so it plays as mock_engine.sh");
    assert_moves(p, "h8 a15");
    play_free(p);
}

TEST(a_forbidden_move_is_refused_and_the_game_kept)
{
    play *p =
        against("foul", GMK_RENJU, "h8 a1 i8 a3 g9 a5 g10 a7", (play_state){.opener = SEAT_B});
    const char *said = settle(p);
    assert_contains(said, "made an illegal move");
    assert_contains(said, "g8");
    assert_int_equal(gmk_game_move_count(play_game(p)), 8);
    play_free(p);
}

TEST(an_engine_that_knows_swap2_makes_its_own_opening)
{
    play *p = against("swap2", GMK_STANDARD, "",
                      (play_state){.opening = OPENING_SWAP2, .opener = SEAT_B});
    settle(p);
    assert_moves(p, "h8 i8 j6");
    assert_int_equal(play_choose(p, OPENING_ADD_TWO), PLAY_DONE);
    reply_to(p, "a1");
    reply_to(p, "a2");
    const play_state now = play_get_state(p);
    assert_int_equal(state_color_of(&now, SEAT_B), GMK_BLACK);
    play_free(p);

    p = against("swap2", GMK_STANDARD, "h8 i8", (play_state){.opening = OPENING_SWAP2});
    reply_to(p, "j6");
    assert_moves(p, "h8 i8 j6 b14 c13");
    assert_int_equal(play_task(p).kind, TASK_CHOOSE);
    play_free(p);
}

TEST(the_computer_opens_for_an_engine_that_cannot)
{
    play *p = against("none", GMK_FREESTYLE, "",
                      (play_state){.opening = OPENING_SWAP2, .opener = SEAT_B});
    const char *said = settle(p);
    assert_contains(said, "The computer makes the opening");
    assert_int_equal(play_task(p).kind, TASK_CHOOSE_OR_ADD);
    play_free(p);

    p = against("none", GMK_FREESTYLE, "", (play_state){.opening = OPENING_PRO, .opener = SEAT_B});
    settle(p);
    assert_moves(p, "h8");
    reply_to(p, "h9");
    assert_int_equal(gmk_game_move_count(play_game(p)), 3);
    play_free(p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_keeps_the_game_and_an_undo_brings_the_engine_back),
        cmocka_unit_test(an_engine_that_ignores_about_plays_under_its_file_name),
        cmocka_unit_test(a_forbidden_move_is_refused_and_the_game_kept),
        cmocka_unit_test(an_engine_that_knows_swap2_makes_its_own_opening),
        cmocka_unit_test(the_computer_opens_for_an_engine_that_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
