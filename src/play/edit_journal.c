#include "play/edit_journal.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/rng.h"
#include "play/edit_log.h"

#define FIRST_LINE "gomoku journal 1\n"

enum { WORD = 8, FRAME_HEAD = 3 * WORD, FRAME_OVERHEAD = FRAME_HEAD + WORD };
enum { FREE_GROWTH = 256 << 10 }; /* bytes, on top of doubling, before the file is made afresh */

static uint64_t word_at(const unsigned char *bytes)
{
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static void put_word(char *bytes, uint64_t value)
{
    for (int i = 0; i < WORD; i++)
        bytes[i] = (char)(value >> (8 * i));
}

static void add_word(buffer *out, uint64_t value)
{
    char bytes[WORD];
    put_word(bytes, value);
    buffer_add(out, bytes, WORD);
}

uint64_t edit_journal_hash(const void *bytes, size_t length)
{
    const unsigned char *at = bytes;
    uint64_t hash = rng_mix(length + 1);
    for (; length >= WORD; at += WORD, length -= WORD)
        hash = rng_mix(hash + word_at(at));
    for (; length > 0; at++, length--)
        hash = rng_mix(hash + *at);
    return hash;
}

void edit_journal_reset(edit_journal *j)
{
    buffer_free(&j->unwritten);
    *j = (edit_journal){0};
}

void edit_journal_note_edit(edit_journal *j, gmk_game *game, edit_history *history)
{
    if (j->length)
        edit_log_add_edit(&j->unwritten, game, history);
}

void edit_journal_note_undo(edit_journal *j, bool redo)
{
    if (j->length)
        edit_log_add_undo(&j->unwritten, redo);
}

/* The entries are written in place, between these two, since a tree's take megabytes. */
static size_t begin_frame(buffer *out, sgf_hashes hashes)
{
    const size_t start = out->length;
    add_word(out, 0);
    add_word(out, hashes.before);
    add_word(out, hashes.after);
    return start;
}

static void end_frame(buffer *out, size_t start)
{
    if (out->failed)
        return;
    put_word(out->data + start, out->length - start - FRAME_HEAD);
    add_word(out, edit_journal_hash(out->data + start, out->length - start));
}

static bool can_be_added_to(const edit_journal *j, const char *path)
{
    struct stat facts;
    return j->length && !j->unwritten.failed && j->length <= 2 * j->first_length + FREE_GROWTH &&
           stat(path, &facts) == 0 && (size_t)facts.st_size >= j->length;
}

gmk_status edit_journal_write(edit_journal *j, const char *path, gmk_game *game,
                              edit_history *history, sgf_hashes hashes)
{
    buffer bytes = {0};
    if (!can_be_added_to(j, path)) {
        edit_journal_reset(j);
        edit_history_shorten(history, EDIT_JOURNAL_KEPT_EDITS);
        buffer_add_text(&bytes, FIRST_LINE);
    }
    const size_t frame = begin_frame(&bytes, hashes);
    if (j->length)
        buffer_add(&bytes, j->unwritten.data, j->unwritten.length);
    else
        edit_log_add_all(&bytes, game, history);
    end_frame(&bytes, frame);
    const gmk_status status = bytes.failed ? GMK_ERR_MEMORY
                              : j->length
                                  ? file_replace_end(path, j->length, bytes.data, bytes.length)
                                  : file_replace(path, bytes.data, bytes.length);
    const int cause = errno;
    if (status == GMK_OK) {
        j->first_length = j->length ? j->first_length : bytes.length;
        j->length += bytes.length;
        buffer_free(&j->unwritten);
    }
    buffer_free(&bytes);
    errno = cause;
    return status;
}

/* The length of the frame that starts the bytes; 0 unless it is whole. */
static size_t frame_length(const unsigned char *bytes, size_t length)
{
    if (length < FRAME_OVERHEAD || word_at(bytes) > length - FRAME_OVERHEAD)
        return 0;
    const size_t checked = FRAME_HEAD + (size_t)word_at(bytes);
    return edit_journal_hash(bytes, checked) == word_at(bytes + checked) ? checked + WORD : 0;
}

gmk_status edit_journal_read(const void *bytes, size_t length, edit_journal_contents *out)
{
    *out = (edit_journal_contents){0};
    size_t done = strlen(FIRST_LINE);
    if (length < done || memcmp(bytes, FIRST_LINE, done) != 0)
        return GMK_ERR_FORMAT;
    gmk_status status = GMK_OK;
    while (status == GMK_OK) {
        const unsigned char *frame = (const unsigned char *)bytes + done;
        const size_t whole = frame_length(frame, length - done);
        if (whole == 0)
            break;
        done += whole;
        if (!out->game)
            out->journal.first_length = done;
        out->journal.length = done;
        out->hashes = (sgf_hashes){word_at(frame + WORD), word_at(frame + FRAME_HEAD - WORD)};
        status =
            edit_log_read(frame + FRAME_HEAD, whole - FRAME_OVERHEAD, &out->game, &out->history);
    }
    if (status == GMK_OK && !out->game)
        status = GMK_ERR_FORMAT;
    if (status != GMK_OK)
        edit_journal_contents_free(out);
    return status;
}

void edit_journal_contents_free(edit_journal_contents *contents)
{
    edit_history_free(&contents->history);
    gmk_game_free(contents->game);
    *contents = (edit_journal_contents){0};
}
