#include "released/stored.h"

const char *stored_restore(const char *name, const char *place)
{
    buffer path = {0}, whole = {0};
    buffer_printf(&path, STORED "%s", name);
    const char *text = scratch_read(buffer_text(&path)), *record = strstr(text, "record=");
    const int split = record ? (int)(strchr(record, '=') + 1 - text) : 0;
    buffer_printf(&whole, "%.*s%s%s", split, text, record ? scratch_path("") : "", text + split);
    const char *restored = scratch_write(place, buffer_text(&whole));
    buffer_free(&path);
    buffer_free(&whole);
    return restored;
}

static void assert_has_parts(const char *text, const char *parts)
{
    while (*parts) {
        const size_t length = strcspn(parts, "|");
        if (!memmem(text, strlen(text), parts, length))
            fail_msg("\"%.*s\" is not in:\n%s", (int)length, parts, text);
        parts += length + (parts[length] == '|');
    }
}

void stored_assert_prints(const char *input, const char *const *argv, const char *parts)
{
    run r = run_program(input, argv);
    assert_string_equal(buffer_text(&r.err), "");
    assert_int_equal(r.status, 0);
    assert_has_parts(buffer_text(&r.out), parts);
    run_free(&r);
}

void stored_assert_resumes(const char *name, const char *input, const char *said, const char *saved)
{
    const char *path = stored_restore(name, "state/gomoku/old.sgf");
    stored_assert_prints(input, ARGV("gomoku", "--resume"), said);
    assert_has_parts(scratch_read(path), saved);
}
