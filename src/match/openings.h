/* The openings of a match. Start from {0}, which makes balanced ones. */
#ifndef MATCH_OPENINGS_H
#define MATCH_OPENINGS_H

#include "base/array.h"
#include "base/buffer.h"
#include "engine/engine.h"

typedef struct {
    ARRAY(gmk_point) points; /* each opening's moves, one opening after another */
    ARRAY(int) ends;         /* where each opening ends among them */
} match_openings;

/* Reads one opening a line: a move list, or Gomocup's offsets from the centre ("0,0, 1,-2").
 * Blank lines and those that start with '#' are skipped. On false, `error` names the line. */
bool match_openings_read(match_openings *list, const char *path, int size, gmk_rule rule,
                         buffer *error);
void match_openings_free(match_openings *list);

/* Plays opening `number`, from 0, on an empty board. A file's openings come in order, then again
 * turned or mirrored. Without a file, `engine` makes one that depends on `seed` and `number`. */
gmk_status match_openings_play(const match_openings *list, int number, uint64_t seed,
                               gmk_engine *engine, gmk_game *game);

#endif
