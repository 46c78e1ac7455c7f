/* Fitting the policy's second look. It learns what a finished first policy gets wrong, so its
 * lessons come from the engine's own integers. */
#ifndef TRAIN_LOOK_H
#define TRAIN_LOOK_H

#include "train/fit.h"

/* Start from {0}. */
typedef struct {
    buffer lessons, moves;
} look_set;

/* False if memory ran out. */
bool look_add_game(look_set *set, const model models[MODELS], const training_game *game);
size_t look_count(const look_set *set);
void look_free(look_set *set);

/* As fit_epoch and fit_measure, with no loss for the value. */
fit_loss look_epoch(rows *r, const look_set *set, int epoch, int epochs);
fit_loss look_measure(rows *r, const look_set *set);

#endif
