/* A game: its board, its judge and its history. */
#ifndef GOMOKU_GAME_H
#define GOMOKU_GAME_H

#include <gomoku/status.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GMK_MIN_SIZE = 5, GMK_MAX_SIZE = 22 };

typedef enum { GMK_BLACK = 0, GMK_WHITE = 1, GMK_EMPTY = 2 } gmk_color;

/* The values are the Gomocup protocol's rule numbers. */
typedef enum {
    GMK_FREESTYLE = 0,     /* five or more */
    GMK_STANDARD = 1,      /* exactly five */
    GMK_RENJU = 4,         /* Black has forbidden moves */
    GMK_CARO_OVERLINE = 8, /* caro in which six or more wins too */
    GMK_CARO = 9           /* exactly five, not closed by the enemy at both ends */
} gmk_rule;

typedef enum { GMK_OPEN = 0, GMK_BLACK_WINS = 1, GMK_WHITE_WINS = 2, GMK_DRAW = 3 } gmk_result;

typedef enum {
    GMK_NO_FOUL = 0,
    GMK_OVERLINE = 1,
    GMK_DOUBLE_FOUR = 2,
    GMK_DOUBLE_THREE = 3
} gmk_foul;

/* Counted from 0 at the bottom left: h8 is {7, 7}. A pass is {-1, -1}. */
typedef struct {
    int x, y;
} gmk_point;

typedef struct gmk_game gmk_game;

/* Reads "h8", in any case, or "pass". GMK_ERR_FORMAT if `text` is neither, GMK_ERR_OFF_BOARD if
 * the point is not on a board of `size`. */
gmk_status gmk_point_parse(const char *text, int size, gmk_point *at);

/* Writes "h8" or "pass" into `text`, and returns it. */
enum { GMK_POINT_TEXT = 5 };
char *gmk_point_format(gmk_point at, char text[GMK_POINT_TEXT]);

/* An empty board with Black to move. gmk_game_free takes NULL too. */
gmk_status gmk_game_new(int size, gmk_rule rule, gmk_game **game);
void gmk_game_free(gmk_game *game);

int gmk_game_size(const gmk_game *game);
gmk_rule gmk_game_rule(const gmk_game *game);
gmk_color gmk_game_to_move(const gmk_game *game);
gmk_result gmk_game_result(const gmk_game *game);

/* GMK_EMPTY for a point off the board. */
gmk_color gmk_game_stone(const gmk_game *game, gmk_point at);

/* Why Black may not play the empty point `at`; GMK_NO_FOUL under any rule but renju. */
gmk_foul gmk_game_foul(const gmk_game *game, gmk_point at);

/* The moves that led to the position, passes included. `index` counts from 0. */
int gmk_game_move_count(const gmk_game *game);
gmk_status gmk_game_move(const gmk_game *game, int index, gmk_point *at);

/* Plays the side to move at `at`. On any status but GMK_OK the game is unchanged. Moves that were
 * undone are kept as a variation. */
gmk_status gmk_game_play(gmk_game *game, gmk_point at);

/* Takes back one move, and plays it again. GMK_ERR_NO_MOVE where there is none. */
gmk_status gmk_game_undo(gmk_game *game);
gmk_status gmk_game_redo(gmk_game *game);

#ifdef __cplusplus
}
#endif
#endif
