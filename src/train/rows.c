#include "train/rows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

/* An owner, which is a model or all of them, has a part for each row and then the shapes' parts. */
enum {
    ALL_MODELS = MODELS,
    SHAPE_PARTS = 16 + 16 * 16,
    PAIR_PARTS_AT = MODEL_ROWS + ROW_HIDDEN / CODES * SHAPE_PARTS,
    OWNER_PARTS = PAIR_PARTS_AT + (LOOK_REACH + 2) * ROLES * 16,
    PARTS = (MODELS + 1) * OWNER_PARTS,
    MOST_PARTS = 2 * 11
};

/* Weights that are already good are moved gently. */
static const float first_rate = 0.015F, further_rate = 0.002F, epsilon = 0.01F;
/* Parts are pulled to zero, the harder the less evidence they have behind them. */
static const float decay_common = 0.02F, decay_own = 0.2F, remainder_times = 10;

typedef struct {
    row value, slope, mean, square;
} part;

struct row_parts {
    part all[PARTS];
    row_table origin;
    bool touched[PARTS];
    float rate;
    int steps;
};

/* A dead point and one that sees no stone have no features: the first so that stones have none,
 * the second so that the board's size matters little. */
static int list_parts(model_id id, int index, int *list)
{
    int count = 0;
    const int shapes = index < ROW_HIDDEN ? shapes_in_code[index % CODES] : -1;
    if (shapes == SHAPE_DEAD || shapes == SHAPE_ONE * 0x1111)
        return 0;
    list[count++] = index;
    if (index >= ROW_LOOK_NEIGHBOURS && index < ROW_LOOK_BIAS) {
        const int pair = index - ROW_LOOK_NEIGHBOURS;
        const int first = PAIR_PARTS_AT + pair / SHAPE_PAIRS * ROLES * 16;
        list[count++] = first + pair % 16;
        list[count++] = first + 16 + pair / 16 % 16;
    }
    for (int i = 0; index < ROW_HIDDEN && i < 4; i++) {
        const int first = MODEL_ROWS + index / CODES * SHAPE_PARTS, own = shapes >> 4 * i & 15;
        if (own == SHAPE_ONE)
            continue;
        list[count++] = first + own;
        for (int j = 0; j < i; j++) {
            if ((shapes >> 4 * j & 15) != SHAPE_ONE)
                list[count++] = first + 16 + 16 * own + (shapes >> 4 * j & 15);
        }
    }
    for (int i = 0; i < count; i++) {
        list[count + i] = list[i] + (int)id * OWNER_PARTS;
        list[i] += ALL_MODELS * OWNER_PARTS;
    }
    return 2 * count;
}

static float first_spread(int index)
{
    if (index >= PAIR_PARTS_AT || index == ROW_LOOK_INTEREST_BIAS)
        return 0.1F;
    if (index >= MODEL_ROWS)
        return (index - MODEL_ROWS) % SHAPE_PARTS < 16 ? 0.1F : 0;
    if (index >= ROW_HIDDEN && index < ROW_HIDDEN_BIAS)
        return 0.15F;
    return index == ROW_INTEREST_BIAS                     ? 1
           : index >= ROW_INTERESTS && index <= ROW_VALUE ? 0.15F
                                                          : 0;
}

rows *rows_new(const row_table *origin)
{
    rows *r = aligned_alloc(_Alignof(rows), sizeof *r);
    struct row_parts *parts = aligned_alloc(_Alignof(struct row_parts), sizeof *parts);
    if (!r || !parts) {
        free(r);
        free(parts);
        return NULL;
    }
    memset(r, 0, sizeof *r);
    r->parts = memset(parts, 0, sizeof *parts);
    parts->rate = origin ? further_rate : first_rate;
    if (origin) {
        parts->origin = *origin;
        return r;
    }
    rng random = {1};
    for (int index = 0; index < OWNER_PARTS; index++) {
        for (int i = 0; i < LANES; i++)
            parts->all[ALL_MODELS * OWNER_PARTS + index].value.lane[i] =
                first_spread(index) * (float)(2 * rng_unit(&random) - 1);
    }
    return r;
}

void rows_free(rows *r)
{
    if (r)
        free(r->parts);
    free(r);
}

/* The weights stay within what the engine's integers hold. */
static float limit_of(int index)
{
    if ((index >= ROW_HIDDEN && index <= ROW_VALUE && index != ROW_HIDDEN_BIAS) ||
        index >= ROW_LOOK_INTERESTS)
        return (float)MOST_WEIGHT / (1 << WEIGHT_BITS);
    const bool looks =
        (index >= ROW_LOOK_VECTORS && index < ROW_HIDDEN) || index >= ROW_LOOK_NEIGHBOURS;
    return (float)(looks ? MOST_LOOK : MOST_FEATURE) / (1 << SIGNAL_BITS);
}

void rows_refresh(rows *r, model_id id, int index)
{
    int list[MOST_PARTS];
    row sum = r->parts->origin.of[id][index];
    for (int p = list_parts(id, index, list); p-- > 0;) {
        for (int i = 0; i < LANES; i++)
            sum.lane[i] += r->parts->all[list[p]].value.lane[i];
    }
    const float most = limit_of(index);
    for (int i = 0; i < LANES; i++)
        r->weights[id][index].lane[i] = sum.lane[i] > most    ? most
                                        : sum.lane[i] < -most ? -most
                                                              : sum.lane[i];
    r->slopes[id][index] = (row){{0}};
    r->fresh[id][index] = true;
}

static void pass_slopes_to_parts(rows *r, model_id id, int index)
{
    int list[MOST_PARTS];
    const row slope = r->slopes[id][index];
    for (int p = list_parts(id, index, list); p-- > 0;) {
        r->parts->touched[list[p]] = true;
        for (int i = 0; i < LANES; i++)
            r->parts->all[list[p]].slope.lane[i] += slope.lane[i];
    }
}

static void adam(part *p, float rate, float decay)
{
    for (int i = 0; i < LANES; i++) {
        const float slope = p->slope.lane[i];
        p->mean.lane[i] += 0.1F * (slope - p->mean.lane[i]);
        p->square.lane[i] += 0.005F * (slope * slope - p->square.lane[i]);
        p->value.lane[i] -= rate * (p->mean.lane[i] / (sqrtf(p->square.lane[i]) + epsilon) +
                                    decay * p->value.lane[i]);
        p->slope.lane[i] = 0;
    }
}

void rows_step(rows *r, float pace)
{
    for (model_id id = 0; id < MODELS; id++) {
        for (int index = 0; index < MODEL_ROWS; index++) {
            if (r->fresh[id][index])
                pass_slopes_to_parts(r, id, index);
        }
    }
    memset(r->fresh, 0, sizeof r->fresh);
    struct row_parts *parts = r->parts;
    const float rate = pace * parts->rate * sqrtf(1 - powf(0.995F, (float)++parts->steps));
    for (int p = 0; p < PARTS; p++) {
        const bool remainder = p % OWNER_PARTS < ROW_HIDDEN, common = p / OWNER_PARTS == ALL_MODELS;
        if (parts->touched[p])
            adam(&parts->all[p], common ? rate : rate / 2,
                 (common ? decay_common : decay_own) * (remainder ? remainder_times : 1));
        parts->touched[p] = false;
    }
}
