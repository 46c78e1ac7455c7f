/* Changing a tree of variations so that each change can be undone and redone. Nodes that leave the
 * tree live as long as the game, so no pointer to one goes bad.
 *
 * An edit is edit_begin, its changes, and edit_end. A history belongs to one game; a NULL one
 * records nothing. Free it once that game is played on. */
#ifndef CORE_EDIT_H
#define CORE_EDIT_H

#include "base/buffer.h"
#include "core/game.h"

typedef enum {
    EDIT_NONE,
    EDIT_MOVE,
    EDIT_DELETE,
    EDIT_PROMOTE,
    EDIT_LABEL,
    EDIT_COMMENT,
    EDIT_MERGE,
    EDIT_TURN
} edit_kind;

/* Start from {0}. */
typedef struct {
    buffer steps;
    size_t done; /* steps; those after them are for redo */
} edit_history;

void edit_history_free(edit_history *history);

/* The edit that undo, or redo, would come to; or EDIT_NONE. */
edit_kind edit_to_undo(const edit_history *history);
edit_kind edit_to_redo(const edit_history *history);

/* Each gives the edit that it took back or made again, and goes to its place; or EDIT_NONE. */
edit_kind edit_undo(edit_history *history, gmk_game *game);
edit_kind edit_redo(edit_history *history, gmk_game *game);

/* Whole edits, at the current node. One that fails changes nothing. */

/* Steps to this move, adding it as the last variation unless it is there. At the tip, the main line
 * grows by it. */
gmk_status edit_play(edit_history *history, gmk_game *game, gmk_point at);

/* Removes the node and all below it. GMK_ERR_NO_MOVE at the root. */
gmk_status edit_delete(edit_history *history, gmk_game *game);

/* Makes the line through the node the main line. GMK_ERR_NO_MOVE if it is already. With another
 * main line, here or by deleting, the root's RE becomes a comment on the old one. */
gmk_status edit_promote(edit_history *history, gmk_game *game);

/* Turns or flips the whole tree, by one of core/symmetry.h's ways. */
gmk_status edit_turn(edit_history *history, gmk_game *game, int way);

/* "" removes either. The label is one that `position`, a node of the game, shows. */
gmk_status edit_label(edit_history *history, gmk_game *game, node *position, gmk_point at,
                      const char *text);
gmk_status edit_comment(edit_history *history, gmk_game *game, const char *text);

/* For making other edits. */

gmk_status edit_begin(edit_history *history, gmk_game *game, edit_kind kind);

/* Call before the node's notes change. Right after an edit's end, the change joins that edit. */
gmk_status edit_keep_notes(edit_history *history, node *n);

/* Call when the current node has just been added, unless its parent is new as well. On failure it
 * is dropped. */
gmk_status edit_keep_added(edit_history *history, gmk_game *game);

/* Unless `status` is GMK_OK, takes back the changes so far. Gives `status`. */
gmk_status edit_end(edit_history *history, gmk_game *game, gmk_status status);

/* Moves the tip on along first children, as far as they go. */
void edit_extend_main_line(gmk_game *game);

#endif
