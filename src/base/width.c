#include "base/width.h"

#include <string.h>

#include "base/text.h"

static bool overrides_direction(wchar_t code)
{
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

glyph width_glyph(const char *text)
{
    if (*text >= ' ' && *text <= '~')
        return (glyph){*text, 1, 1};
    if (*text == '\t' || *text == '\n')
        return (glyph){' ', 1, 1};

    /* Translations come in the locale's character set, and records in UTF-8. */
    const size_t length = strnlen(text, 4);
    wchar_t code = 0;
    size_t bytes = mbrtowc(&code, text, length, &(mbstate_t){0});
    if (bytes == 0 || bytes > length) {
        uint32_t value = 0;
        bytes = text_decode(text, length, &value);
        return (glyph){'?', 1, bytes ? bytes : 1};
    }
    const int columns = overrides_direction(code) ? -1 : wcwidth(code);
    return columns < 0 ? (glyph){'?', 1, bytes} : (glyph){code, columns, bytes};
}

int width_of_span(const char *text, size_t length)
{
    int columns = 0;
    for (size_t at = 0; at < length;) {
        const glyph g = width_glyph(text + at);
        columns += g.columns;
        at += g.bytes;
    }
    return columns;
}

int width_of(const char *text)
{
    return width_of_span(text, strlen(text));
}

static bool may_break_between(glyph before, glyph after)
{
    if (wcschr(L"（《「【“‘", before.code) || wcschr(L"，。、：；！？）》」】”’…", after.code))
        return false;
    if (after.code == ' ' || before.code == ' ')
        return true;
    return (before.columns == 2 || after.columns == 2) && after.columns > 0 &&
           !wcschr(L",.:;!?)%", after.code) && before.code != '(';
}

size_t width_wrap(const char *text, int width, const char **next)
{
    size_t at = 0, fits = 0;
    glyph before = {0};
    for (int columns = 0; text[at] && text[at] != '\n';) {
        const glyph g = width_glyph(text + at);
        if (at > 0 && may_break_between(before, g))
            fits = at;
        columns += g.columns;
        if (columns > width && at > 0) {
            at = fits ? fits : at;
            *next = text + at + strspn(text + at, " ");
            return at;
        }
        at += g.bytes;
        before = g;
    }
    *next = text + at + (text[at] == '\n');
    return at;
}

int width_count_lines(const char *text, int width)
{
    int lines = 0;
    for (; *text; lines++)
        width_wrap(text, width, &text);
    return lines;
}
