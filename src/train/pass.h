/* One position through the network in floating point, forward and back: logistic loss for the
 * value, and softmax for the policy, both before and after its correction. */
#ifndef TRAIN_PASS_H
#define TRAIN_PASS_H

#include "train/rows.h"

/* Sums over samples. Losses are in nats, above those of a perfect answer. */
typedef struct {
    double values, value;
    double policies, policy; /* after the correction */
    double top_move;         /* how often the policy's first choice is the best move */
} pass_loss;

/* Room to work in. Release it with free. */
typedef struct pass pass;
pass *pass_new(void);

/* Adds the sample to `loss`, and with `learning` its slopes to the rows. */
void pass_run(pass *p, rows *r, const sample_set *set, const sample *example, bool learning,
              pass_loss *loss);

#endif
