#include "engine/solver/fours.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "engine/board/moves.h"

/* An entry of the table is a key, with the limits that the position failed under in its low bits.
 */
enum { MOVES_MASK = 0x3f, THOROUGH_BIT = 0x40, LIMITS_MASK = 0x7f };

typedef struct {
    fours_table *table;
    position *pos;
    fours_line *line;
    uint64_t last_node;
    gmk_color attacker;
    bool thorough;
    bool caro, catches; /* catches: the defender has forbidden points */
} finder;

bool fours_is_made(const position *pos, gmk_color color, int cell)
{
    const threat kind = position_threat(pos, color, cell);
    if (kind >= THREAT_FOUR || kind == THREAT_NONE)
        return kind != THREAT_NONE;
    for (int d = 0; d < DIRECTIONS; d++) {
        if (position_shape(pos, color, cell, d) >= SHAPE_FOUR)
            return true;
    }
    return false;
}

/* Whether the four at `cell` may hold the stone at `last`. */
static bool follows(const finder *f, int cell, int last)
{
    const int dx = cell % GRID - last % GRID, dy = cell / GRID - last / GRID;
    const int direction = dy == 0 ? 0 : dx == 0 ? 1 : dx == dy ? 2 : dx == -dy ? 3 : -1;
    return last == NO_CELL || (direction >= 0 && abs(dx) <= 4 && abs(dy) <= 4 &&
                               position_shape(f->pos, f->attacker, cell, direction) >= SHAPE_FOUR);
}

/* How much the four at `cell` leaves for the next one: 0 if it makes no three beside it. */
static int promise(const finder *f, int cell)
{
    int sum = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        const shape made = position_shape(f->pos, f->attacker, cell, d);
        sum += made >= SHAPE_FOUR ? 0 : made >= SHAPE_THREE ? 4 : made >= SHAPE_CLOSED_THREE;
    }
    return sum;
}

static bool may_catch(const finder *f, int cell)
{
    if (!f->catches)
        return false;
    const int block = moves_five_point(f->pos, f->attacker, cell);
    const threat kind = position_threat(f->pos, GMK_BLACK, block);
    return kind == THREAT_FOUL || kind == THREAT_DOUBLE_THREE;
}

static bool ends_with(finder *f, int ply, int cell, int moves)
{
    f->line->cells[ply] = (int16_t)cell;
    f->line->length = ply + 1;
    f->line->moves = ply / 2 + moves;
    return true;
}

static bool find(finder *f, int ply, int moves, int last);

static bool try_four(finder *f, int ply, int moves, int cell)
{
    position *pos = f->pos;
    position_undo four, block;
    int16_t blocks[BOARD_MAX_POINTS];
    bool wins = false;
    f->table->nodes++;
    position_make(pos, cell, &four);
    const int count = moves_stopping_five(pos, blocks);
    if (count == 0) {
        wins = ends_with(f, ply, cell, 2);
    } else if (count > 1) {
        f->line->sure = false;
    } else if (moves > 2) {
        f->table->nodes++;
        position_make(pos, blocks[0], &block);
        wins = find(f, ply + 2, moves - 1, cell);
        position_unmake(pos, &block);
        if (wins) {
            f->line->cells[ply] = (int16_t)cell;
            f->line->cells[ply + 1] = blocks[0];
        }
    }
    position_unmake(pos, &four);
    return wins;
}

static bool find(finder *f, int ply, int moves, int last)
{
    position *pos = f->pos;
    const bool forced = position_count(pos, color_other(f->attacker), THREAT_FIVE) > 0;
    const threat least = position_has_fouls(pos, f->attacker) ? THREAT_DOUBLE_THREE : THREAT_FOUR;
    int16_t cells[BOARD_MAX_POINTS], ranks[BOARD_MAX_POINTS];
    const int listed = forced ? moves_stopping_five(pos, cells)
                              : moves_with_threat(pos, f->attacker, least, cells);
    int count = 0;
    for (int i = 0; i < listed; i++) {
        const int cell = cells[i];
        const bool open = position_threat(pos, f->attacker, cell) == THREAT_OPEN_FOUR;
        if (open && !f->caro)
            return ends_with(f, ply, cell, 2);
        if (!fours_is_made(pos, f->attacker, cell))
            continue;
        const bool next = forced || follows(f, cell, last);
        if (!next && !f->thorough)
            continue;
        const int leaves = open || may_catch(f, cell) ? 16 : promise(f, cell);
        if (leaves == 0 && !f->thorough)
            continue;
        if (moves_is_forbidden(pos, f->attacker, cell))
            continue;
        const int rank = leaves * 2 + next;
        int place = count++;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            ranks[place] = ranks[place - 1];
            cells[place] = cells[place - 1];
        }
        ranks[place] = (int16_t)rank;
        cells[place] = (int16_t)cell;
    }
    if (count == 0)
        return false;

    /* In a quick look, which fours may follow depends on the way here. */
    const uint64_t key = pos->totals.key ^ (f->thorough ? 0 : (uint64_t)last << 32);
    uint64_t *entry = &f->table->failed[key >> 8 & (FOURS_TABLE_SIZE - 1)];
    if ((*entry ^ key) <= LIMITS_MASK && (int)(*entry & MOVES_MASK) >= moves &&
        (*entry & THOROUGH_BIT || !f->thorough))
        return false;
    for (int i = 0; i < count; i++) {
        if (f->table->nodes > f->last_node) {
            f->line->sure = false;
            return false;
        }
        if (try_four(f, ply, moves, cells[i]))
            return true;
    }
    if (f->line->sure || !f->thorough)
        *entry =
            (key & ~(uint64_t)LIMITS_MASK) | (uint64_t)((f->thorough ? THOROUGH_BIT : 0) | moves);
    return false;
}

bool fours_find(fours_table *table, position *pos, fours_limits limits, fours_line *line)
{
    const gmk_color attacker = position_to_move(pos);
    finder f = {.table = table,
                .pos = pos,
                .line = line,
                .last_node = table->nodes + (uint64_t)limits.effort,
                .attacker = attacker,
                .thorough = limits.thorough,
                .caro = zone_is_caro(pos),
                .catches = position_has_fouls(pos, color_other(attacker))};
    line->moves = 0;
    line->sure = limits.thorough;
    if (position_count(pos, attacker, THREAT_FIVE) && limits.moves >= 1) {
        int16_t fives[BOARD_MAX_POINTS];
        moves_with_threat(pos, attacker, THREAT_FIVE, fives);
        return ends_with(&f, 0, fives[0], 1);
    }
    return limits.moves >= 2 && find(&f, 0, min_int(limits.moves, FOURS_MAX_MOVES), NO_CELL);
}

void fours_zone(position *pos, const fours_line *line, zone *z)
{
    position_undo undos[2 * FOURS_MAX_MOVES];
    memset(z, 0, zone_bytes(pos));
    if (line->moves == 1) {
        zone_add_five(z, pos, position_to_move(pos), line->cells[0]);
        return;
    }
    for (int ply = 0; ply < line->length; ply++) {
        const int cell = line->cells[ply];
        if (ply % 2 == 0)
            zone_add_attack(z, pos, cell);
        position_make(pos, cell, &undos[ply]);
        if (ply % 2 == 0)
            zone_add_four(z, pos);
        else
            zone_add_defence(z, pos, cell, line->cells[ply + 1]);
    }
    for (int ply = line->length - 1; ply >= 0; ply--)
        position_unmake(pos, &undos[ply]);
}
