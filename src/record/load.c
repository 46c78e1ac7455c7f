#include "record/load.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "record/link.h"
#include "record/moves.h"
#include "record/renjutool.h"

void load_add_warnings(buffer *out, const char *name, const record *in)
{
    for (int i = 0; i < in->warning_count; i++) {
        record_describe(out, name, &in->warnings[i]);
        buffer_add_char(out, '\n');
    }
    if (in->more_warnings) {
        buffer_printf(out,
                      P_("%s: and %d more warning", "%s: and %d more warnings", in->more_warnings),
                      name, in->more_warnings);
        buffer_add_char(out, '\n');
    }
}

static gmk_status refuse(loaded *out, gmk_status status, const char *cause)
{
    buffer_printf(&out->report, "%s: %s\n", buffer_text(&out->name), cause);
    return status;
}

static gmk_status report(loaded *out, gmk_status status)
{
    if (status == GMK_OK) {
        load_add_warnings(&out->report, buffer_text(&out->name), &out->record);
    } else {
        record_describe(&out->report, buffer_text(&out->name), &out->record.error);
        buffer_add_char(&out->report, '\n');
    }
    return status;
}

/* `status` is that of reading the bytes. */
static gmk_status parse(loaded *out, gmk_status status, const record_options *options)
{
    if (status == GMK_ERR_LIMIT)
        return refuse(out, status, _("a record may hold at most 64 MiB"));
    if (status != GMK_OK)
        return refuse(out, status, file_cause(status));
    return report(out, record_read(out->bytes.data, out->bytes.length, options, &out->record));
}

static gmk_status load_path(const char *path, const record_options *options, loaded *out)
{
    out->from_file = true;
    const gmk_status status = parse(out, file_read(path, RECORD_MAX_BYTES, &out->bytes), options);
    if (status == GMK_OK)
        origin_set(&out->origin, path, &out->bytes, out->record.number, out->record.games, options);
    out->origin.undecoded = status == GMK_OK && out->record.undecoded;
    return status;
}

gmk_status load_file(const char *path, const record_options *options, loaded *out)
{
    text_add_safe(&out->name, path, TEXT_ONE_LINE);
    /* Opening a pipe or a terminal would wait for ever. */
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode))
        return refuse(out, GMK_ERR_FORMAT, _("not a regular file"));
    return load_path(path, options, out);
}

/* "a1.sgf" and "b2/game" start with a point, but are meant as files. */
static bool looks_like_path(const char *argument)
{
    const char *dot = strrchr(argument, '.');
    const bool has_ending =
        dot && is_letter(dot[1]) && is_letter(dot[2]) && strcmp(dot, ".pass") != 0;
    return has_ending || (strchr(argument, '/') && !strchr(argument, ' '));
}

static bool starts_with_move(const char *argument)
{
    span rest = span_of(argument);
    move_token token = moves_next(&rest);
    while (token.kind == TOKEN_COLOR)
        token = moves_next(&rest);
    return token.kind == TOKEN_MOVE || token.kind == TOKEN_TAG || !*argument;
}

bool load_is_typed(const char *argument)
{
    return access(argument, F_OK) != 0 &&
           (link_is_one(span_of(argument)) || renjutool_is_code(span_of(argument)) ||
            (!looks_like_path(argument) && starts_with_move(argument)));
}

/* Whoever typed the list can mend it, and would not want half of it played. */
static gmk_status load_typed(const char *argument, const record_options *options, loaded *out)
{
    const reader_format *format = link_is_one(span_of(argument))         ? &link_format
                                  : renjutool_is_code(span_of(argument)) ? &board_code_format
                                                                         : &typed_moves_format;
    /* What is typed is UTF-8, whatever the files are. */
    record_options how = options ? *options : (record_options){0};
    how.charset = NULL;
    buffer_add_text(&out->name, format == &link_format ? _("link") : _("move list"));
    buffer_printf(&out->bytes, "%s\n", argument);
    record *read = &out->record;
    gmk_status status = record_read_as(format, out->bytes.data, out->bytes.length, &how, read);
    for (int i = 0; status == GMK_OK && i < read->warning_count; i++) {
        if (!read->warnings[i].damage)
            continue;
        record_free(read);
        read->error = read->warnings[i];
        status = GMK_ERR_FORMAT;
    }
    read->error.line = read->error.column = 0;
    return report(out, status);
}

gmk_status load_game(const char *argument, const record_options *options, loaded *out)
{
    if (strcmp(argument, "-") == 0) {
        buffer_add_text(&out->name, _("standard input"));
        return parse(out, file_read_fd(STDIN_FILENO, RECORD_MAX_BYTES, &out->bytes), options);
    }
    if (load_is_typed(argument))
        return load_typed(argument, options, out);
    text_add_safe(&out->name, argument, TEXT_ONE_LINE);
    if (access(argument, F_OK) != 0 && !looks_like_path(argument))
        return refuse(out, GMK_ERR_FORMAT,
                      _("there is no such file, and it is not a move list such as h8i9j10"));
    return load_path(argument, options, out);
}

gmk_game *load_take(loaded *in)
{
    gmk_game *game = in->record.game;
    in->record.game = NULL;
    return game;
}

void load_free(loaded *in)
{
    record_free(&in->record);
    buffer_free(&in->bytes);
    buffer_free(&in->name);
    buffer_free(&in->report);
}
