#include "train/rows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

/* An owner, which is a model or all of them, has a part for each row and then the shared parts. */
enum {
    ALL_MODELS = MODELS,
    SHAPE_PARTS = 16 + 16 * 16,
    SHAPE_PARTS_AT = MODEL_ROWS,
    GATE_PARTS_AT = SHAPE_PARTS_AT + SIGNALS * ROLES * SHAPE_PARTS,
    SIDE_PATTERNS = 27, /* of three points: empty, a side's own, or closed to it */
    PATTERN_PARTS_AT = GATE_PARTS_AT + LOOK_REACH * ROLES * 16,
    OWNER_PARTS = PATTERN_PARTS_AT + ROLES * SIDE_PATTERNS * SIDE_PATTERNS,
    PARTS = (MODELS + 1) * OWNER_PARTS,
    MOST_PARTS = 11
};

/* Weights that are already good are moved gently. */
static const float first_rate = 0.007F, further_rate = 0.003F, epsilon = 0.01F;
/* Parts are pulled to zero, the harder the less evidence they have behind them. */
static const float decay_common = 0.02F, decay_own = 0.2F, remainder_times = 5;

typedef struct {
    row value, slope, mean, square;
} part;

/* A row's parts, among any one owner's. */
typedef struct {
    uint16_t count, of[MOST_PARTS];
} part_list;

struct row_parts {
    part all[PARTS];
    row_table origin;
    part_list lists[MODEL_ROWS];
    bool touched[PARTS];
    bool at_origin[MODELS]; /* no position has reached the model yet */
    float rate;
    int steps;
};

static void add_part(part_list *list, int index)
{
    list->of[list->count++] = (uint16_t)index;
}

static void add_shape_parts(part_list *list, int first, int shapes)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        const int own = shapes >> 4 * i & 15;
        if (own == SHAPE_ONE)
            continue;
        add_part(list, first + own);
        for (int j = 0; j < i; j++) {
            if ((shapes >> 4 * j & 15) != SHAPE_ONE)
                add_part(list, first + 16 + 16 * own + (shapes >> 4 * j & 15));
        }
    }
}

/* One half of a pattern as a side sees it: nothing matters past a point that is closed to it. */
static int side_pattern(int pattern, model_role role, int way)
{
    int seen = 0;
    bool closed = false;
    for (int far = 1; far <= LOOK_REACH; far++) {
        const int bits = pattern >> 2 * (way < 0 ? LOOK_REACH - far : LOOK_REACH + far - 1) & 3;
        closed = closed || (bits != LINE_BITS_EMPTY && bits != LINE_BITS_BLACK + (int)role);
        seen = 3 * seen + (closed ? 2 : bits != LINE_BITS_EMPTY);
    }
    return seen;
}

static part_list list_parts(int index)
{
    part_list list = {0};
    if (index < ROW_GATES && rows_is_blank(index % CODES))
        return list;
    add_part(&list, index);
    if (index < ROW_GATES) {
        add_shape_parts(&list, SHAPE_PARTS_AT + index / CODES * SHAPE_PARTS,
                        shapes_in_code[index % CODES]);
    } else if (index < ROW_PATTERNS) {
        const int gate = index - ROW_GATES, pair = gate / LOOK_REACH % SHAPE_PAIRS;
        const int first = GATE_PARTS_AT + gate % LOOK_REACH * ROLES * 16;
        add_part(&list, first + pair % 16);
        add_part(&list, first + 16 + pair / 16);
    } else if (index < ROW_FIRST) {
        for (model_role role = 0; role < ROLES; role++) {
            const int a = side_pattern(index - ROW_PATTERNS, role, -1);
            const int b = side_pattern(index - ROW_PATTERNS, role, 1);
            add_part(&list, PATTERN_PARTS_AT +
                                ((int)role * SIDE_PATTERNS + (a < b ? a : b)) * SIDE_PATTERNS +
                                (a < b ? b : a));
        }
    }
    return list;
}

static bool is_bias(int index)
{
    return index == ROW_SECOND - 1 || (index >= ROW_SECOND && index < ROW_VALUE &&
                                       (index - ROW_SECOND) % (LANES + 1) == LANES);
}

row_format rows_format(int index)
{
    if (index < rows_vector(SIGNAL_MESSAGE, ROLE_MOVER, 0) || is_bias(index) ||
        index == ROW_VALUE_BIAS)
        return (row_format){1 << SIGNAL_BITS, MOST_FEATURE};
    if (index >= ROW_GATES && index < ROW_PATTERNS)
        return (row_format){1 << GATE_BITS, MOST_GATE};
    if (index < ROW_FIRST)
        return (row_format){1 << SIGNAL_BITS, MOST_LOOK};
    return index <= ROW_VALUE ? (row_format){1 << WEIGHT_BITS, MOST_WEIGHT}
                              : (row_format){MODEL_POLICY_UNIT, MOST_LOOK};
}

