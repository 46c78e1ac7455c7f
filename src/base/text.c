#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { REPLACEMENT = 0xfffd };

size_t text_decode(const char *text, size_t length, uint32_t *code)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (length == 0)
        return 0;
    if (bytes[0] < 0x80) {
        *code = bytes[0];
        return 1;
    }
    const size_t count = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || count > length)
        return 0;
    uint32_t value = bytes[0] & (0x7fU >> count);
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < smallest[count] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *code = value;
    return count;
}

void text_encode(buffer *out, uint32_t code)
{
    static const unsigned lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer_add_char(out, (char)(lead[more] | code >> (6 * more)));
    for (int i = more - 1; i >= 0; i--)
        buffer_add_char(out, (char)(0x80 | (code >> (6 * i) & 0x3f)));
}

bool text_is_utf8(const char *text, size_t length)
{
    uint32_t code;
    for (size_t at = 0, step; at < length; at += step) {
        step = text_decode(text + at, length - at, &code);
        if (step == 0)
            return false;
    }
    return true;
}

/* Steps over one character of a string, or over one broken byte, which reads as `broken`. */
static uint32_t next_code(const char **text, uint32_t broken)
{
    uint32_t code = broken;
    const size_t step = text_decode(*text, strnlen(*text, 4), &code);
    *text += step ? step : 1;
    return code;
}

static bool is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

void text_add_safe(buffer *out, const char *text, text_lines lines)
{
    while (*text) {
        const uint32_t code = next_code(&text, '?');
        if (code == '\r' && *text == '\n')
            continue;
        if (code == '\n' || code == '\t')
            buffer_add_char(out, code == '\n' && lines == TEXT_KEEP_LINES ? '\n' : ' ');
        else
            text_encode(out, is_control(code) ? '?' : code);
    }
}

void text_add_json(buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    while (*text) {
        const uint32_t code = next_code(&text, REPLACEMENT);
        if (code == '"' || code == '\\')
            buffer_printf(out, "\\%c", (char)code);
        else if (code == '\n')
            buffer_add_text(out, "\\n");
        else if (is_control(code))
            buffer_printf(out, "\\u%04x", (unsigned)code);
        else
            text_encode(out, code);
    }
    buffer_add_char(out, '"');
}

bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value)
{
    if (!isdigit((unsigned char)text[*text == '-' || *text == '+']))
        return false;
    char *end;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (*end || errno || number < low || number > high)
        return false;
    *value = number;
    return true;
}
