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

static inline void flip_lines(position *pos, int cell, uint64_t bits)
{
    pos->lines[0][cell_line(cell, 0)] ^= bits << 2 * cell_place(cell, 0);
    pos->lines[1][cell_line(cell, 1)] ^= bits << 2 * cell_place(cell, 1);
    pos->lines[2][cell_line(cell, 2)] ^= bits << 2 * cell_place(cell, 2);
    pos->lines[3][cell_line(cell, 3)] ^= bits << 2 * cell_place(cell, 3);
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

static inline void store_point(position *pos, int cell, uint32_t shapes, point_codes codes)
{
    pos->shapes[cell] = shapes;
    pos->codes[cell] = codes;
    pos->threats[0][cell] = (uint8_t)(codes.of[0] >> CODE_BITS);
    pos->threats[1][cell] = (uint8_t)(codes.of[1] >> CODE_BITS);
}

/* Moves the two shapes that shapes_at gives to their bits in a point's `shapes`. */
static inline uint32_t spread(unsigned both, int direction)
{
    return (both * 0x1001U & 0xf000fU) << 4 * direction;
}

static inline void put_stone(position *pos, int cell, gmk_color color)
{
    flip_lines(pos, cell, LINE_BITS_BLACK + color);
    pos->empty[cell >> 5] ^= 1U << (cell & (GRID - 1));
    for (int row = 0; row < NEAR_ROWS; row++)
        pos->near[(cell >> 5) - 3 + row] |= near_stencil[row] << ((cell & (GRID - 1)) - 3);
}

static inline __attribute__((always_inline)) void classify_points(position *restrict pos, int reach)
{
    threat_counts black = {0}, white = {0};
    for (int y = REACH; y < REACH + pos->plain.size; y++) {
        for (uint32_t bits = pos->empty[y]; bits; bits &= bits - 1) {
            const int x = __builtin_ctz(bits);
            const uint32_t shapes =
                spread(shapes_at(pos, pos->lines[0][y], x, reach), 0) |
                spread(shapes_at(pos, pos->lines[1][x], y, reach), 1) |
                spread(shapes_at(pos, pos->lines[2][x - y + GRID], x, reach), 2) |
                spread(shapes_at(pos, pos->lines[3][x + y], x, reach), 3);
            const point_codes codes = {
                {pos->code_of[0][shapes & 0xffff], pos->code_of[1][shapes >> 16]}};
            black += counted(codes.of[0]);
            white += counted(codes.of[1]);
            store_point(pos, y * GRID + x, shapes, codes);
        }
    }
    pos->totals.counts[0] = black;
    pos->totals.counts[1] = white;
}

/* The bits of a line that are edge, if its places from `first` to `last` are on the board. */
static uint64_t edge_around(int first, int last)
{
    return ~((UINT64_C(4) << 2 * last) - (UINT64_C(1) << 2 * first));
}

static void lay_out(position *pos, int size)
{
    const int first = REACH, last = REACH + size - 1;
    memset(pos->lines, 0xff, sizeof pos->lines);
    for (int i = first; i <= last; i++) {
        pos->lines[0][i] = pos->lines[1][i] = edge_around(first, last);
        pos->empty[i] = ((1U << size) - 1) << first;
    }
    for (int past = 1 - size; past < size; past++) {
        const uint64_t line =
            past < 0 ? edge_around(first, last + past) : edge_around(first + past, last);
        pos->lines[2][GRID + past] = pos->lines[3][first + last + past] = line;
    }
}

void position_init(position *pos, const board *b, gmk_color to_move)
{
    memset(pos, 0, sizeof *pos);
    lay_out(pos, b->size);
    pos->plain = *b;
    pos->reach = b->rule == GMK_FREESTYLE ? REACH - 1 : REACH;
    pos->line_shapes = shapes_of_line[shapes_rule_index(b->rule)];
    for (int color = 0; color < 2; color++)
        pos->code_of[color] = shapes_code[position_has_fouls(pos, (gmk_color)color)];
    pos->totals.to_move = to_move;
    pos->totals.key = rng_mix((uint64_t)b->size << 8 | b->rule) ^ (to_move ? turn_key : 0);
    for (gmk_point at = {0, 0}; at.y < b->size; at.y++) {
        for (at.x = 0; at.x < b->size; at.x++) {
            if (board_at(b, at) != GMK_EMPTY) {
                put_stone(pos, cell_of_point(at), board_at(b, at));
                pos->totals.key ^= stone_key(cell_of_point(at), board_at(b, at));
            }
        }
    }
    if (pos->reach == REACH)
        classify_points(pos, REACH);
    else
        classify_points(pos, REACH - 1);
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
    const int cell = undo->cell, place = cell_place(cell, direction);
    const uint64_t line = pos->lines[direction][cell_line(cell, direction)];
    const uint32_t around = (uint32_t)(line >> 2 * (place - reach));
    uint32_t empties = ~(around | around >> 1) & 0x55555555U >> (30 - 4 * reach);
    for (; empties; empties &= empties - 1) {
        const int steps = (int)((unsigned)__builtin_ctz(empties) / 2) - reach;
        const int other = cell + steps * cell_step(direction);
        const uint32_t before = pos->shapes[other];
        const uint32_t change =
            (spread(shapes_at(pos, line, place + steps, reach), direction) ^ before) &
            spread(0xff, direction);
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

static inline void change_points(position *restrict pos, position_undo *restrict undo,
                                 const uint32_t *shapes)
{
    threat_counts black = pos->totals.counts[0], white = pos->totals.counts[1];
    const uint16_t *black_codes = pos->code_of[0], *white_codes = pos->code_of[1];
    for (int i = 0, count = undo->count; i < count; i++) {
        const int cell = undo->cells[i];
        const point_codes before = pos->codes[cell];
        const point_codes after = {{black_codes[shapes[i] & 0xffff], white_codes[shapes[i] >> 16]}};
        undo->shapes_before[i] = pos->shapes[cell];
        undo->codes_before[i] = before;
        black += counted(after.of[0]) - counted(before.of[0]);
        white += counted(after.of[1]) - counted(before.of[1]);
        store_point(pos, cell, shapes[i], after);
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
    for (int i = 0, count = undo->count; i < count; i++)
        store_point(pos, undo->cells[i], undo->shapes_before[i], undo->codes_before[i]);
    flip_lines(pos, cell, LINE_BITS_BLACK + pos->totals.to_move);
    pos->empty[cell >> 5] ^= 1U << (cell & (GRID - 1));
    memcpy(&pos->near[(cell >> 5) - 3], undo->near, sizeof undo->near);
    pos->plain.cells[(cell >> 5) - REACH][(cell & (GRID - 1)) - REACH] = GMK_EMPTY;
    pos->plain.stones--;
}

shape position_shape_if(const position *pos, gmk_color color, int cell, int direction, int steps,
                        gmk_color placer)
{
    const int place = cell_place(cell, direction);
    const uint64_t stone = (uint64_t)(LINE_BITS_BLACK + placer) << 2 * (place + steps);
    const uint64_t line = pos->lines[direction][cell_line(cell, direction)] | stone;
    return (shape)(shapes_at(pos, line, place, pos->reach) >> 4 * color & 15);
}
