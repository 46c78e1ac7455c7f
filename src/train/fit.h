/* Fitting the rows to samples, on two threads. The result does not depend on their timing. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "train/pass.h"

/* For samples_add_game. */
#define FIT_CARRY 0.6

typedef struct fitter fitter;

/* The rows stay the caller's, and outlive it. NULL if memory ran out. */
fitter *fit_new(rows *r);
void fit_free(fitter *f);

/* One of `epochs` passes over a set that is not empty, at a rate that falls to 0 by the last. */
pass_loss fit_epoch(fitter *f, const sample_set *set, int epoch, int epochs);

/* The loss, with nothing learned. */
pass_loss fit_measure(fitter *f, const sample_set *set);

#endif
