#include "engine/weights/weights.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "engine/board/moves.h"

static const int shape_weights[SHAPES] = {
    [SHAPE_CLOSED_ONE] = 1,    [SHAPE_ONE] = 2,
    [SHAPE_CLOSED_TWO] = 6,    [SHAPE_TWO] = 18,
    [SHAPE_WIDE_TWO] = 22,     [SHAPE_WIDEST_TWO] = 26,
    [SHAPE_CLOSED_THREE] = 24, [SHAPE_WIDE_CLOSED_THREE] = 30,
    [SHAPE_THREE] = 55,        [SHAPE_WIDE_THREE] = 70,
    [SHAPE_FOUR] = 45,         [SHAPE_OPEN_FOUR] = 200,
};

/* What shapes are worth together, beyond their sum. */
static const int threat_weights[THREATS] = {
    [THREAT_THREE_PLUS] = 20,   [THREAT_DOUBLE_THREE] = 1000, [THREAT_FOUR_PLUS] = 20,
    [THREAT_FOUR_THREE] = 3000, [THREAT_OPEN_FOUR] = 10000,
};

/* Of a hundred moves, level 1 overlooks the other side's threes on so many. Level 2 thinks only of
 * defence on some, and only of attack on others; pressing harder, it would never let level 1 off.
 */
enum { NOVICE_OVERLOOKS = 40, ONLY_DEFENDS = 82, ONLY_ATTACKS = 10, NOVICE_ERROR = 30 };

/* Until so many stones are down, a point may seem up to so many percent better than it is. The
 * table would otherwise meet an opening in the same way every time. Level 1 is rough enough. */
enum { OPENING_STONES = 6, OPENING_WHIM = 60 };

enum { SEES_FIVE = 1, SEES_OPEN_FOUR = 3, SEES_FORK = 5 };

/* What a level has in mind for one move. A five is always taken, and always blocked. */
typedef struct {
    bool attacks, defends, sees_threes;
    int sight; /* the plies of the longest win of its own that it notices */
} mood;

static mood mood_of(int level, rng *random)
{
    if (level > 2)
        return (mood){true, true, true, SEES_FORK};
    const int roll = rng_below(random, 100);
    if (level == 1)
        return (mood){false, true, roll >= NOVICE_OVERLOOKS, SEES_FIVE};
    const bool attacks = roll < 100 - ONLY_DEFENDS, defends = roll >= ONLY_ATTACKS;
    return (mood){attacks, defends, defends, attacks ? SEES_FORK : SEES_OPEN_FOUR};
}

static int weight_at(const position *pos, gmk_color color, int cell)
{
    const threat kind = position_threat(pos, color, cell);
    if (kind == THREAT_FIVE)
        return WEIGHT_FIVE;
    if (moves_is_forbidden(pos, color, cell))
        return 0;
    /* A double three that Black may play under renju is only one three. */
    const bool false_double = position_has_fouls(pos, color) && kind == THREAT_DOUBLE_THREE;
    int weight = false_double ? 0 : threat_weights[kind];
    for (int d = 0; d < DIRECTIONS; d++)
        weight += shape_weights[position_shape(pos, color, cell, d)];
    return weight;
}

/* Level 1 looks at one line at a time, so a fork takes it by surprise, and judges that roughly. */
static int novice_defence(const position *pos, int cell, mood m, rng *random)
{
    const gmk_color waiter = color_other(position_to_move(pos));
    const shape best = (shape)(shapes_in_code[position_code(pos, waiter, cell)] >> 12);
    const int weight = best >= SHAPE_FOUR && !m.sees_threes ? 0 : shape_weights[best];
    return weight / 2 + rng_below(random, min_int(weight, NOVICE_ERROR) + 1);
}

static bool may_play(const position *pos, int cell)
{
    return position_is_empty(pos, cell) && !moves_is_forbidden(pos, position_to_move(pos), cell);
}

void weights_compute(const board *b, gmk_color to_move, weight_table *table)
{
    position pos;
    position_init(&pos, b, to_move);
    memset(table, 0, sizeof *table);
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (may_play(&pos, cell_of_point(at))) {
            table->attack[at.y][at.x] = weight_at(&pos, to_move, cell_of_point(at));
            table->defence[at.y][at.x] = weight_at(&pos, color_other(to_move), cell_of_point(at));
        }
    }
}

/* What must be done outranks any weight. */
typedef enum {
    DUTY_NONE,
    DUTY_STOP_THREE,
    DUTY_WIN_SOON,
    DUTY_BLOCK,
    DUTY_STOP_FIVE,
    DUTY_WIN
} duty;

static void assign(uint8_t *duties, const int16_t *cells, int count, duty what)
{
    for (int i = 0; i < count; i++)
        duties[cells[i]] = (uint8_t)what;
}

static void find_duties(const position *pos, mood m, uint8_t *duties)
{
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    int16_t cells[BOARD_MAX_POINTS];
    int winner;
    if (position_count(pos, waiter, THREAT_FIVE)) {
        assign(duties, cells, moves_with_threat(pos, waiter, THREAT_FIVE, cells), DUTY_BLOCK);
        assign(duties, cells, moves_stopping_five(pos, cells), DUTY_STOP_FIVE);
    } else {
        if (m.sees_threes)
            assign(duties, cells, moves_stopping_open_four(pos, cells), DUTY_STOP_THREE);
        const int plies = moves_quick_win(pos, &winner);
        if (plies > 0 && plies <= m.sight)
            duties[winner] = DUTY_WIN_SOON;
    }
    assign(duties, cells, moves_with_threat(pos, mover, THREAT_FIVE, cells), DUTY_WIN);
}

gmk_point weights_choose(const board *b, gmk_color to_move, int level, const bool *allowed,
                         rng *random)
{
    position pos;
    position_init(&pos, b, to_move);
    const mood m = mood_of(level, random);
    uint8_t duties[CELLS] = {0};
    find_duties(&pos, m, duties);

    gmk_point best = POINT_PASS;
    int64_t best_rank = INT64_MIN;
    for (int i = 0, ties = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        const int cell = cell_of_point(at);
        if (!may_play(&pos, cell) || (allowed && !allowed[i]))
            continue;
        const int attack = weight_at(&pos, to_move, cell);
        const int defence = level > 1 ? weight_at(&pos, color_other(to_move), cell)
                                      : novice_defence(&pos, cell, m, random);
        int64_t rank = (m.attacks ? 5 * attack : 0) + (m.defends ? 4 * defence : 0);
        if (b->stones == 0)
            rank = -max_int(abs(at.x - b->size / 2), abs(at.y - b->size / 2));
        else if (b->stones < OPENING_STONES && level > 1)
            rank *= 100 + rng_below(random, OPENING_WHIM + 1);
        rank += (int64_t)duties[cell] << 32;
        ties = rank > best_rank ? 1 : ties + (rank == best_rank);
        if (rank >= best_rank && rng_below(random, ties) == 0) {
            best = at;
            best_rank = rank;
        }
    }
    return best;
}
