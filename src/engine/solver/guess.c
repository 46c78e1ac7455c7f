#include "engine/solver/guess.h"

#include "engine/board/moves.h"
#include "engine/solver/fours.h"

static const float worth[SHAPES] = {[SHAPE_CLOSED_ONE] = 0.1F, [SHAPE_ONE] = 0.3F,
                                    [SHAPE_CLOSED_TWO] = 1,    [SHAPE_TWO] = 2.5F,
                                    [SHAPE_WIDE_TWO] = 3,      [SHAPE_WIDEST_TWO] = 3.3F,
                                    [SHAPE_CLOSED_THREE] = 3,  [SHAPE_WIDE_CLOSED_THREE] = 3.3F,
                                    [SHAPE_THREE] = 6,         [SHAPE_WIDE_THREE] = 6.5F,
                                    [SHAPE_FOUR] = 6.5F,       [SHAPE_OPEN_FOUR] = 12,
                                    [SHAPE_FIVE] = 12};

static float worth_of(const position *pos, gmk_color color, int cell)
{
    float sum = 0;
    for (int d = 0; d < DIRECTIONS; d++)
        sum += worth[position_shape(pos, color, cell, d)];
    return sum;
}

static shape best_shape(const position *pos, gmk_color color, int cell)
{
    return (shape)(shapes_in_code[position_code(pos, color, cell)] >> 12);
}

static graph_edge attack(const position *pos, int cell, float scale, float odds)
{
    const gmk_color attacker = position_to_move(pos);
    const shape best = best_shape(pos, attacker, cell);
    const float extra = worth_of(pos, attacker, cell) -
                        (best >= SHAPE_THREE ? worth[best] : worth[SHAPE_WIDE_TWO]) +
                        ENEMY_SHAPES * worth_of(pos, color_other(attacker), cell);
    const float doubt = fminf(expf(POLICY_TRUST * odds - DOUBT_DECAY * extra), MOST_DOUBT);
    const float weight = best >= SHAPE_FOUR    ? FOUR_WEIGHT + FOUR_DOUBT * doubt
                         : best >= SHAPE_THREE ? THREE_WEIGHT + THREE_DOUBT * doubt
                                               : QUIET_WEIGHT + QUIET_DOUBT * doubt;
    const float cost = best >= SHAPE_FOUR    ? ATTACKING_FOUR_COST
                       : best >= SHAPE_THREE ? THREE_COST
                                             : QUIET_COST;
    return graph_new_edge(scale * cost * weight, cell, (int)(weight * WEIGHT_UNIT));
}

static bool has_suspect_points(const position *pos)
{
    int16_t cells[BOARD_MAX_POINTS];
    const int count =
        pos->plain.rule == GMK_RENJU ? moves_with_threat(pos, GMK_BLACK, THREAT_FOUL, cells) : 0;
    for (int i = 0; i < count; i++) {
        const threat kind = position_threat(pos, GMK_BLACK, cells[i]);
        if (kind == THREAT_FOUL || kind == THREAT_DOUBLE_THREE)
            return true;
    }
    return false;
}

static int list_forcing(const position *pos, bool fours_only, bool pressed, int16_t *cells)
{
    const gmk_color attacker = position_to_move(pos);
    const int listed = moves_with_threat(pos, attacker, THREAT_THREE, cells);
    int count = 0;
    for (int i = 0; i < listed; i++) {
        if (!(fours_only || pressed) || fours_is_made(pos, attacker, cells[i]))
            cells[count++] = cells[i];
    }
    if (pressed && !fours_only) {
        int16_t stops[BOARD_MAX_POINTS];
        for (int i = moves_stopping_open_four(pos, stops); i-- > 0;) {
            if (!fours_is_made(pos, attacker, stops[i]))
                cells[count++] = stops[i];
        }
    }
    return count;
}

/* The points whose best shape is from `low` to `high`. */
static int list_quiet(const position *pos, shape low, shape high, int16_t *cells)
{
    int count = 0;
    for (int row = REACH; row < REACH + pos->plain.size; row++) {
        for (uint32_t bits = pos->empty[row]; bits; bits &= bits - 1) {
            const int cell = row * GRID + __builtin_ctz(bits);
            const shape best = best_shape(pos, position_to_move(pos), cell);
            cells[count] = (int16_t)cell;
            count += best >= low && best <= high;
        }
    }
    return count;
}

