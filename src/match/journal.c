#include "match/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/xdg.h"
#include "record/record.h"

/* RO is SGF's own round number. XM is "FINGERPRINT-SEED", and XF the cause of a forfeit. */
#define NUMBER "RO"
#define MATCH "XM"
#define FORFEIT "XF"

enum { OPEN_FLAGS = O_APPEND | O_CLOEXEC, MATCH_TEXT = 40, FINGERPRINT_DIGITS = 16 };

static uint64_t mix_bytes(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = rng_mix(hash + ((const unsigned char *)bytes)[i]);
    return rng_mix(hash + length);
}

/* The number of games, the jobs and the test are left out: a match may go on under others. */
static uint64_t fingerprint_of(const match_terms *terms)
{
    uint64_t hash = rng_mix(rng_mix((uint64_t)terms->size) + terms->rule);
    for (int i = 0; i < MATCH_SIDES; i++) {
        const entrant_terms *side = &terms->sides[i];
        const int64_t limits[] = {side->level, side->time_ms, side->nodes,
                                  side->depth, side->threads, side->memory};
        for (int k = 0; k < COUNT_OF(limits); k++)
            hash = rng_mix(hash + (uint64_t)limits[k]);
        if (!side->level)
            hash = mix_bytes(hash, side->command, strlen(side->command));
    }
    const match_openings *list = &terms->openings;
    hash = mix_bytes(hash, list->points.items, (size_t)list->points.count * sizeof(gmk_point));
    return mix_bytes(hash, list->ends.items, (size_t)list->ends.count * sizeof(int));
}

static bool fail_with_errno(const journal *j, buffer *error)
{
    buffer_printf(error, "%s: %s", buffer_text(&j->path), strerror(errno));
    return false;
}

/* Sets the path to the file of the Nth match that was played on these terms; N is `run`. */
static void name_run(journal *j, const buffer *folder, int run)
{
    buffer_clear(&j->path);
    buffer_printf(&j->path, "%s/%08" PRIx64 "-%d.sgf", buffer_text(folder), j->fingerprint >> 32,
                  run);
}

/* Sets the path to the latest run's file, or with `next` to the one after. */
static bool choose_path(journal *j, const char *path, bool next, buffer *error)
{
    j->own_name = !path;
    if (path) {
        buffer_add_text(&j->path, path);
        return true;
    }
    buffer folder = {0};
    const bool found = xdg_path(XDG_STATE, "matches", &folder) == GMK_OK &&
                       (!next || file_make_folders(buffer_text(&folder)) == GMK_OK);
    if (found) {
        int run = 0;
        do
            name_run(j, &folder, ++run);
        while (access(buffer_text(&j->path), F_OK) == 0);
        name_run(j, &folder, next ? run : run - 1);
    } else {
        buffer_printf(error, "%s: %s", folder.length ? folder.data : "$HOME", strerror(errno));
    }
    buffer_free(&folder);
    return found;
}

