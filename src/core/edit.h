/* Changing a tree of variations so that each change can be undone and redone. Nodes that leave the
 * tree live as long as the game, so no pointer to one goes bad.
 *
 * An edit is edit_begin, its changes, and edit_end. A history belongs to one game; a NULL one
 * records nothing. Free it once that game is played on. */
#ifndef CORE_EDIT_H
#define CORE_EDIT_H

#include "base/array.h"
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
    ARRAY(struct edit_step) steps;
    int done; /* steps; those after them are for redo */
} edit_history;

void edit_history_free(edit_history *history);

/* Whether there is nothing to undo or redo. */
bool edit_history_is_empty(const edit_history *history);

/* Whether an edit of this kind has been made, and not undone. */
bool edit_history_has(const edit_history *history, edit_kind kind);

/* Forgets the oldest edits, so that at most `count` are left to undo. */
void edit_history_shorten(edit_history *history, int count);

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

/* Makes the line through the node the main line. GMK_ERR_NO_MOVE if it is already. The root's
 * RE becomes a comment on the old one; deleting from the main line removes it. */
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

/* Makes `n` its parent's first child, or with `stays` false takes it out of the tree. The current
 * node is not one that leaves, and the caller sets the tip before the edit ends. */
gmk_status edit_relink(edit_history *history, gmk_game *game, node *n, bool stays);

/* As edit_turn, within an edit that has made no other change yet. */
gmk_status edit_add_turn(edit_history *history, gmk_game *game, int way);

/* Unless `status` is GMK_OK, takes back the changes so far. Gives `status`. */
gmk_status edit_end(edit_history *history, gmk_game *game, gmk_status status);

/* Moves the tip on along first children, as far as they go. */
void edit_extend_main_line(gmk_game *game);

/* For keeping edits on disk. */

typedef enum {
    CHANGE_BEGIN,    /* the edit starts at the node */
    CHANGE_ADDED,    /* the node, with all below it, has become its parent's last child */
    CHANGE_TO_FRONT, /* the node is about to become its parent's first child */
    CHANGE_REMOVE,   /* the node is about to leave the tree */
    CHANGE_NOTES,    /* the node has been given the notes that it has */
    CHANGE_TURN      /* the tree has been turned by `way`; the node is the root */
} edit_change;

typedef void edit_visitor(edit_change change, const node *n, int way, void *context);

/* Gives `visit` each change of the edit that undo would come to, in order, with the tree's links
 * and notes as they were then. There must be such an edit. The game ends as it began. */
void edit_visit_latest(edit_history *history, gmk_game *game, edit_visitor *visit, void *context);

#endif
