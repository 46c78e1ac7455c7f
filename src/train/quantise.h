/* Between the trainer's floats and the engine's integers, and to the weights file. */
#ifndef TRAIN_QUANTISE_H
#define TRAIN_QUANTISE_H

#include "train/rows.h"

void quantise(rows *r, model models[MODELS]);
/* Rows that start from the engine's own weights. NULL if memory ran out. */
rows *quantise_undo(void);

/* With GMK_ERR_IO, errno holds the cause. */
gmk_status quantise_save(const model models[MODELS], const char *path);

#endif
