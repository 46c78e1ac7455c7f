#include "play/archive_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/rng.h"
#include "record/record.h"

#define JOURNAL_ENDING ".journal"
#define OUTLINE_PROPERTY "XJ" /* in the root of an outline */

enum { NAME_TRIES = 16, JOURNAL_MAX_BYTES = 1 << 30, SHORTEST_SGF_NODE = 6 };

#ifndef F_OFD_SETLK
#define F_OFD_SETLK F_SETLK
#define F_OFD_GETLK F_GETLK
#endif

/* A game's file is replaced at every save, so it cannot carry a lock. Each name has one byte of the
 * folder's ".lock" instead, which the system frees however the process ends. */
static int open_lock(const char *path, int flags, struct flock *range)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    uint64_t hash = 0;
    for (const char *letter = name; *letter; letter++)
        hash = rng_mix(hash + (unsigned char)*letter);
    *range = (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)(hash >> 34), .l_len = 1};
    buffer lock_path = {0};
    buffer_printf(&lock_path, "%.*s.lock", (int)(name - path), path);
    const int fd = open(buffer_text(&lock_path), flags | O_RDWR | O_CLOEXEC, 0600);
    buffer_free(&lock_path);
    return fd;
}

bool archive_is_claimed(const char *path)
{
    struct flock range;
    const int fd = open_lock(path, 0, &range);
    if (fd < 0)
        return false;
    const bool held = fcntl(fd, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
    close(fd);
    return held;
}

bool archive_claim(archive_file *file, const char *path)
{
    struct flock range;
    file->lock = open_lock(path, O_CREAT, &range);
    /* Where there are no locks to be had, saving still matters more. */
    const bool held = file->lock >= 0 && fcntl(file->lock, F_OFD_SETLK, &range) != 0 &&
                      (errno == EAGAIN || errno == EACCES);
    file->path = held ? NULL : strdup(path);
    if (!file->path)
        archive_release(file);
    return file->path != NULL;
}

void archive_release(archive_file *file)
{
    if (file->lock >= 0)
        close(file->lock);
    free(file->path);
    edit_journal_reset(&file->journal);
    *file = ARCHIVE_NO_FILE;
}

static gmk_status claim_new_name(archive_file *file, const char *folder)
{
    const time_t now = time(NULL);
    struct tm local = {0};
    char stamp[32];
    localtime_r(&now, &local);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &local);
    buffer path = {0};
    for (int i = 0; i < NAME_TRIES && !file->path; i++) {
        buffer_clear(&path);
        buffer_printf(&path, "%s/%s-%04x.sgf", folder, stamp, (unsigned)rng_fresh_seed() & 0xffffU);
        if (!path.failed && archive_claim(file, path.data) && access(path.data, F_OK) == 0)
            archive_release(file);
    }
    buffer_free(&path);
    return file->path ? GMK_OK : GMK_ERR_MEMORY;
}

/* A name too long for `out` gives "", which no file has. */
static const char *journal_path(const char *path, char out[PATH_MAX])
{
    return snprintf(out, PATH_MAX, "%s" JOURNAL_ENDING, path) < PATH_MAX ? out : "";
}

#define JOURNAL_OF(path) journal_path(path, (char[PATH_MAX]){0})

bool archive_has_journal(const char *path)
{
    return access(JOURNAL_OF(path), F_OK) == 0;
}

/* Removes the journals whose games were deleted. */
static void remove_stray_journals(const char *folder)
{
    DIR *list = opendir(folder);
    if (!list)
        return;
    buffer game = {0};
    for (const struct dirent *item; (item = readdir(list));) {
        const char *ending = strrchr(item->d_name, '.');
        if (!ending || strcmp(ending, JOURNAL_ENDING) != 0)
            continue;
        buffer_clear(&game);
        buffer_printf(&game, "%s/%.*s", folder, (int)(ending - item->d_name), item->d_name);
        if (!game.failed && !archive_is_claimed(game.data) && access(game.data, F_OK) != 0 &&
            errno == ENOENT)
            unlink(JOURNAL_OF(game.data));
    }
    buffer_free(&game);
    closedir(list);
}

gmk_status archive_remove(archive_file *file)
{
    if (file->path && unlink(file->path) != 0)
        return GMK_ERR_IO;
    if (file->path)
        unlink(JOURNAL_OF(file->path));
    archive_release(file);
    return GMK_OK;
}

/* The main line, with a comment for whoever opens it with another program. */
static gmk_status add_outline(buffer *text, const gmk_game *game)
{
    gmk_game *line = game_copy_line(game, game_tip(game));
    gmk_status status = line ? node_set(game_root(line), OUTLINE_PROPERTY, "1") : GMK_ERR_MEMORY;
    if (status == GMK_OK)
        status = node_add_comment(game_root(line),
                                  _("This file shows only the main line. For the whole tree, open "
                                    "it from gomoku's past games."));
    if (status == GMK_OK)
        status = record_write(line, GMK_FORMAT_SGF, text);
    gmk_game_free(line);
    return status;
}

