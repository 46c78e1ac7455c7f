/* The network's weights while it is trained, as rows of LANES floats, and Adam to move them.
 *
 * A row is the sum of parts. Each has a part common to all models and one of its own, so renju
 * learns from freestyle games. A code's vector also has parts for its four shapes and their six
 * pairs, a gate for each of its shapes, and a pattern for each side's stones, so that a rare one
 * learns from common ones. */
#ifndef TRAIN_ROWS_H
#define TRAIN_ROWS_H

#include "train/samples.h"

/* Where each of a model's rows is. A layer has one for each input, and then its bias. A row for a
 * single number keeps it in lane 0. */
enum {
    ROW_VECTORS = 0,
    ROW_GATES = ROW_VECTORS + SIGNALS * ROLES * CODES,
    ROW_PATTERNS = ROW_GATES + SLANTS * SHAPE_PAIRS * LOOK_REACH,
    ROW_FIRST = ROW_PATTERNS + LINE_PATTERNS,
    ROW_SECOND = ROW_FIRST + MODEL_INPUTS + 1,
    ROW_INTERESTS = ROW_SECOND + LANES + 1,
    ROW_VALUE = ROW_INTERESTS + INTERESTS * (LANES + 1),
    ROW_VALUE_BIAS,
    ROW_NEARNESS,
    MODEL_ROWS = ROW_NEARNESS + RECENT_MOVES * SAMPLE_NEARNESSES
};

static inline int rows_vector(model_signal signal, model_role role, int code)
{
    return ROW_VECTORS + ((int)signal * ROLES + (int)role) * CODES + code;
}

/* The first of LOOK_REACH rows. */
static inline int rows_gates(int slant, int shape_pair)
{
    return ROW_GATES + (slant * SHAPE_PAIRS + shape_pair) * LOOK_REACH;
}

/* A pattern and its mirror image share a row. */
static inline int rows_pattern(unsigned pattern)
{
    const unsigned sides = pattern >> 6 | (pattern & 0x3f) << 6;
    const unsigned mirror = (sides & 0x30c) | (sides >> 4 & 0xc3) | (sides & 0xc3) << 4;
    return ROW_PATTERNS + (int)(pattern < mirror ? pattern : mirror);
}

static inline int rows_interests(model_interest interest)
{
    return ROW_INTERESTS + (int)interest * (LANES + 1);
}

static inline int rows_nearness(int ago, int difference)
{
    return ROW_NEARNESS + ago * SAMPLE_NEARNESSES + samples_nearness(difference);
}

/* A dead point and one that sees no stone have no vectors: the first so that stones have none, the
 * second so that the board's size matters little. */
static inline bool rows_is_blank(int code)
{
    return shapes_in_code[code] == SHAPE_DEAD || shapes_in_code[code] == SHAPE_ONE * 0x1111;
}

typedef float row __attribute__((vector_size(LANES * sizeof(float)), aligned(64)));

typedef struct {
    row of[MODELS][MODEL_ROWS];
} row_table;

/* The rows as one thread sees them. */
typedef struct rows {
    row weights[MODELS][MODEL_ROWS];
    row slopes[MODELS][MODEL_ROWS]; /* of the loss, summed since the last step */
    bool fresh[MODELS][MODEL_ROWS]; /* the weights are summed, and the slopes are in use */
    struct row_parts *parts;        /* shared by all the threads' rows */
    struct rows *next;              /* the next thread's */
} rows;

/* How the engine holds a row's numbers. */
typedef struct {
    int unit, most;
} row_format;

row_format rows_format(int index);

/* Zeroed memory for a type that holds rows, to be given to free. NULL if memory ran out. */
void *rows_zeros(size_t size);

/* Starts from a copy of `origin`, by model and row, and is pulled back to it; a model that meets no
 * position stays there. Without one, starts from the same small random weights each time. NULL if
 * memory ran out. */
rows *rows_new(const row_table *origin);

/* Adds rows for one more thread, which are stepped and freed with `first`. NULL if memory ran out.
 */
rows *rows_share(rows *first);
void rows_free(rows *first);

void rows_refresh(rows *r, model_id id, int index);

static inline const row *rows_weights(rows *r, model_id id, int index)
{
    if (!r->fresh[id][index])
        rows_refresh(r, id, index);
    return &r->weights[id][index];
}

static inline float rows_dot(const row *a, const row *b)
{
    float sum = 0;
    for (int i = 0; i < LANES; i++)
        sum += (*a)[i] * (*b)[i];
    return sum;
}

/* Moves the weights down all the threads' slopes, at `pace` times the full rate. */
void rows_step(rows *first, float pace);

#endif
