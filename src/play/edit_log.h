/* A tree and the edits made to it, as bytes: what play/edit_journal.h keeps on disk.
 *
 * A log is a run of entries. The first is a whole tree; each other is an edit, an undo or a redo.
 * Reading one makes the edits again, so it gives the history as well as the tree. An edit is kept
 * as its changes to links and notes, and so reads the same when a later version edits differently.
 *
 *     entry    1 SIZE RULE nodes TIP  |  2 KIND change... 6 TIP path  |  3 (undo)  |  4 (redo)
 *     change   0 path (begin)  |  1 path nodes (added below)  |  2 path (to front)
 *              |  3 path (remove)  |  4 path notes  |  5 WAY (turn)
 *     nodes    node... 3, depth first
 *     node     HEAD (X+1 Y+1  |  MOVER STONES (X Y COLOR)...) [notes]
 *     notes    LEFT+1 SPENT+1 comment PROPERTIES (name value)...
 *     path     DEPTH INDEX..., each node's place among its siblings, from the node up
 *
 * Numbers take seven bits a byte, the lowest first, and text ends in a NUL. HEAD is the mover's
 * colour (2 without a move), plus 4 if there are notes, plus 8 for each level that its parent lies
 * above the node before it. MOVER is the side to move, plus 2 if it was named. TIP is the main
 * line's length in nodes, less the root. KIND is an edit_kind. */
#ifndef PLAY_EDIT_LOG_H
#define PLAY_EDIT_LOG_H

#include "core/edit.h"

/* Starts a log that leads to the game and its history as they stand. */
void edit_log_add_all(buffer *log, gmk_game *game, edit_history *history);

/* Each adds what has just been done. */
void edit_log_add_edit(buffer *log, gmk_game *game, edit_history *history);
void edit_log_add_undo(buffer *log, bool redo);

/* Reads whole entries, which start a log if `*game` is NULL and otherwise go on from the game and
 * its history. After a failure, GMK_ERR_FORMAT or MEMORY, both are fit only to be freed. */
gmk_status edit_log_read(const void *bytes, size_t length, gmk_game **game, edit_history *history);

/* The numbers of the format, for its writer and its reader. */
enum { LOG_TREE = 1, LOG_EDIT, LOG_UNDO, LOG_REDO };
enum { LOG_EDIT_END = CHANGE_TURN + 1 };
enum { LOG_COLOR_MASK = 3, LOG_NODES_END = 3, LOG_HAS_NOTES = 4, LOG_LEVEL = 8 };
enum { LOG_MOVER_NAMED = 2 };

#endif
