#include "engine/solver/zone.h"

#include <string.h>

#include "base/util.h"
#include "engine/board/moves.h"

/* In a line, each cell has two bits. The masks here use the lower of the two. */
static const uint64_t EACH_CELL = 0x5555555555555555U;

static void mark(zone *z, const position *pos, int cell, int level)
{
    const unsigned row = (unsigned)(cell / GRID - REACH);
    if (row < (unsigned)pos->plain.size)
        z->rows[row][level - 1] |= 1U << (cell % GRID);
}

static void mark_line(zone *z, const position *pos, int cell, int direction, int level)
{
    for (int steps = -REACH; steps <= REACH; steps++)
        mark(z, pos, cell + steps * cell_step(direction), level);
}

static void mark_everything(zone *z, const position *pos)
{
    for (int row = 0; row < pos->plain.size; row++)
        z->rows[row][0] = UINT32_MAX;
}

static int place_in_line(int cell, int direction)
{
    return direction == 1 ? cell / GRID : cell % GRID;
}

static uint64_t line_through(const position *pos, int cell, int direction)
{
    const int x = cell % GRID, y = cell / GRID;
    const int numbers[DIRECTIONS] = {y, x, x - y + GRID, x + y};
    return pos->lines[direction][numbers[direction]];
}

static uint64_t stones_of(uint64_t line, gmk_color color)
{
    return (color == GMK_BLACK ? line & ~(line >> 1) : line >> 1 & ~line) & EACH_CELL;
}

static uint64_t empties_of(uint64_t line)
{
    return ~(line | line >> 1) & EACH_CELL;
}

/* The cells within `reach` of `place`. */
static uint64_t around(int place, int reach)
{
    return (EACH_CELL >> (62 - 4 * reach)) << 2 * (place - reach);
}

/* The first cells of the windows, within `usable`, that hold at least 0 to 4 of the `stones`. */
static inline void find_windows(uint64_t stones, uint64_t usable, uint64_t holding[5])
{
    uint64_t one = 0, two = 0, three = 0, four = 0, whole = usable;
#pragma GCC unroll 5
    for (int i = 0; i < 5; i++) {
        const uint64_t stone = stones >> 2 * i;
        four |= three & stone;
        three |= two & stone;
        two |= one & stone;
        one |= stone;
        whole &= usable >> 2 * i;
    }
    holding[0] = whole;
    holding[1] = whole & one;
    holding[2] = whole & two;
    holding[3] = whole & three;
    holding[4] = whole & four;
}

static uint64_t cells_of_windows(uint64_t starts)
{
    return starts | starts << 2 | starts << 4 | starts << 6 | starts << 8;
}

static void mark_cells(zone *z, const position *pos, int cell, int direction, uint64_t cells,
                       int level)
{
    const int step = cell_step(direction), origin = cell - place_in_line(cell, direction) * step;
    for (; cells; cells &= cells - 1)
        mark(z, pos, origin + __builtin_ctzll(cells) / 2 * step, level);
}

static int black_stones_near(const position *pos, int cell, int direction)
{
    return __builtin_popcountll(stones_of(line_through(pos, cell, direction), GMK_BLACK) &
                                around(place_in_line(cell, direction), REACH));
}

void zone_merge(zone *z, const position *pos, const zone *part, bool stands_for_others)
{
    z->tempo = max_int(z->tempo, part->tempo + stands_for_others);
    for (int row = 0; row < pos->plain.size; row++) {
        const uint32_t *from = part->rows[row];
        uint32_t *to = z->rows[row];
        if (stands_for_others) {
            to[0] |= from[0] | from[1];
            to[1] |= from[2];
        } else {
            to[0] |= from[0];
            to[1] |= from[1];
            to[2] |= from[2];
        }
    }
}

void zone_add_attack(zone *z, const position *pos, int cell)
{
    mark(z, pos, cell, 1);
    if (!position_has_fouls(pos, position_to_move(pos)))
        return;
    /* The move is allowed because a three is false, and a white stone far away can make it true. */
    if (position_threat(pos, GMK_BLACK, cell) == THREAT_DOUBLE_THREE) {
        mark_everything(z, pos);
        return;
    }
    /* Without the white stones on its busy lines, the move might be forbidden. */
    int near[DIRECTIONS], shapes = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        near[d] = black_stones_near(pos, cell, d);
        shapes += near[d] / 2;
    }
    for (int d = 0; d < DIRECTIONS && shapes >= 2; d++) {
        if (near[d] >= 2) {
            const uint64_t white = stones_of(line_through(pos, cell, d), GMK_WHITE);
            mark_cells(z, pos, cell, d, white & around(place_in_line(cell, d), REACH - 1), 1);
        }
    }
}

void zone_add_five(zone *z, const position *pos, gmk_color attacker, int cell)
{
    mark(z, pos, cell, 1);
    for (int d = 0; d < DIRECTIONS && position_is_caro(pos); d++) {
        if (position_shape(pos, attacker, cell, d) == SHAPE_FIVE)
            mark_line(z, pos, cell, d, 1);
    }
}

void zone_add_four(zone *z, const position *pos)
{
    const gmk_color defender = position_to_move(pos), attacker = color_other(defender);
    int16_t fives[BOARD_MAX_POINTS];
    const int count = moves_with_threat(pos, attacker, THREAT_FIVE, fives);
    z->tempo = max_int(z->tempo, 1);
    for (int i = 0; i < count; i++)
        zone_add_five(z, pos, attacker, fives[i]);
    if (count == 1 && moves_is_forbidden(pos, defender, fives[0]))
        zone_add_foul(z, pos, fives[0]);
}

