#include <string.h>
#include <unistd.h>

#include "base/lines.h"
#include "support/check.h"

static void assert_line(line_reader *reader, const char *expected)
{
    char *line;
    assert_int_equal(lines_next(reader, &line), LINES_LINE);
    assert_string_equal(line, expected);
}

TEST(every_line_end_reads_alike_wherever_the_stream_is_cut)
{
    static const char stream[] = "one\r\ntwo\n\nthree\rn\0l\r\n";
    for (size_t cut = 0; cut < sizeof stream; cut++) {
        line_reader reader = {0};
        buffer seen = {0};
        for (int half = 0; half < 2; half++) {
            lines_feed(&reader, stream + half * cut, half ? sizeof stream - 1 - cut : cut);
            for (char *line; lines_next(&reader, &line) == LINES_LINE;)
                buffer_printf(&seen, "%s|", line);
        }
        assert_string_equal(buffer_text(&seen), "one|two||three|n\177l|");
        buffer_free(&seen);
        lines_free(&reader);
    }
}

TEST(a_line_past_the_limit_is_refused_once_and_not_kept)
{
    static char longest[LINES_LIMIT + 1];
    memset(longest, 'x', LINES_LIMIT);
    line_reader reader = {0};
    char *line;
    lines_feed(&reader, longest, LINES_LIMIT);
    lines_feed(&reader, "\n", 1);
    assert_line(&reader, longest);
    for (int i = 0; i < 20; i++) {
        lines_feed(&reader, longest, LINES_LIMIT);
        assert_int_equal(lines_next(&reader, &line), i == 1 ? LINES_TOO_LONG : LINES_WAIT);
    }
    assert_true(reader.bytes.capacity < 5 * LINES_LIMIT);
    lines_feed(&reader, "\r\nnext\n", 7);
    assert_line(&reader, "next");
    lines_free(&reader);
}

TEST(the_end_of_the_stream_ends_the_last_line)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "last", 4), 4);
    line_reader reader = {0};
    char *line;
    assert_int_equal(lines_wait(&reader, ends[0], 0, &line), LINES_WAIT);
    close(ends[1]);
    assert_int_equal(lines_wait(&reader, ends[0], LINES_NO_DEADLINE, &line), LINES_LINE);
    assert_string_equal(line, "last");
    assert_int_equal(lines_wait(&reader, ends[0], LINES_NO_DEADLINE, &line), LINES_END);
    close(ends[0]);
    lines_free(&reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_reads_alike_wherever_the_stream_is_cut),
        cmocka_unit_test(a_line_past_the_limit_is_refused_once_and_not_kept),
        cmocka_unit_test(the_end_of_the_stream_ends_the_last_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
