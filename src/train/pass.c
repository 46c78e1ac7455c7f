#include "train/pass.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/search/picker.h"

/* The policy's slopes are the steeper, and would crowd the value out of the shared vectors. */
static const float policy_share = 0.15F;
/* A look whose slope is smaller than this is not worth teaching. */
static const float least_slope = 0.0005F;
static const float most_signal = (float)MOST_SIGNAL / (1 << SIGNAL_BITS);
static const float most_input = (float)MOST_INPUT / (1 << SIGNAL_BITS);
static const float quarter = 1.0F / (1 << SUM_SHIFT);

/* A vector, and the slope of the loss by it. */
typedef struct {
    row value, slope;
} node;

/* Some cells, numbered from 1. */
typedef struct {
    int count;
    int16_t places[CELLS]; /* by cell; 0 for the others */
    int16_t cells[CELLS];
} cell_list;

struct pass {
    rows *rows;
    model_id model;
    gmk_color mover;
    position pos;
    cell_list lit, looked; /* the points that have vectors, and those looked at so far */
    node signals[SIGNALS][CELLS], looks[CELLS]; /* by place; place 0 has no signal */
    int threats;                                /* the first looks are those that the value pools */
    node inputs[INPUT_COUNTS / LANES + 1], first, second, interests[INTERESTS];
};

pass *pass_new(void)
{
    return rows_zeros(sizeof(pass));
}

static inline row weights(const pass *p, int index)
{
    return *rows_weights(p->rows, p->model, index);
}

/* Of a row whose weights have been asked for. */
static inline row *slopes(const pass *p, int index)
{
    return &p->rows->slopes[p->model][index];
}

static inline int add_cell(cell_list *list, int cell)
{
    list->cells[++list->count] = (int16_t)cell;
    list->places[cell] = (int16_t)list->count;
    return list->count;
}

static void clear_cells(cell_list *list)
{
    list->count = 0;
    memset(list->places, 0, sizeof list->places);
}

static inline void clip(row *signals, float most)
{
    for (int i = 0; i < LANES; i++)
        (*signals)[i] = fminf(fmaxf((*signals)[i], 0), most);
}

/* Turns the slope after a clip into the slope before it. At the top, one that leads back passes. */
static inline void unclip(node *n, float most)
{
    for (int i = 0; i < LANES; i++) {
        const bool open = (n->value[i] > 0) & ((n->value[i] < most) | (n->slope[i] > 0));
        n->slope[i] = open ? n->slope[i] : 0;
    }
}

/* ---- Points. ---- */

static inline int vector_row(const pass *p, int cell, model_signal signal, model_role role)
{
    return rows_vector(signal, role, model_code(p->pos.codes[cell], p->mover, role));
}

static inline row of_codes(const pass *p, int cell, model_signal signal)
{
    return weights(p, vector_row(p, cell, signal, ROLE_MOVER)) +
           weights(p, vector_row(p, cell, signal, ROLE_WAITER));
}

static inline void teach_codes(const pass *p, int cell, model_signal signal, const row *slope)
{
    *slopes(p, vector_row(p, cell, signal, ROLE_MOVER)) += *slope;
    *slopes(p, vector_row(p, cell, signal, ROLE_WAITER)) += *slope;
}

static inline node *signal_at(pass *p, int cell, model_signal signal)
{
    return &p->signals[signal][p->lit.places[cell]];
}

static void light_points(pass *p)
{
    const position *pos = &p->pos;
    clear_cells(&p->lit);
    for (int y = REACH; y < REACH + pos->plain.size; y++) {
        for (uint32_t bits = pos->empty[y]; bits; bits &= bits - 1) {
            const int cell = y * GRID + __builtin_ctz(bits);
            if (!rows_is_blank(position_code(pos, GMK_BLACK, cell)) ||
                !rows_is_blank(position_code(pos, GMK_WHITE, cell)))
                add_cell(&p->lit, cell);
        }
    }
    for (model_signal signal = 0; signal < SIGNALS; signal++) {
        p->signals[signal][0].slope = (row){0};
        for (int place = 1; place <= p->lit.count; place++) {
            node *n = &p->signals[signal][place];
            n->value = of_codes(p, p->lit.cells[place], signal);
            n->slope = (row){0};
            clip(&n->value, INT16_MAX);
        }
    }
}

static inline int gates_row(const pass *p, int cell, int direction)
{
    return rows_gates(direction / 2, (int)model_shape_pair(&p->pos, p->mover, cell, direction));
}

static inline int pattern_row(const pass *p, int cell, int direction)
{
    return rows_pattern(model_pattern(&p->pos, p->mover, cell, direction));
}

