#include "support/run.h"

TEST(no_files_of_play_call_each_other_in_a_circle)
{
    run r = run_program(NULL, ARGV("sh", "tests/play/circle.sh"));
    assert_string_equal(buffer_text(&r.err), "");
    assert_contains(buffer_text(&r.out), "src/play/referee.c");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_files_of_play_call_each_other_in_a_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
