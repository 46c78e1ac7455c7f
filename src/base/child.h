/* Another program, started without a shell. It and whatever it starts get a process group of their
 * own, out of reach of Ctrl-C, and are killed when we end, however we end. Its standard error is
 * thrown away. Start from {0}. */
#ifndef BASE_CHILD_H
#define BASE_CHILD_H

#include <gomoku/status.h>

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* Which of its standard streams are piped to us; the others are /dev/null. */
typedef enum { CHILD_NO_PIPES = 0, CHILD_INPUT = 1, CHILD_OUTPUT = 2, CHILD_BOTH = 3 } child_pipes;

typedef struct {
    pid_t pid;         /* 0 before child_start and after child_stop */
    int input, output; /* our ends, which never block; -1 where there is no pipe */
    bool ended;
    int status;   /* as waitpid gives it, once `ended` */
    pid_t guard;  /* a process that kills the group if we die */
    int lifeline; /* a pipe to the guard, whose closing tells it so */
} child;

/* The file that running `name` would run; false if there is none. */
bool child_find(const char *name, char path[PATH_MAX]);

/* Runs words[0], looked for in PATH, with the NULL-terminated `words`. GMK_ERR_IO, with errno, if
 * it cannot be run. The calling thread must live as long as the program is wanted. */
gmk_status child_start(child *program, const char *const *words, child_pipes pipes);

/* The same for a command line, whose words are split at blanks. Quotes and backslashes protect
 * them, and nothing else is special. A line that names a program as it stands is one word.
 * GMK_ERR_FORMAT for an open quote or no words. */
gmk_status child_start_command(child *program, const char *command, child_pipes pipes);

/* As write(2) to its input, but a closed pipe is EPIPE and never a signal. */
ssize_t child_write(child *program, const void *bytes, size_t length);

/* Signals its whole process group. */
void child_signal(const child *program, int signal_number);

/* True once it has ended, waiting up to `wait_ms` for that. */
bool child_has_ended(child *program, int wait_ms);

/* Closes its input, gives it `grace_ms` to end, kills what is left and closes the pipes. `status`
 * stays. Does nothing to one that is not running. */
void child_stop(child *program, int grace_ms);

#endif
