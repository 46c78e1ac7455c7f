#ifndef CMD_EXPECT_H
#define CMD_EXPECT_H

#include "support/run.h"

/* Runs the program, and checks its exit status and that it printed `part`. */
static inline void expect(int status, const char *part, const char *input, const char *const *argv)
{
    run r = run_program(input, argv);
    assert_int_equal(r.status, status);
    assert_contains(buffer_text(status == 0 ? &r.out : &r.err), part);
    run_free(&r);
}

#define GOMOKU(...) ARGV("gomoku", __VA_ARGS__)

#endif
