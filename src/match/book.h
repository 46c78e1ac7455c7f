/* The openings of a match. Start from {0}, which makes balanced ones. */
#ifndef MATCH_BOOK_H
#define MATCH_BOOK_H

#include "base/buffer.h"
#include "engine/engine.h"

enum { BOOK_SYMMETRIES = 8 };

typedef struct {
    int count;
    buffer points; /* gmk_point: each opening's moves, one opening after another */
    buffer ends;   /* int: where each opening ends among them */
} book;

/* Reads one opening a line: a move list, or Gomocup's offsets from the centre ("0,0, 1,-2").
 * Blank lines and those that start with '#' are skipped. On false, `error` names the line. */
bool book_read(book *b, const char *path, int size, gmk_rule rule, buffer *error);
void book_free(book *b);

/* Plays opening `number`, from 0, on an empty board. A file's openings come in order, then again
 * turned or mirrored. Without a file, `engine` makes one that depends on `seed` and `number`. */
gmk_status book_play(const book *b, int number, uint64_t seed, gmk_engine *engine, gmk_game *game);

#endif
