#ifndef GOMOKU_STATUS_H
#define GOMOKU_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

/* Later versions may add failures: take any value but GMK_OK as one. */
typedef enum {
    GMK_OK = 0,
    GMK_ERR_ARGUMENT = 1,
    GMK_ERR_MEMORY = 2,
    GMK_ERR_IO = 3, /* errno holds the cause */
    GMK_ERR_FORMAT = 4,
    GMK_ERR_LIMIT = 5,
    GMK_ERR_OFF_BOARD = 6,
    GMK_ERR_OCCUPIED = 7,
    GMK_ERR_FORBIDDEN = 8,
    GMK_ERR_NO_PASSING = 9,
    GMK_ERR_GAME_OVER = 10,
    GMK_ERR_NO_MOVE = 11 /* nothing to undo or redo, or nowhere to play */
} gmk_status;

/* A short phrase for people. Never NULL, and not to be freed. */
const char *gmk_status_text(gmk_status status);

#ifdef __cplusplus
}
#endif
#endif
