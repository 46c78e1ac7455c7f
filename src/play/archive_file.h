/* One game of the archive, which one process at a time writes.
 *
 * NAME.sgf is replaced at every save. NAME.sgf.journal (play/edit_journal.h) stands beside it while
 * there are edits to undo, or the tree is large. Writing a large tree as SGF is slow, so while one
 * is on the board, and after a kill, NAME.sgf is an outline: the main line, for listing the game.
 * It is made whole when the game is put away, unless it would be too long to read again. */
#ifndef PLAY_ARCHIVE_FILE_H
#define PLAY_ARCHIVE_FILE_H

#include "play/edit_journal.h"

enum { ARCHIVE_LARGE_TREE = 100000 }; /* nodes */

/* A claim on one file. Start from ARCHIVE_NO_FILE. */
typedef struct {
    char *path;
    int lock;
    edit_journal journal;
    uint64_t sgf_hash;
    bool is_partial; /* the SGF file lacks something that the journal has */
} archive_file;

#define ARCHIVE_NO_FILE ((archive_file){.lock = -1})

/* Claims a file that exists; false if another claim holds it. */
bool archive_claim(archive_file *file, const char *path);
bool archive_is_claimed(const char *path);
void archive_release(archive_file *file);

/* Saves the game and its history, under a new name in `folder` if none is claimed yet. The edits
 * since the last save must have been noted in the file's journal. */
gmk_status archive_write(archive_file *file, const char *folder, gmk_game *game,
                         edit_history *history);

/* Releases the file of a game that is saved, making an outline whole first. */
void archive_close(archive_file *file, const char *folder, gmk_game *game, edit_history *history);

/* Deletes the game, if a file is claimed. It is released unless that fails. */
gmk_status archive_remove(archive_file *file);

typedef enum {
    ARCHIVE_WHOLE,
    ARCHIVE_MAY_LACK_EDITS, /* an outline, whose journal ends before it */
    ARCHIVE_MAIN_LINE_ONLY  /* an outline, whose journal cannot be read */
} archive_finding;

/* `*game` was read from `path`. Replaces it with the journal's, if there is one, and fills the
 * empty `history`. Claims the file unless it is in use or not whole, so that neither is written
 * over. */
archive_finding archive_reopen(archive_file *file, const char *path, gmk_game **game,
                               edit_history *history);

bool archive_has_journal(const char *path);

/* Whether the game was read from an outline. It is not marked as one afterwards. */
bool archive_unmark_outline(gmk_game *game);

#endif