/* The journal goes first, and leaves last, so that a kill at any point finds a pair that agrees. */
static gmk_status write_pair(archive_file *file, gmk_game *game, edit_history *history,
                             const buffer *text, bool is_outline)
{
    const sgf_hashes hashes = {file->sgf_hash, edit_journal_hash(text->data, text->length)};
    const bool has_edits = !edit_history_is_empty(history), has_journal = has_edits || is_outline;
    if (!has_edits)
        edit_journal_reset(&file->journal); /* play changes a game without edits */
    gmk_status status = has_journal ? edit_journal_write(&file->journal, JOURNAL_OF(file->path),
                                                         game, history, hashes)
                                    : GMK_OK;
    if (status == GMK_OK)
        status = file_replace(file->path, text->data, text->length);
    if (status != GMK_OK)
        return status;
    file->sgf_hash = hashes.after;
    file->is_partial = is_outline;
    if (!has_journal)
        unlink(JOURNAL_OF(file->path));
    return GMK_OK;
}

/* False for a tree of more nodes than `most`, or whose text could not be read again. */
static bool add_whole(buffer *text, const gmk_game *game, size_t most)
{
    if (!game_has_more_nodes(game, most) && record_write(game, GMK_FORMAT_SGF, text) == GMK_OK &&
        text->length <= RECORD_MAX_BYTES)
        return true;
    buffer_free(text);
    return false;
}

gmk_status archive_write(archive_file *file, const char *folder, gmk_game *game,
                         edit_history *history)
{
    buffer text = {0};
    const bool is_outline = !add_whole(&text, game, ARCHIVE_LARGE_TREE);
    gmk_status status = is_outline ? add_outline(&text, game) : GMK_OK;
    if (status == GMK_OK)
        status = file_make_folders(folder);
    if (status == GMK_OK && !file->path)
        status = claim_new_name(file, folder);
    if (status == GMK_OK)
        status = write_pair(file, game, history, &text, is_outline);
    const int cause = errno;
    buffer_free(&text);
    errno = cause;
    return status;
}

void archive_close(archive_file *file, const char *folder, gmk_game *game, edit_history *history)
{
    buffer text = {0};
    if (file->is_partial && add_whole(&text, game, RECORD_MAX_BYTES / SHORTEST_SGF_NODE))
        (void)write_pair(file, game, history, &text, false); /* the journal holds it all anyway */
    if (file->journal.length && folder)
        remove_stray_journals(folder);
    buffer_free(&text);
    archive_release(file);
}

bool archive_unmark_outline(gmk_game *game)
{
    const bool is_outline = node_get(game_root(game), OUTLINE_PROPERTY) != NULL;
    node_set(game_root(game), OUTLINE_PROPERTY, NULL);
    return is_outline;
}

static void read_journal(const char *path, edit_journal_contents *out)
{
    buffer bytes = {0};
    *out = (edit_journal_contents){0};
    if (file_read(JOURNAL_OF(path), JOURNAL_MAX_BYTES, &bytes) == GMK_OK)
        (void)edit_journal_read(bytes.data, bytes.length, out);
    buffer_free(&bytes);
}

/* The caller may have read an outline that has been completed since. True if it is one still. */
static bool read_again(const buffer *text, gmk_game **game)
{
    record again;
    if (record_read(buffer_text(text), text->length, NULL, &again) != GMK_OK)
        return true;
    gmk_game_free(*game);
    *game = again.game;
    again.game = NULL;
    record_free(&again);
    return archive_unmark_outline(*game);
}

archive_finding archive_reopen(archive_file *file, const char *path, gmk_game **game,
                               edit_history *history)
{
    const bool is_claimed = archive_claim(file, path);
    buffer text = {0};
    (void)file_read(path, RECORD_MAX_BYTES, &text);
    const uint64_t hash = edit_journal_hash(text.data, text.length);
    edit_journal_contents kept;
    read_journal(path, &kept);
    const bool agrees = kept.game && (hash == kept.hashes.before || hash == kept.hashes.after);
    const bool is_outline = archive_unmark_outline(*game) && (agrees || read_again(&text, game));
    buffer_free(&text);
    /* An SGF file that is whole, and was changed by somebody else, is newer than its journal. */
    const bool uses_journal = agrees || (is_outline && kept.game);
    if (is_outline && !agrees) {
        archive_release(file);
    } else if (is_claimed) {
        file->sgf_hash = hash;
        file->is_partial = agrees && (is_outline || hash != kept.hashes.after);
        file->journal = agrees ? kept.journal : (edit_journal){0};
    }
    if (uses_journal) {
        gmk_game_free(*game);
        *game = kept.game;
        *history = kept.history;
    } else {
        edit_journal_contents_free(&kept);
    }
    return !is_outline || agrees ? ARCHIVE_WHOLE
           : uses_journal        ? ARCHIVE_MAY_LACK_EDITS
                                 : ARCHIVE_MAIN_LINE_ONLY;
}
