#include "record/charset.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "base/words.h"

enum { REPLACEMENT = 0xfffd, UTF16_SAMPLE = 256 };

/* Text in a double-byte charset often holds valid two-byte UTF-8 by chance, so of those only Latin
 * and Cyrillic letters count as evidence. */
static bool is_nearly_utf8(const char *text, size_t length)
{
    size_t good = 0, bad_runs = 0;
    bool in_bad_run = false;
    for (size_t at = 0; at < length;) {
        uint32_t code = (unsigned char)text[at];
        const size_t step = code < 0x80 ? 1 : text_decode(text + at, length - at, &code);
        bad_runs += step == 0 && !in_bad_run;
        in_bad_run = step == 0;
        good += step > 2 || (step == 2 && (code < 0x180 || (code >= 0x400 && code < 0x480)));
        at += step ? step : 1;
    }
    return bad_runs == 0 || good > 2 * bad_runs;
}

/* iconv takes its input as char ** and never writes to it. */
static size_t convert(iconv_t converter, const char **in, size_t *in_left, char **out, size_t *room)
{
    char *from;
    memcpy((void *)&from, (const void *)in, sizeof from);
    const size_t result = iconv(converter, &from, in_left, out, room);
    *in = from;
    return result;
}

/* 0, or the errno that `text` fails with; sets `*same` if it converts to itself. */
static int probe(iconv_t converter, const char *text, bool *same)
{
    char result[64], *to = result;
    const char *from = text;
    size_t left = strlen(text), room = sizeof result - 1;
    iconv(converter, NULL, NULL, NULL, NULL);
    const int cause = convert(converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
    *to = '\0';
    *same = strcmp(result, text) == 0;
    return cause;
}

/* Programs label their files with the charset's oldest name and write its superset. */
static const char *widened(const char *label)
{
    static const char *const supersets[][2] = {
        {"gb2312", "GB18030"},  {"gbk", "GB18030"},     {"euc-cn", "GB18030"},
        {"cp936", "GB18030"},   {"shift_jis", "CP932"}, {"sjis", "CP932"},
        {"shift-jis", "CP932"}, {"euc-kr", "CP949"},    {"iso-8859-1", "CP1252"},
        {"latin1", "CP1252"},
    };
    const int found = WORDS_FIND(label, supersets);
    return found < 0 ? label : supersets[found][1];
}

static bool is_usable_label(const char *label)
{
    if (!label || !*label || strncasecmp(label, "utf", 3) == 0 || strcasestr(label, "ascii"))
        return false;
    while (isalnum((unsigned char)*label) || *label == '-' || *label == '_')
        label++;
    return !*label;
}

/* The file's syntax has been read as ASCII already, so only a superset of ASCII can be right. */
static bool open_converter(charset *set, const char *name)
{
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return false;
    bool same;
    if (probe(converter, "(;B[aa])", &same) != 0 || !same) {
        iconv_close(converter);
        return false;
    }
    for (int byte = 0x80; byte < 0x100; byte++)
        set->leads[byte] = probe(converter, (char[]){(char)byte, '\0'}, &same) == EINVAL;
    set->converter = converter;
    set->converts = true;
    return true;
}

void charset_open(charset *set, const char *text, size_t length, const char *label)
{
    *set = (charset){0};
    if (is_nearly_utf8(text, length))
        return;
    if (!is_usable_label(label) || !open_converter(set, widened(label)))
        set->guessed = open_converter(set, "GB18030");
}

void charset_close(charset *set)
{
    if (set->converts)
        iconv_close(set->converter);
    *set = (charset){0};
}

static void add_utf8(buffer *out, const char *text, size_t length)
{
    size_t from = 0;
    for (size_t at = 0; at < length;) {
        uint32_t code = (unsigned char)text[at];
        const size_t step = code < 0x80 ? 1 : text_decode(text + at, length - at, &code);
        if (step && code) {
            at += step;
            continue;
        }
        buffer_add(out, text + from, at - from);
        text_encode(out, REPLACEMENT);
        from = ++at;
    }
    buffer_add(out, text + from, length - from);
}

/* A Latin-1 letter alone among ASCII, as in "José". */
static bool is_lone_letter(const char *start, const char *at, size_t left)
{
    return (unsigned char)at[0] >= 0xc0 && at > start && isalpha(at[-1] & 0xff) &&
           (left == 1 || (unsigned char)at[1] < 0x80);
}

void charset_add(const charset *set, buffer *out, const char *text, size_t length)
{
    if (!set->converts) {
        add_utf8(out, text, length);
        return;
    }
    const char *start = text;
    char chunk[1024], *to;
    iconv(set->converter, NULL, NULL, NULL, NULL);
    while (length) {
        size_t room = sizeof chunk;
        to = chunk;
        const bool broken =
            convert(set->converter, &text, &length, &to, &room) == (size_t)-1 && errno != E2BIG;
        add_utf8(out, chunk, (size_t)(to - chunk));
        if (broken && length) {
            const bool latin = set->guessed && is_lone_letter(start, text, length);
            text_encode(out, latin ? (unsigned char)*text : REPLACEMENT);
            text++;
            length--;
        }
    }
    /* Some charsets hold a letter back in case an accent follows. */
    size_t room = sizeof chunk;
    to = chunk;
    iconv(set->converter, NULL, NULL, &to, &room);
    add_utf8(out, chunk, (size_t)(to - chunk));
}

/* Which byte of each pair is the high one; -1 if this is not UTF-16. */
static int utf16_high_byte(const unsigned char *bytes, size_t length)
{
    if (length < 4)
        return -1;
    if (bytes[0] + bytes[1] == 0xff + 0xfe)
        return bytes[0] == 0xff;
    size_t pairs = 0, ascii[2] = {0, 0};
    for (; pairs < UTF16_SAMPLE && 2 * pairs + 1 < length; pairs++) {
        const unsigned char *pair = bytes + 2 * pairs;
        ascii[0] += !pair[0] && pair[1] && pair[1] < 0x80;
        ascii[1] += !pair[1] && pair[0] && pair[0] < 0x80;
    }
    const int high = ascii[1] > ascii[0];
    return ascii[high] >= 2 && 3 * ascii[high] > pairs ? high : -1;
}

/* Done here, since iconv's UTF-16 module is missing from small systems. */
bool charset_add_utf16(buffer *out, const char *bytes, size_t length)
{
    const unsigned char *units = (const unsigned char *)bytes;
    const int high = utf16_high_byte(units, length);
    if (high < 0)
        return false;
    for (size_t at = 0; at + 1 < length; at += 2) {
        uint32_t code = (uint32_t)units[at + high] << 8 | units[at + !high];
        const uint32_t next =
            at + 3 < length ? (uint32_t)units[at + 2 + high] << 8 | units[at + 2 + !high] : 0;
        if (code >> 10 == 0xd800 >> 10 && next >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        text_encode(out, code >> 11 == 0xd800 >> 11 ? REPLACEMENT : code);
    }
    return true;
}
