/* Runs a program on pipes and captures what it prints. Any wait fails the test after a minute. */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

#include <string.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "support/check.h"

typedef struct {
    int status;      /* the exit status, or 128 plus the signal that ended it */
    buffer out, err; /* read them with buffer_text */
    pid_t pid;
    int in_fd, out_fd, err_fd;
    size_t seen; /* of `out`, by run_expect */
} run;

/* A NULL-ended argument list. A first word of "gomoku" or "pbrain-gomoku" is the program under
 * test; any other is looked for in PATH. */
#define ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Runs it to its end, with `input` (which may be NULL) on standard input. */
run run_program(const char *input, const char *const *argv);
#define run_gomoku(input, ...) run_program(input, ARGV("gomoku", __VA_ARGS__))
void run_free(run *r);

/* The same in steps, for a dialogue. run_expect waits for `text` to follow whatever it last found;
 * run_finish closes standard input and waits for the end. */
run run_start(const char *const *argv);
void run_send(run *r, const char *text);
void run_expect(run *r, const char *text);
void run_finish(run *r);

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" is not in:\n%s", part, text);                                         \
    } while (0)

#define assert_lacks(text, part)                                                                   \
    do {                                                                                           \
        if (strstr(text, part))                                                                    \
            fail_msg("\"%s\" is in:\n%s", part, text);                                             \
    } while (0)

#endif
