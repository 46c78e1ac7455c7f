#include "record/charset.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"

#define REPLACEMENT "\xef\xbf\xbd"

/* Adds what `text` converts to, up to its first fault, and steps over that much. Gives 0, or the
 * fault's errno. */
static int convert(iconv_t converter, const char **text, size_t *left, buffer *out)
{
    char chunk[32768], *from;
    memcpy((void *)&from, (const void *)text, sizeof from); /* iconv only reads it */
    int cause = E2BIG;
    while (cause == E2BIG) {
        char *to = chunk;
        size_t room = sizeof chunk - 16;
        cause = iconv(converter, &from, left, &to, &room) == (size_t)-1 ? errno : 0;
        /* Some charsets hold a letter back in case an accent follows. */
        room += 16;
        if (cause == 0)
            iconv(converter, NULL, NULL, &to, &room);
        buffer_add(out, chunk, (size_t)(to - chunk));
    }
    *text = from;
    return cause;
}

static bool converts_whole(const char *to, const char *from, buffer *out, const char *text)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    const bool whole = convert(converter, &text, &(size_t){strlen(text)}, out) == 0;
    iconv_close(converter);
    return whole;
}

/* Programs label their files with the charset's oldest name and write its superset. */
static const char *widened(const char *label)
{
    static const char *const supersets[][2] = {
        {"gb2312", "GB18030"},  {"gbk", "GB18030"},     {"euc-cn", "GB18030"},
        {"cp936", "GB18030"},   {"shift_jis", "CP932"}, {"sjis", "CP932"},
        {"shift-jis", "CP932"}, {"euc-kr", "CP949"},    {"iso-8859-1", "CP1252"},
        {"latin1", "CP1252"},   {"latin-1", "CP1252"},  {"utf8", "UTF-8"},
        {"ascii", "UTF-8"},     {"us-ascii", "UTF-8"},
    };
    const int found = WORDS_FIND(label, supersets);
    return found < 0 ? label : supersets[found][1];
}

/* To iconv, "" is the locale's charset and a slash starts options. */
static bool converts_from(const char *name, const char *text)
{
    buffer out = {0};
    const bool same = *name && !strchr(name, '/') &&
                      converts_whole("UTF-8", widened(name), &out, text) &&
                      strcmp(buffer_text(&out), text) == 0;
    buffer_free(&out);
    return same;
}

bool charset_is_known(const char *name)
{
    return converts_from(name, "");
}

bool charset_holds_ascii(const char *name)
{
    return converts_from(name, "(;B[aa]+1-2)");
}

const char *charset_of_mark(const char *bytes, size_t length)
{
    static const struct {
        const char *name, *mark;
        size_t length;
    } marks[] = {{"UTF-8", "\xef\xbb\xbf", 3},
                 {"UTF-32LE", "\xff\xfe\0\0", 4},
                 {"UTF-32BE", "\0\0\xfe\xff", 4},
                 {"UTF-16LE", "\xff\xfe", 2},
                 {"UTF-16BE", "\xfe\xff", 2}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].name;
    }
    return NULL;
}

/* A file that was cut short may end inside a character. */
static bool is_utf8(const char *text, size_t length)
{
    size_t last = length;
    while (last > 0 && length - last < 3 && (text[last - 1] & 0xc0) == 0x80)
        last--;
    const bool open = last > 0 && (unsigned char)text[last - 1] >= 0xe0;
    return text_is_utf8(text, open ? last - 1 : length);
}

void charset_open(charset_decoder *set, const char *name, const char *text, size_t length)
{
    *set = (charset_decoder){0};
    if (!name || strcasecmp(widened(name), "UTF-8") == 0) {
        set->fails = !is_utf8(text, length);
        /* In the charset that the text is really in, any byte above ASCII may start a pair. */
        memset(set->leads + 0x80, set->fails, 0x80);
        return;
    }
    snprintf(set->name, sizeof set->name, "%s", widened(name));
    set->converter = iconv_open("UTF-8", set->name);
    set->converts = (intptr_t)set->converter != -1;
    buffer scratch = {0};
    for (int byte = 0x80; set->converts && byte < 0x100; byte++) {
        const char letter = (char)byte, *at = &letter;
        set->leads[byte] = convert(set->converter, &at, &(size_t){1}, &scratch) == EINVAL;
    }
    buffer_free(&scratch);
}

void charset_close(charset_decoder *set)
{
    if (set->converts)
        iconv_close(set->converter);
    *set = (charset_decoder){0};
}

static void add_without_nuls(buffer *out, const char *text, size_t length)
{
    for (const char *nul; length && (nul = memchr(text, '\0', length)); text = nul + 1) {
        buffer_add(out, text, (size_t)(nul - text));
        buffer_add_text(out, REPLACEMENT);
        length -= (size_t)(nul - text) + 1;
    }
    buffer_add(out, text, length);
}

void charset_add(charset_decoder *set, buffer *out, const char *text, size_t length)
{
    if (!set->converts) {
        add_without_nuls(out, text, length);
        return;
    }
    const size_t unit = strcasestr(set->name, "utf-16")   ? 2
                        : strcasestr(set->name, "utf-32") ? 4
                                                          : 1;
    buffer converted = {0};
    iconv(set->converter, NULL, NULL, NULL, NULL);
    while (length && convert(set->converter, &text, &length, &converted) != 0) {
        set->fails = true;
        buffer_add_text(&converted, REPLACEMENT);
        const size_t step = unit < length ? unit : length;
        text += step;
        length -= step;
    }
    add_without_nuls(out, buffer_text(&converted), converted.length);
    out->failed |= converted.failed;
    buffer_free(&converted);
}

void charset_add_kept(buffer *out, const char *text, text_lines lines)
{
    if (text_is_utf8(text, strlen(text))) {
        text_add_safe(out, text, lines);
        return;
    }
    for (; *text; text++) {
        if (*text & 0x80)
            buffer_add_char(out, *text);
        else
            text_add_safe(out, (char[]){*text, '\0'}, lines);
    }
}

bool charset_add_encoded(const char *name, buffer *out, const char *text)
{
    const char *first = text;
    while (*first && !(*first & 0x80))
        first++;
    buffer encoded = {0}, back = {0};
    /* Some iconvs put a sign in the place of a character that the charset lacks. */
    const bool fits =
        !*first || (converts_whole(widened(name), "UTF-8", &encoded, text) &&
                    converts_whole("UTF-8", widened(name), &back, buffer_text(&encoded)) &&
                    strcmp(buffer_text(&back), text) == 0);
    if (out)
        buffer_add_text(out, *first ? buffer_text(&encoded) : text);
    buffer_free(&encoded);
    buffer_free(&back);
    return fits;
}
