#include <math.h>

#include "base/json.h"
#include "support/check.h"

TEST(values_nest_and_commas_come_by_themselves)
{
    buffer out = {0};
    json_object(&out, NULL);
    json_array(&out, "a");
    json_text(&out, NULL, "[");
    json_int(&out, NULL, -3);
    json_object(&out, NULL);
    json_end_object(&out);
    json_end_array(&out);
    json_text(&out, "b", NULL);
    json_bool(&out, "c", true);
    json_real(&out, "d", 0.126, 2);
    json_real(&out, "e", INFINITY, 2);
    json_end_object(&out);
    assert_string_equal(
        out.data, "{\"a\": [\"[\", -3, {}], \"b\": null, \"c\": true, \"d\": 0.13, \"e\": null}");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(values_nest_and_commas_come_by_themselves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
