/* Finding the moves that matter in a position. Lists are of cells, with room for
 * BOARD_MAX_POINTS; each function returns how many it wrote. */
#ifndef ENGINE_BOARD_MOVES_H
#define ENGINE_BOARD_MOVES_H

#include "core/judge.h"
#include "engine/board/position.h"

/* Whether renju forbids the move. A three counts only if the point that opens it is legal. */
static inline bool moves_is_forbidden(const position *pos, gmk_color color, int cell)
{
    if (!position_has_fouls(pos, color))
        return false;
    const threat kind = position_threat(pos, color, cell);
    return kind == THREAT_FOUL || (kind == THREAT_DOUBLE_THREE &&
                                   judge_foul(&pos->plain, cell_point(cell)) != GMK_NO_FOUL);
}

/* Whether `color` has any point of THREAT_FOUR or above. */
static inline bool moves_can_make_four(const position *pos, gmk_color color)
{
    const threat_counts counts = pos->totals.counts[color];
    return (counts[3] | counts[4] | counts[5] | counts[6] | counts[7]) != 0;
}

/* The points where `color` has `least` or a higher threat. */
int moves_with_threat(const position *pos, gmk_color color, threat least, int16_t *cells);

/* The empty points near a stone, forbidden or not. */
int moves_near(const position *pos, int16_t *cells);

/* The point where the four that `color` would make at `cell` would become a five. */
int moves_five_point(const position *pos, gmk_color color, int cell);

/* The waiter threatens a five: all the mover's legal moves that leave none. Under caro, closing
 * the row's far end is one. There are at most MOVES_MAX_BLOCKS. */
enum { MOVES_MAX_BLOCKS = 4 };
int moves_stopping_five(const position *pos, int16_t *cells);

/* The waiter threatens an open four: the points, forbidden or not, that spoil every
 * THREAT_OPEN_FOUR point of the waiter's. The mover's own fours are not listed unless they do. */
int moves_stopping_open_four(const position *pos, int16_t *cells);

/* With no five threatened by the waiter: the plies (1, 3 or 5) in which the threat counts show that
 * the mover wins, and the first move; 0 if they do not. */
int moves_quick_win(const position *pos, int *cell);

#endif
