/* Every action is run through both front ends, and they do the same with what they are given. */
#include <unistd.h>

#include "app/actions.h"
#include "support/run.h"
#include "tui/user.h"

#define GAME "--two-player", "--time", "0.05", "h8a1i8a3j8"

TEST(every_word_of_plain_mode_is_answered)
{
    run silent = run_gomoku("", GAME);
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        if (!(action_get(id)->place & IN_PLAIN))
            continue;
        buffer line = {0};
        buffer_printf(&line, "%s\n", action_get(id)->name);
        run r = run_gomoku(line.data, GAME);
        assert_int_equal(r.status, 0);
        assert_lacks(buffer_text(&r.out), "neither a point nor a word");
        if (id != ACTION_QUIT && r.out.length == silent.out.length)
            fail_msg("nothing is said to %s", line.data);
        run_free(&r);
        buffer_free(&line);
    }
    run_free(&silent);
}

static bool has_written_more(screen *s, const void *length)
{
    return screen_output_length(s) > *(const size_t *)length;
}

TEST(every_action_of_the_screen_shows_something)
{
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        if (!(action_get(id)->place & ON_SCREEN) || id == ACTION_QUIT)
            continue;
        buffer config = {0};
        buffer_printf(&config, "key.%s = ~\n", action_get(id)->name);
        scratch_write("config/gomoku/config", config.data);
        screen *s = USER(GAME);
        if (id == ACTION_LAST || id == ACTION_PLAY_ON) {
            screen_type(s, ",");
            screen_wait(s, "Move 4 of 5");
        }
        const size_t before = screen_output_length(s);
        screen_type(s, "~");
        screen_wait_until(s, has_written_more, &before);
        screen_type(s, "\003");
        assert_int_equal(screen_wait_exit(s), 0);
        screen_close(s);
        buffer_free(&config);
    }
}

static void say(const char *script, const char *expected)
{
    run r = run_program(
        script, ARGV("sh", "-c", "cd && \"$GOMOKU_BUILD/gomoku\" --two-player --rule renju"));
    assert_contains(buffer_text(&r.out), expected);
    run_free(&r);
}

TEST(a_name_without_an_ending_gets_one)
{
    say("h8\nsave foo\ni9\nsave foo\nnew\nopen foo\n", "Moves: h8 i9\n");
    assert_int_not_equal(access(scratch_path("foo"), F_OK), 0);
    assert_contains(scratch_read(scratch_path("foo.sgf")), "W[ig]");
    say("h8\nsave foo\nno\n", "Overwrite it? Type yes or no.\nNot saved.");
}

TEST(a_person_gets_the_ending_in_plain_mode_too)
{
    screen *s = screen_open(
        (screen_options){.arguments = SCREEN_WORDS("--plain"), .home = scratch_path("")});
    screen_wait(s, "Your move.");
    screen_send(s, "save foo\r");
    screen_wait(s, "Saved as foo.sgf.");
    assert_int_not_equal(access(scratch_path("foo"), F_OK), 0);
    screen_close(s);
}

TEST(typed_moves_open_under_the_rule_on_the_board)
{
    say("open h8i9\n", "Renju on 15x15: Black against White.\nMoves: h8 i9\n");
}

TEST(plain_mode_names_the_forks_that_the_screen_shows)
{
    say("open g8a1h8a3i9a5i10a7\nthreats\n", "No threats by Black.");
    say("new rule=freestyle\nopen g8a1h8a3i9a5i10a7\nthreats\n",
        "Threats by Black: double three: i8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_word_of_plain_mode_is_answered),
        scratch_test(every_action_of_the_screen_shows_something),
        scratch_test(a_name_without_an_ending_gets_one),
        scratch_test(a_person_gets_the_ending_in_plain_mode_too),
        scratch_test(typed_moves_open_under_the_rule_on_the_board),
        scratch_test(plain_mode_names_the_forks_that_the_screen_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
