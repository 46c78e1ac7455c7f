#include "app/learn/stats.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/xdg.h"
#include "text/wording.h"

#define FILE_NAME "stats"
#define FIRST_LINE "gomoku stats 1"

enum { FILE_LIMIT = 65536, MOST_GAMES = INT_MAX / 4 };

static const char outcome_letters[] = "wld";

/* "LEVEL WON LOST DRAWN RECENT" */
static bool parse_line(char *line, stats *record)
{
    char *rest;
    int64_t level, games;
    const char *word = strtok_r(line, " ", &rest);
    if (!word || !text_to_int(word, GMK_MIN_LEVEL, GMK_MAX_LEVEL, &level))
        return false;
    stats_level *entry = &record->levels[level];
    for (int i = 0; i < STATS_OUTCOMES; i++) {
        word = strtok_r(NULL, " ", &rest);
        if (!word || !text_to_int(word, 0, MOST_GAMES, &games))
            return false;
        entry->games[i] = (int)games;
    }
    word = strtok_r(NULL, "", &rest);
    if (!word || strlen(word) > STATS_RECENT || word[strspn(word, outcome_letters)])
        return false;
    memcpy(entry->recent, word, strlen(word) + 1);
    return true;
}

static gmk_status parse(buffer *text, stats *record)
{
    if (!text->length)
        return GMK_OK;
    char *rest;
    char *line = strtok_r(text->data, "\r\n", &rest);
    if (!line || strcmp(line, FIRST_LINE) != 0)
        return GMK_ERR_FORMAT;
    while ((line = strtok_r(NULL, "\r\n", &rest)))
        if (!parse_line(line, record))
            return GMK_ERR_FORMAT;
    return GMK_OK;
}

gmk_status stats_load(stats *record)
{
    *record = (stats){0};
    buffer path = {0}, text = {0};
    gmk_status status = xdg_path(XDG_STATE, FILE_NAME, &path);
    if (status == GMK_OK)
        status = file_read(path.data, FILE_LIMIT, &text);
    const int cause = errno;
    if (status == GMK_OK)
        status = parse(&text, record);
    buffer_free(&path);
    buffer_free(&text);
    errno = cause;
    if (status == GMK_ERR_IO && cause == ENOENT)
        return GMK_OK;
    return status == GMK_ERR_LIMIT ? GMK_ERR_FORMAT : status;
}

static gmk_status save(const char *path, const stats *record)
{
    buffer text = {0};
    buffer_add_text(&text, FIRST_LINE "\n");
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const stats_level *entry = &record->levels[level];
        if (entry->recent[0])
            buffer_printf(&text, "%d %d %d %d %s\n", level, entry->games[STATS_WIN],
                          entry->games[STATS_LOSS], entry->games[STATS_DRAW], entry->recent);
    }
    const gmk_status status =
        text.failed ? GMK_ERR_MEMORY : file_replace(path, text.data, text.length);
    buffer_free(&text);
    return status;
}

static void count_game(stats_level *entry, stats_outcome outcome)
{
    entry->games[outcome] = min_int(entry->games[outcome] + 1, MOST_GAMES);
    if (strlen(entry->recent) == STATS_RECENT)
        memmove(entry->recent, entry->recent + 1, STATS_RECENT);
    strncat(entry->recent, &outcome_letters[outcome], 1);
}

gmk_status stats_add(int level, stats_outcome outcome, stats *record)
{
    if (level < GMK_MIN_LEVEL || level > GMK_MAX_LEVEL)
        return GMK_ERR_ARGUMENT;
    buffer path = {0};
    const int lock =
        xdg_make_path(XDG_STATE, FILE_NAME, &path) == GMK_OK ? file_lock(path.data) : -1;
    gmk_status status = lock < 0 ? GMK_ERR_IO : stats_load(record);
    if (status == GMK_OK) {
        count_game(&record->levels[level], outcome);
        status = save(path.data, record);
    }
    const int cause = errno;
    buffer_free(&path);
    file_unlock(lock);
    errno = cause;
    return status;
}

/* Three in a row, or four of the last five with the latest among them. */
static bool keeps_happening(const char *recent, stats_outcome outcome)
{
    int total = 0, run = 0;
    for (; *recent; recent++) {
        run = *recent == outcome_letters[outcome] ? run + 1 : 0;
        total += run > 0;
    }
    return run >= 3 || (run > 0 && total >= 4);
}

int stats_suggest(const stats *record, int level)
{
    const char *recent = record->levels[level].recent;
    const int step = keeps_happening(recent, STATS_WIN) - keeps_happening(recent, STATS_LOSS);
    return clamp_int(level + step, GMK_MIN_LEVEL, GMK_MAX_LEVEL);
}

void stats_describe(const stats *record, int level, buffer *out)
{
    const int *games = record->levels[level].games;
    wording_add(out, _("Level %d: %d won, %d lost, %d drawn."), level, games[STATS_WIN],
                games[STATS_LOSS], games[STATS_DRAW]);
    const int next = stats_suggest(record, level);
    if (next == level)
        return;
    wording_add(
        out, next > level ? _("You are ready for level %d.") : _("Level %d may suit you better."),
        next);
}

void stats_describe_failure(gmk_status status, buffer *out)
{
    const char *cause = status == GMK_ERR_FORMAT ? _("the file is damaged, or from a later version")
                        : status == GMK_ERR_IO   ? strerror(errno)
                                                 : gmk_status_text(status);
    buffer path = {0}, safe = {0};
    text_add_safe(&safe, xdg_path(XDG_STATE, FILE_NAME, &path) == GMK_OK ? path.data : FILE_NAME,
                  TEXT_ONE_LINE);
    wording_add(out, _("Wins and losses cannot be kept in %s: %s."), buffer_text(&safe), cause);
    buffer_free(&path);
    buffer_free(&safe);
}
