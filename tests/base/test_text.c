#include "support/check.h"

#include <string.h>

#include "base/text.h"

TEST(controls_never_reach_the_terminal)
{
    buffer out = {0};
    text_add_safe(&out, "a\033[2J\xc2\x9b\xff\t天\r\nb", TEXT_KEEP_LINES);
    assert_string_equal(out.data, "a?[2J?? 天\nb");
    buffer_clear(&out);
    text_add_safe(&out, "a\nb", TEXT_ONE_LINE);
    assert_string_equal(out.data, "a b");
    buffer_free(&out);
}

TEST(json_strings_escape_what_would_end_them)
{
    buffer out = {0};
    text_add_json(&out, "\"\\\n\001元\xff");
    assert_string_equal(out.data, "\"\\\"\\\\\\n\\u0001元\xef\xbf\xbd\"");
    buffer_free(&out);
}

TEST(overlong_forms_surrogates_and_stumps_are_not_utf8)
{
    static const char *const broken[] = {"\xc0\x80", "\xe0\x80\x80", "\xed\xa0\x80",
                                         "\xf4\x90\x80\x80", "\xe5\xa4"};
    for (int i = 0; i < COUNT_OF(broken); i++)
        assert_false(text_is_utf8(broken[i], strlen(broken[i])));
    assert_true(text_is_utf8("é天😀", strlen("é天😀")));
}

TEST(a_number_is_the_whole_text_and_in_range)
{
    static const char *const bad[] = {"", " 1", "1x", "-", "11", "99999999999999999999"};
    int64_t value = 0;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_int(bad[i], -10, 10, &value));
    assert_true(text_to_int("-7", -10, 10, &value));
    assert_int_equal(value, -7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_never_reach_the_terminal),
        cmocka_unit_test(json_strings_escape_what_would_end_them),
        cmocka_unit_test(overlong_forms_surrogates_and_stumps_are_not_utf8),
        cmocka_unit_test(a_number_is_the_whole_text_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
