/* Editing the game on the board as a tree of variations. While it is browsed, each edit can be
 * undone, another day too. */
#ifndef PLAY_STUDY_H
#define PLAY_STUDY_H

#include "play/play.h"
#include "record/merge.h"

/* Makes the game one to look through, as play_browse does, keeping what its state has to say. */
void study_begin(play *p);

/* Edits of core/edit.h, at the node shown. These begin the study themselves. */
gmk_status study_delete(play *p);
gmk_status study_promote(play *p);
gmk_status study_turn(play *p, int way);
gmk_status study_merge(play *p, loaded *file, const record_options *options, merge_tally *tally);

/* Any other whole edit, made by `edit` from the parts that core/edit.h offers. */
typedef gmk_status study_editor(edit_history *history, gmk_game *game, const void *context);
gmk_status study_edit(play *p, study_editor *edit, const void *context);

/* These leave a game that is being played as it is. A label on the move just made is that move's,
 * and shows in the position before it. */
gmk_status study_label(play *p, gmk_point at, const char *text);
const char *study_label_at(const play *p, gmk_point at);

/* Undoes or redoes an edit, and gives its kind; or EDIT_NONE. */
edit_kind study_undo(play *p, bool redo);

/* Whether the user's undo, or redo, means that: nothing has happened since an edit or its undoing,
 * and it is not just a stone, which a step takes back. */
bool study_is_fresh(const play *p, bool redo);

/* For the rest of play. A stone that is allowed, and a comment, in a game that is browsed. */
refusal study_move(play *p, gmk_point at);
refusal study_comment(play *p, const char *text);

#endif
