/* Games turned into examples for the network. */
#ifndef TRAIN_SAMPLES_H
#define TRAIN_SAMPLES_H

#include "base/array.h"
#include "engine/network/model.h"
#include "train/games.h"

/* Nearness is learned by distance, up to this many points along each axis. */
enum { SAMPLE_DISTANCES = 6, SAMPLE_NEARNESSES = SAMPLE_DISTANCES * SAMPLE_DISTANCES };

/* A position is kept as the start of its line of play, so that millions fit in little memory. */
typedef struct {
    uint32_t first;  /* the line's place in `cells` */
    float target;    /* the mover's expected result */
    uint16_t stones; /* the moves of it that are played */
    uint16_t best;   /* a cell; NO_CELL if it teaches nothing about policy */
    uint8_t size, rule;
} sample;

/* Start from {0}. */
typedef struct {
    ARRAY(sample) samples;
    ARRAY(int16_t) cells;
} sample_set;

/* Less than SAMPLE_NEARNESSES, for the difference of two cells. */
int samples_nearness(int difference);

/* For one thread at a time, whatever the set. False if memory ran out. */
bool samples_add_game(sample_set *set, const training_game *game);
void samples_free(sample_set *set);

/* The sample's position, with its recent moves. */
void samples_position(const sample_set *set, const sample *example, position *pos);

static inline size_t samples_count(const sample_set *set)
{
    return (size_t)set->samples.count;
}

static inline const sample *samples_at(const sample_set *set, size_t index)
{
    return &set->samples.items[index];
}

static inline const int16_t *samples_cells(const sample_set *set, const sample *example)
{
    return &set->cells.items[example->first];
}

#endif
