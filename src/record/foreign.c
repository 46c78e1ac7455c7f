#include "record/foreign.h"

#include "record/json_scan.h"
#include "record/moves.h"

static bool starts_with_any(span text, const char *const *starts, int count)
{
    for (int i = 0; i < count; i++) {
        if (span_take(&text, starts[i]))
            return true;
    }
    return false;
}

bool foreign_is_binary(span bytes)
{
    /* The first two are Word's and Excel's, new and old. */
    static const char *const signatures[] = {
        "PK\3\4",       "\xd0\xcf\x11\xe0", "%PDF-",      "\x89PNG", "GIF8",
        "\xff\xd8\xff", "Rar!\x1a",         "7z\xbc\xaf", "\177ELF", "SQLite format"};
    return starts_with_any(bytes, signatures, COUNT_OF(signatures));
}

static bool is_all_moves(span text)
{
    move_token token = moves_next(&text);
    if (token.kind != TOKEN_MOVE)
        return false;
    while (token.kind == TOKEN_MOVE)
        token = moves_next(&text);
    return token.kind == TOKEN_END;
}

bool foreign_is_json(span text)
{
    span inside = text, value;
    if (span_take(&inside, "{"))
        return json_scan_next(&inside, &value) && *value.at == '"' && span_take(&inside, ":");
    /* A tag and a title may start with a bracket too, but more follows them. */
    if (!span_take(&inside, "[") || !json_scan_next(&inside, &value) || is_letter(*value.at))
        return false;
    json_scan_next(&text, &value);
    return !span_length(span_trimmed(text)) && !is_all_moves(value);
}

bool foreign_is_markup(span text)
{
    static const char *const starts[] = {"<?xml", "<!DOCTYPE", "<html", "<svg", "{\\rtf"};
    return starts_with_any(text, starts, COUNT_OF(starts));
}
