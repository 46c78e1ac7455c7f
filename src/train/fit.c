#include "train/fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

/* A code's weight is a remainder of its own, plus parts for its four shapes and their six pairs.
 * The parts are shared between codes, so a rare code learns from common ones. */
enum {
    MOST_WEIGHTS = 2 * MODEL_WEIGHTS,
    CODE_WEIGHTS = 2 * CODES * ROLES, /* `value` and `policy`, with which a model starts */
    PARTS_PER_TABLE = 16 + 16 * 16,
    PARTS_PER_CODE = 10,
    PARAMETERS = MOST_WEIGHTS + 2 * 2 * ROLES * PARTS_PER_TABLE,
    BATCH = 1024
};
_Static_assert(offsetof(model, counts) == CODE_WEIGHTS * sizeof(int16_t), "see CODE_WEIGHTS");

static const float value_rate = 0.0015F, policy_rate = 0.01F, remainder_decay = 0.0002F;

struct fitter {
    int weight_count, steps;
    float weights[MOST_WEIGHTS], slopes[MOST_WEIGHTS]; /* in nats */
    int parts[MOST_WEIGHTS][PARTS_PER_CODE];           /* all 0 for a weight that has none */
    float parameters[PARAMETERS], gradient[PARAMETERS], mean[PARAMETERS], square[PARAMETERS];
    bool for_policy[PARAMETERS];
};

static bool is_policy(int weight)
{
    const size_t offset = (size_t)(weight % MODEL_WEIGHTS) * sizeof(int16_t);
    return (offset >= offsetof(model, policy) && offset < offsetof(model, counts)) ||
           offset >= offsetof(model, nearness);
}

static void list_parts(fitter *f, int weight)
{
    const int place = weight % MODEL_WEIGHTS;
    const int table = (weight / MODEL_WEIGHTS * 2 + is_policy(weight)) * ROLES + place % ROLES;
    const int first = MOST_WEIGHTS + table * PARTS_PER_TABLE;
    const int shapes = shapes_in_code[place / ROLES % CODES];
    int *part = f->parts[weight];
    for (int i = 0; i < 4; i++) {
        *part++ = first + (shapes >> 4 * i & 15);
        for (int j = 0; j < i; j++)
            *part++ = first + 16 + 16 * (shapes >> 4 * i & 15) + (shapes >> 4 * j & 15);
    }
    for (int i = 0; i < PARTS_PER_CODE; i++)
        f->for_policy[f->parts[weight][i]] = is_policy(weight);
}

fitter *fit_new(int models)
{
    fitter *f = calloc(1, sizeof *f);
    if (!f)
        return NULL;
    f->weight_count = models * MODEL_WEIGHTS;
    for (int weight = 0; weight < f->weight_count; weight++) {
        f->for_policy[weight] = is_policy(weight);
        if (weight % MODEL_WEIGHTS < CODE_WEIGHTS)
            list_parts(f, weight);
    }
    return f;
}

void fit_free(fitter *f)
{
    free(f);
}

/* Most points hold only ones and dead lines, so those parts would swamp the sum at full rate. */
static float part_scale(const fitter *f, int weight)
{
    return f->for_policy[weight] ? 0.3F : 0.05F;
}

static void step(fitter *f, double rate)
{
    memset(f->gradient, 0, sizeof f->gradient);
    for (int w = 0; w < f->weight_count; w++) {
        f->gradient[w] =
            f->slopes[w] + (f->parts[w][0] ? remainder_decay * BATCH * f->parameters[w] : 0);
        for (int i = 0; f->slopes[w] != 0 && f->parts[w][0] && i < PARTS_PER_CODE; i++)
            f->gradient[f->parts[w][i]] += f->slopes[w];
        f->slopes[w] = 0;
    }
    const float warm = (float)(rate * sqrt(1 - pow(0.998, ++f->steps)));
    for (int p = 0; p < PARAMETERS; p++) {
        if (f->gradient[p] == 0)
            continue;
        f->mean[p] += 0.1F * (f->gradient[p] - f->mean[p]);
        f->square[p] += 0.002F * (f->gradient[p] * f->gradient[p] - f->square[p]);
        f->parameters[p] -= warm * (f->for_policy[p] ? policy_rate : value_rate) * f->mean[p] /
                            (sqrtf(f->square[p]) + 0.05F);
    }
    for (int w = 0; w < f->weight_count; w++) {
        float shared = 0;
        for (int i = 0; f->parts[w][0] && i < PARTS_PER_CODE; i++)
            shared += f->parameters[f->parts[w][i]];
        f->weights[w] = f->parameters[w] + part_scale(f, w) * shared;
    }
}

