#include "engine/solver/fours.h"

#include <stdlib.h>
#include <string.h>

#include "engine/board/moves.h"

/* An entry of the table is a key, with the limits that the position failed under in its low bits.
 */
enum { MOVES_MASK = 0xff, THOROUGH_BIT = 0x100, LIMITS_MASK = 0x1ff };

typedef struct {
    fours_table *table;
    position *pos;
    fours_line *line;
    uint64_t *failed;
    size_t failed_count;
    uint64_t last_node;
    int loose;
    gmk_color attacker;
    bool thorough;
    bool caro, defender_has_fouls;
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

static bool takes_up_a_loose_stone(const finder *f, const fours_level *at, int cell)
{
    for (int i = 0; i < at->loose_count; i++) {
        if (follows(f, cell, at->loose[i]))
            return true;
    }
    return false;
}

/* Gives the next level its loose stones, before the four at `cell` is played. */
static void pass_on_loose_stones(const finder *f, fours_level *at, int cell)
{
    fours_level *next = at + 1;
    next->loose_count = 0;
    for (int i = 0; i < at->loose_count; i++) {
        if (!follows(f, cell, at->loose[i]))
            next->loose[next->loose_count++] = at->loose[i];
    }
    if (next->loose_count < f->loose)
        next->loose[next->loose_count++] = (int16_t)cell;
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
    if (!f->defender_has_fouls)
        return false;
    const int block = moves_five_point(f->pos, f->attacker, cell);
    const threat kind = position_threat(f->pos, GMK_BLACK, block);
    return kind == THREAT_FOUL || kind == THREAT_DOUBLE_THREE;
}

static uint64_t *entry_for(const finder *f, uint64_t key)
{
    return &f->failed[key >> 16 & (f->failed_count - 1)];
}

static bool has_failed(const finder *f, const fours_level *at)
{
    const uint64_t entry = *entry_for(f, at->key);
    return (entry ^ at->key) <= LIMITS_MASK && (int)(entry & MOVES_MASK) >= at->moves &&
           (entry & THOROUGH_BIT || !f->thorough);
}

static void note_failure(const finder *f, const fours_level *at)
{
    if (at->count > 0 && (f->line->sure || !f->thorough))
        *entry_for(f, at->key) = (at->key & ~(uint64_t)LIMITS_MASK) |
                                 (uint64_t)((f->thorough ? THOROUGH_BIT : 0) | at->moves);
}

/* Lists the fours to try after the one at `last`, the best first. Returns one that wins at once
 * instead, if there is one, and otherwise NO_CELL. */
static int list_fours(const finder *f, fours_level *at, int moves, int last)
{
    const position *pos = f->pos;
    const bool forced = position_count(pos, color_other(f->attacker), THREAT_FIVE) > 0;
    const threat least = position_has_fouls(pos, f->attacker) ? THREAT_DOUBLE_THREE : THREAT_FOUR;
    int16_t *cells = at->cells, ranks[BOARD_MAX_POINTS];
    const int listed = forced ? moves_stopping_five(pos, cells)
                              : moves_with_threat(pos, f->attacker, least, cells);
    int count = 0;
    for (int i = 0; i < listed; i++) {
        const int cell = cells[i];
        const bool open = position_threat(pos, f->attacker, cell) == THREAT_OPEN_FOUR;
        if (open && !f->caro)
            return cell;
        if (!fours_is_made(pos, f->attacker, cell))
            continue;
        const bool next = forced || follows(f, cell, last);
        if (!next && (!f->thorough || (f->loose && at->loose_count == f->loose &&
                                       !takes_up_a_loose_stone(f, at, cell))))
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
    /* In a quick look, which fours may follow depends on the way here. */
    at->key = pos->totals.key ^ (uint64_t)(f->thorough ? f->loose : last) << 16;
    at->moves = moves;
    at->tried = 0;
    at->count = count > 0 && !has_failed(f, at) ? count : 0;
    return NO_CELL;
}

typedef enum { PLAYED_ON, UNSTOPPABLE, GIVEN_UP } four_result;

/* Plays the next four and its block. Unless that is PLAYED_ON, the position is as it was. */
static four_result play_four(const finder *f, fours_level *at)
{
    int16_t blocks[BOARD_MAX_POINTS];
    f->table->nodes++;
    position_make(f->pos, at->cells[at->tried++], &at->four);
    const int count = moves_stopping_five(f->pos, blocks);
    if (count == 1 && at->moves > 2) {
        f->table->nodes++;
        position_make(f->pos, blocks[0], &at->block);
        return PLAYED_ON;
    }
    position_unmake(f->pos, &at->four);
    f->line->sure &= count <= 1;
    return count == 0 ? UNSTOPPABLE : GIVEN_UP;
}

static void take_back(position *pos, const fours_level *at)
{
    position_unmake(pos, &at->block);
    position_unmake(pos, &at->four);
}

static bool find(const finder *f, int moves)
{
    fours_level *const path = f->table->path, *at = path;
    at->loose_count = 0;
    int winner = list_fours(f, at, moves, NO_CELL);
    while (winner == NO_CELL) {
        if (at->tried == at->count) {
            note_failure(f, at);
            if (at == path)
                return false;
            take_back(f->pos, --at);
            continue;
        }
        if (f->table->nodes > f->last_node) {
            f->line->sure = false;
            at->tried = at->count = 0;
            continue;
        }
        const int cell = at->cells[at->tried];
        pass_on_loose_stones(f, at, cell);
        const four_result result = play_four(f, at);
        if (result == UNSTOPPABLE) {
            winner = cell;
        } else if (result == PLAYED_ON) {
            const int left = at->moves - (at->moves < FOURS_ANY_MOVES);
            winner = list_fours(f, ++at, left, cell);
        }
    }
    int ply = 2 * (int)(at - path);
    f->line->length = ply + 1;
    f->line->moves = ply / 2 + 2;
    f->line->cells[ply] = (int16_t)winner;
    while (at > path) {
        take_back(f->pos, --at);
        f->line->cells[--ply] = (int16_t)at->block.cell;
        f->line->cells[--ply] = (int16_t)at->four.cell;
    }
    return true;
}

bool fours_find(fours_table *table, position *pos, fours_limits limits, fours_line *line)
{
    const gmk_color attacker = position_to_move(pos);
    finder f = {.table = table,
                .pos = pos,
                .line = line,
                .failed = limits.failed ? limits.failed : table->failed,
                .failed_count = limits.failed ? limits.failed_count : FOURS_TABLE_SIZE,
                .loose = limits.loose,
                .last_node = table->nodes + (uint64_t)limits.effort,
                .attacker = attacker,
                .thorough = limits.thorough,
                .caro = position_is_caro(pos),
                .defender_has_fouls = position_has_fouls(pos, color_other(attacker))};
    line->moves = 0;
    line->sure = limits.thorough;
    if (position_count(pos, attacker, THREAT_FIVE) && limits.moves >= 1) {
        moves_with_threat(pos, attacker, THREAT_FIVE, line->cells);
        line->length = line->moves = 1;
        return true;
    }
    return limits.moves >= 2 && find(&f, limits.moves);
}

static position_undo *undo_for(fours_table *table, int ply)
{
    return ply % 2 == 0 ? &table->path[ply / 2].four : &table->path[ply / 2].block;
}

void fours_zone(fours_table *table, position *pos, const fours_line *line, zone *z)
{
    memset(z, 0, zone_bytes(pos));
    if (line->moves == 1) {
        zone_add_five(z, pos, position_to_move(pos), line->cells[0]);
        return;
    }
    for (int ply = 0; ply < line->length; ply++) {
        const int cell = line->cells[ply];
        if (ply % 2 == 0)
            zone_add_attack(z, pos, cell);
        position_make(pos, cell, undo_for(table, ply));
        if (ply % 2 == 0)
            zone_add_four(z, pos);
        else
            zone_add_defence(z, pos, cell, line->cells[ply + 1]);
    }
    for (int ply = line->length - 1; ply >= 0; ply--)
        position_unmake(pos, undo_for(table, ply));
}
