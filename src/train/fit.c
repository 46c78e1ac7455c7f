#include "train/fit.h"

#include <math.h>
#include <string.h>

#include "base/rng.h"

enum { BATCH = 2048 };

/* The policy's slopes are the steeper, and would crowd the value out of the shared vectors. */
static const float policy_share = 0.15F;
/* Most moves are so unlikely that their slopes are not worth adding. */
static const float least_slope = 0.002F;

/* One sample on its way through the network. */
typedef struct {
    rows *rows;
    const sample *lesson;
    const sample_point *points;
    bool learning;
    float inputs[MODEL_INPUTS];
    row hidden, hidden_slope;
} pass;

static const float *weights(const pass *p, int index)
{
    return rows_weights(p->rows, p->lesson->model, index);
}

static float *slopes(const pass *p, int index)
{
    return p->rows->slopes[p->lesson->model][index].lane;
}

static inline void find_features(const pass *p, const sample_point *point, float *restrict features)
{
    const float *mover = weights(p, ROW_VECTORS + point->code[ROLE_MOVER]);
    const float *waiter = weights(p, ROW_VECTORS + CODES + point->code[ROLE_WAITER]);
    for (int i = 0; i < LANES; i++)
        features[i] = fmaxf(mover[i] + waiter[i], 0);
}

static inline void teach_point(const pass *p, const sample_point *point, const float *slope,
                               float scale)
{
    row open;
    find_features(p, point, open.lane);
    for (int i = 0; i < LANES; i++)
        open.lane[i] = (float)(open.lane[i] > 0) * slope[i];
    row_add(slopes(p, ROW_VECTORS + point->code[ROLE_MOVER]), open.lane, scale);
    row_add(slopes(p, ROW_VECTORS + CODES + point->code[ROLE_WAITER]), open.lane, scale);
}

static row apply_layer(const pass *p, const float *inputs, int count, int first, int bias)
{
    row sum = {{0}};
    row_add(sum.lane, weights(p, bias), 1);
    for (int i = 0; i < count; i++)
        row_add(sum.lane, weights(p, first + i), inputs[i]);
    return sum;
}

/* Adds the layer's own slopes, and those of its first LANES inputs to `input_slope`. */
static void teach_layer(const pass *p, const float *inputs, int count, int first, int bias,
                        const row *slope, row *input_slope)
{
    row_add(slopes(p, bias), slope->lane, 1);
    for (int i = 0; i < count; i++)
        row_add(slopes(p, first + i), slope->lane, inputs[i]);
    for (int i = 0; i < LANES; i++)
        input_slope->lane[i] += row_dot(weights(p, first + i), slope->lane);
}

static void find_hidden(pass *p)
{
    row sum = {{0}}, features;
    for (int i = 0; i < p->lesson->points; i++) {
        find_features(p, &p->points[i], features.lane);
        row_add(sum.lane, features.lane, (float)p->points[i].times / (1 << SUM_SHIFT));
    }
    for (int i = 0; i < MODEL_INPUTS; i++)
        p->inputs[i] = i < LANES ? sum.lane[i] : (float)p->lesson->counts[i - LANES];
    p->hidden = apply_layer(p, p->inputs, MODEL_INPUTS, ROW_HIDDEN, ROW_HIDDEN_BIAS);
    for (int i = 0; i < LANES; i++)
        p->hidden.lane[i] =
            fminf(fmaxf(p->hidden.lane[i], 0), (float)MOST_SIGNAL / (1 << SIGNAL_BITS));
}

static void teach_hidden(pass *p)
{
    /* A little slope leaks through a lane that is off, so that none dies for good. */
    for (int i = 0; i < LANES; i++)
        p->hidden_slope.lane[i] *= p->hidden.lane[i] > 0 ? 1 : 0.01F;
    row slope = {{0}};
    teach_layer(p, p->inputs, MODEL_INPUTS, ROW_HIDDEN, ROW_HIDDEN_BIAS, &p->hidden_slope, &slope);
    for (int i = 0; i < p->lesson->points; i++)
        teach_point(p, &p->points[i], slope.lane, (float)p->points[i].times / (1 << SUM_SHIFT));
}

static void judge_value(pass *p, fit_loss *loss)
{
    const float odds =
        row_dot(p->hidden.lane, weights(p, ROW_VALUE)) + weights(p, ROW_VALUE_BIAS)[0];
    loss->value += fmaxf(odds, 0) + log1pf(expf(-fabsf(odds))) - p->lesson->target * odds;
    if (!p->learning)
        return;
    const float slope = 1 / (1 + expf(fminf(-odds, 30))) - p->lesson->target;
    row_add(slopes(p, ROW_VALUE), p->hidden.lane, slope);
    slopes(p, ROW_VALUE_BIAS)[0] += slope;
    row_add(p->hidden_slope.lane, weights(p, ROW_VALUE), slope);
}

