#include "engine/board/moves.h"

#include <stdlib.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* A bit for each of the sixteen cells from `threats` that holds `least` or more. */
static inline uint32_t at_least(const uint8_t *threats, threat least)
{
#ifdef __SSE2__
    const __m128i row = _mm_loadu_si128((const void *)threats);
    return (uint32_t)_mm_movemask_epi8(_mm_cmpgt_epi8(row, _mm_set1_epi8((char)(least - 1))));
#else
    uint32_t bits = 0;
    for (int i = 0; i < 16; i++)
        bits |= (uint32_t)(threats[i] >= least) << i;
    return bits;
#endif
}

static inline int add_cells(int16_t *cells, int count, int first, uint64_t bits)
{
    for (; bits; bits &= bits - 1)
        cells[count++] = (int16_t)(first + __builtin_ctzll(bits));
    return count;
}

/* Two rows are scanned at once, which halves the loop's branches. */
int moves_with_threat(const position *pos, gmk_color color, threat least, int16_t *cells)
{
    const int size = pos->plain.size;
    int count = 0;
    for (int y = 0; y < size; y += 2) {
        const int first = (y + REACH) * GRID + REACH;
        const uint8_t *row = &pos->threats[color][first];
        uint64_t bits = at_least(row, least) | (uint64_t)at_least(row + GRID, least) << GRID;
        if (size > 16) {
            const uint64_t rest =
                at_least(row + 16, least) | (uint64_t)at_least(row + GRID + 16, least) << GRID;
            bits |= rest << 16;
        }
        count = add_cells(cells, count, first, bits);
    }
    return count;
}

int moves_near(const position *pos, int16_t *cells)
{
    int count = 0;
    for (int y = REACH; y < REACH + pos->plain.size; y += 2) {
        const uint64_t upper = pos->near[y + 1] & pos->empty[y + 1];
        count = add_cells(cells, count, y * GRID, upper << GRID | (pos->near[y] & pos->empty[y]));
    }
    return count;
}

/* The first cell past the stones of `color` that run from `cell` by `step`. */
static int past_row(const position *pos, gmk_color color, int cell, int step)
{
    do
        cell += step;
    while (board_at(&pos->plain, cell_point(cell)) == color);
    return cell;
}

int moves_five_point(const position *pos, gmk_color color, int cell)
{
    for (int d = 0; d < DIRECTIONS; d++) {
        if (position_shape(pos, color, cell, d) < SHAPE_FOUR)
            continue;
        for (int way = -1; way <= 1; way += 2) {
            const int end = past_row(pos, color, cell, way * cell_step(d));
            const int steps = (end - cell) / cell_step(d);
            if (position_is_empty(pos, end) &&
                position_shape_if(pos, color, end, d, -steps, color) == SHAPE_FIVE)
                return end;
        }
    }
    return NO_CELL;
}

/* Whether a stone at `block` leaves `color` less than `kind` at `cell`. */
static bool spoils(const position *pos, gmk_color color, int cell, threat kind, int block)
{
    const int dx = block % GRID - cell % GRID, dy = block / GRID - cell / GRID;
    if (block == cell)
        return true;
    const int direction = dy == 0 ? 0 : dx == 0 ? 1 : dx == dy ? 2 : dx == -dy ? 3 : -1;
    const int steps = direction == 1 ? dy : dx;
    if (direction < 0 || abs(steps) > REACH)
        return false;
    const unsigned left = position_shape_if(pos, color, cell, direction, steps, color_other(color));
    const unsigned own = pos->shapes[cell] >> 16 * (int)color & 0xffff;
    const unsigned shapes = (own & ~(15U << 4 * direction)) | left << 4 * direction;
    return pos->code_of[color][shapes] >> CODE_BITS < (int)kind;
}

/* Any point that spoils all the targets lies on one of the first target's strong lines. */
static int spoilers(const position *pos, threat kind, shape strong, int16_t *cells)
{
    const gmk_color waiter = color_other(position_to_move(pos));
    int16_t targets[BOARD_MAX_POINTS];
    const int target_count = moves_with_threat(pos, waiter, kind, targets);
    if (target_count == 0)
        return 0;
    int count = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        const int reach = position_shape(pos, waiter, targets[0], d) >= strong ? pos->reach : 0;
        for (int steps = -reach; steps <= reach; steps++) {
            const int block = targets[0] + steps * cell_step(d);
            if ((steps == 0 && d > 0) || !position_is_empty(pos, block))
                continue;
            int spoiled = 0;
            while (spoiled < target_count && spoils(pos, waiter, targets[spoiled], kind, block))
                spoiled++;
            if (spoiled == target_count)
                cells[count++] = (int16_t)block;
        }
    }
    return count;
}

int moves_stopping_five(const position *pos, int16_t *cells)
{
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    if (position_is_caro(pos))
        return spoilers(pos, THREAT_FIVE, SHAPE_FIVE, cells);
    if (position_count(pos, waiter, THREAT_FIVE) != 1)
        return 0;
    moves_with_threat(pos, waiter, THREAT_FIVE, cells);
    return !moves_is_forbidden(pos, mover, cells[0]);
}

int moves_stopping_open_four(const position *pos, int16_t *cells)
{
    return spoilers(pos, THREAT_OPEN_FOUR, SHAPE_FOUR, cells);
}

static int first_with(const position *pos, threat least)
{
    int16_t cells[BOARD_MAX_POINTS];
    return moves_with_threat(pos, position_to_move(pos), least, cells) ? cells[0] : NO_CELL;
}

int moves_quick_win(const position *pos, int *cell)
{
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    if (position_count(pos, mover, THREAT_FIVE)) {
        *cell = first_with(pos, THREAT_FIVE);
        return 1;
    }
    if (position_count(pos, mover, THREAT_OPEN_FOUR)) {
        *cell = first_with(pos, THREAT_OPEN_FOUR);
        return 3;
    }
    /* Black's three may be false under renju, and under caro a four has more than one block. */
    if (position_has_fouls(pos, mover) || position_is_caro(pos))
        return 0;
    const bool no_counter =
        !moves_can_make_four(pos, waiter) &&
        !(position_has_fouls(pos, waiter) && position_count(pos, waiter, THREAT_DOUBLE_THREE));
    if (!position_count(pos, mover, THREAT_FOUR_THREE) &&
        !(no_counter && position_count(pos, mover, THREAT_DOUBLE_THREE)))
        return 0;
    int16_t cells[BOARD_MAX_POINTS];
    const int count = moves_with_threat(pos, mover, THREAT_DOUBLE_THREE, cells);
    for (int i = 0; i < count; i++) {
        const threat kind = position_threat(pos, mover, cells[i]);
        bool wins = no_counter && (kind == THREAT_DOUBLE_THREE || kind == THREAT_FOUR_THREE);
        if (!wins && kind == THREAT_FOUR_THREE) {
            /* The block must not be a four itself. */
            const threat counter =
                position_threat(pos, waiter, moves_five_point(pos, mover, cells[i]));
            wins = counter < (position_has_fouls(pos, waiter) ? THREAT_DOUBLE_THREE : THREAT_FOUR);
        }
        if (wins) {
            *cell = cells[i];
            return 5;
        }
    }
    return 0;
}
