/* Self-play games as text, one a line: rule, size, Black's result in half points, then a word for
 * each move. "h8" is a stone that was not searched for; "h8:35" was chosen with that score; and
 * "h8:35:i9" was chosen, but i9 was played in its place, to explore. The teacher shares VOTES
 * among the moves that may be best: "h8*5,g7*2,f6:35" chose h8, and gave it five of them. */
#ifndef TRAIN_GAMES_H
#define TRAIN_GAMES_H

#include "base/buffer.h"
#include "core/board.h"

enum { VOTES = 8 };

typedef struct {
    gmk_point played, best;
    bool searched;
    int score;
    int rival_count;         /* the votes that `best` does not get */
    gmk_point rivals[VOTES]; /* one a vote, with a move's votes together */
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
