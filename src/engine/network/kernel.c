/* The scalar kernel, which defines what the others must give. */
#include "engine/network/kernel.h"

#include <string.h>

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

static inline int16_t clip(int16_t signal)
{
    return signal < 0 ? 0 : signal > MOST_SIGNAL ? MOST_SIGNAL : signal;
}

static inline void add_neighbour(const model_look *m, gmk_color mover, const position_point *point,
                                 int direction, int number, int16_t *restrict line)
{
    const int16_t *own = kernel_look_vector(m, mover, ROLE_MOVER, point);
    const int16_t *other = kernel_look_vector(m, mover, ROLE_WAITER, point);
    const int16_t *shapes = m->neighbours[number / 2][model_shape_pair(point, mover, direction)];
    for (int lane = 0; lane < LANES; lane++) {
        const int16_t sum = (int16_t)(own[lane] + other[lane] + shapes[lane]);
        line[lane] = (int16_t)(line[lane] + (sum > 0 ? sum : 0));
    }
}

static int32_t look(const model_look *m, const position *pos, int cell, const int16_t *interests)
{
    const gmk_color mover = position_to_move(pos);
    const position_point *move = &pos->points[cell];
    const int16_t *own = kernel_look_vector(m, mover, ROLE_MOVER, move);
    const int16_t *other = kernel_look_vector(m, mover, ROLE_WAITER, move);
    int16_t sum[LANES], line[LANES];
    for (int lane = 0; lane < LANES; lane++)
        sum[lane] = (int16_t)(own[lane] + other[lane] + m->bias[lane]);
    for (int d = 0; d < DIRECTIONS; d++) {
        memcpy(line, m->lines[d / 2][model_shape_pair(move, mover, d)], sizeof line);
        for (int i = 0; i < LOOK_NEIGHBOURS; i++)
            add_neighbour(m, mover, move + model_neighbour(d, i), d, i, line);
        for (int lane = 0; lane < LANES; lane++)
            sum[lane] = (int16_t)(sum[lane] + clip(line[lane]));
    }
    int32_t product = 0;
    for (int lane = 0; lane < LANES; lane++)
        product += clip(sum[lane]) * interests[lane];
    return product;
}

const kernel kernel_scalar = {"scalar", update, layer, match, look};

const kernel *kernel_best(void)
{
    const kernel *const fastest_first[] = {kernel_avx512(), kernel_avx2(), kernel_neon()};
    for (int i = 0; i < COUNT_OF(fastest_first); i++) {
        if (fastest_first[i])
            return fastest_first[i];
    }
    return &kernel_scalar;
}