/* One lane of a common part, from a random number between -1 and 1. */
static float first_weight(int index, float dice)
{
    if (index >= PATTERN_PARTS_AT)
        return 0;
    if (index >= GATE_PARTS_AT)
        return 0.1F + 0.1F * dice;
    if (index >= SHAPE_PARTS_AT)
        return (index - SHAPE_PARTS_AT) % SHAPE_PARTS < 16 ? 0.1F * dice : 0;
    if (index < ROW_FIRST || index > ROW_VALUE)
        return 0;
    if (index < ROW_INTERESTS)
        return is_bias(index) ? 0.3F : (index < ROW_SECOND ? 0.12F : 0.3F) * dice;
    if (index >= rows_interests(INTEREST_LOOK) && index < ROW_VALUE)
        return is_bias(index) ? 0.1F * dice : 0;
    return is_bias(index) ? dice : 0.15F * dice;
}

void *rows_zeros(size_t size)
{
    void *block = aligned_alloc(_Alignof(row), size);
    return block ? memset(block, 0, size) : NULL;
}

rows *rows_new(const row_table *origin)
{
    rows *r = rows_zeros(sizeof *r);
    struct row_parts *parts = rows_zeros(sizeof *parts);
    if (!r || !parts) {
        free(r);
        free(parts);
        return NULL;
    }
    r->parts = parts;
    for (int index = 0; index < MODEL_ROWS; index++)
        parts->lists[index] = list_parts(index);
    parts->rate = origin ? further_rate : first_rate;
    if (origin) {
        parts->origin = *origin;
        for (model_id id = 0; id < MODELS; id++)
            parts->at_origin[id] = true;
        return r;
    }
    rng random = {1};
    for (int index = 0; index < OWNER_PARTS; index++) {
        for (int i = 0; i < LANES; i++)
            parts->all[ALL_MODELS * OWNER_PARTS + index].value[i] =
                first_weight(index, (float)(2 * rng_unit(&random) - 1));
    }
    return r;
}

rows *rows_share(rows *first)
{
    rows *r = rows_zeros(sizeof *r);
    if (!r)
        return NULL;
    r->parts = first->parts;
    r->next = first->next;
    return first->next = r;
}

void rows_free(rows *first)
{
    if (first)
        free(first->parts);
    for (rows *r = first, *next; r; r = next) {
        next = r->next;
        free(r);
    }
}

/* The weights stay within what the engine's integers hold. */
void rows_refresh(rows *r, model_id id, int index)
{
    const part_list *list = &r->parts->lists[index];
    const part *own = &r->parts->all[(size_t)id * OWNER_PARTS];
    const part *common = &r->parts->all[(size_t)ALL_MODELS * OWNER_PARTS];
    row sum = r->parts->origin.of[id][index];
    for (int p = 0; p < list->count && !r->parts->at_origin[id]; p++)
        sum += own[list->of[p]].value + common[list->of[p]].value;
    const row_format format = rows_format(index);
    const float most = (float)format.most / (float)format.unit;
    for (int i = 0; i < LANES; i++)
        sum[i] = fminf(fmaxf(sum[i], -most), most);
    r->weights[id][index] = sum;
    r->slopes[id][index] = (row){0};
    r->fresh[id][index] = true;
}

static void pass_slopes_to_parts(rows *r, model_id id, int index)
{
    const part_list *list = &r->parts->lists[index];
    r->parts->at_origin[id] = false;
    for (int p = 0; p < list->count; p++) {
        const int own = (int)id * OWNER_PARTS + list->of[p];
        r->parts->touched[own] = true;
        r->parts->all[own].slope += r->slopes[id][index];
    }
}

static void adam(part *p, float rate, float decay)
{
    p->mean += 0.1F * (p->slope - p->mean);
    p->square += 0.005F * (p->slope * p->slope - p->square);
    for (int i = 0; i < LANES; i++)
        p->value[i] -= rate * (p->mean[i] / (sqrtf(p->square[i]) + epsilon) + decay * p->value[i]);
    p->slope = (row){0};
}

static void take_slopes(rows *r)
{
    for (model_id id = 0; id < MODELS; id++) {
        for (int index = 0; index < MODEL_ROWS; index++) {
            if (r->fresh[id][index])
                pass_slopes_to_parts(r, id, index);
        }
    }
    memset(r->fresh, 0, sizeof r->fresh);
}

void rows_step(rows *first, float pace)
{
    for (rows *r = first; r; r = r->next)
        take_slopes(r);
    struct row_parts *parts = first->parts;
    const float rate = pace * parts->rate * sqrtf(1 - powf(0.995F, (float)++parts->steps));
    /* The common parts come last, when every model has handed them its slopes. */
    for (int p = 0; p < PARTS; p++) {
        if (!parts->touched[p])
            continue;
        const int index = p % OWNER_PARTS, shared = ALL_MODELS * OWNER_PARTS + index;
        if (p != shared) {
            parts->all[shared].slope += parts->all[p].slope;
            parts->touched[shared] = true;
        }
        const float times = index < ROW_FIRST ? remainder_times : 1;
        adam(&parts->all[p], p == shared ? rate : rate / 2,
             (p == shared ? decay_common : decay_own) * times);
        parts->touched[p] = false;
    }
}
