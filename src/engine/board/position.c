#include "engine/board/position.h"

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

static inline threat_counts counted(unsigned code)
{
    return one_of[code >> CODE_BITS];
}

static inline void store_point(position *pos, int cell, position_point point)
{
    pos->points[cell] = point;
    pos->threats[0][cell] = (uint8_t)(point.code.of[0] >> CODE_BITS);
    pos->threats[1][cell] = (uint8_t)(point.code.of[1] >> CODE_BITS);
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
    position_point point = {0};
    for (int d = 0; d < DIRECTIONS; d++) {
        const unsigned both =
            shapes_at(pos, pos->lines[d][line_number(cell, d)], line_place(cell, d), pos->reach);
        point.shapes[0] |= (uint16_t)((both & 15) << 4 * d);
        point.shapes[1] |= (uint16_t)(both >> 4 << 4 * d);
    }
    for (int color = 0; color < 2; color++) {
        point.code.of[color] = pos->codes[color][point.shapes[color]];
        pos->totals.counts[color] += counted(point.code.of[color]);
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
    for (int color = 0; color < 2; color++)
        pos->codes[color] = shapes_code[position_has_fouls(pos, (gmk_color)color)];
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

/* Lists the points of one line whose shapes the move changes, with their new shapes. It is
 * inlined with constant `direction` and `reach`, and has no branch on what it finds. */
static inline __attribute__((always_inline)) int scan_line(const position *pos, position_undo *undo,
                                                           uint32_t *shapes, int count,
                                                           int direction, int reach)
{
    const int cell = undo->cell, place = line_place(cell, direction);
    const uint64_t line = pos->lines[direction][line_number(cell, direction)];
    const uint32_t around = (uint32_t)(line >> 2 * (place - reach));
    uint32_t empties = ~(around | around >> 1) & 0x55555555U >> (30 - 4 * reach);
    for (; empties; empties &= empties - 1) {
        const int steps = (int)((unsigned)__builtin_ctz(empties) / 2) - reach;
        const int other = cell + steps * cell_step(direction);
        const uint32_t both = shapes_at(pos, line, place + steps, reach);
        const uint16_t *old = pos->points[other].shapes;
        const uint32_t before = old[0] | (uint32_t)old[1] << 16;
        const uint32_t change = ((both * 0x1001U << 4 * direction) ^ before) & 0xf000fU
                                                                                   << 4 * direction;
        undo->cells[count] = (uint16_t)other;
        shapes[count] = before ^ change;
        count += change != 0;
    }
    return count;
}

static inline __attribute__((always_inline)) int
scan_lines(const position *pos, position_undo *undo, uint32_t *shapes, int reach)
{
    int count = scan_line(pos, undo, shapes, 1, 0, reach);
    count = scan_line(pos, undo, shapes, count, 1, reach);
    count = scan_line(pos, undo, shapes, count, 2, reach);
    return scan_line(pos, undo, shapes, count, 3, reach);
}

/* `shapes` has Black's in its low half. */
static inline void change_points(position *restrict pos, position_undo *restrict undo,
                                 const uint32_t *shapes)
{
    threat_counts black = pos->totals.counts[0], white = pos->totals.counts[1];
    const uint16_t *black_codes = pos->codes[0], *white_codes = pos->codes[1];
    for (int i = 0, count = undo->count; i < count; i++) {
        const int cell = undo->cells[i];
        const position_point point = {
            {(uint16_t)shapes[i], (uint16_t)(shapes[i] >> 16)},
            {{black_codes[shapes[i] & 0xffff], white_codes[shapes[i] >> 16]}}};
        memcpy(undo->shapes_before[i], pos->points[cell].shapes, sizeof point.shapes);
        undo->codes_before[i] = pos->points[cell].code;
        undo->codes_after[i] = point.code;
        black += counted(point.code.of[0]) - one_of[pos->threats[0][cell]];
        white += counted(point.code.of[1]) - one_of[pos->threats[1][cell]];
        store_point(pos, cell, point);
    }
    pos->totals.counts[0] = black;
    pos->totals.counts[1] = white;
}

void position_make(position *restrict pos, int cell, position_undo *restrict undo)
{
    const gmk_color color = pos->totals.to_move;
    undo->totals = pos->totals;
    undo->cell = cell;
    undo->count = 0;
    pos->totals.key = position_key_after(pos, cell);
    pos->totals.to_move = color_other(color);
    pos->totals.recent[1] = pos->totals.recent[0];
    pos->totals.recent[0] = (int16_t)cell;
    if (cell == NO_CELL)
        return;
    memcpy(undo->near, &pos->near[(cell >> 5) - 3], sizeof undo->near);
    put_stone(pos, cell, color);
    pos->plain.cells[(cell >> 5) - REACH][(cell & (GRID - 1)) - REACH] = (uint8_t)color;
    pos->plain.stones++;
    uint32_t shapes[MOST_CHANGES];
    undo->cells[0] = (uint16_t)cell;
    shapes[0] = 0;
    undo->count = pos->reach == REACH ? scan_lines(pos, undo, shapes, REACH)
                                      : scan_lines(pos, undo, shapes, REACH - 1);
    change_points(pos, undo, shapes);
}

void position_unmake(position *restrict pos, const position_undo *restrict undo)
{
    const int cell = undo->cell;
    pos->totals = undo->totals;
    if (cell == NO_CELL)
        return;
    for (int i = 0; i < undo->count; i++) {
        const int changed = undo->cells[i];
        memcpy(pos->points[changed].shapes, undo->shapes_before[i], sizeof undo->shapes_before[i]);
        pos->points[changed].code = undo->codes_before[i];
        pos->threats[0][changed] = (uint8_t)(undo->codes_before[i].of[0] >> CODE_BITS);
        pos->threats[1][changed] = (uint8_t)(undo->codes_before[i].of[1] >> CODE_BITS);
    }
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
