/* The engine's board. A move updates the shapes of only the points within reach of it on its four
 * lines. The mover is the side to move, and the waiter is the other side. A position is a value: it
 * may be copied by assignment. Nothing here notices that a game is won: look for THREAT_FIVE before
 * moving. */
#ifndef ENGINE_BOARD_POSITION_H
#define ENGINE_BOARD_POSITION_H

#include "core/board.h"
#include "engine/board/shapes.h"

/* A cell is a point's index in a 32 by 32 grid that has REACH cells of edge around the board. */
enum { GRID = 32, CELLS = GRID * GRID, NO_CELL = 0, NEAR_ROWS = 7 };

enum {
    COUNTED_THREATS = THREATS - THREAT_THREE,
    RECENT_MOVES = 2 /* the last move, and the one before */
};

enum { POINT_KEY_BITS = 14, POINT_KEYS = 1 << POINT_KEY_BITS };

typedef uint16_t threat_counts __attribute__((vector_size(2 * COUNTED_THREATS)));

/* The part that unmaking restores by copying. */
typedef struct {
    threat_counts counts[2];

    uint64_t key; /* of the stones and the side to move */
    gmk_color to_move;
    int16_t recent[RECENT_MOVES];
} position_totals;

typedef struct {
    position_totals totals;
    /* What each colour would make on a point, and 0 where there is a stone. */
    uint32_t shapes[CELLS];   /* four bits a direction, Black's in the low half */
    point_codes codes[CELLS]; /* as in shapes_code */
    uint8_t threats[2][CELLS];
    uint64_t lines[DIRECTIONS][2 * GRID];
    uint32_t empty[GRID], near[GRID]; /* by row, a bit a cell */
    const uint8_t (*line_shapes)[HALF_STRIDE];
    const uint16_t *code_of[2];

    int reach; /* four is enough where an overline wins */
    board plain;
} position;

enum { MOST_CHANGES = 2 * REACH * DIRECTIONS + 1 };

/* A move, and the `count` points that it changed. */
typedef struct {
    position_totals totals;
    int cell, count;
    uint32_t near[NEAR_ROWS];
    uint16_t cells[MOST_CHANGES];
    uint32_t shapes_before[MOST_CHANGES];
    point_codes codes_before[MOST_CHANGES];
} position_undo;

void position_init(position *pos, const board *b, gmk_color to_move);

/* Plays the side to move on an empty cell, or passes with NO_CELL. */
void position_make(position *pos, int cell, position_undo *undo);
void position_unmake(position *pos, const position_undo *undo);

/* The key after position_make. */
uint64_t position_key_after(const position *pos, int cell);

/* The shape that `color` would make at `cell` if `placer` had a stone `steps` (not 0, and
 * at most REACH either way) along `direction`, on a cell that is empty now. */
shape position_shape_if(const position *pos, gmk_color color, int cell, int direction, int steps,
                        gmk_color placer);

static inline int cell_of_point(gmk_point at)
{
    return point_is_pass(at) ? NO_CELL : (at.y + REACH) * GRID + at.x + REACH;
}

static inline gmk_point cell_point(int cell)
{
    return cell == NO_CELL ? POINT_PASS : (gmk_point){cell % GRID - REACH, cell / GRID - REACH};
}

/* One step in a direction of point_step. */
static inline int cell_step(int direction)
{
    static const int steps[DIRECTIONS] = {1, GRID, GRID + 1, 1 - GRID};
    return steps[direction];
}

/* Which of a direction's `lines` a cell is on, and its place there. */
static inline int cell_line(int cell, int direction)
{
    const int x = cell & (GRID - 1), y = cell >> 5;
    return direction == 0 ? y : direction == 1 ? x : direction == 2 ? x - y + GRID : x + y;
}

static inline int cell_place(int cell, int direction)
{
    return direction == 1 ? cell >> 5 : cell & (GRID - 1);
}

/* False for the edge. */
static inline bool position_is_empty(const position *pos, int cell)
{
    return pos->empty[(unsigned)cell / GRID] >> ((unsigned)cell % GRID) & 1;
}

static inline gmk_color position_to_move(const position *pos)
{
    return pos->totals.to_move;
}

/* THREAT_NONE on a stone and on the edge. */
static inline threat position_threat(const position *pos, gmk_color color, int cell)
{
    return (threat)pos->threats[color][cell];
}

static inline shape position_shape(const position *pos, gmk_color color, int cell, int direction)
{
    return (shape)(pos->shapes[cell] >> (16 * (int)color + 4 * direction) & 15);
}

/* A key below POINT_KEYS for what the mover finds on a point: its cell and both colours' codes. */
static inline unsigned position_point_key(const position *pos, int cell)
{
    const uint32_t codes = pos->codes[cell].of[0] | (uint32_t)pos->codes[cell].of[1] << 16;
    const unsigned mixed = codes * 2654435761U >> (32 - POINT_KEY_BITS);
    return (mixed + 2 * (unsigned)cell + position_to_move(pos)) % POINT_KEYS;
}

static inline int position_code(const position *pos, gmk_color color, int cell)
{
    return pos->codes[cell].of[color] & CODE_MASK;
}

/* How many points give `color` exactly this threat, THREAT_THREE or above. */
static inline int position_count(const position *pos, gmk_color color, threat kind)
{
    return pos->totals.counts[color][kind - THREAT_THREE];
}

static inline bool position_has_fouls(const position *pos, gmk_color color)
{
    return color == GMK_BLACK && pos->plain.rule == GMK_RENJU;
}

static inline bool position_is_caro(const position *pos)
{
    return rule_is_caro(pos->plain.rule);
}

static inline bool position_is_full(const position *pos)
{
    return pos->plain.stones == pos->plain.size * pos->plain.size;
}

#endif
