/* The Chinese manual page keeps up with the English one. */
#include "support/run.h"

TEST(both_manuals_name_the_same_options_words_and_variables)
{
    run r =
        run_program(NULL, ARGV("bash", "-c",
                               "names() { LC_ALL=C grep -oE '[. ](Fl|Cm|Ev) [A-Za-z0-9_-]+' $1 |"
                               " cut -c 2- | sort -u; }\n"
                               "diff <(names man/gomoku.6) <(names man/zh_CN/gomoku.6)\n"
                               "names man/gomoku.6 | grep -x 'Fl -level'"));
    assert_string_equal(buffer_text(&r.out), "Fl -level\n");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_manuals_name_the_same_options_words_and_variables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
