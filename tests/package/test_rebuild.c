/* What make does after a change that makes no source newer. It runs on a copy of the tree, with a
 * compiler that only notes what it is asked to make. */
#include "support/run.h"
#include "support/scratch.h"

#define BUILD_FUNCTION                                                                             \
    "build() { : >~/made; MAKEFLAGS= make -s BUILD=build CC=./cc OBJCOPY=true MSGFMT=true "        \
    "\"$@\"; }\n"

static const char FIRST_BUILD[] =
    "mkdir ~/built && cp -R Makefile include src tests ~/built && cd ~/built\n"
    "echo '#!/bin/sh\n"
    "while [ $# -gt 0 ] && [ \"$1\" != -o ]; do shift; done\n"
    "[ $# -gt 0 ] || exit 0\n"
    "echo \"#!/bin/sh\" >\"$2\"; chmod +x \"$2\"; echo \"$2\" >>~/made' >cc\n"
    "chmod +x cc\n" BUILD_FUNCTION "build\n";

static int build_once(void **state)
{
    scratch_setup(state);
    run r = run_program(NULL, ARGV("sh", "-ec", FIRST_BUILD));
    assert_string_equal(buffer_text(&r.err), "");
    run_free(&r);
    return r.status;
}

/* Makes the change in a fresh copy of the built tree. */
static void assert_rebuilds(const char *change, const char *made)
{
    buffer script = {0};
    buffer_printf(&script, "cd; rm -rf tree; cp -a built tree; cd tree\n%s%s\nsort ~/made",
                  BUILD_FUNCTION, change);
    run r = run_program(NULL, ARGV("sh", "-ec", script.data));
    assert_string_equal(buffer_text(&r.err), "");
    assert_contains(buffer_text(&r.out), made);
    assert_true(*made || r.out.length == 0);
    run_free(&r);
    buffer_free(&script);
}

TEST(nothing_is_made_twice)
{
    assert_rebuilds("build", "");
}

TEST(a_removed_source_leaves_the_libraries_and_programs)
{
    assert_rebuilds("rm src/core/names.c; build; ar t build/internal.a | grep -x names.o >&2 || :",
                    "build/gomoku\nbuild/libgomoku.o\nbuild/libgomoku.so.");
}

TEST(another_locale_folder_is_built_in)
{
    assert_rebuilds("build LOCALEDIR=/elsewhere", "/locale.o\n");
    assert_rebuilds("build install localedir=/elsewhere DESTDIR=root INSTALL=true", "/locale.o\n");
}

TEST(installing_under_another_prefix_compiles_nothing)
{
    assert_rebuilds("build install prefix=/opt DESTDIR=root INSTALL=true >/dev/null", "");
}

TEST(distclean_leaves_the_sources_alone)
{
    assert_rebuilds("touch gomoku-1.tar.gz gomoku_1_all.deb; build distclean; echo *",
                    "Makefile cc include src tests\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_made_twice),
        cmocka_unit_test(a_removed_source_leaves_the_libraries_and_programs),
        cmocka_unit_test(another_locale_folder_is_built_in),
        cmocka_unit_test(installing_under_another_prefix_compiles_nothing),
        cmocka_unit_test(distclean_leaves_the_sources_alone),
    };
    return cmocka_run_group_tests(tests, build_once, scratch_teardown);
}