static int nearness_row(const sample_point *move, int ago)
{
    return ROW_NEARNESS + ago * SAMPLE_NEARNESSES + move->nearness[ago];
}

static void judge_policy(pass *p, fit_loss *loss)
{
    const sample_point *moves = p->points + p->lesson->points;
    const int count = p->lesson->moves;
    const row interests = apply_layer(p, p->hidden.lane, LANES, ROW_INTERESTS, ROW_INTEREST_BIAS);
    row features, interest_slope = {{0}};
    float shares[BOARD_MAX_POINTS], most = -1e9F, total = 0;
    for (int i = 0; i < count; i++) {
        find_features(p, &moves[i], features.lane);
        shares[i] = row_dot(features.lane, interests.lane) +
                    weights(p, nearness_row(&moves[i], 0))[0] +
                    weights(p, nearness_row(&moves[i], 1))[0];
        most = fmaxf(most, shares[i]);
    }
    loss->top_move += shares[0] >= most;
    for (int i = 0; i < count; i++)
        total += shares[i] = expf(fmaxf(shares[i] - most, -30));
    loss->policy -= logf(shares[0] / total);
    if (!p->learning)
        return;
    /* The best move's slope balances those that are added, so that they still sum to nothing. */
    float best_slope = 0;
    for (int i = count; i-- > 0;) {
        if (i > 0 && shares[i] < least_slope * total)
            continue;
        const float slope = i > 0 ? policy_share * shares[i] / total : best_slope;
        best_slope -= slope;
        find_features(p, &moves[i], features.lane);
        row_add(interest_slope.lane, features.lane, slope);
        teach_point(p, &moves[i], interests.lane, slope);
        slopes(p, nearness_row(&moves[i], 0))[0] += slope;
        slopes(p, nearness_row(&moves[i], 1))[0] += slope;
    }
    teach_layer(p, p->hidden.lane, LANES, ROW_INTERESTS, ROW_INTEREST_BIAS, &interest_slope,
                &p->hidden_slope);
}

static const sample *sample_at(const sample_set *set, size_t index)
{
    return (const sample *)(const void *)set->samples.data + index;
}

static const sample_point *points_of(const sample_set *set, const sample *lesson)
{
    return (const sample_point *)(const void *)set->points.data + lesson->first;
}

static void run(rows *r, const sample_set *set, const sample *lesson, bool learning, fit_loss *loss)
{
    pass p = {.rows = r, .lesson = lesson, .points = points_of(set, lesson), .learning = learning};
    find_hidden(&p);
    judge_value(&p, loss);
    if (lesson->moves)
        judge_policy(&p, loss);
    if (learning)
        teach_hidden(&p);
}

uint64_t fit_next(uint64_t at, uint64_t count, int epoch)
{
    /* A prime stride visits every sample once, and keeps one game's positions apart. */
    static const uint64_t strides[] = {2147483647, 2038074743, 1000000007, 4294967291, 3000000019};
    return (at + strides[epoch % COUNT_OF(strides)]) % count;
}

void fit_advance(rows *r, float pace, uint64_t done, uint64_t count, int epoch, int epochs)
{
    if (done % BATCH == 0 || done == count)
        rows_step(r,
                  pace * (1 - ((float)epoch + (float)(done - 1) / (float)count) / (float)epochs));
}

static fit_loss mean_loss(fit_loss sum, const sample_set *set)
{
    double moves = 0;
    for (size_t i = 0; i < samples_count(set); i++)
        moves += sample_at(set, i)->moves > 0;
    return (fit_loss){sum.value / fmax((double)samples_count(set), 1), sum.policy / fmax(moves, 1),
                      sum.top_move / fmax(moves, 1)};
}

fit_loss fit_epoch(rows *r, const sample_set *set, int epoch, int epochs)
{
    const uint64_t count = samples_count(set);
    fit_loss sum = {0};
    for (uint64_t done = 1, at = rng_mix((uint64_t)epoch) % count; done <= count; done++) {
        const uint64_t next = fit_next(at, count, epoch);
        __builtin_prefetch(sample_at(set, fit_next(next, count, epoch)));
        __builtin_prefetch(points_of(set, sample_at(set, next)));
        run(r, set, sample_at(set, at), true, &sum);
        fit_advance(r, 1, done, count, epoch, epochs);
        at = next;
    }
    return mean_loss(sum, set);
}

fit_loss fit_measure(rows *r, const sample_set *set)
{
    fit_loss sum = {0};
    for (size_t i = 0; i < samples_count(set); i++)
        run(r, set, sample_at(set, i), false, &sum);
    return mean_loss(sum, set);
}
