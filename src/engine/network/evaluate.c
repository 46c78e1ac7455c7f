#include "engine/network/evaluate.h"

#include <string.h>

static void sum_board(const kernel *k, const model *m, const position *pos, gmk_color mover,
                      uint16_t *sum)
{
    static const point_codes nothing[BOARD_MAX_POINTS];
    static const uint16_t zero[LANES];
    point_codes codes[BOARD_MAX_POINTS];
    int count = 0;
    for (int row = REACH; row < REACH + pos->plain.size; row++) {
        for (uint32_t bits = pos->empty[row]; bits; bits &= bits - 1)
            codes[count++] = pos->points[row * GRID + __builtin_ctz(bits)].code;
    }
    k->update(m, mover, nothing, codes, count, zero, sum);
}

void evaluator_init(evaluator *e, const kernel *k, const position *pos)
{
    evaluator_init_with(e, k, pos, model_built_in());
}

void evaluator_init_with(evaluator *e, const kernel *k, const position *pos,
                         const model models[MODELS])
{
    e->kernel = k;
    e->height = 0;
    e->plies[0] = (evaluator_ply){.known = {true, true}};
    for (gmk_color mover = GMK_BLACK; mover <= GMK_WHITE; mover++) {
        e->models[mover] = &models[model_id_for(pos->plain.rule, mover)];
        sum_board(k, e->models[mover], pos, mover, e->plies[0].sums[mover]);
    }
}

static void find_hidden(const kernel *k, const model *m, const position *pos,
                        const uint16_t *restrict sum, int16_t *hidden)
{
    int16_t inputs[MODEL_INPUTS];
    for (int lane = 0; lane < LANES; lane++)
        inputs[lane] = (int16_t)(sum[lane] >> SUM_SHIFT);
    for (unsigned role = 0; role < ROLES; role++) {
        const threat_counts counts = pos->totals.counts[position_to_move(pos) ^ role];
        const threat_counts over = (threat_counts)(counts > MODEL_MOST_COUNTED);
        const threat_counts signals = ((counts & ~over) | (over & MODEL_MOST_COUNTED))
                                      << SIGNAL_BITS;
        memcpy(inputs + LANES + role * COUNTED_THREATS, &signals, sizeof signals);
    }
    k->layer(inputs, MODEL_INPUTS, m->hidden, m->hidden_bias, 0, hidden);
}

const int16_t *evaluator_hidden(evaluator *e, const position *pos)
{
    const gmk_color mover = position_to_move(pos);
    evaluator_ply *top = &e->plies[e->height], *ply = top;
    if (top->judged)
        return top->hidden;
    while (!ply->known[mover])
        ply--;
    for (; ply < top; ply++) {
        const position_undo *move = ply[1].move;
        e->kernel->update(e->models[mover], mover, move->codes_before, move->codes_after,
                          move->count, ply->sums[mover], ply[1].sums[mover]);
        ply[1].known[mover] = true;
    }
    find_hidden(e->kernel, e->models[mover], pos, top->sums[mover], top->hidden);
    top->judged = true;
    return top->hidden;
}

static int value_of(const model *m, const int16_t *hidden)
{
    int32_t sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += hidden[lane] * m->value[lane];
    const int score =
        ((sum >> WEIGHT_BITS) + m->value_bias) * MODEL_SCORE_UNIT / (1 << SIGNAL_BITS);
    return clamp_int(score, -EVALUATE_LIMIT, EVALUATE_LIMIT);
}

int evaluator_value(evaluator *e, const position *pos)
{
    return value_of(e->models[position_to_move(pos)], evaluator_hidden(e, pos));
}

int evaluate(const position *pos)
{
    const model *m = model_for(pos->plain.rule, position_to_move(pos));
    const kernel *k = kernel_best();
    uint16_t sum[LANES];
    int16_t hidden[LANES];
    sum_board(k, m, pos, position_to_move(pos), sum);
    find_hidden(k, m, pos, sum, hidden);
    return value_of(m, hidden);
}

int evaluator_policy(evaluator *e, const position *pos, const int16_t *cells, int count,
                     int32_t *policies)
{
    const gmk_color mover = position_to_move(pos);
    const model *m = e->models[mover];
    int16_t interests[LANES];
    e->kernel->layer(evaluator_hidden(e, pos), LANES, m->interests, m->interest_bias, -MOST_SIGNAL,
                     interests);
    point_codes codes[BOARD_MAX_POINTS + KERNEL_BATCH];
    for (int i = 0; i < count; i++)
        codes[i] = pos->points[cells[i]].code;
    memset(codes + count, 0, KERNEL_BATCH * sizeof *codes);
    e->kernel->match(m, mover, interests, codes, count, policies);
    const int16_t *near_last = m->nearness[0] + NEAR_MIDDLE - pos->totals.recent[0];
    const int16_t *near_own = m->nearness[1] + NEAR_MIDDLE - pos->totals.recent[1];
    int best = INT32_MIN / 2;
    for (int i = 0; i < count; i++) {
        policies[i] = (policies[i] >> POLICY_SHIFT) + near_last[cells[i]] + near_own[cells[i]];
        best = max_int(best, policies[i]);
    }
    return best;
}

void evaluator_look(evaluator *e, const position *pos, const int16_t *cells, int count,
                    int32_t *policies)
{
    const model_look *m = &e->models[position_to_move(pos)]->look;
    int16_t interests[LANES];
    e->kernel->layer(evaluator_hidden(e, pos), LANES, m->interests, m->interest_bias, -MOST_SIGNAL,
                     interests);
    for (int i = 0; i < count; i++)
        policies[i] += e->kernel->look(m, pos, cells[i], interests) >> POLICY_SHIFT;
}
