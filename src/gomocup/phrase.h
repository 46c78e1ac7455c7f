/* Putting a position to an engine in the protocol's words. */
#ifndef GOMOCUP_PHRASE_H
#define GOMOCUP_PHRASE_H

#include "base/buffer.h"
#include "core/game.h"

/* A position, with its stones and passes in the order they were played. */
typedef struct {
    board board;
    gmk_color to_move;
    int count;
    struct {
        gmk_point at;
        gmk_color color;
    } moves[2 * BOARD_MAX_POINTS];
} phrase_position;

/* Stones that were set up come first, the colours alternating as far as they can. */
void phrase_position_of(const gmk_game *game, phrase_position *position);

/* Whether `position` is `known` and one more stone, the opponent's. */
bool phrase_follows(const phrase_position *position, const board *known);

/* Each adds one command: TURN with the last move; BEGIN or BOARD; SWAP2BOARD. */
void phrase_turn(buffer *out, const phrase_position *position);
void phrase_board(buffer *out, const phrase_position *position);
void phrase_swap2(buffer *out, const phrase_position *position);

#endif
