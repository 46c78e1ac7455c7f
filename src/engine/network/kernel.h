/* The network's arithmetic, once for each kind of processor. Every kernel gives the same bits. */
#ifndef ENGINE_NETWORK_KERNEL_H
#define ENGINE_NETWORK_KERNEL_H

#include "engine/network/model.h"

typedef struct {
    const char *name;
    /* Takes each point's features `before` from `sum` and adds those `after`, modulo 2^16. */
    void (*update)(const model *m, gmk_color mover, const point_codes *before,
                   const point_codes *after, int count, const uint16_t *sum, uint16_t *new_sum);
    /* One layer, with outputs held between `least` and MOST_SIGNAL. */
    void (*layer)(const int16_t *inputs, int count, const model_pairs *weights, const int16_t *bias,
                  int least, int16_t *outputs);
    /* Each point's features times `interests`. It may read and write up to KERNEL_BATCH - 1 items
     * past `count`, and those that it reads must be codes. */
    void (*match)(const model *m, gmk_color mover, const int16_t *interests,
                  const point_codes *points, int count, int32_t *products);
    /* The second look at the mover's move on `cell`, times `interests`. */
    int32_t (*look)(const model_look *m, const position *pos, int cell, const int16_t *interests);
} kernel;

enum { KERNEL_BATCH = 4 };

extern const kernel kernel_scalar;

/* NULL where the processor lacks the instructions. */
const kernel *kernel_avx512(void);
const kernel *kernel_avx2(void);
const kernel *kernel_neon(void);

/* The fastest that this processor runs. */
const kernel *kernel_best(void);

static inline const int16_t *kernel_vector(const model *m, gmk_color mover, model_role role,
                                           const point_codes *codes)
{
    return m->vectors[role][codes->of[(unsigned)mover ^ (unsigned)role] & CODE_MASK];
}

static inline const int16_t *kernel_look_vector(const model_look *m, gmk_color mover,
                                                model_role role, const position_point *point)
{
    return m->vectors[role][point->code.of[(unsigned)mover ^ (unsigned)role] & CODE_MASK];
}

#endif
