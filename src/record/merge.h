/* Joining the variations of several games into one tree. */
#ifndef RECORD_MERGE_H
#define RECORD_MERGE_H

#include "core/edit.h"
#include "record/load.h"

/* Start from {0}; merges add to it. */
typedef struct {
    size_t games, moves; /* merged, and new */
    size_t games_left_out;
    size_t labels_kept; /* points on which the two had different labels */
    size_t lines_cut;   /* where the tree's rule had ended the game */
} merge_tally;

/* Adds to `tree` every line that it lacks, of every game of `file` (or the one that `options`
 * picks), as one edit. Comments and marks are joined, a second name of a node
 * becomes a comment, a label of the tree's own stays, and a game's players
 * and result become a comment on its last move. `history` may be NULL. Adds to the file's `report`
 * the games that are left out and why; it is a failure if all are. */
gmk_status merge_file(gmk_game *tree, edit_history *history, loaded *file,
                      const record_options *options, merge_tally *tally);

/* Adds translated sentences that say what the tally does. */
void merge_describe(buffer *out, const merge_tally *tally);

#endif
