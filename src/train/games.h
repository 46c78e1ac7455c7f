/* Self-play games as text, one a line: rule, size, Black's result in half points, then a word for
 * each move. "h8" is a stone that was not searched for, and "h8:35" was chosen with that score. In
 * "h8:35/i9/j9:20", a side line follows: i9 was tried in the place of h8, and answered by j9. */
#ifndef TRAIN_GAMES_H
#define TRAIN_GAMES_H

#include "base/buffer.h"
#include "core/board.h"

enum { SIDE_LINE_MOVES = 5 };

typedef struct {
    gmk_point played;
    bool searched;
    int score;
} training_move;

typedef struct {
    int length;
    training_move moves[SIDE_LINE_MOVES];
} side_line;

typedef struct {
    gmk_rule rule;
    int size, black_halves, length;
    training_move moves[BOARD_MAX_POINTS];
    side_line sides[BOARD_MAX_POINTS]; /* each starts in the place of the move with its index */
} training_game;

void games_write(buffer *out, const training_game *game);

/* Takes `line` apart. False if it is not a game. */
bool games_read(char *line, training_game *game);

#endif
