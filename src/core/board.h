/* The plain board: a value that is copied by assignment, and the small words that go with it. */
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include <gomoku/game.h>

#include <stdbool.h>
#include <stdint.h>

enum { BOARD_DEFAULT_SIZE = 15, BOARD_MAX_POINTS = GMK_MAX_SIZE * GMK_MAX_SIZE, DIRECTIONS = 4 };

#define POINT_PASS ((gmk_point){-1, -1})
/* The point's name, valid to the end of the enclosing block. */
#define POINT_NAME(at) gmk_point_format(at, (char[GMK_POINT_TEXT]){0})

typedef struct {
    int size;
    gmk_rule rule;
    int stones;
    uint8_t cells[GMK_MAX_SIZE][GMK_MAX_SIZE]; /* gmk_color, by row then column */
} board;

/* Under either caro rule, a five that the enemy closes at both ends does not win. */
static inline bool rule_is_caro(gmk_rule rule)
{
    return rule == GMK_CARO || rule == GMK_CARO_OVERLINE;
}

void board_init(board *b, int size, gmk_rule rule);

/* Puts a stone, or GMK_EMPTY, on a point of the board, whatever was there. */
void board_set(board *b, gmk_point at, gmk_color color);

static inline bool board_has(const board *b, gmk_point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < b->size && at.y < b->size;
}

/* GMK_EMPTY off the board. */
static inline gmk_color board_at(const board *b, gmk_point at)
{
    return board_has(b, at) ? (gmk_color)b->cells[at.y][at.x] : GMK_EMPTY;
}

/* On the board and empty. */
static inline bool board_is_free(const board *b, gmk_point at)
{
    return board_has(b, at) && b->cells[at.y][at.x] == GMK_EMPTY;
}

/* For one loop over every point: `index` runs from 0 to size * size - 1. */
static inline gmk_point board_point(const board *b, int index)
{
    return (gmk_point){index % b->size, index / b->size};
}

static inline gmk_point board_centre(const board *b)
{
    return (gmk_point){b->size / 2, b->size / 2};
}

/* The directions are 0 across, 1 up, 2 up and right, 3 down and right. */
static inline gmk_point point_step(gmk_point from, int direction, int steps)
{
    static const gmk_point ways[DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    return (gmk_point){from.x + ways[direction].x * steps, from.y + ways[direction].y * steps};
}

static inline bool point_equal(gmk_point a, gmk_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool point_is_pass(gmk_point at)
{
    return point_equal(at, POINT_PASS);
}

static inline gmk_color color_other(gmk_color color)
{
    return color == GMK_BLACK ? GMK_WHITE : GMK_BLACK;
}

static inline gmk_result result_win_for(gmk_color color)
{
    return color == GMK_BLACK ? GMK_BLACK_WINS : GMK_WHITE_WINS;
}

#endif
