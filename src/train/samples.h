/* Games turned into lessons for the model. A weight is named by its place among the int16_t
 * fields of the models laid end to end: one model, or Black's and White's under renju. */
#ifndef TRAIN_SAMPLES_H
#define TRAIN_SAMPLES_H

#include "engine/model.h"
#include "train/games.h"

enum { MODEL_WEIGHTS = sizeof(model) / sizeof(int16_t), WEIGHTS_PER_MOVE = ROLES + MODEL_RECENT };

typedef struct {
    size_t first;   /* in `words`: the terms as (weight, times), then the moves' weights */
    float target;   /* the mover's expected result */
    uint16_t terms; /* 0 if the position teaches nothing about value */
    uint16_t moves; /* 0 if it teaches nothing about policy; the best move comes first */
} sample;

/* Start from {0}. */
typedef struct {
    buffer samples; /* of sample */
    buffer words;   /* of uint16_t */
} sample_set;

/* A position's target is its own score for 1 - `carry`, and the next one's target for the rest:
 * with a carry of 1 it is the game's result. False if memory ran out. */
bool samples_add_game(sample_set *set, const training_game *game, double carry);
void samples_free(sample_set *set);

static inline size_t samples_count(const sample_set *set)
{
    return set->samples.length / sizeof(sample);
}

#endif
