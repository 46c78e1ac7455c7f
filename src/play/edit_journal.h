/* The file that keeps a game's play/edit_log.h, beside its SGF file. It holds the whole tree, so it
 * needs no other file, and each save adds one frame:
 *
 *     LENGTH OLD NEW entries CHECKSUM
 *
 * The four numbers take eight bytes each, the lowest first. LENGTH counts the entries' bytes. OLD
 * and NEW are hashes of the SGF file before and after that save, which writes it second. Reading
 * stops before a frame that is cut short or fails its checksum, and the next save replaces that.
 * The first line of the file is "gomoku journal 1". */
#ifndef PLAY_EDIT_JOURNAL_H
#define PLAY_EDIT_JOURNAL_H

#include "core/edit.h"

/* So many edits can always be undone. Older ones go when the file has doubled. */
enum { EDIT_JOURNAL_KEPT_EDITS = 1000 };

/* Start from {0}, whose first write makes the file afresh. */
typedef struct {
    buffer unwritten;    /* entries */
    size_t length;       /* of the file's whole frames */
    size_t first_length; /* up to the end of the first */
} edit_journal;

typedef struct {
    uint64_t before, after;
} sgf_hashes;

uint64_t edit_journal_hash(const void *bytes, size_t length);

/* Makes it {0} again: for when the game has changed other than by an edit, and to free it. */
void edit_journal_reset(edit_journal *j);

/* Each notes what has just been done, for the next write. */
void edit_journal_note_edit(edit_journal *j, gmk_game *game, edit_history *history);
void edit_journal_note_undo(edit_journal *j, bool redo);

/* Returns once the game and its history are on the disk. After a failure, with errno as
 * base/file.h leaves it, the file reads as it did and the next write makes up for this one. */
gmk_status edit_journal_write(edit_journal *j, const char *path, gmk_game *game,
                              edit_history *history, sgf_hashes hashes);

/* What a file holds. */
typedef struct {
    gmk_game *game;
    edit_history history;
    edit_journal journal; /* ready to add to it */
    sgf_hashes hashes;    /* of the last whole frame */
} edit_journal_contents;

/* On failure, GMK_ERR_FORMAT or MEMORY, `out` is empty. */
gmk_status edit_journal_read(const void *bytes, size_t length, edit_journal_contents *out);
void edit_journal_contents_free(edit_journal_contents *contents);

#endif
