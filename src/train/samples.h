/* Games turned into lessons for the network. */
#ifndef TRAIN_SAMPLES_H
#define TRAIN_SAMPLES_H

#include "engine/network/model.h"
#include "train/games.h"

/* Nearness is learned by distance, up to this many points along each axis. */
enum { SAMPLE_DISTANCES = 6, SAMPLE_NEARNESSES = SAMPLE_DISTANCES * SAMPLE_DISTANCES };

/* The empty points that have one pair of codes; or one move. */
typedef struct {
    uint16_t code[ROLES];
    union {
        uint16_t times;
        uint8_t nearness[RECENT_MOVES];
    };
} sample_point;

typedef struct {
    size_t first; /* in `points`: the board's, then the moves */
    float target; /* the mover's expected result */
    uint16_t points;
    uint16_t moves; /* 0 if it teaches nothing about policy; the best move comes first */
    uint8_t counts[ROLES * COUNTED_THREATS];
    model_id model;
} sample;

/* Start from {0}. */
typedef struct {
    buffer samples; /* of sample */
    buffer points;  /* of sample_point */
} sample_set;

/* Less than SAMPLE_NEARNESSES, for the difference of two cells. */
int samples_nearness(int difference);

/* The search never evaluates or ranks moves in a forced position. */
bool samples_is_forced(const position *pos);

/* False if memory ran out. */
bool samples_add_game(sample_set *set, const training_game *game);
void samples_free(sample_set *set);

static inline size_t samples_count(const sample_set *set)
{
    return set->samples.length / sizeof(sample);
}

#endif
