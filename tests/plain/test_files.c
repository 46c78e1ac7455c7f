/* Saving and opening by name in plain mode. */
#include <unistd.h>

#include "support/run.h"
#include "tui/user.h"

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
        scratch_test(a_name_without_an_ending_gets_one),
        scratch_test(a_person_gets_the_ending_in_plain_mode_too),
        scratch_test(typed_moves_open_under_the_rule_on_the_board),
        scratch_test(plain_mode_names_the_forks_that_the_screen_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
