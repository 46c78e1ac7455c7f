/* Lines that are typed while the computer thinks. */
#include "support/run.h"
#include "support/scratch.h"

TEST(now_gets_through_and_the_rest_waits_in_order)
{
    run r = run_gomoku("h8\nnow\na1\nnow\nmoves\n", "--level", "10", "--time", "600");
    assert_int_equal(r.status, 0);
    const char *second = strstr(buffer_text(&r.out), "Black a1\n");
    assert_non_null(second);
    assert_contains(second, "\nWhite ");
    assert_contains(strstr(second, "\nWhite "), "h8 ");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(now_gets_through_and_the_rest_waits_in_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
