#include "app/settings/analysis_terms.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"
#include "play/state.h"

enum { MOST_DEPTH = 99, LEAST_MIB = 8, MOST_MIB = 65536 };

static bool read_int(const char *text, int most, int *value)
{
    int64_t number;
    if (!text_to_int(text, 1, most, &number))
        return false;
    *value = (int)number;
    return true;
}

static bool read_lines(analysis_limits *limits, const char *text)
{
    int64_t lines = ENGINE_ALL_LINES;
    if (strcasecmp(text, "all") != 0 && !text_to_int(text, 1, INT64_MAX, &lines))
        return false;
    limits->lines = lines < ENGINE_ALL_LINES ? (int)lines : ENGINE_ALL_LINES;
    return true;
}

static bool read_time(analysis_limits *limits, const char *text)
{
    int64_t time_ms = 0;
    const char *end =
        strcasecmp(text, "none") == 0 ? "" : state_read_duration(text, 1000, &time_ms);
    if (!end || *end)
        return false;
    /* Too little to count is not the same as none. */
    limits->time_ms = time_ms || !strpbrk(text, "123456789") ? time_ms : 1;
    return true;
}

static bool read_nodes(analysis_limits *limits, const char *text)
{
    int64_t nodes = 0;
    if (strcasecmp(text, "none") != 0 && !text_to_int(text, 1, INT64_MAX / 2, &nodes))
        return false;
    limits->nodes = (uint64_t)nodes;
    return true;
}

static bool read_depth(analysis_limits *limits, const char *text)
{
    if (strcasecmp(text, "none") != 0)
        return read_int(text, MOST_DEPTH, &limits->depth);
    limits->depth = 0;
    return true;
}

static bool read_threads(analysis_limits *limits, const char *text)
{
    return read_int(text, ENGINE_MAX_THREADS, &limits->threads);
}

static bool read_memory(analysis_limits *limits, const char *text)
{
    int64_t mib;
    if (!text_to_int(text, LEAST_MIB, MOST_MIB, &mib) || (uint64_t)mib > SIZE_MAX >> 21)
        return false;
    limits->memory = (size_t)mib << 20;
    return true;
}

/* `zero` is the word for 0. */
static void write_number(buffer *out, uint64_t number, const char *zero)
{
    if (number)
        buffer_printf(out, "%llu", (unsigned long long)number);
    else
        buffer_add_text(out, zero);
}

static void write_lines(const analysis_limits *limits, buffer *out)
{
    write_number(out, limits->lines % ENGINE_ALL_LINES, "all");
}

static void write_time(const analysis_limits *limits, buffer *out)
{
    if (limits->time_ms)
        buffer_printf(out, "%g", (double)limits->time_ms / 1000);
    else
        buffer_add_text(out, "none");
}

static void write_nodes(const analysis_limits *limits, buffer *out)
{
    write_number(out, limits->nodes, "none");
}

static void write_depth(const analysis_limits *limits, buffer *out)
{
    write_number(out, limits->depth, "none");
}

static void write_threads(const analysis_limits *limits, buffer *out)
{
    write_number(out, limits->threads, "1");
}

static void write_memory(const analysis_limits *limits, buffer *out)
{
    write_number(out, limits->memory >> 20, "1");
}

const analysis_term analysis_terms[ANALYSIS_TERMS] = {
    {"lines", N_("Lines"), N_("a number from 1 up, or all"), read_lines, write_lines, true},
    {"time", N_("Time limit (s)"), N_("seconds, up to 86400, or none"), read_time, write_time,
     false},
    {"nodes", N_("Node limit"), N_("a number from 1 up, or none"), read_nodes, write_nodes, false},
    {"depth", N_("Depth limit"), N_("a number from 1 to 99, or none"), read_depth, write_depth,
     false},
    {"threads", N_("Threads"), N_("a number from 1 to 64"), read_threads, write_threads, false},
    {"memory", N_("Memory (MiB)"), N_("a number of MiB from 8 to 65536"), read_memory, write_memory,
     false},
};

bool analysis_terms_exclude(hint_request *subject, const char *text, buffer *why)
{
    static const char separators[] = " ,;\t";
    while (*(text += strspn(text, separators))) {
        const size_t digits = strspn(text + 1, "0123456789");
        char name[16];
        snprintf(name, sizeof name, "%.*s", (int)(digits ? 1 + digits : strcspn(text, separators)),
                 text);
        text += strlen(name);
        gmk_point at;
        if (gmk_point_parse(name, subject->b.size, &at) != GMK_OK ||
            !board_is_free(&subject->b, at)) {
            buffer safe = {0};
            text_add_safe(&safe, name, TEXT_ONE_LINE);
            buffer_printf(why, _("\"%s\" is not a free point of the board."), buffer_text(&safe));
            buffer_free(&safe);
            return false;
        }
        analysis_exclude(subject, at);
    }
    return true;
}
