/* What has happened on an activity's board, told as it happens. */
#ifndef APP_NARRATION_H
#define APP_NARRATION_H

#include "app/app.h"

/* An activity's `hear`: tells of the event, and plays a stone's sound. */
void narration_hear(activity *g, const play_event *event);

/* The rule, the players and the moves so far. It serves as an activity's `resume`. */
void narration_tell_game(activity *g);

/* The move that has been stepped to, with its comment, variations and labels. Returns true. */
bool narration_tell_node(const activity *g);

/* Adds each of the text's lines after the prefix, so that none can pass for a stone or a result.
 * `text` may be NULL. */
void narration_add_lines(buffer *out, const char *prefix, const char *text);

/* Adds a line of the labels of the position shown, if it has any. */
void narration_add_labels(buffer *out, const activity *g);

#endif
