/* Fitting the rows to samples, on two threads. The result does not depend on their timing. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "train/pass.h"

typedef struct fitter fitter;

/* The rows stay the caller's, and outlive it. NULL if memory ran out. */
fitter *fit_new(rows *r);
void fit_free(fitter *f);

/* Learns from each sample once, at a rate that falls to nothing over the `epochs`. Returns the loss
 * on each sample as it was met. The set is not empty. */
pass_loss fit_epoch(fitter *f, const sample_set *set, int epoch, int epochs);

/* The loss, with nothing learned. */
pass_loss fit_measure(fitter *f, const sample_set *set);

#endif
