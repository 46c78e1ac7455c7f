/* A game's main line as the library keeps it. */
#ifndef LIBRARY_STORE_STEPS_H
#define LIBRARY_STORE_STEPS_H

#include "core/game.h"
#include "library/key.h"

/* Only a game of passes or set-ups can be longer; it is cut here. */
enum { MOST_STEPS = 2048 };

typedef enum {
    STEP_MOVE,
    STEP_STONE, /* set up, or cleared with GMK_EMPTY */
    STEP_END    /* the last; its colour is the side to move */
} step_kind;

typedef struct {
    step_kind kind;
    gmk_color color;
    gmk_point at;
} game_step;

/* Two bytes a step. */
typedef struct {
    int count;
    uint8_t bytes[2 * MOST_STEPS];
} step_list;

void steps_add(step_list *line, game_step next);
void steps_of_game(const gmk_game *game, step_list *line);

/* Goes through the positions of a line: one before each move, and the last. A line that starts
 * with set-up stones has the empty board first, like any other. */
typedef struct {
    const uint8_t *at, *end;
    board board;
    key_stones stones;
    int moves; /* before the position */
    bool begun;
    game_step next; /* a STEP_MOVE if a move is played from it; its colour is the side to move */
} steps_walk;

void steps_begin(steps_walk *walk, int size, const uint8_t *bytes, size_t length);
bool steps_next(steps_walk *walk);

static inline position_key steps_key(const steps_walk *walk)
{
    return key_of(&walk->stones, walk->next.color);
}

/* Adds the line to an empty game, each point carried as key_carry does. It ends early at a move
 * that the game's rule does not take. */
gmk_status steps_build(gmk_game *game, const uint8_t *bytes, size_t length, int from, int to);

#endif
