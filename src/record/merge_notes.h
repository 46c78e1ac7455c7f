/* The comments and properties that a merge brings to nodes which have some already. They wait here
 * and are joined at the end, so that a node with many costs one sort, not a search for each. */
#ifndef RECORD_MERGE_NOTES_H
#define RECORD_MERGE_NOTES_H

#include "core/edit.h"

/* Start from {0}. */
typedef struct {
    ARRAY(struct note_part) parts;
    buffer texts;
} waiting_notes;

/* `name` is a property's, or "" for a comment. Both texts are copied. */
void waiting_notes_add(waiting_notes *w, node *n, const char *name, const char *text);

/* Gives each node the notes that it lacks, in the order in which they came, and frees `w`. Comments
 * are parted by a blank line, and one is left out if the node has each of its paragraphs. */
gmk_status waiting_notes_join(waiting_notes *w, edit_history *history);

#endif
