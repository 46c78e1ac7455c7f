/* Putting a game in a file that the user names. No save destroys what the user was not shown and
 * asked about, and no file is written in another format than its name says.
 *
 * A save has two steps, with the user's answer between them:
 *
 *     save_plan plan = {0};
 *     if (save_prepare(&plan, game, path, &origin, &message) &&
 *         (!plan.question.length || the user says yes))
 *         save_commit(&plan, &origin, &message);
 *     save_plan_free(&plan);
 *
 * Messages are translated sentences, safe on a terminal. */
#ifndef RECORD_SAVE_H
#define RECORD_SAVE_H

#include "record/record.h"
#include "record/save_plan.h"

/* Plans to write the game in the format that the ending of `path` names, and changes no file.
 * `origin` may be NULL. False, with the cause added to `why`, if it cannot be done at all. */
bool save_prepare(save_plan *plan, const gmk_game *game, const char *path,
                  const game_origin *origin, buffer *why);

/* The same for text that is written already. If the origin stands for all the games of its file,
 * those of another `size` stay there; 0 is any size. */
bool save_prepare_text(save_plan *plan, const buffer *text, gmk_format format, int size,
                       const char *path, const game_origin *origin, buffer *why);

/* Writes the file, unless it has changed since the plan was made, and updates `origin`, which may
 * be NULL. A file that was worth a question is first copied (record/backup.h). Adds to `message`
 * the cause of a failure; or else where the copy is and what the format dropped, if anything. */
bool save_commit(save_plan *plan, game_origin *origin, buffer *message);

/* False, with a sentence added to `why`, if the ending of `path` is that of a format that is only
 * read. For asking before long work; save_prepare asks too. */
bool record_may_save(const char *path, buffer *why);

/* For a caller that chose the format itself: whether `path` may hold it. A new file may hold text
 * under another text's ending. */
bool record_may_save_as(const char *path, gmk_format format, buffer *why);

#endif
