/* The network in floating point, forward and back: logistic loss for value, softmax for policy. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "train/rows.h"

typedef struct {
    double value, policy; /* mean loss, in nats */
    double top_move;      /* how often the policy's first choice is the best move */
} fit_loss;

/* The sample to take next after `at`, in an order that visits each of `count` once. */
uint64_t fit_next(uint64_t at, uint64_t count, int epoch);

/* After the sample numbered `done`, from 1: moves the weights if that ends a batch. The rate of
 * learning falls from `pace` times the full rate to nothing over the `epochs`. */
void fit_advance(rows *r, float pace, uint64_t done, uint64_t count, int epoch, int epochs);

/* One pass over the set. Returns the loss on each sample as it was met. */
fit_loss fit_epoch(rows *r, const sample_set *set, int epoch, int epochs);
fit_loss fit_measure(rows *r, const sample_set *set);

#endif
