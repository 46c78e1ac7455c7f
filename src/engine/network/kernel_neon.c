/* Every 64-bit Arm processor has NEON. */
#include "engine/network/kernel.h"

#include <stddef.h>

#ifdef __aarch64__
#include <arm_neon.h>

enum { WIDTH = 8, REGISTERS = LANES / WIDTH };

typedef int16x8x4_t lanes;

#define EACH(operation, a, b)                                                                      \
    ((lanes){{operation((a).val[0], (b).val[0]), operation((a).val[1], (b).val[1]),                \
              operation((a).val[2], (b).val[2]), operation((a).val[3], (b).val[3])}})

static inline lanes load(const int16_t *from)
{
    return vld1q_s16_x4(from);
}

static inline void store(int16_t *to, lanes a)
{
    vst1q_s16_x4(to, a);
}

static inline lanes all_of(int16_t value)
{
    const int16x8_t all = vdupq_n_s16(value);
    return (lanes){{all, all, all, all}};
}

static inline lanes add(lanes a, lanes b)
{
    return EACH(vaddq_s16, a, b);
}

static inline lanes subtract(lanes a, lanes b)
{
    return EACH(vsubq_s16, a, b);
}

static inline lanes higher(lanes a, lanes b)
{
    return EACH(vmaxq_s16, a, b);
}

static inline lanes lower(lanes a, lanes b)
{
    return EACH(vminq_s16, a, b);
}

static inline lanes scale(lanes a, lanes b)
{
    return EACH(vqrdmulhq_s16, a, b);
}

static inline int16x8_t shift_unsigned(int16x8_t a, int16x8_t up)
{
    return vreinterpretq_s16_u16(vshlq_u16(vreinterpretq_u16_s16(a), up));
}

static inline lanes shift_up(lanes a, int bits)
{
    const lanes up = all_of((int16_t)bits);
    return EACH(shift_unsigned, a, up);
}

static inline lanes shift_down(lanes a, int bits)
{
    return shift_up(a, -bits);
}

static inline int32_t dot(lanes a, lanes b)
{
    int32x4_t sum = vdupq_n_s32(0);
#pragma GCC unroll 4
    for (int j = 0; j < REGISTERS; j++)
        sum = vmlal_high_s16(vmlal_s16(sum, vget_low_s16(a.val[j]), vget_low_s16(b.val[j])),
                             a.val[j], b.val[j]);
    return vaddvq_s32(sum);
}

static inline void dot_batch(const lanes a[KERNEL_BATCH], lanes b, int32_t *products)
{
    for (int i = 0; i < KERNEL_BATCH; i++)
        products[i] = dot(a[i], b);
}

/* A bit for each of the eight numbers that is not zero. */
static inline unsigned nonzero(uint16x8_t a)
{
    static const uint16_t bits[WIDTH] = {1, 2, 4, 8, 16, 32, 64, 128};
    return vaddvq_u16(vandq_u16(vtstq_u16(a, a), vld1q_u16(bits)));
}

static inline unsigned differing(const point_codes *a, const point_codes *b)
{
    unsigned bits = 0;
    for (int i = 0; i < 16; i += WIDTH) {
        const uint16x8x2_t x = vld2q_u16(a[i].of), y = vld2q_u16(b[i].of);
        bits |= nonzero(vorrq_u16(veorq_u16(x.val[0], y.val[0]), veorq_u16(x.val[1], y.val[1])))
                << i;
    }
    return bits;
}

static inline unsigned threatening(const point_codes *a)
{
    unsigned bits = 0;
    for (int i = 0; i < 16; i += WIDTH) {
        const uint16x8x2_t x = vld2q_u16(a[i].of);
        bits |= nonzero(vshrq_n_u16(vorrq_u16(x.val[0], x.val[1]), CODE_BITS)) << i;
    }
    return bits;
}

static inline int list_run(int32_t *cells, int first, unsigned bits)
{
    return kernel_list_bits(cells, first, bits);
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

#define KERNEL
#include "engine/network/kernel_body.h"

const kernel *kernel_neon(void)
{
    static const kernel neon = {"neon", follow, threats, pool, layer, match, look};
    return &neon;
}
#else
const kernel *kernel_neon(void)
{
    return NULL;
}
#endif
