#include "train/selfplay.h"

#include <math.h>

#include "core/judge.h"
#include "core/opening_names.h"
#include "engine/balance.h"
#include "engine/search/picker.h"

enum {
    LARGE_BOARD = 20,
    LARGE_ONE_IN = 6,
    /* The search judges many positions that no good game reaches, so some moves are not its own. */
    EXPLORE_ONE_IN = 8,
    /* A win this near needs no network, so the game stops there. */
    PLAIN_WIN_PLIES = 9,
    OPENING_MOVES_OF_NODES = 2,
    /* A game this long is nearly always drawn, and teaches little more. */
    LONGEST_GAME = 100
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

static void record(training_game *game, board *b, training_move move)
{
    board_set(b, move.played, (gmk_color)(game->length % 2));
    game->moves[game->length++] = move;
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

    gmk_point opening[8];
    const bool is_named = manner == SELFPLAY_FROM_NAMED && rule == GMK_RENJU;
    if (is_named) {
        named_opening_stones(&named_openings[rng_below(random, NAMED_OPENINGS)], b.size, opening);
        for (int i = 0; i < NAMED_STONES; i++)
            record(game, &b, (training_move){.played = opening[i], .best = opening[i]});
    }
    /* As in a tournament, the fourth and fifth stones then even the game out. */
    const int stones = is_named ? 2 : 2 + rng_below(random, 6);
    engine_request request = {.level = GMK_MAX_LEVEL, .nodes = OPENING_MOVES_OF_NODES * nodes + 1};
    gmk_status status =
        opening_balance(engine, &b, (gmk_color)(game->length % 2), stones, &request, opening);
    for (int i = 0; status == GMK_OK && i < stones; i++)
        record(game, &b, (training_move){.played = opening[i], .best = opening[i]});

    request =
        (engine_request){.level = nodes ? GMK_MAX_LEVEL : ENGINE_LAST_TABLE_LEVEL, .nodes = nodes};
    const int longest = manner != SELFPLAY_EARNEST ? LONGEST_GAME : game->size * game->size;
    while (status == GMK_OK && game->length < longest) {
        const gmk_color mover = (gmk_color)(game->length % 2);
        engine_answer answer;
        status = engine_think(engine, &b, mover, &request, &answer);
        if (status != GMK_OK || point_is_pass(answer.move))
            break;
        training_move move = {answer.move, answer.move, true, answer.lines[0].score};
        const bool wins = move.score >= SCORE_WIN - PLAIN_WIN_PLIES ||
                          judge_point(&b, move.best, mover).verdict == LINE_WINS;
        if (manner != SELFPLAY_EARNEST && !wins && !score_is_decided(move.score) &&
            rng_below(random, EXPLORE_ONE_IN) == 0)
            move.played = explore(&b, mover, move.best, random);
        record(game, &b, move);
        if (wins) {
            game->black_halves = mover == GMK_BLACK ? 2 : 0;
            break;
        }
    }
    return status;
}
