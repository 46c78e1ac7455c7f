/* Generated games and books, as files' bytes. */
#ifndef TESTS_LIBRARY_MADE_UP_H
#define TESTS_LIBRARY_MADE_UP_H

#include "base/buffer.h"
#include "base/rng.h"
#include "core/board.h"

enum { MADE_UP_MOVES = 40, MADE_UP_PLAYERS = 5000, MADE_UP_EVENTS = 360 };

typedef struct {
    int count;
    gmk_point moves[MADE_UP_MOVES];
    int black, white, event; /* an event is a month, from January 1995 on */
    gmk_result result;
} made_up_game;

/* On 15x15, from the centre outwards, so that games share their openings. No move makes a five. */
made_up_game made_up(rng *random, int moves);

void made_up_add_sgf(buffer *out, const made_up_game *game);
void made_up_add_psq(buffer *out, const made_up_game *game);

/* A whole file of `count` games. */
void made_up_add_collection(buffer *out, uint64_t seed, int count);
void made_up_add_rif(buffer *out, uint64_t seed, int count);

/* A RenLib library of so many moves, four to a position, with a label on every sixteenth. */
void made_up_add_book(buffer *out, int nodes);

/* Of a Rapfi database. With `text` NULL the value is empty. */
typedef struct {
    char label;
    int score;
    const char *text;
} made_up_value;

/* One record of such a database, on 15x15; `rule` is the file's own number. */
void made_up_add_position(buffer *out, int rule, const gmk_point *moves, int count,
                          made_up_value value);

/* A whole one that is not packed: a tree of lines of 20 moves, with a verdict on every fourth
 * position and a comment on every sixteenth. */
void made_up_add_database(buffer *out, int positions);

#endif