static bool lock(const journal *j, buffer *error)
{
    if (flock(j->fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return true;
    buffer_printf(error, _("%s: another match is writing to this file"), buffer_text(&j->path));
    return false;
}

bool journal_create(journal *j, const char *path, const match_terms *terms, buffer *error)
{
    j->fingerprint = fingerprint_of(terms);
    j->seed = terms->seed;
    do {
        if (!choose_path(j, path, true, error))
            return false;
        j->fd = open(buffer_text(&j->path), O_WRONLY | O_CREAT | OPEN_FLAGS | (path ? 0 : O_EXCL),
                     0666);
    } while (j->fd < 0 && errno == EEXIST && access(buffer_text(&j->path), F_OK) == 0);
    struct stat file;
    if (j->fd < 0 || fstat(j->fd, &file) != 0)
        return fail_with_errno(j, error);
    if (!S_ISREG(file.st_mode))
        return true;
    if (!lock(j, error))
        return false;
    if (file.st_size > 0)
        buffer_printf(error,
                      _("%s: the file exists; name another, or add --resume to go on with it"),
                      buffer_text(&j->path));
    return file.st_size == 0;
}

typedef struct {
    journal *journal;
    match_score *score;
    int bad_game; /* from 1; the first that is not of this match */
} reading;

static void format_match(const journal *j, char text[MATCH_TEXT])
{
    snprintf(text, MATCH_TEXT, "%016" PRIx64 "-%016" PRIx64, j->fingerprint, j->seed);
}

static bool read_outcome(reading *r, const gmk_game *game, match_outcome *outcome)
{
    const node *root = game_root(game);
    const char *match = node_get(root, MATCH), *number = node_get(root, NUMBER);
    int64_t value;
    if (!match || strlen(match) <= FINGERPRINT_DIGITS || !number ||
        !text_to_int(number, 1, MATCH_MOST_GAMES, &value))
        return false;
    if (!r->journal->has_games)
        r->journal->seed = strtoull(match + FINGERPRINT_DIGITS + 1, NULL, 16);
    char expected[MATCH_TEXT];
    format_match(r->journal, expected);
    *outcome = (match_outcome){(int)value - 1, record_header_of(game).winner, ENGINE_FAULT_NONE};
    const char *forfeit = node_get(root, FORFEIT);
    for (engine_fault fault = ENGINE_FAULT_NONE; forfeit && fault < ENGINE_FAULT_KINDS; fault++)
        if (match_forfeit_name(fault) && strcmp(match_forfeit_name(fault), forfeit) == 0)
            outcome->forfeit = fault;
    return strcmp(match, expected) == 0 && outcome->result != GMK_OPEN &&
           !r->score->played[outcome->number];
}

static bool count_game(record *each, void *context)
{
    reading *r = context;
    match_outcome outcome;
    if (!each->game || !read_outcome(r, each->game, &outcome)) {
        r->bad_game = max_int(1, each->number);
        return false;
    }
    match_count(r->score, outcome, each->game);
    r->journal->has_games = true;
    return true;
}

/* Every game is written whole and ends ")\n", unless the power or the disk gave out. */
static size_t whole_length(const buffer *file)
{
    size_t length = file->length;
    while (length >= 2 && memcmp(file->data + length - 2, ")\n", 2) != 0)
        length--;
    return length >= 2 && file->data[length] == '(' ? length : file->length;
}

static bool read_games(journal *j, match_score *score, buffer *error)
{
    buffer file = {0};
    const char *path = buffer_text(&j->path);
    const gmk_status status = file_read_fd(j->fd, RECORD_MAX_BYTES, &file);
    const size_t length = whole_length(&file);
    reading r = {.journal = j, .score = score};
    record_message message;
    bool good = false;
    if (status != GMK_OK)
        buffer_printf(error, "%s: %s", path, file_cause(status));
    else if (length && record_read_all(file.data, length, NULL, count_game, &r, &message) != GMK_OK)
        record_describe(error, path, &message);
    else if (r.bad_game)
        buffer_printf(error,
                      _("%s: game %d is not of this match; to resume, give the same sides, "
                        "limits, size, rule and openings"),
                      path, r.bad_game);
    else
        good = length == file.length || ftruncate(j->fd, (off_t)length) == 0 ||
               fail_with_errno(j, error);
    buffer_free(&file);
    return good;
}

bool journal_resume(journal *j, const char *path, match_terms *terms, match_score *score,
                    buffer *error)
{
    j->fingerprint = fingerprint_of(terms);
    j->seed = terms->seed;
    if (!choose_path(j, path, false, error))
        return false;
    j->fd = open(buffer_text(&j->path), O_RDWR | O_NONBLOCK | OPEN_FLAGS);
    if (j->fd < 0 && errno == ENOENT && !path) {
        buffer_add_text(error, _("there is no match to resume with these sides, limits, size, rule "
                                 "and openings"));
        return false;
    }
    if (j->fd < 0)
        return fail_with_errno(j, error);
    j->own_name = false; /* whatever happens, a file that was there stays */
    if (!lock(j, error) || !read_games(j, score, error))
        return false;
    terms->seed = j->seed;
    return true;
}

bool journal_add(journal *j, match_outcome outcome, gmk_game *game, buffer *error)
{
    char match[MATCH_TEXT], number[MATCH_TEXT];
    format_match(j, match);
    snprintf(number, sizeof number, "%d", outcome.number + 1);
    node *root = game_root(game);
    buffer text = {0};
    const bool made = node_set(root, NUMBER, number) == GMK_OK &&
                      node_set(root, MATCH, match) == GMK_OK &&
                      node_set(root, FORFEIT, match_forfeit_name(outcome.forfeit)) == GMK_OK &&
                      record_write(game, GMK_FORMAT_SGF, &text) == GMK_OK;
    errno = ENOMEM;
    const bool written = (made && file_write_fd(j->fd, text.data, text.length) == GMK_OK) ||
                         fail_with_errno(j, error);
    buffer_free(&text);
    j->has_games |= written;
    return written;
}

void journal_close(journal *j)
{
    if (j->fd >= 0 && j->own_name && !j->has_games)
        unlink(buffer_text(&j->path));
    if (j->fd >= 0)
        close(j->fd);
    buffer_free(&j->path);
    *j = JOURNAL_CLOSED;
}