static node *look_at(pass *p, int cell)
{
    if (p->looked.places[cell])
        return &p->looks[p->looked.places[cell]];
    row sum = of_codes(p, cell, SIGNAL_MESSAGE);
    for (int d = 0; d < DIRECTIONS; d++) {
        const int gates = gates_row(p, cell, d);
        sum += weights(p, pattern_row(p, cell, d));
        for (int far = 1; far <= LOOK_REACH; far++)
            sum += weights(p, gates + far - 1) *
                   (signal_at(p, cell - far * cell_step(d), SIGNAL_MESSAGE)->value +
                    signal_at(p, cell + far * cell_step(d), SIGNAL_MESSAGE)->value);
    }
    clip(&sum, most_signal);
    node *n = &p->looks[add_cell(&p->looked, cell)];
    n->value = sum;
    n->slope = (row){0};
    return n;
}

static void teach_look(pass *p, int cell, node *n)
{
    unclip(n, most_signal);
    const row slope = n->slope;
    teach_codes(p, cell, SIGNAL_MESSAGE, &slope);
    for (int d = 0; d < DIRECTIONS; d++) {
        const int gates = gates_row(p, cell, d);
        *slopes(p, pattern_row(p, cell, d)) += slope;
        for (int far = 1; far <= LOOK_REACH; far++) {
            node *before = signal_at(p, cell - far * cell_step(d), SIGNAL_MESSAGE);
            node *after = signal_at(p, cell + far * cell_step(d), SIGNAL_MESSAGE);
            const row passed = slope * weights(p, gates + far - 1);
            *slopes(p, gates + far - 1) += slope * (before->value + after->value);
            before->slope += passed;
            after->slope += passed;
        }
    }
}

/* ---- Layers. A layer's rows are one for each input, and then its bias. ---- */

static void apply_layer(const pass *p, const node *inputs, int count, int first, node *out)
{
    row sum = weights(p, first + count);
    for (int i = 0; i < count; i++)
        sum += inputs[i / LANES].value[i % LANES] * weights(p, first + i);
    *out = (node){.value = sum};
}

static void teach_layer(const pass *p, node *inputs, int count, int first, const node *out)
{
    const row slope = out->slope;
    *slopes(p, first + count) += slope;
    for (int i = 0; i < count; i++) {
        const float input = inputs[i / LANES].value[i % LANES];
        *slopes(p, first + i) += input * slope;
        inputs[i / LANES].slope[i % LANES] +=
            rows_dot(rows_weights(p->rows, p->model, first + i), &slope);
    }
}

static void pool(pass *p)
{
    const position *pos = &p->pos;
    row features = {0}, sum = {0}, most = {0};
    clear_cells(&p->looked);
    for (int place = 1; place <= p->lit.count; place++) {
        const int cell = p->lit.cells[place];
        features += p->signals[SIGNAL_FEATURES][place].value;
        if (!position_threat(pos, GMK_BLACK, cell) && !position_threat(pos, GMK_WHITE, cell))
            continue;
        const row seen = look_at(p, cell)->value;
        sum += seen;
        for (int i = 0; i < LANES; i++)
            most[i] = fmaxf(most[i], seen[i]);
    }
    p->threats = p->looked.count;
    memset(p->inputs, 0, sizeof p->inputs);
    p->inputs[INPUT_FEATURES / LANES].value = features * quarter;
    p->inputs[INPUT_LOOK_SUM / LANES].value = sum * quarter;
    p->inputs[INPUT_LOOK_MOST / LANES].value = most;
    for (int i = 0; i < INPUT_COUNTS / LANES; i++)
        clip(&p->inputs[i].value, most_input);
    for (int i = 0; i < ROLES * COUNTED_THREATS; i++) {
        const gmk_color color = i < COUNTED_THREATS ? p->mover : color_other(p->mover);
        p->inputs[INPUT_COUNTS / LANES].value[i] =
            (float)min_int(pos->totals.counts[color][i % COUNTED_THREATS], MODEL_MOST_COUNTED);
    }
}

static void teach_points(pass *p)
{
    for (int i = 0; i < INPUT_COUNTS / LANES; i++)
        unclip(&p->inputs[i], most_input);
    node most = p->inputs[INPUT_LOOK_MOST / LANES];
    for (int i = 1; i <= p->looked.count; i++) {
        node *n = &p->looks[i];
        if (i <= p->threats) {
            row taken;
            for (int lane = 0; lane < LANES; lane++)
                taken[lane] = n->value[lane] >= most.value[lane] ? most.slope[lane] : 0;
            most.slope -= taken;
            n->slope += taken + p->inputs[INPUT_LOOK_SUM / LANES].slope * quarter;
        }
        if (i <= p->threats || rows_dot(&n->slope, &n->slope) > 0)
            teach_look(p, p->looked.cells[i], n);
    }
    for (model_signal signal = 0; signal < SIGNALS; signal++) {
        const row pooled =
            p->inputs[INPUT_FEATURES / LANES].slope * (signal == SIGNAL_FEATURES ? quarter : 0);
        for (int i = 1; i <= p->lit.count; i++) {
            node *n = &p->signals[signal][i];
            n->slope += pooled;
            unclip(n, INT16_MAX);
            teach_codes(p, p->lit.cells[i], signal, &n->slope);
        }
    }
}

/* ---- The value and the policy. ---- */

