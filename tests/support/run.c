#include "support/run.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { PATIENCE_MS = 120000, MAX_ARGUMENTS = 64 };

static void become(const char *const *argv)
{
    char *words[MAX_ARGUMENTS + 1] = {0};
    for (int i = 0; argv[i] && i < MAX_ARGUMENTS; i++)
        words[i] = strdup(argv[i]);
    buffer path = {0};
    if (strcmp(argv[0], "gomoku") == 0 || strcmp(argv[0], "pbrain-gomoku") == 0) {
        const char *build = getenv("GOMOKU_BUILD");
        buffer_printf(&path, "%s/%s", build ? build : "build", argv[0]);
        words[0] = path.data;
    }
    signal(SIGPIPE, SIG_DFL);
    execvp(words[0], words);
    _exit(127);
}

run run_start(const char *const *argv)
{
    int pipes[3][2];
    for (int i = 0; i < 3; i++)
        assert_int_equal(pipe2(pipes[i], O_CLOEXEC), 0);
    signal(SIGPIPE, SIG_IGN);
    const pid_t pid = fork();
    assert_true(pid >= 0);
    for (int i = 0; i < 3; i++) {
        if (pid == 0)
            dup2(pipes[i][i > 0], i);
        else
            close(pipes[i][i > 0]);
    }
    if (pid == 0)
        become(argv);
    fcntl(pipes[0][1], F_SETFL, O_NONBLOCK);
    return (run){.pid = pid, .in_fd = pipes[0][1], .out_fd = pipes[1][0], .err_fd = pipes[2][0]};
}

static void close_once(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void drain(int *fd, buffer *into)
{
    char chunk[4096];
    const ssize_t got = read(*fd, chunk, sizeof chunk);
    if (got > 0)
        buffer_add(into, chunk, (size_t)got);
    else
        close_once(fd);
}

static void give_up(const run *r, const char *what)
{
    if (r->pid > 0)
        kill(r->pid, SIGKILL);
    fail_msg("waited in vain for %s, after:\n%s\n%s", what, buffer_text(&r->out),
             buffer_text(&r->err));
}

/* Collects output until something happens; with `sending`, room for input counts too. */
static void pump(run *r, bool sending, int64_t deadline, const char *what)
{
    struct pollfd fds[] = {
        {r->out_fd, POLLIN, 0}, {r->err_fd, POLLIN, 0}, {sending ? r->in_fd : -1, POLLOUT, 0}};
    const int64_t left = deadline - clock_ms();
    if (left <= 0)
        give_up(r, what);
    poll(fds, COUNT_OF(fds), (int)left);
    if (fds[0].revents)
        drain(&r->out_fd, &r->out);
    if (fds[1].revents)
        drain(&r->err_fd, &r->err);
}

void run_send(run *r, const char *text)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t put = write(r->in_fd, text, left);
        if (put < 0 && errno != EAGAIN)
            return;
        if (put < 0) {
            pump(r, true, deadline, "room to write");
        } else {
            text += put;
            left -= (size_t)put;
        }
    }
}

void run_expect(run *r, const char *text)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    const char *found;
    while (!(found = strstr(buffer_text(&r->out) + r->seen, text))) {
        if (r->out_fd < 0)
            give_up(r, text);
        pump(r, false, deadline, text);
    }
    r->seen = (size_t)(found - buffer_text(&r->out)) + strlen(text);
}

void run_finish(run *r)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    close_once(&r->in_fd);
    while (r->out_fd >= 0 || r->err_fd >= 0)
        pump(r, false, deadline, "the end");
    int status;
    assert_int_equal(waitpid(r->pid, &status, 0), r->pid);
    r->pid = 0;
    r->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

run run_program(const char *input, const char *const *argv)
{
    run r = run_start(argv);
    run_send(&r, input ? input : "");
    run_finish(&r);
    return r;
}

void run_free(run *r)
{
    if (r->pid > 0) {
        kill(r->pid, SIGKILL);
        run_finish(r);
    }
    buffer_free(&r->out);
    buffer_free(&r->err);
}
