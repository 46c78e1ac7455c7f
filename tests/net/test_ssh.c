/* Games through real ssh clients. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/words.h"
#include "net/sshd.h"
#include "support/screen.h"

#define ssh(key, ...) people_start("state", ARGV("ssh", SSH_WORDS(key, __VA_ARGS__)))

/* The remote programs must have gone before their folder is removed. */
static void leave(run *r)
{
    run_send(r, "quit\n");
    run_finish(r);
    assert_int_equal(r->status, 0);
}

TEST(two_clients_play_in_a_room_and_one_is_killed_and_returns)
{
    sshd_start("");
    run *ann = ssh("ann", sshd_gomoku(), "room", "tea");
    run_expect(ann, "gomoku room tea");
    run *bo = ssh("bo", sshd_gomoku(), "room", "tea");
    run_send(ann, "h8\ni8\nj8\nk8\nl8\n");
    people_move(bo, ann, "White a1");
    run_expect(bo, "Black i8");
    people_kill(bo);
    run_expect(ann, "away");
    bo = ssh("bo", sshd_gomoku(), "room", "tea");
    run_expect(bo, "h8 a1 i8");
    run_send(bo, "a3\na5\na7\n");
    run_expect(ann, "\nBlack wins");
    run_expect(bo, "\nBlack wins");
    leave(bo);
    leave(ann);
    assert_int_equal(scratch_saved_games(NULL), 2);
}

TEST(the_same_on_a_full_screen)
{
    sshd_start_with_terminals();
    run *ann = ssh("ann", sshd_gomoku(), "room", "tea", "--name", "Ann");
    run_expect(ann, "gomoku room tea");
    const screen_options terminal = {
        .program = "ssh",
        .arguments =
            SCREEN_WORDS("-t", SSH_WORDS("bo", sshd_gomoku(), "room", "tea", "--name", "Bo"))};
    screen *bo = screen_open(terminal);
    run_send(ann, "h8\ni8\nj8\nk8\n");
    screen_wait(bo, "Your move");
    screen_type(bo, "/a1\r");
    run_expect(ann, "Black i8");
    screen_close(bo);
    run_expect(ann, "away");

    bo = screen_open(terminal);
    static const char *const turns[][3] = {
        {"i8", "/a3\r", "White a3"}, {"j8", "/a5\r", "White a5"}, {"k8", "/a7\r", "White a7"}};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        screen_wait(bo, turns[i][0]);
        screen_wait(bo, "Your move");
        screen_type(bo, turns[i][1]);
        run_expect(ann, turns[i][2]);
    }
    run_send(ann, "l8\n");
    run_expect(ann, "\nBlack wins");
    screen_wait(bo, "Black wins");
    assert_true(screen_bells(bo) > 0);
    screen_type(bo, "q");
    assert_int_equal(screen_wait_exit(bo), 0);
    screen_close(bo);
    leave(ann);
    assert_int_equal(scratch_saved_games(NULL), 2);
}

/* With the settings that the docs give, but for those about the account. */
static void start_kiosk(void)
{
    const char *at = strstr(scratch_read("docs/hosting.md"), "Match User gomoku\n");
    assert_non_null(at);
    buffer settings = {0};
    buffer_printf(&settings, "ForceCommand %s --kiosk\n", sshd_gomoku());
    for (char line[128]; words_next(&at, "\n", line, sizeof line) && *line != '`';) {
        assert_lacks(line, "SetEnv"); /* it would be ignored here, after the test's own */
        if (*line == ' ' && !strstr(line, "Command"))
            buffer_printf(&settings, "%s\n", line);
    }
    sshd_start(settings.data);
    buffer_free(&settings);
}

TEST(a_kiosk_speaks_the_visitors_language_and_utf8_to_one_who_names_none)
{
    start_kiosk();
    setenv("LANG", "zh_CN.UTF-8", 1);
    run_expect(ssh("ann", "--", "--help"), "棋");
    unsetenv("LANG");
    setenv("LC_MESSAGES", "zh_CN.UTF-8", 1);
    run *bo = ssh("bo", "-oSendEnv=LC_*", "room");
    run_expect(bo, "房间");
}

TEST(a_kiosk_tells_visitors_apart_by_key_and_runs_nothing_else)
{
    start_kiosk();
    people_expect_failure(ssh("cy", "touch", scratch_path("made")), 2, "gomoku: ");
    assert_int_not_equal(access(scratch_path("made"), F_OK), 0);
    run *ann = ssh("ann", "room", "tea");
    run_expect(ann, "gomoku room tea");
    run *bo = ssh("bo", "gomoku", "room", "tea");
    people_move(ann, bo, "Black h8");
    people_move(bo, ann, "White i9");
    people_kill(ann);
    run_expect(bo, "away");
    run *cy = ssh("cy", "room", "tea");
    run_expect(cy, "waiting for a player");
    ann = ssh("ann", "room", "tea");
    people_move(ann, bo, "Black j10");
    run_expect(cy, "j10");
    leave(cy);
    leave(bo);
    leave(ann);
}

TEST(the_kiosks_advice_about_a_code_works_as_it_is_given)
{
    start_kiosk();
    run *ann = ssh("ann", "--", "--two-player", "--", "--code", "plum-river");
    run_send(ann, "c3\n");
    leave(ann);
    run *bo = ssh("bo", "--", "--code", "plum-river");
    run_send(bo, "resume\nmoves\n");
    run_expect(bo, "c3");
    leave(bo);
    run *cy = ssh("cy", "room", "tea", "--", "--code", "plum-river");
    run_expect(cy, "end your ssh command with: -- --code plum-river");
    leave(cy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(two_clients_play_in_a_room_and_one_is_killed_and_returns),
        people_test(the_same_on_a_full_screen),
        people_test(a_kiosk_speaks_the_visitors_language_and_utf8_to_one_who_names_none),
        people_test(a_kiosk_tells_visitors_apart_by_key_and_runs_nothing_else),
        people_test(the_kiosks_advice_about_a_code_works_as_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
