/* The writers other than SGF's, and the views of the main line that they share. */
#ifndef RECORD_WRITERS_H
#define RECORD_WRITERS_H

#include "record/record.h"

/* The node after `n` on the main line; NULL after the tip. */
static inline const node *main_line_next(const gmk_game *game, const node *n)
{
    return n == game_tip(game) ? NULL : n->first_child;
}

typedef enum {
    SYMBOL_NONE,
    SYMBOL_TRIANGLE,
    SYMBOL_SQUARE,
    SYMBOL_CIRCLE,
    SYMBOL_CROSS,
    SYMBOL_KINDS
} symbol_kind;

/* SGF's name for each, and ours in a text diagram. */
extern const struct symbol_name {
    const char *property, *word;
    char sign;
} symbol_names[SYMBOL_KINDS];

/* The board at the tip, whichever node is current. */
typedef struct {
    board board;
    int numbers[GMK_MAX_SIZE][GMK_MAX_SIZE];        /* of the move that placed each stone, or 0 */
    gmk_point last;                                 /* POINT_PASS if the last move is no stone */
    const char *labels[GMK_MAX_SIZE][GMK_MAX_SIZE]; /* the tip's own text, or NULL */
    uint8_t marks[GMK_MAX_SIZE][GMK_MAX_SIZE];      /* symbol_kind */
} final_position;

void main_line_position(const gmk_game *game, final_position *out);

/* Gives the main line as strictly alternate moves, Black first: stones set up before the first move
 * become moves, and passes fill in for a side that is out of turn. Stops at a later set-up, or when
 * `visit` refuses a move, and then returns false. */
typedef bool move_visitor(gmk_point at, int32_t spent_ms, void *context);
bool main_line_moves(const gmk_game *game, move_visitor *visit, void *context);

/* Adds "Ann - Bob, 2024-05-01" from what the game has of those, safe on a terminal. */
void main_line_add_title(const gmk_game *game, buffer *out);

void psq_write(const gmk_game *game, buffer *out);
void moves_write(const gmk_game *game, buffer *out);
void diagram_write(const gmk_game *game, buffer *out);
void svg_write(const gmk_game *game, buffer *out);

/* The whole tree of a 15x15 game, but for what lies from a node that it cannot hold. */
void renlib_write(const gmk_game *game, buffer *out);
bool renlib_can_hold(const node *n);

/* The charset that the root asks for, if it can hold all the text; otherwise NULL, for UTF-8. */
const char *renlib_charset(const gmk_game *game);

#endif
