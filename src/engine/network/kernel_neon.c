/* Every 64-bit Arm processor has NEON. */
#include "engine/network/kernel.h"

#include <stddef.h>

#ifdef __aarch64__
#include <arm_neon.h>

enum { WIDTH = 8, REGISTERS = LANES / WIDTH };

static inline int16x8_t features(const model *m, gmk_color mover, const point_codes *codes,
                                 int lane)
{
    const int16x8_t sum = vaddq_s16(vld1q_s16(kernel_vector(m, mover, ROLE_MOVER, codes) + lane),
                                    vld1q_s16(kernel_vector(m, mover, ROLE_WAITER, codes) + lane));
    return vmaxq_s16(sum, vdupq_n_s16(0));
}

static void update(const model *m, gmk_color mover, const point_codes *before,
                   const point_codes *after, int count, const uint16_t *sum, uint16_t *new_sum)
{
    uint16x8_t sums[REGISTERS];
    for (int j = 0; j < REGISTERS; j++)
        sums[j] = vld1q_u16(sum + WIDTH * j);
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 4
        for (int j = 0; j < REGISTERS; j++) {
            const int16x8_t change = vsubq_s16(features(m, mover, &after[i], WIDTH * j),
                                               features(m, mover, &before[i], WIDTH * j));
            sums[j] = vaddq_u16(sums[j], vreinterpretq_u16_s16(change));
        }
    }
    for (int j = 0; j < REGISTERS; j++)
        vst1q_u16(new_sum + WIDTH * j, sums[j]);
}

static void layer(const int16_t *inputs, int count, const model_pairs *weights, const int16_t *bias,
                  int least, int16_t *outputs)
{
    for (int lane = 0; lane < LANES; lane += WIDTH) {
        int32x4_t low = vdupq_n_s32(0), high = low;
        for (int i = 0; i < count; i += 2) {
            const int16x8x2_t pair = vld2q_s16(weights[i / 2][lane]);
            low = vmlal_n_s16(low, vget_low_s16(pair.val[0]), inputs[i]);
            high = vmlal_high_n_s16(high, pair.val[0], inputs[i]);
            low = vmlal_n_s16(low, vget_low_s16(pair.val[1]), inputs[i + 1]);
            high = vmlal_high_n_s16(high, pair.val[1], inputs[i + 1]);
        }
        int16x8_t out = vqshrn_high_n_s32(vqshrn_n_s32(low, WEIGHT_BITS), high, WEIGHT_BITS);
        out = vmaxq_s16(vqaddq_s16(out, vld1q_s16(bias + lane)), vdupq_n_s16((int16_t)least));
        vst1q_s16(outputs + lane, vminq_s16(out, vdupq_n_s16(MOST_SIGNAL)));
    }
}

static void match(const model *m, gmk_color mover, const int16_t *interests,
                  const point_codes *points, int count, int32_t *products)
{
    for (int i = 0; i < count; i++) {
        int32x4_t sum = vdupq_n_s32(0);
#pragma GCC unroll 4
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            const int16x8_t own = features(m, mover, &points[i], lane);
            const int16x8_t wanted = vld1q_s16(interests + lane);
            sum = vmlal_high_s16(vmlal_s16(sum, vget_low_s16(own), vget_low_s16(wanted)), own,
                                 wanted);
        }
        products[i] = vaddvq_s32(sum);
    }
}

static inline int16x8_t clip(int16x8_t signals)
{
    return vmaxq_s16(vminq_s16(signals, vdupq_n_s16(MOST_SIGNAL)), vdupq_n_s16(0));
}

static inline int16x8_t with_codes(const model_look *m, gmk_color mover,
                                   const position_point *point, const int16_t *vector, int lane)
{
    return vaddq_s16(vaddq_s16(vld1q_s16(kernel_look_vector(m, mover, ROLE_MOVER, point) + lane),
                               vld1q_s16(kernel_look_vector(m, mover, ROLE_WAITER, point) + lane)),
                     vld1q_s16(vector + lane));
}

static int32_t look(const model_look *m, const position *pos, int cell, const int16_t *interests)
{
    const gmk_color mover = position_to_move(pos);
    const position_point *move = &pos->points[cell];
    int16x8_t sums[REGISTERS], line[REGISTERS];
    for (int j = 0; j < REGISTERS; j++)
        sums[j] = with_codes(m, mover, move, m->bias, WIDTH * j);
    for (int d = 0; d < DIRECTIONS; d++) {
#pragma GCC unroll 4
        for (int j = 0; j < REGISTERS; j++)
            line[j] = vld1q_s16(m->lines[d / 2][model_shape_pair(move, mover, d)] + WIDTH * j);
        for (int i = 0; i < LOOK_NEIGHBOURS; i++) {
            const position_point *point = move + model_neighbour(d, i);
            const int16_t *shapes = m->neighbours[i / 2][model_shape_pair(point, mover, d)];
#pragma GCC unroll 4
            for (int j = 0; j < REGISTERS; j++) {
                const int16x8_t sent = with_codes(m, mover, point, shapes, WIDTH * j);
                line[j] = vaddq_s16(line[j], vmaxq_s16(sent, vdupq_n_s16(0)));
            }
        }
#pragma GCC unroll 4
        for (int j = 0; j < REGISTERS; j++)
            sums[j] = vaddq_s16(sums[j], clip(line[j]));
    }
    int32x4_t product = vdupq_n_s32(0);
    for (int j = 0; j < REGISTERS; j++) {
        const int16x8_t own = clip(sums[j]), wanted = vld1q_s16(interests + WIDTH * j);
        product = vmlal_high_s16(vmlal_s16(product, vget_low_s16(own), vget_low_s16(wanted)), own,
                                 wanted);
    }
    return vaddvq_s32(product);
}

const kernel *kernel_neon(void)
{
    static const kernel neon = {"neon", update, layer, match, look};
    return &neon;
}
#else
const kernel *kernel_neon(void)
{
    return NULL;
}
#endif
