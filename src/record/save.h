/* Putting a game in a file. A file is never written in another format than its name says. */
#ifndef RECORD_SAVE_H
#define RECORD_SAVE_H

#include "record/record.h"

/* False, with a sentence added to `why`, if the ending of `path` is that of a format that is only
 * read. For asking before long work; record_save asks too. */
bool record_may_save(const char *path, buffer *why);

/* Replaces `path` with the game, in the format that its ending names. Adds one translated sentence,
 * safe on a terminal, to `message`: on failure its cause, with the file's name; on success what the
 * format dropped, if anything. */
bool record_save(const gmk_game *game, const char *path, buffer *message);

/* For a caller that chose the format itself: whether `path` may hold it, and then the writing. A
 * new file may hold text under another text's ending. Messages are as above. */
bool record_may_save_as(const char *path, gmk_format format, buffer *why);
bool record_save_bytes(const buffer *bytes, const char *path, buffer *message);

#endif
