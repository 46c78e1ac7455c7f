#include "engine/network/evaluate.h"

#include <string.h>

static const model *model_of(const evaluator *e, const position *pos)
{
    return &e->models[model_id_for(pos->plain.rule, position_to_move(pos))];
}

static kernel_view *view_of(evaluator *e, const position *pos)
{
    if (e->size != pos->plain.size || e->rule != pos->plain.rule) {
        if (e->size)
            memset(e->views, 0, sizeof e->views);
        e->kernel = e->kernel ? e->kernel : kernel_best();
        e->models = e->models ? e->models : model_built_in();
        e->size = pos->plain.size;
        e->rule = pos->plain.rule;
    }
    kernel_view *view = &e->views[position_to_move(pos)];
    if (view->key != pos->totals.key)
        e->kernel->follow(model_of(e, pos), pos, view);
    view->key = pos->totals.key;
    return view;
}

static void put_counts(const position *pos, int16_t *inputs)
{
    for (unsigned role = 0; role < ROLES; role++) {
        const threat_counts counts = pos->totals.counts[position_to_move(pos) ^ role];
        const threat_counts over = (threat_counts)(counts > MODEL_MOST_COUNTED);
        const threat_counts signals = ((counts & ~over) | (over & MODEL_MOST_COUNTED))
                                      << SIGNAL_BITS;
        memcpy(inputs + role * COUNTED_THREATS, &signals, sizeof signals);
    }
}

static void apply(const evaluator *e, const model_layer *layer, const evaluation *made, int least,
                  int16_t *outputs)
{
    e->kernel->layer(made->lanes, LANES, layer->weights, layer->bias, least, outputs);
}

int evaluator_value(evaluator *e, const position *pos, evaluation *made)
{
    kernel_view *view = view_of(e, pos);
    const model *m = model_of(e, pos);
    _Alignas(64) int16_t inputs[MODEL_INPUTS], second[LANES];
    put_counts(pos, inputs + INPUT_COUNTS);
    e->kernel->pool(m, pos, view, inputs);
    e->kernel->layer(inputs, MODEL_INPUTS, m->first, m->first_bias, 0, made->lanes);
    apply(e, &m->second, made, 0, second);
    int32_t sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += second[lane] * m->value[lane];
    const int score =
        ((sum >> WEIGHT_BITS) + m->value_bias) * MODEL_SCORE_UNIT / (1 << SIGNAL_BITS);
    return clamp_int(score, -EVALUATE_LIMIT, EVALUATE_LIMIT);
}

int evaluator_policy(evaluator *e, const position *pos, const evaluation *made,
                     const int16_t *cells, int count, int32_t *policies)
{
    kernel_view *view = view_of(e, pos);
    const model *m = model_of(e, pos);
    _Alignas(64) int16_t interests[LANES];
    apply(e, &m->interests[INTEREST_FEATURES], made, -MOST_SIGNAL, interests);
    e->kernel->match(view, interests, cells, count, policies);
    const int16_t *near_last = m->nearness[0] + NEAR_MIDDLE - pos->totals.recent[0];
    const int16_t *near_own = m->nearness[1] + NEAR_MIDDLE - pos->totals.recent[1];
    int best = INT32_MIN / 2;
    for (int i = 0; i < count; i++) {
        policies[i] = (policies[i] >> POLICY_SHIFT) + near_last[cells[i]] + near_own[cells[i]];
        best = max_int(best, policies[i]);
    }
    return best;
}

void evaluator_look(evaluator *e, const position *pos, const evaluation *made, const int16_t *cells,
                    int count, int32_t *policies)
{
    kernel_view *view = view_of(e, pos);
    const model *m = model_of(e, pos);
    _Alignas(64) int16_t interests[LANES];
    int32_t products[BOARD_MAX_POINTS];
    apply(e, &m->interests[INTEREST_LOOK], made, -MOST_SIGNAL, interests);
    e->kernel->look(m, pos, view, interests, cells, count, products);
    for (int i = 0; i < count; i++)
        policies[i] += products[i] >> POLICY_SHIFT;
}

void evaluator_look_above(evaluator *e, const position *pos, const evaluation *made, int bar,
                          const int16_t *cells, int count, int32_t *policies)
{
    int16_t likely[BOARD_MAX_POINTS];
    int32_t corrected[BOARD_MAX_POINTS];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        likely[kept] = cells[i];
        corrected[kept] = policies[i];
        kept += policies[i] >= bar;
    }
    if (kept == 0)
        return;
    evaluator_look(e, pos, made, likely, kept, corrected);
    for (int i = 0, next = 0; i < count; i++) {
        if (policies[i] >= bar)
            policies[i] = corrected[next++];
    }
}
