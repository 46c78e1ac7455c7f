/* The scalar kernel, which defines what the others must give. */
#include "engine/network/kernel.h"

#include "base/util.h"

static inline int16_t feature(const model *m, gmk_color mover, const point_codes *codes, int lane)
{
    const int16_t sum = (int16_t)(kernel_vector(m, mover, ROLE_MOVER, codes)[lane] +
                                  kernel_vector(m, mover, ROLE_WAITER, codes)[lane]);
    return sum > 0 ? sum : 0;
}

static void update(const model *m, gmk_color mover, const point_codes *before,
                   const point_codes *after, int count, const uint16_t *sum, uint16_t *new_sum)
{
    uint16_t change[LANES] = {0};
    for (int i = 0; i < count; i++) {
        for (int lane = 0; lane < LANES; lane++)
            change[lane] = (uint16_t)(change[lane] + feature(m, mover, &after[i], lane) -
                                      feature(m, mover, &before[i], lane));
    }
    for (int lane = 0; lane < LANES; lane++)
        new_sum[lane] = (uint16_t)(sum[lane] + change[lane]);
}

static void layer(const int16_t *inputs, int count, const model_pairs *weights, const int16_t *bias,
                  int least, int16_t *outputs)
{
    int32_t sums[LANES] = {0};
    for (int i = 0; i < count; i += 2) {
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] +=
                inputs[i] * weights[i / 2][lane][0] + inputs[i + 1] * weights[i / 2][lane][1];
    }
    for (int lane = 0; lane < LANES; lane++)
        outputs[lane] =
            (int16_t)clamp_int((sums[lane] >> WEIGHT_BITS) + bias[lane], least, MOST_SIGNAL);
}

static void match(const model *m, gmk_color mover, const int16_t *interests,
                  const point_codes *points, int count, int32_t *products)
{
    for (int i = 0; i < count; i++) {
        int32_t sum = 0;
        for (int lane = 0; lane < LANES; lane++)
            sum += feature(m, mover, &points[i], lane) * interests[lane];
        products[i] = sum;
    }
}

const kernel kernel_scalar = {"scalar", update, layer, match};

const kernel *kernel_best(void)
{
    const kernel *vector = kernel_avx2() ? kernel_avx2() : kernel_neon();
    return vector ? vector : &kernel_scalar;
}
