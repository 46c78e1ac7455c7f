#include "engine/position.h"

#include <string.h>

#include "base/rng.h"

static const threat_counts one_of[THREATS] = {
    [THREAT_THREE] = {1},
    [THREAT_THREE_PLUS] = {0, 1},
    [THREAT_DOUBLE_THREE] = {0, 0, 1},
    [THREAT_FOUR] = {0, 0, 0, 1},
    [THREAT_FOUR_PLUS] = {0, 0, 0, 0, 1},
    [THREAT_FOUR_THREE] = {0, 0, 0, 0, 0, 1},
    [THREAT_OPEN_FOUR] = {0, 0, 0, 0, 0, 0, 1},
    [THREAT_FIVE] = {0, 0, 0, 0, 0, 0, 0, 1},
};

/* Moves are looked for within two points of a stone, or three along a line. */
static const uint32_t near_stencil[NEAR_ROWS] = {0x49, 0x3e, 0x3e, 0x7f, 0x3e, 0x3e, 0x49};

static const uint64_t turn_key = 0x5bd1e9955bd1e995U;

static inline uint64_t stone_key(int cell, gmk_color color)
{
    return rng_mix((uint64_t)(2 * cell + (int)color) * 0x9e3779b97f4a7c15U);
}

static inline int line_number(int cell, int direction)
{
    const int x = cell & (GRID - 1), y = cell >> 5;
    return direction == 0 ? y : direction == 1 ? x : direction == 2 ? x - y + GRID : x + y;
}

static inline int line_place(int cell, int direction)
{
    return direction == 1 ? cell >> 5 : cell & (GRID - 1);
}

static inline void flip_lines(position *pos, int cell, uint64_t bits)
{
    pos->lines[0][line_number(cell, 0)] ^= bits << 2 * line_place(cell, 0);
    pos->lines[1][line_number(cell, 1)] ^= bits << 2 * line_place(cell, 1);
    pos->lines[2][line_number(cell, 2)] ^= bits << 2 * line_place(cell, 2);
    pos->lines[3][line_number(cell, 3)] ^= bits << 2 * line_place(cell, 3);
}

/* Both colours' shapes at `place` in a line. */
static inline unsigned shapes_at(const position *pos, uint64_t line, int place, int reach)
{
    const unsigned window = (unsigned)(line >> 2 * (place - REACH));
    const unsigned before = window & (reach == REACH ? 0x3ff : 0x3fc);
    const unsigned after = window >> (2 * REACH + 2) & (reach == REACH ? 0x3ff : 0xff);
    return pos->line_shapes[shapes_half_before[before]][shapes_half_after[after]];
}

static inline void tally(const position *pos, position_totals *totals, int color, unsigned code,
                         int sign)
{
    const int16_t *value = pos->models[color]->value[code & CODE_MASK];
    totals->value[color][ROLE_MOVER] += sign * value[ROLE_MOVER];
    totals->value[color][ROLE_WAITER] += sign * value[ROLE_WAITER];
    if (sign > 0)
        totals->counts[color] += one_of[code >> CODE_BITS];
    else
        totals->counts[color] -= one_of[code >> CODE_BITS];
}

static inline void store_point(position *pos, int cell, position_point point)
{
    pos->points[cell] = point;
    pos->threats[0][cell] = (uint8_t)(point.code[0] >> CODE_BITS);
    pos->threats[1][cell] = (uint8_t)(point.code[1] >> CODE_BITS);
}

static inline void put_stone(position *pos, int cell, gmk_color color)
{
    flip_lines(pos, cell, LINE_BITS_BLACK + color);
    pos->empty[cell >> 5] ^= 1U << (cell & (GRID - 1));
    for (int row = 0; row < NEAR_ROWS; row++)
        pos->near[(cell >> 5) - 3 + row] |= near_stencil[row] << ((cell & (GRID - 1)) - 3);
}

static void classify_point(position *pos, int cell)
{
    position_point point = {{0, 0}, {0, 0}};
    for (int d = 0; d < DIRECTIONS; d++) {
        const unsigned both =
            shapes_at(pos, pos->lines[d][line_number(cell, d)], line_place(cell, d), pos->reach);
        point.shapes[0] |= (uint16_t)((both & 15) << 4 * d);
        point.shapes[1] |= (uint16_t)(both >> 4 << 4 * d);
    }
    for (int color = 0; color < 2; color++) {
        point.code[color] = pos->codes[color][point.shapes[color]];
        tally(pos, &pos->totals, color, point.code[color], 1);
    }
    store_point(pos, cell, point);
}

void position_init(position *pos, const board *b, gmk_color to_move)
{
    memset(pos, 0, sizeof *pos);
    memset(pos->lines, 0xff, sizeof pos->lines);
    pos->plain = *b;
    pos->reach = b->rule == GMK_FREESTYLE ? REACH - 1 : REACH;
    pos->line_shapes = shapes_of_line[shapes_rule_index(b->rule)];
    for (int color = 0; color < 2; color++) {
        pos->codes[color] = shapes_code[position_has_fouls(pos, (gmk_color)color)];
        pos->models[color] = model_for(b->rule, (gmk_color)color);
    }
    pos->totals.to_move = to_move;
    pos->totals.key = rng_mix((uint64_t)b->size << 8 | b->rule) ^ (to_move ? turn_key : 0);
    const int points = b->size * b->size;
    for (int i = 0; i < points; i++) {
        const gmk_point at = board_point(b, i);
        const int cell = cell_of_point(at);
        flip_lines(pos, cell, LINE_BITS_EDGE);
        pos->empty[cell >> 5] |= 1U << (cell & (GRID - 1));
        if (board_at(b, at) != GMK_EMPTY) {
            put_stone(pos, cell, board_at(b, at));
            pos->totals.key ^= stone_key(cell, board_at(b, at));
        }
    }
    for (int i = 0; i < points; i++) {
        if (board_is_free(b, board_point(b, i)))
            classify_point(pos, cell_of_point(board_point(b, i)));
    }
}

