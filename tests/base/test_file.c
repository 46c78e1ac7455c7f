#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "support/run.h"
#include "support/scratch.h"

static void assert_folder_holds(const char *names)
{
    run r = run_program(NULL, ARGV("env", "LC_ALL=C", "ls", "-A", scratch_path("")));
    assert_string_equal(buffer_text(&r.out), names);
    run_free(&r);
}

/* In a process of its own, as each start of the game is. A write past `most` bytes kills it. */
static int replace_elsewhere(const char *name, const char *text, rlim_t most)
{
    const char *path = scratch_path(name);
    const pid_t pid = fork();
    if (pid == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){most, most});
        _exit(file_replace(path, text, strlen(text)));
    }
    int status;
    waitpid(pid, &status, 0);
    return status;
}

TEST(the_draft_of_a_killed_writer_goes_with_the_next_write_to_its_folder)
{
    assert_int_equal(replace_elsewhere("game", "old", 99), 0);
    assert_true(WIFSIGNALED(replace_elsewhere("game", "cut short", 3)));
    run r = run_program(NULL, ARGV("ls", "-A", scratch_path("")));
    assert_contains(buffer_text(&r.out), ".gomoku-");
    run_free(&r);
    assert_string_equal(scratch_read(scratch_path("game")), "old");
    assert_int_equal(replace_elsewhere("other", "new", 99), 0);
    assert_folder_holds("game\nother\n");
}

TEST(a_draft_that_is_being_written_stays_and_so_do_files_of_like_names)
{
    static const char *const names[] = {".gomoku-0123456789abcdef", ".gomoku-0123456789abcdef~",
                                        ".gomoku-notes"};
    int fds[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++)
        fds[i] = open(scratch_path(names[i]), O_WRONLY | O_CREAT, 0600);
    assert_int_equal(flock(fds[0], LOCK_EX), 0);
    assert_int_equal(replace_elsewhere("game", "new", 99), 0);
    assert_folder_holds(
        ".gomoku-0123456789abcdef\n.gomoku-0123456789abcdef~\n.gomoku-notes\ngame\n");
    for (int i = 0; i < COUNT_OF(names); i++)
        close(fds[i]);
}

TEST(a_line_that_was_cut_short_does_not_swallow_the_next)
{
    const char *path = scratch_write("log", "one\ntw");
    assert_int_equal(file_append_lines(path, "three\n"), GMK_OK);
    assert_int_equal(file_append_lines(path, "four\n"), GMK_OK);
    assert_string_equal(scratch_read(path), "one\ntw\nthree\nfour\n");
}

static bool count_under_lock(const char *path)
{
    buffer text = {0};
    const int lock = file_lock(path);
    bool counted = lock >= 0 && file_read(path, 99, &text) == GMK_OK;
    buffer_add_char(&text, 'x');
    counted = counted && file_replace(path, text.data, text.length) == GMK_OK;
    file_unlock(lock);
    buffer_free(&text);
    return counted;
}

TEST(processes_that_change_a_file_under_its_lock_lose_no_change)
{
    enum { PROCESSES = 8 };
    const char *path = scratch_write("count", "");
    for (int i = 0; i < PROCESSES; i++) {
        if (fork() == 0)
            _exit(!count_under_lock(path));
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    assert_int_equal(strlen(scratch_read(path)), PROCESSES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_draft_of_a_killed_writer_goes_with_the_next_write_to_its_folder),
        scratch_test(a_draft_that_is_being_written_stays_and_so_do_files_of_like_names),
        scratch_test(a_line_that_was_cut_short_does_not_swallow_the_next),
        scratch_test(processes_that_change_a_file_under_its_lock_lose_no_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
