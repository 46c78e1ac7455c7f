#include "record/reading.h"

#include <iconv.h>
#include <stdlib.h>

#include "record/load.h"
#include "record/writers.h"

static buffer answer;

record read_bytes(const char *bytes, size_t length)
{
    record read;
    if (record_read(bytes, length, NULL, &read) != GMK_OK)
        fail_msg("%s:\n%.200s", read.error.text, bytes);
    return read;
}

record read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

const char *written(const gmk_game *game, gmk_format format)
{
    buffer_clear(&answer);
    assert_ok(record_write(game, format, &answer));
    return buffer_text(&answer);
}

const char *tree_of(const gmk_game *game)
{
    const char *from = strchr(written(game, GMK_FORMAT_SGF), '\n');
    size_t length = 0;
    for (; from && *from; from++) {
        if (*from != '\n' || !strchr("(;", from[1]))
            answer.data[length++] = *from;
    }
    answer.data[length ? length - 1 : 0] = '\0';
    return answer.data;
}

const char *main_line_of(const gmk_game *game)
{
    buffer_clear(&answer);
    for (const node *n = game_root(game); n; n = main_line_next(game, n)) {
        if (node_has_move(n))
            buffer_printf(&answer, "%s%c%s", answer.length ? " " : "", "BW"[n->color],
                          POINT_NAME(node_point(n)));
    }
    return buffer_text(&answer);
}

const char *warnings_of(const record *read)
{
    buffer_clear(&answer);
    load_add_warnings(&answer, "f", read);
    return buffer_text(&answer);
}

void assert_reads(const char *bytes, size_t length, const char *main_line, const char *warnings)
{
    record read = read_bytes(bytes, length);
    assert_string_equal(main_line_of(read.game), main_line);
    assert_string_equal(warnings_of(&read), warnings);
    assert_ptr_equal(game_current(read.game), game_tip(read.game));
    record_free(&read);
}

void assert_refused(const char *bytes, size_t length, gmk_status status, const char *message)
{
    record read;
    assert_int_equal(record_read(bytes, length, NULL, &read), status);
    assert_null(read.game);
    buffer_clear(&answer);
    record_describe(&answer, "f", &read.error);
    assert_contains(buffer_text(&answer), message);
}

buffer encoded(const char *text, const char *charset)
{
    iconv_t converter = iconv_open(charset, "UTF-8");
    if ((intptr_t)converter == -1)
        skip();
    char result[4096], *to = result, *copy = strdup(text), *from = copy;
    size_t left = strlen(text), room = sizeof result;
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    free(copy);
    buffer out = {0};
    buffer_add(&out, result, (size_t)(to - result));
    return out;
}
