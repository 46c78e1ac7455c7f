/* Installs once under a scratch folder, and uses the result as a packager's users would. */
#include "support/run.h"
#include "support/scratch.h"

#include <stdlib.h>

/* The script sees the staging folder as $root, and stops at the first failure. */
static run shell(const char *script)
{
    buffer whole = {0};
    buffer_printf(&whole, "root=\"$HOME/a root\" usr=\"$HOME/a root/opt/g\"\n%s", script);
    const run r = run_program(NULL, ARGV("bash", "-ec", whole.data));
    buffer_free(&whole);
    if (r.status != 0)
        fail_msg("status %d from:\n%s\n%s%s", r.status, script, buffer_text(&r.out),
                 buffer_text(&r.err));
    return r;
}

static void assert_prints(const char *script, const char *expected)
{
    run r = shell(script);
    assert_string_equal(buffer_text(&r.out), expected);
    run_free(&r);
}

/* "-o all" installs what is under test, without building anything while other tests run it. */
#define MAKE "MAKEFLAGS= make -s -o all BUILD=\"$GOMOKU_BUILD\" DESTDIR=\"$root\" PREFIX=/opt/g "

static int install(void **state)
{
    scratch_setup(state);
    assert_prints(MAKE "install >/dev/null", "");
    return 0;
}

TEST(the_installed_game_plays_away_from_the_sources)
{
    assert_prints("cd /; echo h8 | \"$usr/bin/gomoku\" | grep -c '^White [a-o][0-9]'", "1\n");
    assert_prints("cd \"$usr/share/man\"; ls man3 man6",
                  "man3:\nlibgomoku.3\n\nman6:\ngomoku.6\npbrain-gomoku.6\n");
}

TEST(both_libraries_export_exactly_the_names_in_the_headers)
{
    assert_prints(
        "names() { grep -oE \"$1\" | tr -d '( ' | sort -u; }\n"
        "cat \"$usr\"/include/gomoku/*.h | names 'gmk_[a-z_]+\\(' >~/declared\n"
        "own() { awk '$2 ~ /^[BDRTVW]$/ { sub(/@.*/, \"\", $3); print $3 }' | sort -u; }\n"
        "nm -D \"$usr/lib/libgomoku.so\" | own | diff ~/declared -\n"
        "nm \"$usr/lib/libgomoku.a\" | own | diff ~/declared -\n"
        "grep '^.Fn' man/libgomoku.3 | names 'gmk_[a-z_]+ \"' | tr -d '\"' |"
        " diff ~/declared -",
        "");
}

TEST(the_manuals_example_builds_through_pkg_config_and_runs)
{
    assert_prints(
        "ln -s \"$root\" ~/sysroot; cd\n"
        "sed -n '/^.Bd -literal/,/^.Ed/{/^\\./!p;}' \"$usr/share/man/man3/libgomoku.3\" |"
        " sed 's/\\\\e/\\\\/g' >example.c\n"
        "export PKG_CONFIG_LIBDIR=~/sysroot/opt/g/lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=~/sysroot\n"
        "build() { CCACHE_DISABLE=1 ${CC:-cc} $SANITIZE -std=c99 -Wall -Wextra $WERROR example.c"
        " $(pkg-config --cflags gomoku) \"$@\"; }\n"
        "build $(pkg-config --libs gomoku) -o shared\n"
        "readelf -d shared | grep -o 'libgomoku[.a-z0-9]*'\n"
        "LD_LIBRARY_PATH=~/sysroot/opt/g/lib ./shared >game.sgf\n"
        "build $(pkg-config --static --libs gomoku | sed 's/-lgomoku/-l:libgomoku.a/') -o static\n"
        "./static | cmp - game.sgf\n"
        "\"$usr/bin/gomoku\" info --json game.sgf | grep -cE '\"result\": ?\"(black|white|draw)'",
        "libgomoku.so.1\n1\n");
}

TEST(the_programs_are_hardened)
{
    if (getenv("HARDEN_CFLAGS") || getenv("HARDEN_LDFLAGS"))
        skip();
    assert_prints("readelf -dlW --dyn-syms \"$usr/bin/gomoku\" |"
                  " grep -oE 'GNU_RELRO|BIND_NOW|\\<PIE$|__stack_chk_fail' | sort -u | wc -l",
                  "4\n");
}

TEST(bash_completes_commands_options_and_values)
{
    assert_prints(". \"$usr/share/bash-completion/completions/gomoku\"; cd; set +e\n"
                  "try() { COMP_WORDS=(gomoku \"$@\") COMP_CWORD=$#;"
                  " _gomoku \"$usr/bin/gomoku\"; echo \"${COMPREPLY[*]}\"; }\n"
                  "try conv; try --two; try stats --; try --rule re; try --theme = d\n"
                  "try --seed ''; try info 'a r'",
                  "convert\n--two-player\n--json --help\nrenju\ndark\n\na root\n");
}

#define GNU_MAKE "MAKEFLAGS= make -s -o all BUILD=\"$GOMOKU_BUILD\" DESTDIR=\"$HOME/gnu\" "

TEST(gnu_names_choose_the_folders_and_install_strip_strips)
{
    assert_prints(GNU_MAKE "install-strip installcheck prefix=/p exec_prefix=/e mandir=/m"
                           " datarootdir=/d >/dev/null; cd ~/gnu\n"
                           "ls -d e/bin/gomoku e/lib/libgomoku.a p/include/gomoku m/man6/gomoku.6"
                           " d/locale/zh_CN d/doc/gomoku d/zsh | wc -l; echo *\n"
                           "grep -h '^[a-z]*=' e/lib/pkgconfig/gomoku.pc\n"
                           "! readelf -S e/bin/* e/lib/*.so | grep -E 'symtab|debug_'",
                  "7\nd e m p\nprefix=/p\nlibdir=/e/lib\nincludedir=${prefix}/include\n");
}

TEST(uninstalling_leaves_no_file)
{
    assert_prints(MAKE "uninstall; find \"$root\" ! -type d", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_installed_game_plays_away_from_the_sources),
        cmocka_unit_test(both_libraries_export_exactly_the_names_in_the_headers),
        cmocka_unit_test(the_manuals_example_builds_through_pkg_config_and_runs),
        cmocka_unit_test(the_programs_are_hardened),
        cmocka_unit_test(bash_completes_commands_options_and_values),
        cmocka_unit_test(gnu_names_choose_the_folders_and_install_strip_strips),
        cmocka_unit_test(uninstalling_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, install, scratch_teardown);
}
