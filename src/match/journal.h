/* A match's games as one SGF collection, added to as each ends. It is all that resuming needs: each
 * root says which game it is, and of which match. */
#ifndef MATCH_JOURNAL_H
#define MATCH_JOURNAL_H

#include "match/match.h"

/* Start from JOURNAL_CLOSED. */
typedef struct {
    int fd;
    buffer path;
    uint64_t fingerprint; /* of the terms that decide what a game is like */
    uint64_t seed;
    bool own_name; /* the file's name is ours, not the user's */
    bool has_games;
} journal;

#define JOURNAL_CLOSED ((journal){.fd = -1})

/* Each of these returns false with the reason added to `error`. `path` NULL is a file of this
 * match's own under the state folder. */

/* Refuses a file that has anything in it. */
bool journal_create(journal *j, const char *path, const match_terms *terms, buffer *error);

/* Counts the file's games into `score` and sets the terms' seed to theirs. A last game that was
 * written only in part is dropped; a file of another match is left alone. */
bool journal_resume(journal *j, const char *path, match_terms *terms, match_score *score,
                    buffer *error);

bool journal_add(journal *j, match_outcome outcome, gmk_game *game, buffer *error);

void journal_close(journal *j);

#endif
