/* Putting a position to an engine in the protocol's words. */
#ifndef GOMOCUP_STONE_LIST_H
#define GOMOCUP_STONE_LIST_H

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
} stone_list;

/* Stones that were set up come first, the colours alternating as far as they can. */
void stone_list_of(const gmk_game *game, stone_list *position);

/* For a board with no history: the colours alternate from Black, with passes where they must. */
void stone_list_of_board(const board *b, gmk_color to_move, stone_list *position);

/* Whether `position` is `known` and one more stone, the opponent's. */
bool stone_list_follows(const stone_list *position, const board *known);

/* Each adds one command: TURN with the last move; BEGIN or BOARD; SWAP2BOARD; YXBOARD. */
void stone_list_add_turn(buffer *out, const stone_list *position);
void stone_list_add_board(buffer *out, const stone_list *position);
void stone_list_add_swap2(buffer *out, const stone_list *position);
void stone_list_add_yxboard(buffer *out, const stone_list *position);

#endif