/* A three is true while the point `opener`, which opens it along `along`, is allowed. */
static void add_opener(zone *z, const position *pos, int opener, int along)
{
    int near[DIRECTIONS], busy = 0, threes = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        const shape made = position_shape(pos, GMK_BLACK, opener, d);
        near[d] = black_stones_near(pos, opener, d);
        busy += d != along && near[d] >= 2;
        threes += d != along && (made == SHAPE_THREE || made == SHAPE_WIDE_THREE);
    }
    if (threes >= 2)
        mark_everything(z, pos);
    for (int d = 0; d < DIRECTIONS; d++) {
        /* One more stone must make a four there, or a second three. */
        const bool one_will_do = d == along || near[d] >= 2 || (near[d] == 1 && busy > 0);
        mark_line(z, pos, opener, d, one_will_do ? 1 : near[d] == 1 || busy > 0 ? 2 : 3);
    }
}

void zone_add_foul(zone *z, const position *pos, int cell)
{
    const bool by_threes = position_threat(pos, GMK_BLACK, cell) == THREAT_DOUBLE_THREE;
    for (int d = 0; d < DIRECTIONS; d++) {
        const shape made = position_shape(pos, GMK_BLACK, cell, d);
        const bool three = made == SHAPE_THREE || made == SHAPE_WIDE_THREE;
        if (by_threes ? !three : made != SHAPE_FOUL && made < SHAPE_FOUR)
            continue;
        mark_line(z, pos, cell, d, 1);
        for (int steps = 1 - REACH; steps < REACH && by_threes; steps++) {
            const int opener = cell + steps * cell_step(d);
            if (steps != 0 && position_is_empty(pos, opener) &&
                position_shape_if(pos, GMK_BLACK, opener, d, -steps, GMK_BLACK) == SHAPE_OPEN_FOUR)
                add_opener(z, pos, opener, d);
        }
    }
}

void zone_add_defence(zone *z, const position *pos, int cell, int reply)
{
    const gmk_color defender = color_other(position_to_move(pos));
    for (int d = 0; d < DIRECTIONS; d++) {
        const int place = place_in_line(cell, d), steps = place_in_line(reply, d) - place;
        const uint64_t line = line_through(pos, cell, d), stones = stones_of(line, defender);
        uint64_t empties = empties_of(line), holding[5];
        if (cell + steps * cell_step(d) == reply)
            empties &= ~((uint64_t)1 << 2 * (place + steps));
        find_windows(stones, (stones | empties) & around(place, 4), holding);
        if (!holding[0])
            continue;
        for (int level = 1; level <= ZONE_LEVELS; level++) {
            const int least = clamp_int(5 - z->tempo - level, 0, 4);
            const uint64_t cells = cells_of_windows(holding[least]) & empties;
            mark_cells(z, pos, cell, d, cells, level);
            empties &= ~cells;
        }
        /* The attacker leaves this four alone, so it is one that a stone beside it spoils. */
        if (holding[4])
            mark_line(z, pos, cell, d, 1);
    }
}

void zone_first_level(const zone *z, const position *pos, cell_set *set)
{
    const int size = pos->plain.size, least = clamp_int(4 - z->tempo, 0, 4);
    const gmk_color defender = position_to_move(pos);
    memset(set, 0, sizeof *set);
    for (int row = 0; row < size; row++)
        set->rows[row + REACH] = z->rows[row][0];
    for (int d = 0; d < DIRECTIONS; d++) {
        /* The lines' numbers, and for each the cell at its place 0, which may be off the grid. */
        const int firsts[DIRECTIONS] = {REACH, REACH, GRID + 5 - size, 2 * REACH + 4};
        const int count = d < 2 ? size : 2 * size - 9;
        for (int number = firsts[d]; number < firsts[d] + count; number++) {
            const uint64_t line = pos->lines[d][number], stones = stones_of(line, defender);
            uint64_t enough = stones, holding[5];
            for (int i = 1; i < least; i++)
                enough &= enough - 1;
            if (least > 0 && !enough)
                continue;
            find_windows(stones, stones | empties_of(line), holding);
            const int origin = d == 1 ? number : d == 2 ? (GRID - number) * GRID : number * GRID;
            uint64_t cells = cells_of_windows(holding[least]) & ~stones;
            for (; cells; cells &= cells - 1) {
                const int cell = origin + __builtin_ctzll(cells) / 2 * cell_step(d);
                set->rows[cell / GRID] |= 1U << (cell % GRID);
            }
        }
    }
}

int zone_list_defences(zone *z, const position *pos, const zone *passed, int16_t *cells)
{
    cell_set relevant;
    zone_merge(z, pos, passed, true);
    zone_first_level(passed, pos, &relevant);
    int count = 0;
    for (int row = REACH; row < REACH + pos->plain.size; row++) {
        for (uint32_t bits = pos->empty[row] & relevant.rows[row]; bits; bits &= bits - 1) {
            const int cell = row * GRID + __builtin_ctz(bits);
            if (moves_is_forbidden(pos, position_to_move(pos), cell))
                zone_add_foul(z, pos, cell);
            else
                cells[count++] = (int16_t)cell;
        }
    }
    return count;
}
