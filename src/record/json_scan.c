#include "record/json_scan.h"

#include <stdlib.h>

static bool parts_values(char letter)
{
    return is_blank(letter) || letter == ',' || letter == ':';
}

static bool closes(char letter)
{
    return letter == ']' || letter == '}';
}

static const char *after_string(const char *quote, const char *end)
{
    for (const char *at = quote + 1; at < end; at++) {
        if (*at == '"')
            return at + 1;
        at += *at == '\\' && at + 1 < end;
    }
    return end;
}

bool json_scan_next(span *rest, span *value)
{
    const char *at = rest->at;
    while (at < rest->end && parts_values(*at))
        at++;
    value->at = at;
    for (size_t depth = 0; at < rest->end && (depth || !(parts_values(*at) || closes(*at)));) {
        const char letter = *at;
        depth += letter == '[' || letter == '{';
        depth -= closes(letter);
        at = letter == '"' ? after_string(at, rest->end) : at + 1;
        if (!depth && (letter == '"' || closes(letter)))
            break;
    }
    rest->at = value->end = at;
    return value->at < value->end;
}

span json_scan_inside(span value, char bracket)
{
    return value.at != value.end && *value.at == bracket ? (span){value.at + 1, value.end}
                                                         : (span){value.end, value.end};
}

span json_scan_member(span object, const char *key)
{
    span rest = json_scan_inside(object, '{'), name, value;
    while (rest.at != rest.end && json_scan_next(&rest, &name) && json_scan_next(&rest, &value)) {
        if (span_take(&name, "\"") && span_take(&name, key) && span_take(&name, "\""))
            return value;
    }
    return (span){0};
}

/* The UTF-16 unit of a "\u" escape at `at`, or 0. */
static uint32_t unit_at(const char *at, const char *end)
{
    char digits[5] = "";
    if (end - at >= 6 && at[0] == '\\' && at[1] == 'u')
        memcpy(digits, at + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (uint32_t)strtoul(digits, NULL, 16) : 0;
}

/* Gives the escape's length. */
static int add_escape(buffer *out, const char *at, const char *end)
{
    static const char letters[] = "nrtbf", meanings[] = "\n\r\t\b\f";
    const uint32_t unit = unit_at(at, end), low = unit ? unit_at(at + 6, end) : 0;
    if ((unit & 0xfc00) == 0xd800 && (low & 0xfc00) == 0xdc00) {
        text_encode(out, 0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff));
        return 12;
    }
    if (unit) {
        text_encode(out, (unit & 0xf800) == 0xd800 ? 0xfffd : unit);
        return 6;
    }
    if (end - at >= 6 && memcmp(at, "\\u0000", 6) == 0)
        return 6;
    const char *known = memchr(letters, at[1], sizeof letters - 1);
    buffer_add_char(out, *(known ? &meanings[known - letters] : at + 1));
    return 2;
}

void json_scan_add_text(buffer *out, span value)
{
    span text = json_scan_inside(value, '"');
    while (text.at != text.end && *text.at != '"') {
        if (*text.at == '\\' && span_length(text) > 1)
            text.at += add_escape(out, text.at, text.end);
        else
            buffer_add_char(out, *text.at++);
    }
}