uint64_t position_key_after(const position *pos, int cell)
{
    const uint64_t stone = cell == NO_CELL ? 0 : stone_key(cell, pos->totals.to_move);
    return pos->totals.key ^ turn_key ^ stone;
}

/* Inlined with constant `direction` and `reach`: this loop is most of the search's time. */
static inline __attribute__((always_inline)) int update_line(position *pos, position_totals *totals,
                                                             position_undo *undo, int count,
                                                             int direction, int reach)
{
    const int cell = undo->cell, place = line_place(cell, direction);
    const uint64_t line = pos->lines[direction][line_number(cell, direction)];
    const uint32_t around = (uint32_t)(line >> 2 * (place - reach));
    uint32_t empties = ~(around | around >> 1) & 0x55555555U >> (30 - 4 * reach);
    for (; empties; empties &= empties - 1) {
        const int steps = __builtin_ctz(empties) / 2 - reach;
        const int other = cell + steps * cell_step(direction);
        const unsigned both = shapes_at(pos, line, place + steps, reach);
        const position_point old = pos->points[other];
        undo->cells[count] = (uint16_t)other;
        undo->points[count++] = old;
#pragma GCC unroll 2
        for (int color = 0; color < 2; color++) {
            const unsigned shapes = (old.shapes[color] & ~(15U << 4 * direction)) |
                                    (color ? both >> 4 : both & 15) << 4 * direction;
            const uint16_t code = pos->codes[color][shapes];
            pos->points[other].shapes[color] = (uint16_t)shapes;
            pos->points[other].code[color] = code;
            pos->threats[color][other] = (uint8_t)(code >> CODE_BITS);
            tally(pos, totals, color, old.code[color], -1);
            tally(pos, totals, color, code, 1);
        }
    }
    return count;
}

static inline __attribute__((always_inline)) int
update_lines(position *pos, position_totals *totals, position_undo *undo, int reach)
{
    int count = update_line(pos, totals, undo, 1, 0, reach);
    count = update_line(pos, totals, undo, count, 1, reach);
    count = update_line(pos, totals, undo, count, 2, reach);
    return update_line(pos, totals, undo, count, 3, reach);
}

void position_make(position *restrict pos, int cell, position_undo *restrict undo)
{
    position_totals totals = undo->totals = pos->totals;
    const gmk_color color = totals.to_move;
    undo->cell = cell;
    totals.key = position_key_after(pos, cell);
    totals.to_move = color_other(color);
    totals.recent[1] = totals.recent[0];
    totals.recent[0] = (int16_t)cell;
    if (cell != NO_CELL) {
        memcpy(undo->near, &pos->near[(cell >> 5) - 3], sizeof undo->near);
        put_stone(pos, cell, color);
        pos->plain.cells[(cell >> 5) - REACH][(cell & (GRID - 1)) - REACH] = (uint8_t)color;
        pos->plain.stones++;
        undo->cells[0] = (uint16_t)cell;
        undo->points[0] = pos->points[cell];
        tally(pos, &totals, 0, pos->points[cell].code[0], -1);
        tally(pos, &totals, 1, pos->points[cell].code[1], -1);
        store_point(pos, cell, (position_point){{0, 0}, {0, 0}});
        undo->count = pos->reach == REACH ? update_lines(pos, &totals, undo, REACH)
                                          : update_lines(pos, &totals, undo, REACH - 1);
    }
    pos->totals = totals;
}

void position_unmake(position *restrict pos, const position_undo *restrict undo)
{
    const int cell = undo->cell;
    pos->totals = undo->totals;
    if (cell == NO_CELL)
        return;
    for (int i = 0; i < undo->count; i++)
        store_point(pos, undo->cells[i], undo->points[i]);
    flip_lines(pos, cell, LINE_BITS_BLACK + pos->totals.to_move);
    pos->empty[cell >> 5] ^= 1U << (cell & (GRID - 1));
    memcpy(&pos->near[(cell >> 5) - 3], undo->near, sizeof undo->near);
    pos->plain.cells[(cell >> 5) - REACH][(cell & (GRID - 1)) - REACH] = GMK_EMPTY;
    pos->plain.stones--;
}

shape position_shape_if(const position *pos, gmk_color color, int cell, int direction, int steps,
                        gmk_color placer)
{
    const int place = line_place(cell, direction);
    const uint64_t stone = (uint64_t)(LINE_BITS_BLACK + placer) << 2 * (place + steps);
    const uint64_t line = pos->lines[direction][line_number(cell, direction)] | stone;
    return (shape)(shapes_at(pos, line, place, pos->reach) >> 4 * color & 15);
}
