/* `make deps` on a pretend machine: PATH holds a few plain tools, and scripts in the place of the
 * compiler, the probes and the package manager. A package is a file in ~/have. */
#include "support/run.h"
#include "support/scratch.h"

static const char machine[] =
    "mkdir ~/bin ~/have\n"
    "for tool in sh sed cut tr grep sort xargs env echo touch; do"
    " ln -s \"$(type -P $tool)\" ~/bin; done\n"
    "script() { printf '#!/bin/sh\\n%s\\n' \"$2\" >~/bin/$1; chmod +x ~/bin/$1; }\n"
    "script id 'echo 1000'\n"
    "script sudo 'echo \"$*\" >>~/log; exec \"$@\"'\n"
    "script msgfmt :; script make :\n"
    "script pkg-config 'case $* in *cmocka) test -e ~/have/libcmocka-dev; esac'\n"
    "script cc 'read -r line; case $line in *curses*) test -e ~/have/libncurses-dev; esac'\n"
    "script apt-get 'for word; do case $word in lib*) touch ~/have/$word; esac; done'\n"
    "printf 'include Makefile\\nSEEN := $(notdir $(shell echo ~/have/*))\\n"
    "later:\\n\\t@echo $(SEEN)\\n' >~/Makefile\n"
    "make=$(type -P make)\n"
    "export ADMIN_PATH=~/bin\n"
    "deps() { MAKEFLAGS= PATH=~/bin $make -s -f ~/Makefile CC=cc PKG_CONFIG=pkg-config \"$@\"; }\n";

static run on_machine(const char *steps)
{
    buffer script = {0};
    buffer_printf(&script, "%s%s", machine, steps);
    const run r = run_program(NULL, ARGV("bash", "-ec", script.data));
    buffer_free(&script);
    return r;
}

TEST(only_what_the_other_goals_lack_is_installed_and_before_they_start)
{
    run r = on_machine("deps -j4 later deps; grep -c install ~/log");
    assert_string_equal(buffer_text(&r.out), "libncurses-dev\n1\n");
    run_free(&r);
}

TEST(a_second_run_asks_for_nothing)
{
    run r = on_machine("deps deps; ls ~/have; rm ~/log; deps deps; test ! -e ~/log");
    assert_int_equal(r.status, 0);
    assert_string_equal(buffer_text(&r.out), "libcmocka-dev\nlibncurses-dev\n");
    run_free(&r);
}

/* The pretend machine has none of these programs, so each run ends by naming what it lacks. */
TEST(only_ci_installs_an_ssh_server)
{
    run r = on_machine("for goal in run test check distcheck lint deps-ci; do\n"
                       "  : >~/log; deps -o $goal deps $goal 2>/dev/null || :\n"
                       "  echo $goal $(grep -oE 'parallel|openssh-server' ~/log)\n"
                       "done");
    assert_string_equal(buffer_text(&r.out), "run\ntest parallel\ncheck parallel\n"
                                             "distcheck parallel\nlint\n"
                                             "deps-ci openssh-server parallel\n");
    run_free(&r);
}

TEST(a_dry_run_installs_nothing)
{
    run r = on_machine("deps -n deps; test ! -e ~/log");
    assert_int_equal(r.status, 0);
    run_free(&r);
}

TEST(a_failed_install_names_the_packages_and_stops_the_build)
{
    run r = on_machine("script apt-get 'exit 100'; deps deps later");
    assert_int_not_equal(r.status, 0);
    assert_string_equal(buffer_text(&r.out), "");
    assert_contains(buffer_text(&r.err), "apt-get could not install: libncurses-dev");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_what_the_other_goals_lack_is_installed_and_before_they_start),
        scratch_test(a_second_run_asks_for_nothing),
        scratch_test(only_ci_installs_an_ssh_server),
        scratch_test(a_dry_run_installs_nothing),
        scratch_test(a_failed_install_names_the_packages_and_stops_the_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
