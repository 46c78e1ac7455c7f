/* The games that `gomoku review` is given, and whose side in each the review takes. */
#ifndef CMD_REVIEW_GAMES_H
#define CMD_REVIEW_GAMES_H

#include "base/buffer.h"
#include "cmd/options.h"
#include "record/origin.h"

typedef struct {
    gmk_game *game;
    buffer name;         /* the file, with the game's number in a collection; safe on a terminal */
    gmk_color you;       /* GMK_EMPTY where nothing says which side is the player's */
    bool is_at_keyboard; /* that player played it in this program */
} review_game;

/* Start from {0}. */
typedef struct {
    review_game *items;
    int count, capacity;
    game_origin origin; /* of the first game, where there is one operand; otherwise {0} */
    bool failed;        /* something could not be read; the cause has been printed */
} review_games;

/* One move list, or every game of each file; only its first with `first_only` or --game. With
 * --player, the games of others are left out. */
void review_games_load(review_games *games, const options *o, bool first_only);
void review_games_free(review_games *games);

#endif
