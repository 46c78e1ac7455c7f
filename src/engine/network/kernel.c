/* The scalar kernel, which defines what the others must give. */
#include "engine/network/kernel.h"

#include <string.h>

#include "base/util.h"

enum { HALF = LANES / 2, WIDTH = LANES / 4 };

/* Small enough for a compiler to keep in whatever vector registers there are. */
typedef int16_t part __attribute__((vector_size(WIDTH * sizeof(int16_t))));
typedef uint16_t unsigned_part __attribute__((vector_size(sizeof(part))));

typedef struct {
    part a, b, c, d;
} lanes;

#define SMALL static inline __attribute__((always_inline))
#define EACH(operation, x, y)                                                                      \
    ((lanes){operation((x).a, (y).a), operation((x).b, (y).b), operation((x).c, (y).c),            \
             operation((x).d, (y).d)})

SMALL part load_part(const int16_t *from)
{
    part x;
    memcpy(&x, from, sizeof x);
    return x;
}

SMALL lanes load(const int16_t *from)
{
    return (lanes){load_part(from), load_part(from + WIDTH), load_part(from + HALF),
                   load_part(from + HALF + WIDTH)};
}

SMALL void store_part(int16_t *to, part x)
{
    memcpy(to, &x, sizeof x);
}

SMALL void store(int16_t *to, lanes x)
{
    store_part(to, x.a);
    store_part(to + WIDTH, x.b);
    store_part(to + HALF, x.c);
    store_part(to + HALF + WIDTH, x.d);
}

SMALL lanes all_of(int16_t value)
{
    const part all = (part){0} + value;
    return (lanes){all, all, all, all};
}

/* Sums, differences and shifts take the numbers as unsigned, and modulo 2^16. */
#define ADD(x, y) (part)((unsigned_part)(x) + (unsigned_part)(y))
#define SUBTRACT(x, y) (part)((unsigned_part)(x) - (unsigned_part)(y))
#define SHIFT_UP(x, y) (part)((unsigned_part)(x) << (unsigned_part)(y))
#define SHIFT_DOWN(x, y) (part)((unsigned_part)(x) >> (unsigned_part)(y))
#define HIGHER(x, y) ((y) ^ (((x) ^ (y)) & ((x) > (y))))
#define LOWER(x, y) ((y) ^ (((x) ^ (y)) & ((x) < (y))))

SMALL lanes add(lanes x, lanes y)
{
    return EACH(ADD, x, y);
}

SMALL lanes subtract(lanes x, lanes y)
{
    return EACH(SUBTRACT, x, y);
}

SMALL lanes higher(lanes x, lanes y)
{
    return EACH(HIGHER, x, y);
}

SMALL lanes lower(lanes x, lanes y)
{
    return EACH(LOWER, x, y);
}

SMALL lanes shift_up(lanes x, int bits)
{
    const lanes by = all_of((int16_t)bits);
    return EACH(SHIFT_UP, x, by);
}

SMALL lanes shift_down(lanes x, int bits)
{
    const lanes by = all_of((int16_t)bits);
    return EACH(SHIFT_DOWN, x, by);
}

SMALL part scale_part(part x, part y)
{
    int16_t high[WIDTH];
    for (int i = 0; i < WIDTH; i++)
        high[i] = (int16_t)(x[i] * y[i] >> 16);
    const unsigned_part low = (unsigned_part)x * (unsigned_part)y;
    return (part)(((unsigned_part)load_part(high) << 1) + (((low >> 14) + 1) >> 1));
}

/* The product over 2^15, rounded. `x` is not negative. */
SMALL lanes scale(lanes x, lanes y)
{
    return EACH(scale_part, x, y);
}

SMALL int32_t dot(lanes x, lanes y)
{
    int16_t left[LANES], right[LANES];
    store(left, x);
    store(right, y);
    int32_t sum = 0;
    for (int i = 0; i < LANES; i++)
        sum += left[i] * right[i];
    return sum;
}

static inline void dot_batch(const lanes a[KERNEL_BATCH], lanes b, int32_t *products)
{
    for (int i = 0; i < KERNEL_BATCH; i++)
        products[i] = dot(a[i], b);
}

/* A bit for each of sixteen points whose codes differ within `mask`. */
SMALL unsigned differing_in(const point_codes *a, const point_codes *b, uint32_t mask)
{
    static const uint32_t places[16] = {1,   2,   4,    8,    16,   32,   64,    128,
                                        256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    uint32_t left[16], right[16], bits = 0;
    memcpy(left, a, sizeof left);
    memcpy(right, b, sizeof right);
    for (int i = 0; i < 16; i++)
        bits |= places[i] & -(uint32_t)(((left[i] ^ right[i]) & mask) != 0);
    return bits;
}

SMALL unsigned differing(const point_codes *a, const point_codes *b)
{
    return differing_in(a, b, UINT32_MAX);
}

/* A bit for each of sixteen points where either colour has a threat or a foul. */
SMALL unsigned threatening(const point_codes *a)
{
    static const point_codes none[16];
    return differing_in(a, none, ~(CODE_MASK * 0x10001U));
}

static inline int list_run(int32_t *cells, int first, unsigned bits)
{
    return kernel_list_bits(cells, first, bits);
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

#define KERNEL
#include "engine/network/kernel_body.h"

const kernel kernel_scalar = {"scalar", follow, threats, pool, layer, match, look};

const kernel *kernel_best(void)
{
    const kernel *const fastest_first[] = {kernel_avx512(), kernel_avx2(), kernel_neon()};
    for (int i = 0; i < COUNT_OF(fastest_first); i++) {
        if (fastest_first[i])
            return fastest_first[i];
    }
    return &kernel_scalar;
}
