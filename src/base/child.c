#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/clock.h"
#include "base/words.h"

enum { READ_END, WRITE_END };
enum { INPUT, OUTPUT, LIFELINE, REPORT, PIPES };
enum { FIRST_FREE_FD = STDERR_FILENO + 1, EXIT_NOT_RUN = 127, LONGEST_GAP = 4096 };

static void close_fd(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void close_from(int first)
{
#if defined(__FreeBSD__) || (defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 34))
    closefrom(first);
#else
    /* The limit may be in the millions, or none. Descriptors are given out from the lowest. */
    for (int fd = first, gap = 0; gap < LONGEST_GAP; fd++)
        gap = close(fd) == 0 ? 0 : gap + 1;
#endif
}

/* Both ends lie above the standard streams, even if we were started with those closed. */
static bool open_pipe(int ends[2])
{
    int low[2];
    if (pipe(low) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, FIRST_FREE_FD);
        close(low[i]);
    }
    return ends[READ_END] >= 0 && ends[WRITE_END] >= 0;
}

/* The guard is a process that leads the child's group and waits on the lifeline, a pipe from us.
 * That pipe closes when we die, even by SIGKILL, and the guard then kills the group. */
static _Noreturn void be_guard(int lifeline)
{
    if (setpgid(0, 0) != 0)
        _exit(EXIT_FAILURE);
    dup2(lifeline, STDIN_FILENO);
    close_from(STDOUT_FILENO);
    char byte;
    while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR)
        continue;
    kill(0, SIGKILL);
    _exit(EXIT_SUCCESS);
}

static _Noreturn void be_program(const char *const *words, pid_t group, int ends[PIPES][2])
{
#ifdef __linux__
    /* The guard has our name, so killing us by name kills it too, before it can act. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    const int null = open("/dev/null", O_RDWR);
    const int input = ends[INPUT][READ_END], output = ends[OUTPUT][WRITE_END];
    dup2(null, STDERR_FILENO);
    dup2(input >= 0 ? input : STDERR_FILENO, STDIN_FILENO);
    dup2(output >= 0 ? output : STDERR_FILENO, STDOUT_FILENO);
    const int report = dup2(ends[REPORT][WRITE_END], FIRST_FREE_FD);
    fcntl(report, F_SETFD, FD_CLOEXEC);
    if (setpgid(0, group) == 0) {
        close_from(FIRST_FREE_FD + 1);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        char *const *arguments; /* execvp changes nothing, whatever its type says */
        memcpy(&arguments, &words, sizeof arguments);
        execvp(words[0], arguments);
    }
    const int cause = errno;
    _exit(write(report, &cause, sizeof cause) < 0 ? EXIT_FAILURE : EXIT_NOT_RUN);
}

/* Returns the cause of a failure, or 0. Our signal handlers must not run in the copies. */
static int fork_both(child *program, const char *const *words, int ends[PIPES][2])
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    program->guard = fork();
    if (program->guard == 0)
        be_guard(ends[LIFELINE][READ_END]);
    program->pid = -1;
    if (program->guard > 0 && setpgid(program->guard, program->guard) == 0)
        program->pid = fork();
    if (program->pid == 0)
        be_program(words, program->guard, ends);
    int cause = program->pid < 0 ? errno : 0;
    close_fd(&ends[REPORT][WRITE_END]);
    if (!cause && read(ends[REPORT][READ_END], &cause, sizeof cause) != sizeof cause)
        cause = 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return cause;
}

static int keep_end(int *end)
{
    const int fd = *end;
    *end = -1;
    if (fd >= 0)
        fcntl(fd, F_SETFL, O_NONBLOCK);
    return fd;
}

static bool is_program(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && access(path, X_OK) == 0;
}

bool child_find(const char *name, char path[PATH_MAX])
{
    if (strchr(name, '/'))
        return snprintf(path, PATH_MAX, "%s", name) < PATH_MAX && is_program(path);
    const char *list = getenv("PATH");
    for (const char *at = list ? list : "/usr/bin:/bin";; at++) {
        const int length = (int)strcspn(at, ":"); /* an empty entry is the working folder */
        if (snprintf(path, PATH_MAX, "%.*s%s/%s", length, at, length ? "" : ".", name) < PATH_MAX &&
            is_program(path))
            return true;
        at += length;
        if (!*at)
            return false;
    }
}

gmk_status child_start(child *program, const char *const *words, child_pipes pipes)
{
    *program = (child){.pid = -1};
    int ends[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    const bool piped = (!(pipes & CHILD_INPUT) || open_pipe(ends[INPUT])) &&
                       (!(pipes & CHILD_OUTPUT) || open_pipe(ends[OUTPUT])) &&
                       open_pipe(ends[LIFELINE]) && open_pipe(ends[REPORT]);
    const int cause = piped ? fork_both(program, words, ends) : errno;
    program->input = keep_end(&ends[INPUT][WRITE_END]);
    program->output = keep_end(&ends[OUTPUT][READ_END]);
    program->lifeline = keep_end(&ends[LIFELINE][WRITE_END]);
    for (int i = 0; i < PIPES; i++) {
        close_fd(&ends[i][READ_END]);
        close_fd(&ends[i][WRITE_END]);
    }
    if (!cause)
        return GMK_OK;
    child_stop(program, 0);
    errno = cause;
    return GMK_ERR_IO;
}

gmk_status child_start_command(child *program, const char *command, child_pipes pipes)
{
    if (strchr(command, '/') && access(command, X_OK) == 0)
        return child_start(program, (const char *[]){command, NULL}, pipes);
    *program = (child){.input = -1, .output = -1};
    const size_t length = strlen(command);
    char *text = calloc(length + 1, 1);
    const char **words = calloc(length / 2 + 2, sizeof *words);
    gmk_status status = GMK_ERR_MEMORY;
    if (text && words)
        status = words_split(command, text, words) && words[0] ? child_start(program, words, pipes)
                                                               : GMK_ERR_FORMAT;
    const int cause = errno;
    free(text);
    free(words);
    errno = cause;
    return status;
}

ssize_t child_write(child *program, const void *bytes, size_t length)
{
    sigset_t broken_pipe, before, pending;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    const ssize_t written = write(program->input, bytes, length);
    const int cause = errno;
    int taken;
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE))
        sigwait(&broken_pipe, &taken);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return written;
}

void child_signal(const child *program, int signal_number)
{
    if (program->guard > 0)
        kill(-program->guard, signal_number);
}

bool child_has_ended(child *program, int wait_ms)
{
    const int64_t deadline = clock_ms() + wait_ms;
    while (program->pid > 0 && !program->ended) {
        if (waitpid(program->pid, &program->status, WNOHANG) != 0)
            program->ended = true;
        else if (clock_ms() >= deadline)
            return false;
        else
            poll(NULL, 0, 1);
    }
    return true;
}

static void kill_and_reap(pid_t pid, int *status)
{
    kill(pid, SIGKILL);
    while (waitpid(pid, status, 0) < 0 && errno == EINTR)
        continue;
}

void child_stop(child *program, int grace_ms)
{
    if (!program->pid)
        return;
    close_fd(&program->input);
    const bool ended = child_has_ended(program, grace_ms);
    child_signal(program, SIGKILL);
    if (!ended)
        kill_and_reap(program->pid, &program->status);
    if (program->guard > 0)
        kill_and_reap(program->guard, NULL);
    close_fd(&program->output);
    close_fd(&program->lifeline);
    program->pid = program->guard = 0;
    program->ended = true;
}
