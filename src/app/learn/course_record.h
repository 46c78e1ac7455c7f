/* The user's own course record: opening it, adding the mistakes of games to it, and reporting it.
 */
#ifndef APP_COURSE_RECORD_H
#define APP_COURSE_RECORD_H

#include "base/progress.h"
#include "coach/learner.h"

/* As course_load, in the user's state folder. Whatever is returned, the record can be used. */
gmk_status course_open(course *c);

/* Whose mistakes count. `name` may be NULL. In a game that this program saved they are those of
 * the people at the keyboard; in another, those of the player called `name`, or else everybody's.
 */
typedef struct {
    const char *name;
    bool by_color; /* only this colour's, whatever the game says */
    gmk_color color;
} course_owner;

/* Adds the owner's mistakes in the game's main line, after a quick review. */
gmk_status course_find_mistakes(puzzle_set *found, gmk_game *game, const course_owner *owner);

/* Does so for each of the latest saved games that has not been searched yet, and keeps what it
 * finds in the record. `report` may be NULL. */
gmk_status course_scan_games(course *c, const atomic_bool *stop, progress_callback *report,
                             void *context);

/* For a review that has just ended, of a game from play_record or a file: if the game is the
 * user's, by its seats or by `name`, keeps the user's mistakes and win, and adds a sentence on the
 * mistakes. */
void course_keep_review(const review *r, const gmk_game *game, const char *name, buffer *out);

/* Adds the lines of the Progress page on puzzles and lessons, each with its line end. */
void course_report(buffer *out);

/* Adds its title, and whether it is finished. */
void course_add_lesson_name(buffer *out, const course *c, int index);

/* How many lessons are finished, and the index of the first that is not (0 if all are). */
int course_lessons_done(const course *c, int *next);

#endif
