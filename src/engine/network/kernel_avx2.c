/* Only these functions use AVX2, so the program runs on any x86 processor. */
#include "engine/network/kernel.h"

#include <stddef.h>

#if defined(__x86_64__) || defined(__i386__)
#include <immintrin.h>
#include <string.h>

#define KERNEL __attribute__((target("avx2,popcnt")))

enum { HALF = LANES / 2 };

typedef struct {
    __m256i low, high;
} lanes;

KERNEL static inline __m256i load_half(const void *from)
{
    return _mm256_loadu_si256(from);
}

KERNEL static inline lanes load(const int16_t *from)
{
    return (lanes){load_half(from), load_half(from + HALF)};
}

KERNEL static inline void store(int16_t *to, lanes a)
{
    _mm256_storeu_si256((void *)to, a.low);
    _mm256_storeu_si256((void *)(to + HALF), a.high);
}

KERNEL static inline lanes all_of(int16_t value)
{
    return (lanes){_mm256_set1_epi16(value), _mm256_set1_epi16(value)};
}

KERNEL static inline lanes add(lanes a, lanes b)
{
    return (lanes){_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

KERNEL static inline lanes subtract(lanes a, lanes b)
{
    return (lanes){_mm256_sub_epi16(a.low, b.low), _mm256_sub_epi16(a.high, b.high)};
}

KERNEL static inline lanes higher(lanes a, lanes b)
{
    return (lanes){_mm256_max_epi16(a.low, b.low), _mm256_max_epi16(a.high, b.high)};
}

KERNEL static inline lanes lower(lanes a, lanes b)
{
    return (lanes){_mm256_min_epi16(a.low, b.low), _mm256_min_epi16(a.high, b.high)};
}

KERNEL static inline lanes scale(lanes a, lanes b)
{
    return (lanes){_mm256_mulhrs_epi16(a.low, b.low), _mm256_mulhrs_epi16(a.high, b.high)};
}

KERNEL static inline lanes shift_up(lanes a, int bits)
{
    return (lanes){_mm256_slli_epi16(a.low, bits), _mm256_slli_epi16(a.high, bits)};
}

KERNEL static inline lanes shift_down(lanes a, int bits)
{
    return (lanes){_mm256_srli_epi16(a.low, bits), _mm256_srli_epi16(a.high, bits)};
}

/* Eight parts of the dot product. */
KERNEL static inline __m256i dot_parts(lanes a, lanes b)
{
    return _mm256_add_epi32(_mm256_madd_epi16(a.low, b.low), _mm256_madd_epi16(a.high, b.high));
}

KERNEL static inline __m128i add_halves(__m256i a)
{
    return _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
}

KERNEL static inline int32_t dot(lanes a, lanes b)
{
    const __m128i four = add_halves(dot_parts(a, b));
    const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

KERNEL static inline void dot_batch(const lanes a[KERNEL_BATCH], lanes b, int32_t *products)
{
    const __m256i sums =
        _mm256_hadd_epi32(_mm256_hadd_epi32(dot_parts(a[0], b), dot_parts(a[1], b)),
                          _mm256_hadd_epi32(dot_parts(a[2], b), dot_parts(a[3], b)));
    _mm_storeu_si128((void *)products, add_halves(sums));
}

/* A bit for each of the sixteen 32-bit numbers that is not zero. */
KERNEL static inline unsigned nonzero(__m256i low, __m256i high)
{
    const __m256i zero = _mm256_setzero_si256();
    const int first = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(low, zero)));
    const int second = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(high, zero)));
    return (unsigned)(first | second << 8) ^ 0xffff;
}

KERNEL static inline unsigned differing(const point_codes *a, const point_codes *b)
{
    return nonzero(_mm256_xor_si256(load_half(a), load_half(b)),
                   _mm256_xor_si256(load_half(a + 8), load_half(b + 8)));
}

KERNEL static inline unsigned threatening(const point_codes *a)
{
    return nonzero(_mm256_srli_epi16(load_half(a), CODE_BITS),
                   _mm256_srli_epi16(load_half(a + 8), CODE_BITS));
}

/* For each byte, the places of its set bits: the lowest first, and a byte for each. */
#define BELOW(byte, place) __builtin_popcount((byte) % (1 << (place)))
#define PLACE(byte, place) ((uint64_t)((byte) >> (place)&1) * (place) << 8 * BELOW(byte, place))
#define PLACES(b)                                                                                  \
    (PLACE(b, 1) | PLACE(b, 2) | PLACE(b, 3) | PLACE(b, 4) | PLACE(b, 5) | PLACE(b, 6) |           \
     PLACE(b, 7))
#define PLACES_4(b) PLACES(b), PLACES((b) + 1), PLACES((b) + 2), PLACES((b) + 3)
#define PLACES_16(b) PLACES_4(b), PLACES_4((b) + 4), PLACES_4((b) + 8), PLACES_4((b) + 12)
#define PLACES_64(b) PLACES_16(b), PLACES_16((b) + 16), PLACES_16((b) + 32), PLACES_16((b) + 48)
static const uint64_t places[256] = {PLACES_64(0), PLACES_64(64), PLACES_64(128), PLACES_64(192)};

KERNEL static inline int list_byte(int32_t *cells, int first, unsigned byte)
{
    const __m256i found = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&places[byte]));
    _mm256_storeu_si256((void *)cells, _mm256_add_epi32(found, _mm256_set1_epi32(first)));
    return __builtin_popcount(byte);
}

KERNEL static inline int list_run(int32_t *cells, int first, unsigned bits)
{
    const int count = list_byte(cells, first, bits & 0xff);
    return count + list_byte(cells + count, first + 8, bits >> 8);
}

KERNEL static void layer(const int16_t *inputs, int count, const model_pairs *weights,
                         const int16_t *bias, int least, int16_t *outputs)
{
    __m256i sums[4] = {{0}};
    for (int i = 0; i < count; i += 2) {
        int32_t pair;
        memcpy(&pair, inputs + i, sizeof pair);
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++)
            sums[j] =
                _mm256_add_epi32(sums[j], _mm256_madd_epi16(_mm256_set1_epi32(pair),
                                                            load_half(weights[i / 2][8 * j])));
    }
#pragma GCC unroll 2
    for (int j = 0; j < 2; j++) {
        /* Packing interleaves the two halves of each register; the permutation undoes that. */
        __m256i out = _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * j], WEIGHT_BITS),
                                         _mm256_srai_epi32(sums[2 * j + 1], WEIGHT_BITS));
        out = _mm256_adds_epi16(_mm256_permute4x64_epi64(out, 0xd8), load_half(bias + j * HALF));
        out = _mm256_max_epi16(out, _mm256_set1_epi16((int16_t)least));
        _mm256_storeu_si256((void *)(outputs + j * HALF),
                            _mm256_min_epi16(out, _mm256_set1_epi16(MOST_SIGNAL)));
    }
}

#include "engine/network/kernel_body.h"

const kernel *kernel_avx2(void)
{
    static const kernel avx2 = {"avx2", follow, threats, pool, layer, match, look};
    return __builtin_cpu_supports("avx2") ? &avx2 : NULL;
}
#else
const kernel *kernel_avx2(void)
{
    return NULL;
}
#endif
