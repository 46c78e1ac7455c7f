/* Self-play games as text, one a line: rule, size, Black's result in half points, then a word for
 * each move. "h8" is a stone that was not searched for; "h8:35" was chosen with that score; and
 * "h8:35:i9" was chosen, but i9 was played in its place, to explore. */
#ifndef TRAIN_GAMES_H
#define TRAIN_GAMES_H

#include "base/buffer.h"
#include "core/board.h"

typedef struct {
    gmk_point played, best;
    bool searched;
    int score;
} training_move;

typedef struct {
    gmk_rule rule;
    int size, black_halves, length;
    training_move moves[BOARD_MAX_POINTS];
} training_game;

void games_write(buffer *out, const training_game *game);

/* Takes `line` apart. False if it is not a game. */
bool games_read(char *line, training_game *game);

#endif
