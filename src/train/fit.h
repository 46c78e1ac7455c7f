/* Fits the linear model by Adam: logistic loss for value, softmax loss for policy. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "train/samples.h"

typedef struct {
    double value, policy; /* mean loss, in nats */
    double top_move;      /* how often the policy's first choice is the best move */
} fit_loss;

typedef struct fitter fitter;

/* For 1 model, or 2 under renju. NULL if memory ran out. */
fitter *fit_new(int models);
void fit_free(fitter *f);

/* One pass over the set in an order drawn from `seed`. `progress` runs from 0 to 1 over the whole
 * fit, and lowers the rate of learning. */
void fit_epoch(fitter *f, const sample_set *set, double progress, uint64_t seed);
fit_loss fit_measure(fitter *f, const sample_set *set);

/* Rounds the weights into `models`. */
void fit_round(const fitter *f, model *models);

/* The models as C initialisers, which is how the engine is built with them. */
void fit_print(buffer *out, const model *models, int count);

#endif