static double learn_value(fitter *f, const uint16_t *terms, const sample *lesson)
{
    float sum = 0;
    for (int i = 0; i < lesson->terms; i++)
        sum += f->weights[terms[2 * i]] * (float)terms[2 * i + 1];
    const float chance = 1 / (1 + expf(-sum));
    for (int i = 0; i < lesson->terms; i++)
        f->slopes[terms[2 * i]] += (chance - lesson->target) * (float)terms[2 * i + 1];
    return fmaxf(sum, 0) + log1pf(expf(-fabsf(sum))) - lesson->target * sum;
}

/* Returns the best move's probability. */
static double learn_policy(fitter *f, const uint16_t *moves, int count, bool *on_top)
{
    float shares[BOARD_MAX_POINTS] = {0}, most = -INFINITY, total = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < WEIGHTS_PER_MOVE; j++)
            shares[i] += f->weights[moves[WEIGHTS_PER_MOVE * i + j]];
        most = shares[i] > most ? shares[i] : most;
    }
    *on_top = shares[0] == most;
    for (int i = 0; i < count; i++)
        total += shares[i] = expf(shares[i] - most);
    for (int i = 0; i < count; i++) {
        const float slope = shares[i] / total - (float)(i == 0);
        for (int j = 0; j < WEIGHTS_PER_MOVE; j++)
            f->slopes[moves[WEIGHTS_PER_MOVE * i + j]] += slope;
    }
    return shares[0] / total;
}

/* Adds the sample's slopes, and its losses to `sum`. Returns whether it taught the policy. */
static bool learn(fitter *f, const sample_set *set, size_t index, fit_loss *sum)
{
    const sample *lesson = (const sample *)(const void *)set->samples.data + index;
    const uint16_t *words = (const uint16_t *)(const void *)set->words.data + lesson->first;
    sum->value += learn_value(f, words, lesson);
    if (lesson->moves == 0)
        return false;
    bool on_top;
    sum->policy -= log(learn_policy(f, words + 2 * lesson->terms, lesson->moves, &on_top));
    sum->top_move += on_top;
    return true;
}

void fit_epoch(fitter *f, const sample_set *set, double progress, uint64_t seed)
{
    rng random = {seed};
    fit_loss unused = {0};
    const size_t count = samples_count(set);
    for (size_t i = 1; i <= count; i++) {
        learn(f, set, rng_next(&random) % count, &unused);
        if (i % BATCH == 0 || i == count)
            step(f, 2 * (1 - progress) * (1 - progress) + 0.03);
    }
}

fit_loss fit_measure(fitter *f, const sample_set *set)
{
    fit_loss sum = {0};
    double moves = 0;
    for (size_t i = 0; i < samples_count(set); i++)
        moves += learn(f, set, i, &sum);
    memset(f->slopes, 0, sizeof f->slopes);
    return (fit_loss){sum.value / (double)samples_count(set), sum.policy / moves,
                      sum.top_move / moves};
}

void fit_round(const fitter *f, model *models)
{
    for (int w = 0; w < f->weight_count; w++) {
        const int unit = is_policy(w) ? MODEL_POLICY_UNIT : MODEL_SCORE_UNIT * MODEL_VALUE_GRAIN;
        const int16_t rounded =
            (int16_t)clamp_int((int)lroundf(f->weights[w] * (float)unit), -INT16_MAX, INT16_MAX);
        memcpy((char *)models + (size_t)w * sizeof rounded, &rounded, sizeof rounded);
    }
}

/* Prints an array of `depth` dimensions, and returns the byte after it. */
static const char *print_array(buffer *out, const char *bytes, const int *sizes, int depth)
{
    if (depth == 0) {
        int16_t weight;
        memcpy(&weight, bytes, sizeof weight);
        buffer_printf(out, "%d", weight);
        return bytes + sizeof weight;
    }
    buffer_add_char(out, '{');
    for (int i = 0; i < sizes[0]; i++) {
        buffer_add_text(out, i == 0 ? "" : depth > 1 && (i % 8 == 0 || depth > 2) ? ",\n" : ",");
        bytes = print_array(out, bytes, sizes + 1, depth - 1);
    }
    buffer_add_char(out, '}');
    return bytes;
}

void fit_print(buffer *out, const model *models, int count)
{
    static const struct {
        const char *name;
        int depth, sizes[3];
    } fields[] = {
        {"value", 2, {CODES, ROLES}},
        {"policy", 2, {CODES, ROLES}},
        {"counts", 3, {ROLES, COUNTED_THREATS, MODEL_COUNTS}},
        {"nearness", 3, {MODEL_RECENT, MODEL_DISTANCES, MODEL_DISTANCES}},
    };
    const char *bytes = (const char *)models;
    buffer_add_text(out, "/* Written by `gomoku-train fit`; see docs/engine.md. */\n");
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < COUNT_OF(fields); j++) {
            buffer_printf(out, "%s.%s =\n", j == 0 ? "{" : ",\n", fields[j].name);
            bytes = print_array(out, bytes, fields[j].sizes, fields[j].depth);
        }
        buffer_add_text(out, "},\n");
    }
}
