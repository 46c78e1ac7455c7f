#include "train/selfplay.h"

#include <math.h>
#include <stdlib.h>

#include "core/judge.h"
#include "core/opening_names.h"
#include "engine/balance.h"
#include "engine/search/picker.h"

enum {
    LARGE_BOARD = 20,
    LARGE_ONE_IN = 4,
    /* The search judges many positions that no good game reaches, so side lines lead to some. */
    SIDE_LINE_ONE_IN = 5,
    SIDE_LINE_MOST_SCORE = 700,
    CARELESS_ONE_IN = 8,
    /* A win this near needs no network, so a line stops there. */
    PLAIN_WIN_PLIES = 9,
    OPENING_MOVES_OF_NODES = 3,
    /* A game that has been this level for so many moves is a draw, and teaches little more. */
    LEVEL_SCORE = 25,
    LEVEL_MOVES = 10
};

/* How much flatter than the policy the choice of such a move is. */
static const double temperature = 1.5;

static gmk_point explore(const board *b, gmk_color mover, gmk_point best, rng *random)
{
    position pos;
    position_init(&pos, b, mover);
    if (position_count(&pos, color_other(mover), THREAT_FIVE))
        return best;
    int16_t cells[BOARD_MAX_POINTS];
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    const int count = picker_candidates(&pos, cells);
    static evaluator e;
    evaluation made;
    evaluator_value(&e, &pos, &made);
    const int most = evaluator_policy(&e, &pos, &made, cells, count, policies);
    gmk_point chosen = best;
    double total = 0;
    for (int i = 0; i < count; i++) {
        if (cells[i] == cell_of_point(best) || moves_is_forbidden(&pos, mover, cells[i]))
            continue;
        const double share = exp((policies[i] - most) / (temperature * MODEL_POLICY_UNIT));
        total += share;
        if (rng_unit(random) * total < share)
            chosen = cell_point(cells[i]);
    }
    return chosen;
}

typedef struct {
    gmk_engine *engine;
    uint64_t nodes;
    gmk_status status;
} player;

static gmk_color mover_of(const board *b)
{
    return (gmk_color)(b->stones % 2);
}

/* False if there is no move to play, or the search failed. */
static bool choose(player *p, const board *b, training_move *move)
{
    const engine_request request = {.level = p->nodes ? GMK_MAX_LEVEL : ENGINE_LAST_TABLE_LEVEL,
                                    .nodes = p->nodes};
    engine_answer answer;
    if (p->status != GMK_OK || b->stones == b->size * b->size)
        return false;
    p->status = engine_think(p->engine, b, mover_of(b), &request, &answer);
    if (p->status != GMK_OK)
        return false;
    *move = (training_move){answer.move, true, answer.lines[0].score};
    return !point_is_pass(answer.move);
}

static bool plainly_wins(const board *b, training_move move)
{
    return move.score >= SCORE_WIN - PLAIN_WIN_PLIES ||
           judge_point(b, move.played, mover_of(b)).verdict == LINE_WINS;
}

static side_line play_side_line(player *p, board b, gmk_point best)
{
    training_move move = {.played = explore(&b, mover_of(&b), best, engine_random(p->engine))};
    side_line side = {0};
    for (bool goes_on = !point_equal(move.played, best); goes_on;) {
        side.moves[side.length++] = move;
        goes_on = side.length < SIDE_LINE_MOVES && !plainly_wins(&b, move);
        board_set(&b, move.played, mover_of(&b));
        goes_on = goes_on && choose(p, &b, &move);
    }
    return side;
}

static void record(training_game *game, board *b, training_move move)
{
    board_set(b, move.played, mover_of(b));
    game->moves[game->length++] = move;
}

static void play_opening(player *p, bool is_named, training_game *game, board *b)
{
    rng *random = engine_random(p->engine);
    gmk_point opening[8];
    if (is_named) {
        named_opening_stones(&named_openings[rng_below(random, NAMED_OPENINGS)], b->size, opening);
        for (int i = 0; i < NAMED_STONES; i++)
            record(game, b, (training_move){.played = opening[i]});
    }
    /* As in a tournament, the fourth and fifth stones then even the game out. */
    const int stones = is_named ? 2 : 2 + rng_below(random, 6);
    const engine_request request = {.level = GMK_MAX_LEVEL,
                                    .nodes = OPENING_MOVES_OF_NODES * p->nodes + 1};
    p->status = opening_balance(p->engine, b, mover_of(b), stones, &request, opening);
    for (int i = 0; p->status == GMK_OK && i < stones; i++)
        record(game, b, (training_move){.played = opening[i]});
}

gmk_status selfplay_game(gmk_engine *engine, gmk_rule rule, uint64_t nodes, uint64_t seed,
                         selfplay_manner manner, training_game *game)
{
    engine_reset(engine, seed);
    rng *random = engine_random(engine);
    const bool large = rule != GMK_RENJU && rng_below(random, LARGE_ONE_IN) == 0;
    *game = (training_game){rule, large ? LARGE_BOARD : BOARD_DEFAULT_SIZE, .black_halves = 1};
    board b;
    board_init(&b, game->size, rule);
    player p = {engine, nodes, GMK_OK};
    play_opening(&p, manner == SELFPLAY_CARELESS && rule == GMK_RENJU, game, &b);

    training_move move;
    for (int level = 0; level < LEVEL_MOVES && choose(&p, &b, &move);) {
        if (plainly_wins(&b, move)) {
            game->black_halves = mover_of(&b) == GMK_BLACK ? 2 : 0;
            record(game, &b, move);
            break;
        }
        if (manner == SELFPLAY_EXPLORING && abs(move.score) < SIDE_LINE_MOST_SCORE &&
            rng_below(random, SIDE_LINE_ONE_IN) == 0)
            game->sides[game->length] = play_side_line(&p, b, move.played);
        if (manner == SELFPLAY_CARELESS && !score_is_decided(move.score) &&
            rng_below(random, CARELESS_ONE_IN) == 0)
            move.played = explore(&b, mover_of(&b), move.played, random);
        record(game, &b, move);
        /* The weight table scores every move 0. */
        if (manner != SELFPLAY_EARNEST && nodes)
            level = abs(move.score) < LEVEL_SCORE ? level + 1 : 0;
    }
    return p.status;
}