/* Gives the logarithm of the odds against each move, beside the likeliest of them or, unless they
 * are `all`, of the others that make a shape. Returns the factor on the position's costs. */
static float ask_network(evaluator *network, const position *pos, const int16_t *cells, int count,
                         bool all, float *odds)
{
    evaluation made;
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    int16_t rivals[BOARD_MAX_POINTS];
    const int rival_count = all ? 0 : list_quiet(pos, SHAPE_TWO, SHAPE_FIVE, rivals);
    const int score = clamp_int(evaluator_value(network, pos, &made), LOWEST_SCORE, PAR_SCORE);
    const int rival = evaluator_policy(network, pos, &made, rivals, rival_count, policies);
    const int bar =
        max_int(rival, evaluator_policy(network, pos, &made, cells, count, policies)) - LOOK_MARGIN;
    evaluator_look_above(network, pos, &made, bar, cells, count, policies);
    int best = rival;
    for (int i = 0; i < count; i++)
        best = max_int(best, policies[i]);
    for (int i = 0; i < count; i++)
        odds[i] = (float)(best - policies[i]) / MODEL_POLICY_UNIT;
    return expf(SCORE_TRUST * (float)(PAR_SCORE - score) / MODEL_SCORE_UNIT);
}

int guess_attacks(evaluator *network, const position *pos, guess_stage stage, solver_means means,
                  int moves, graph_edge *edges)
{
    const gmk_color attacker = position_to_move(pos), defender = color_other(attacker);
    int16_t cells[BOARD_MAX_POINTS];
    if (position_count(pos, defender, THREAT_FIVE)) {
        const int blocks = moves_stopping_five(pos, cells);
        for (int i = 0; i < blocks; i++)
            edges[i] = graph_new_edge(TWIN_COST, cells[i], WEIGHT_UNIT);
        return blocks;
    }
    const bool fours_only = means == SOLVER_FOURS || moves <= 2;
    const bool pressed = position_count(pos, defender, THREAT_OPEN_FOUR) > 0;
    /* To win in three, a move must make a three of some kind, or change what is forbidden. */
    const bool threes_only = moves == 3 && stage == STAGE_SHAPING && !has_suspect_points(pos);
    const int listed = stage == STAGE_FORCING ? list_forcing(pos, fours_only, pressed, cells)
                       : stage == STAGE_REST
                           ? list_quiet(pos, SHAPE_DEAD, SHAPE_CLOSED_TWO, cells)
                           : list_quiet(pos, threes_only ? SHAPE_CLOSED_THREE : SHAPE_TWO,
                                        SHAPE_WIDE_CLOSED_THREE, cells);
    float odds[BOARD_MAX_POINTS];
    const float scale = ask_network(network, pos, cells, listed, pressed, odds);
    int count = 0;
    for (int i = 0; i < listed; i++) {
        if (!moves_is_forbidden(pos, attacker, cells[i]))
            edges[count++] = attack(pos, cells[i], scale, odds[i]);
    }
    if (!fours_only && !pressed && !threes_only && stage != STAGE_REST) {
        const float doubt = stage == STAGE_FORCING ? SHAPING_DOUBT : REST_DOUBT;
        const float cost = QUIET_COST * (QUIET_WEIGHT + QUIET_DOUBT * doubt);
        edges[count++] = graph_new_edge(scale * cost, NO_CELL, WEIGHT_UNIT);
    }
    return count;
}

float guess_defence(const position *pos, int cell)
{
    const gmk_color defender = position_to_move(pos), attacker = color_other(defender);
    const float own = worth_of(pos, defender, cell), spoils = worth_of(pos, attacker, cell);
    if (fours_is_made(pos, attacker, cell))
        return 1 + BLOCK_SHAPES * (own + spoils);
    return (fours_is_made(pos, defender, cell) ? COUNTER_FOUR_COST : ASIDE_COST) *
           (0.3F + 0.1F * (own + spoils));
}
