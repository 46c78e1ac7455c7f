#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/child.h"
#include "base/clock.h"
#include "base/lines.h"
#include "support/check.h"

enum { PATIENCE_MS = 30000 };

static void assert_output(int fd, const char *expected)
{
    line_reader reader = {0};
    buffer seen = {0};
    lines_status status;
    for (char *line;
         (status = lines_wait(&reader, fd, clock_ms() + PATIENCE_MS, &line)) == LINES_LINE;)
        buffer_add_text(&seen, line);
    assert_int_equal(status, LINES_END);
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    lines_free(&reader);
}

TEST(a_command_is_split_into_words_and_no_shell_sees_it)
{
    child program;
    assert_ok(child_start_command(&program, " printf [%s] 'a b'  \"c\\\"d\" e\\ f '' $HOME;* ",
                                  CHILD_OUTPUT));
    assert_output(program.output, "[a b][c\"d][e f][][$HOME;*]");
    child_stop(&program, PATIENCE_MS);
    assert_int_equal(program.status, 0);
}

TEST(a_command_that_cannot_run_says_why)
{
    child program;
    assert_int_equal(child_start_command(&program, "./no-such-program", CHILD_BOTH), GMK_ERR_IO);
    assert_int_equal(errno, ENOENT);
    assert_int_equal(child_start_command(&program, "cat 'open", CHILD_BOTH), GMK_ERR_FORMAT);
    assert_int_equal(child_start_command(&program, "  ", CHILD_BOTH), GMK_ERR_FORMAT);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(writing_to_a_program_that_has_ended_is_an_error_not_a_signal)
{
    child program;
    assert_ok(child_start_command(&program, "false", CHILD_INPUT));
    assert_true(child_has_ended(&program, PATIENCE_MS));
    assert_int_equal(WEXITSTATUS(program.status), 1);
    for (const int64_t end = clock_ms() + PATIENCE_MS; child_write(&program, "x", 1) == 1;) {
        assert_true(clock_ms() < end);
        usleep(1000);
    }
    assert_int_equal(errno, EPIPE);
    child_stop(&program, 0);
}

TEST(a_program_that_lingers_is_killed)
{
    child program;
    assert_ok(child_start_command(&program, "sleep 100", CHILD_NO_PIPES));
    assert_false(child_has_ended(&program, 0));
    child_stop(&program, 1);
    assert_true(WIFSIGNALED(program.status));
}

/* The pipe reaches its end only once every process that holds it is gone. */
TEST(what_a_program_starts_dies_when_we_are_killed)
{
    char pipe_path[64];
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    snprintf(pipe_path, sizeof pipe_path, "/proc/%d/fd/%d", (int)getpid(), ends[1]);
    if (access(pipe_path, W_OK) != 0)
        skip();
    const pid_t owner = fork();
    if (owner == 0) {
        const char *words[] = {"sh", "-c", "exec 3>$0; sleep 100 & echo up >&3; echo; wait",
                               pipe_path, NULL};
        child program;
        line_reader reader = {0};
        char *line;
        if (child_start(&program, words, CHILD_OUTPUT) == GMK_OK)
            lines_wait(&reader, program.output, LINES_NO_DEADLINE, &line);
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(owner, NULL, 0), owner);
    close(ends[1]);
    assert_output(ends[0], "up");
    close(ends[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_is_split_into_words_and_no_shell_sees_it),
        cmocka_unit_test(a_command_that_cannot_run_says_why),
        cmocka_unit_test(writing_to_a_program_that_has_ended_is_an_error_not_a_signal),
        cmocka_unit_test(a_program_that_lingers_is_killed),
        cmocka_unit_test(what_a_program_starts_dies_when_we_are_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
