/* The rules, written to be obviously right. The engine's fast position is tested against them. */
#ifndef CORE_JUDGE_H
#define CORE_JUDGE_H

#include "core/board.h"

typedef enum {
    LINE_SHORT,    /* fewer than five */
    LINE_CLOSED,   /* five that the enemy closes at both ends, under caro */
    LINE_TOO_LONG, /* six or more, where only five wins */
    LINE_WINS
} line_verdict;

/* An unbroken row of one colour: point_step(from, direction, 0 to length - 1). */
typedef struct {
    line_verdict verdict;
    gmk_point from;
    int direction, length;
} judge_line;

/* The row that `color` has through `at`, taking `at` as its stone whether it is placed or not. */
judge_line judge_direction(const board *b, gmk_point at, gmk_color color, int direction);

/* Of the four rows through `at`, the one with the highest verdict. */
judge_line judge_point(const board *b, gmk_point at, gmk_color color);

/* A winning row anywhere on the board; LINE_SHORT if there is none. */
judge_line judge_board(const board *b);

/* Why Black may not play the empty point `at`. */
gmk_foul judge_foul(const board *b, gmk_point at);

/* Whether `color` may play `at`: GMK_OK, or OFF_BOARD, OCCUPIED, FORBIDDEN or NO_PASSING. */
gmk_status judge_legal(const board *b, gmk_point at, gmk_color color);

#endif
