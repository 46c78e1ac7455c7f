#include "engine/beginner.h"

#include <stdlib.h>

#include "base/util.h"
#include "core/judge.h"
#include "engine/engine.h"

enum { OVERLOOKS_ONE_IN = 5, BLOCK_THREE = 20, MAKE_OPEN_FOUR, BLOCK_FOUR, TAKE_FIVE };

/* The most stones that `color` has in five points through `at` that the other side has none in. */
static int best_window(const board *b, gmk_point at, gmk_color color, int direction)
{
    int best = -1;
    for (int first = -4; first <= 0; first++) {
        int stones = 0;
        for (int i = first; i < first + 5 && stones >= 0; i++) {
            const gmk_point p = point_step(at, direction, i);
            stones = board_is_free(b, p) ? stones : board_at(b, p) == color ? stones + 1 : -1;
        }
        best = max_int(best, stones);
    }
    return best;
}

static int open_ends(const board *b, judge_line row)
{
    return board_is_free(b, point_step(row.from, row.direction, -1)) +
           board_is_free(b, point_step(row.from, row.direction, row.length));
}

static int appeal_along(const board *b, gmk_point at, gmk_color color, int direction,
                        beginner_kind kind, bool alert)
{
    const judge_line own = judge_direction(b, at, color, direction);
    const judge_line other = judge_direction(b, at, color_other(color), direction);
    if (own.length >= 5 || other.length >= 5)
        return own.length >= 5 ? TAKE_FIVE : BLOCK_FOUR;
    if (kind == BEGINNER_OPEN_ROWS && own.length == 4 && open_ends(b, own) == 2)
        return MAKE_OPEN_FOUR;
    if (alert && other.length == 4 && open_ends(b, other) == 2)
        return BLOCK_THREE;
    if (kind == BEGINNER_WINDOWS)
        return best_window(b, at, color, direction) + 1;
    if (kind != BEGINNER_ROWS && (own.length == 1 || best_window(b, at, color, direction) < 0))
        return 0;
    return kind == BEGINNER_OPEN_ROWS ? 3 * own.length + open_ends(b, own) : own.length;
}

static int appeal(const board *b, gmk_point at, gmk_color color, beginner_kind kind, bool alert)
{
    int best = 0;
    for (int d = 0; d < DIRECTIONS; d++)
        best = max_int(best, appeal_along(b, at, color, d, kind, alert));
    return best;
}

static gmk_point beginner_move(const board *b, gmk_color color, beginner_kind kind, rng *random)
{
    const bool alert = rng_below(random, OVERLOOKS_ONE_IN) != 0;
    const gmk_point centre = board_centre(b);
    gmk_point choice = centre;
    for (int i = 0, best = -1, ties = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (!board_is_free(b, at))
            continue;
        const bool central = abs(at.x - centre.x) <= 1 && abs(at.y - centre.y) <= 1;
        const int rank = 2 * appeal(b, at, color, kind, alert) + (b->stones < 2 && central);
        ties = rank > best ? 1 : ties + (rank == best);
        if (rank >= best && rng_below(random, ties) == 0)
            choice = at;
        best = max_int(best, rank);
    }
    return choice;
}

/* `levels[0]` is the side that is counted; level 0 is the beginner. */
static beginner_tally play(const int levels[2], beginner_kind kind, int games, uint64_t seed)
{
    beginner_tally tally = {0};
    gmk_engine *engine;
    if (gmk_engine_new(seed, &engine) != GMK_OK)
        abort();
    for (int game = 0; game < games; game++) {
        board b;
        board_init(&b, BOARD_DEFAULT_SIZE, GMK_FREESTYLE);
        int *result = &tally.drawn;
        while (result == &tally.drawn && b.stones < b.size * b.size) {
            const gmk_color color = b.stones % 2 ? GMK_WHITE : GMK_BLACK;
            const int side = (game + b.stones) % 2;
            const engine_request request = {.level = levels[side]};
            engine_answer answer;
            if (request.level == 0)
                answer.move = beginner_move(&b, color, kind, engine_random(engine));
            else if (engine_think(engine, &b, color, &request, &answer) != GMK_OK)
                abort();
            if (judge_point(&b, answer.move, color).verdict == LINE_WINS)
                result = side == 0 ? &tally.won : &tally.lost;
            board_set(&b, answer.move, color);
        }
        ++*result;
    }
    gmk_engine_free(engine);
    return tally;
}

beginner_tally beginner_match(beginner_kind kind, int level, int games, uint64_t seed)
{
    return play((int[]){0, level}, kind, games, seed);
}

beginner_tally beginner_ladder(int level, int other, int games, uint64_t seed)
{
    return play((int[]){level, other}, BEGINNER_ROWS, games, seed);
}
