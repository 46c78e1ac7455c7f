/* gomoku bench, as scripts see it. */
#include <stdlib.h>

#include "engine/network/kernel.h"
#include "support/run.h"
#include "support/scratch.h"

TEST(both_kernels_and_both_forms_count_the_same_nodes)
{
    run words = run_gomoku(NULL, "bench", "--depth", "5");
    run json = run_gomoku(NULL, "bench", "--depth", "5", "--json");
    assert_int_equal(words.status, 0);
    const long nodes = strtol(buffer_text(&words.out), NULL, 10);
    assert_true(nodes > 0);

    buffer wanted = {0};
    buffer_printf(&wanted, "scalar kernel (%ld nodes,", nodes);
    assert_contains(buffer_text(&words.out), buffer_text(&wanted));
    buffer_clear(&wanted);
    buffer_printf(&wanted, "{\"nodes\": %ld,", nodes);
    assert_contains(buffer_text(&json.out), buffer_text(&wanted));
    buffer_clear(&wanted);
    buffer_printf(&wanted, "\"kernel\": \"%s\"", kernel_best()->name);
    assert_contains(buffer_text(&json.out), buffer_text(&wanted));
    buffer_free(&wanted);
    run_free(&words);
    run_free(&json);
}

/* Only a change that is meant to alter the search or the weights may alter this number. */
TEST(the_search_visits_the_same_nodes_as_before)
{
    run r = run_gomoku(NULL, "bench", "--depth", "12");
    assert_int_equal(strtol(buffer_text(&r.out), NULL, 10), 144532);
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(both_kernels_and_both_forms_count_the_same_nodes),
        scratch_test(the_search_visits_the_same_nodes_as_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
