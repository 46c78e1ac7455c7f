/* What a user meets on typing make: its jobs, its output, warnings, and the libraries it links. */
#include "support/run.h"
#include "support/scratch.h"

/* `build` is make as a user runs it, into ~/build, on a machine that claims five cores. `more` adds
 * a line to the Makefile. */
static const char USER[] =
    "unset MAKEFLAGS MAKELEVEL MFLAGS WERROR SANITIZE LDFLAGS V\n"
    "mkdir ~/bin; printf '#!/bin/sh\\necho 5\\n' >~/bin/nproc; chmod +x ~/bin/nproc\n"
    "echo 'include Makefile' >~/Makefile\n"
    "more() { echo \"$1\" >>~/Makefile; }\n"
    "build() { PATH=~/bin:$PATH make -f ~/Makefile BUILD=\"$HOME/build\" \"$@\"; }\n";

static void assert_prints(const char *steps, const char *expected)
{
    buffer script = {0};
    buffer_printf(&script, "%s%s", USER, steps);
    run r = run_program(NULL, ARGV("bash", "-ec", script.data));
    if (r.status != 0)
        fail_msg("status %d:\n%s%s", r.status, buffer_text(&r.out), buffer_text(&r.err));
    assert_string_equal(buffer_text(&r.out), expected);
    run_free(&r);
    buffer_free(&script);
}

#define SHOW_JOBS "more 'jobs: ; @echo jobs $(filter -j%,$(MAKEFLAGS))'\n"

TEST(every_core_is_used)
{
    assert_prints(SHOW_JOBS "build jobs", "jobs -j5\n");
}

TEST(the_users_own_number_of_jobs_is_kept)
{
    assert_prints(SHOW_JOBS "build -j1 jobs; build --jobs=3 jobs; MAKEFLAGS=-j2 build jobs",
                  "jobs -j1\njobs -j3\njobs -j2\n");
}

TEST(several_goals_are_made_in_order)
{
    assert_prints(SHOW_JOBS "build -s clean jobs", "jobs\n");
}

/* GENERATED= spares the test the tables that every object otherwise waits for. */
TEST(each_file_gets_a_short_line_unless_more_or_less_is_asked_for)
{
    assert_prints("one() { build -B GENERATED= CC=true \"$@\" ~/build/src/core/names.o; }\n"
                  "one; one -s; one V=1 | grep -c '^true .* -Wall .* src/core/names.c$'",
                  "CC    src/core/names.c\n1\n");
}

TEST(a_warning_stops_the_build_only_when_asked_to)
{
    assert_prints("echo '#warning deprecated' >~/new.h\n"
                  "one() { build -sB GENERATED= CPPFLAGS=\"-include $HOME/new.h\" \"$@\""
                  " ~/build/src/core/names.o 2>/dev/null && echo built || echo stopped; }\n"
                  "one; one WERROR=-Werror\n"
                  "CC=\"${CC:-cc} -include $HOME/new.h\" sh tests/layers.sh 2>&1 >/dev/null |"
                  " grep -c -m 1 'warning: .*deprecated'\n"
                  "! build -n test | grep -e -Werror\n",
                  "built\nstopped\n1\n");
}

/* Not even in a test that runs the compiler itself. */
TEST(no_source_makes_warnings_errors)
{
    assert_prints("grep -rnE -e '[ \"]-Werror|diagnostic error' Makefile include src tests"
                  " --exclude=test_make.c || :",
                  "");
}

TEST(optional_libraries_reach_neither_the_engine_nor_libgomoku)
{
    assert_prints("more 'OPTIONAL_LIBS += -lspare'\n"
                  "build -n V=1 all ~/build/tests/core/test_game | grep -e -lspare |"
                  " sed 's/.* -o [^ ]*build.\\([^ ]*\\) .*/\\1/' | sort",
                  "gomoku\ntests/core/test_game\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_core_is_used),
        scratch_test(the_users_own_number_of_jobs_is_kept),
        scratch_test(several_goals_are_made_in_order),
        scratch_test(each_file_gets_a_short_line_unless_more_or_less_is_asked_for),
        scratch_test(a_warning_stops_the_build_only_when_asked_to),
        scratch_test(no_source_makes_warnings_errors),
        scratch_test(optional_libraries_reach_neither_the_engine_nor_libgomoku),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