static void judge_value(pass *p, float target, bool learning, pass_loss *loss)
{
    apply_layer(p, &p->first, LANES, ROW_SECOND, &p->second);
    clip(&p->second.value, most_signal);
    const row value = weights(p, ROW_VALUE);
    const float odds = rows_dot(&p->second.value, &value) + weights(p, ROW_VALUE_BIAS)[0];
    loss->values++;
    loss->value += fmaxf(odds, 0) + log1pf(expf(-fabsf(odds))) - target * odds;
    if (target > 0 && target < 1)
        loss->value += target * logf(target) + (1 - target) * logf(1 - target);
    if (!learning)
        return;
    const float slope = 1 / (1 + expf(fminf(-odds, 30))) - target;
    *slopes(p, ROW_VALUE) += slope * p->second.value;
    (*slopes(p, ROW_VALUE_BIAS))[0] += slope;
    p->second.slope = slope * value;
    unclip(&p->second, most_signal);
    teach_layer(p, &p->first, LANES, ROW_SECOND, &p->second);
}

/* Turns policies into probabilities. Returns the highest policy's place. */
static int soften(float *shares, int count)
{
    int top = 0;
    for (int i = 1; i < count; i++)
        top = shares[i] > shares[top] ? i : top;
    const float most = shares[top];
    float total = 0;
    for (int i = 0; i < count; i++)
        total += shares[i] = expf(fmaxf(shares[i] - most, -30));
    for (int i = 0; i < count; i++)
        shares[i] /= total;
    return top;
}

static inline void teach_product(node *a, node *b, float slope)
{
    a->slope += slope * b->value;
    b->slope += slope * a->value;
}

static void judge_policy(pass *p, int best_cell, bool learning, pass_loss *loss)
{
    int16_t cells[BOARD_MAX_POINTS];
    const int count = picker_candidates(&p->pos, cells);
    int best = 0;
    while (best < count && cells[best] != best_cell)
        best++;
    if (best == count)
        return;
    for (model_interest i = 0; i < INTERESTS; i++)
        apply_layer(p, &p->first, LANES, rows_interests(i), &p->interests[i]);
    node *for_features = &p->interests[INTEREST_FEATURES], *for_look = &p->interests[INTEREST_LOOK];

    float first[BOARD_MAX_POINTS], corrected[BOARD_MAX_POINTS], most = -1e9F;
    int near[BOARD_MAX_POINTS][RECENT_MOVES];
    for (int i = 0; i < count; i++) {
        first[i] = rows_dot(&signal_at(p, cells[i], SIGNAL_FEATURES)->value, &for_features->value);
        for (int ago = 0; ago < RECENT_MOVES; ago++) {
            near[i][ago] = rows_nearness(ago, cells[i] - p->pos.totals.recent[ago]);
            first[i] += weights(p, near[i][ago])[0];
        }
        most = fmaxf(most, first[i]);
    }
    node *looks[BOARD_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        const bool likely = first[i] >= most - (float)LOOK_MARGIN / MODEL_POLICY_UNIT;
        looks[i] = likely ? look_at(p, cells[i]) : NULL;
        corrected[i] = first[i] + (likely ? rows_dot(&looks[i]->value, &for_look->value) : 0);
    }
    soften(first, count);
    loss->top_move += soften(corrected, count) == best;
    loss->policies++;
    loss->policy -= logf(corrected[best]);
    if (!learning)
        return;

    /* Each stage answers for itself, since the first alone decides what the second is shown. */
    for (int i = 0; i < count; i++) {
        const float slope = policy_share * (first[i] - (float)(i == best));
        teach_product(signal_at(p, cells[i], SIGNAL_FEATURES), for_features, slope);
        for (int ago = 0; ago < RECENT_MOVES; ago++)
            (*slopes(p, near[i][ago]))[0] += slope;
        const float look_slope = policy_share * (corrected[i] - (float)(i == best));
        if (looks[i] && fabsf(look_slope) >= least_slope)
            teach_product(looks[i], for_look, look_slope);
    }
    for (model_interest i = 0; i < INTERESTS; i++)
        teach_layer(p, &p->first, LANES, rows_interests(i), &p->interests[i]);
}

void pass_run(pass *p, rows *r, const sample_set *set, const sample *example, bool learning,
              pass_loss *loss)
{
    samples_position(set, example, &p->pos);
    p->rows = r;
    p->mover = position_to_move(&p->pos);
    p->model = model_id_for(p->pos.plain.rule, p->mover);

    light_points(p);
    pool(p);
    apply_layer(p, p->inputs, MODEL_INPUTS, ROW_FIRST, &p->first);
    clip(&p->first.value, most_signal);
    judge_value(p, example->target, learning, loss);
    if (example->best != NO_CELL)
        judge_policy(p, example->best, learning, loss);
    if (!learning)
        return;
    /* A little slope leaks through a lane that is off, so that none dies for good. */
    const row leak = p->first.slope * 0.01F;
    unclip(&p->first, most_signal);
    p->first.slope += leak;
    teach_layer(p, p->inputs, MODEL_INPUTS, ROW_FIRST, &p->first);
    teach_points(p);
}
