/* Passes of the network over a whole set of samples. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "train/pass.h"

/* Learns from each sample once, at a rate that falls to nothing over the `epochs`. Returns the loss
 * on each sample as it was met. */
pass_loss fit_epoch(pass *p, rows *r, const sample_set *set, int epoch, int epochs);
pass_loss fit_measure(pass *p, rows *r, const sample_set *set);

#endif
