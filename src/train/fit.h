/* The network in floating point, forward and back: logistic loss for value, softmax for policy. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "train/rows.h"

typedef struct {
    double value, policy; /* mean loss, in nats */
    double top_move;      /* how often the policy's first choice is the best move */
} fit_loss;

/* One pass over the set. The rate of learning falls to nothing over the `epochs`. */
void fit_epoch(rows *r, const sample_set *set, int epoch, int epochs);
fit_loss fit_measure(rows *r, const sample_set *set);

#endif
