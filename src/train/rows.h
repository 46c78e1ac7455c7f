/* The network's weights while it is trained, as rows of LANES floats, and Adam to move them.
 *
 * A row is the sum of parts. Each has a part common to all models and one of its own, so renju
 * learns from freestyle games; a code's vector also has parts for its four shapes and their six
 * pairs, so a rare code learns from common ones. A pair of shapes has a part for each. */
#ifndef TRAIN_ROWS_H
#define TRAIN_ROWS_H

#include "train/samples.h"

/* Where each of a model's rows is. A row for a single number keeps it in lane 0. */
enum {
    ROW_VECTORS = 0, /* by role, then code */
    ROW_LOOK_VECTORS = ROW_VECTORS + ROLES * CODES,
    ROW_HIDDEN = ROW_LOOK_VECTORS + ROLES * CODES, /* by input */
    ROW_HIDDEN_BIAS = ROW_HIDDEN + MODEL_INPUTS,
    ROW_INTERESTS, /* by hidden lane */
    ROW_VALUE = ROW_INTERESTS + LANES,
    ROW_INTEREST_BIAS,
    ROW_VALUE_BIAS,
    ROW_NEARNESS, /* by how long ago, then samples_nearness */
    ROW_LOOK_NEIGHBOURS = ROW_NEARNESS + RECENT_MOVES * SAMPLE_NEARNESSES,
    ROW_LOOK_LINES = ROW_LOOK_NEIGHBOURS + LOOK_REACH * SHAPE_PAIRS,
    ROW_LOOK_BIAS = ROW_LOOK_LINES + 2 * SHAPE_PAIRS,
    ROW_LOOK_INTEREST_BIAS,
    ROW_LOOK_INTERESTS, /* by hidden lane */
    MODEL_ROWS = ROW_LOOK_INTERESTS + LANES
};

typedef struct {
    _Alignas(64) float lane[LANES];
} row;

typedef struct {
    row of[MODELS][MODEL_ROWS];
} row_table;

typedef struct {
    row weights[MODELS][MODEL_ROWS];
    row slopes[MODELS][MODEL_ROWS]; /* of the loss, summed since the last step */
    bool fresh[MODELS][MODEL_ROWS]; /* the weights are summed, and the slopes are in use */
    struct row_parts *parts;
} rows;

/* Starts from a copy of `origin`, by model and row, and is pulled back to it; without one, from the
 * same small random weights each time. NULL if memory ran out. */
rows *rows_new(const row_table *origin);
void rows_free(rows *r);

void rows_refresh(rows *r, model_id id, int index);

static inline const float *rows_weights(rows *r, model_id id, int index)
{
    if (!r->fresh[id][index])
        rows_refresh(r, id, index);
    return r->weights[id][index].lane;
}

static inline void row_add(float *restrict to, const float *restrict from, float scale)
{
    for (int i = 0; i < LANES; i++)
        to[i] += scale * from[i];
}

static inline float row_dot(const float *a, const float *b)
{
    float sum = 0;
    for (int i = 0; i < LANES; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Moves the weights down the slopes, at `pace` times the full rate. */
void rows_step(rows *r, float pace);

#endif
