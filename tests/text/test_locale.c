#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>

#include "support/run.h"
#include "support/scratch.h"
#include "text/locale.h"

static void start_with(const char *lang)
{
    setlocale(LC_ALL, "C");
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    unsetenv("LC_MESSAGES");
    unsetenv("LANGUAGE");
    setenv("LANG", lang, 1);
    locale_start("");
}

TEST(a_locale_that_is_not_installed_still_names_the_language_and_the_characters)
{
    start_with("xx_YY.UTF-8");
    assert_string_equal(nl_langinfo(CODESET), "UTF-8");
    assert_string_equal(getenv("LANGUAGE"), "xx_YY.UTF-8");
}

TEST(utf8_is_never_assumed)
{
    start_with("xx_YY.GBK");
    assert_string_not_equal(nl_langinfo(CODESET), "UTF-8");
    start_with("C");
    assert_string_not_equal(nl_langinfo(CODESET), "UTF-8");
    assert_null(getenv("LANGUAGE"));
}

TEST(a_terminal_without_utf8_gets_english)
{
    start_with("C.UTF-8");
    setenv("LC_CTYPE", "C", 1);
    locale_start("");
    assert_string_equal(setlocale(LC_MESSAGES, NULL), "C");
}

static void assert_speaks(const char *command, const char *expected)
{
    run r = run_program(NULL, ARGV("sh", "-c", command));
    assert_contains(buffer_text(&r.out), expected);
    run_free(&r);
}

#define HELP " \"${GOMOKU_BUILD:-build}/gomoku\" --help"

TEST(chinese_needs_no_generated_locale)
{
    assert_speaks("LANG=zh_CN.UTF-8" HELP, "棋");
    assert_speaks("LC_ALL=zh_CN.utf8" HELP, "棋");
    assert_speaks("LANG=C.UTF-8 LC_MESSAGES=zh_CN.UTF-8" HELP, "棋");
    assert_speaks("LANG=C.UTF-8 LANGUAGE=zh_CN" HELP, "棋");
    assert_speaks("LANG=C.UTF-8" HELP, "Usage");
    assert_speaks("LANG=C LANGUAGE=zh_CN" HELP, "Usage");
}

TEST(translations_are_found_through_the_path_and_a_link)
{
    assert_speaks("ln -s \"$(cd \"${GOMOKU_BUILD:-build}\" && pwd)/gomoku\" ~/five && cd / && "
                  "PATH=/nowhere:$HOME LANG=zh_CN.UTF-8 five --help",
                  "棋");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_locale_that_is_not_installed_still_names_the_language_and_the_characters),
        cmocka_unit_test(utf8_is_never_assumed),
        cmocka_unit_test(a_terminal_without_utf8_gets_english),
        scratch_test(chinese_needs_no_generated_locale),
        scratch_test(translations_are_found_through_the_path_and_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
