/* With AVX-512 a vector is one register. Only these functions use it. */
#include "engine/network/kernel.h"

#include <stddef.h>

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define KERNEL __attribute__((target("avx512f,avx512bw,bmi2,popcnt")))

typedef __m512i lanes;

KERNEL static inline lanes load(const void *from)
{
    return _mm512_loadu_si512(from);
}

KERNEL static inline void store(void *to, lanes a)
{
    _mm512_storeu_si512(to, a);
}

KERNEL static inline lanes all_of(int16_t value)
{
    return _mm512_set1_epi16(value);
}

KERNEL static inline lanes add(lanes a, lanes b)
{
    return _mm512_add_epi16(a, b);
}

KERNEL static inline lanes subtract(lanes a, lanes b)
{
    return _mm512_sub_epi16(a, b);
}

KERNEL static inline lanes higher(lanes a, lanes b)
{
    return _mm512_max_epi16(a, b);
}

KERNEL static inline lanes lower(lanes a, lanes b)
{
    return _mm512_min_epi16(a, b);
}

KERNEL static inline lanes scale(lanes a, lanes b)
{
    return _mm512_mulhrs_epi16(a, b);
}

KERNEL static inline lanes shift_up(lanes a, int bits)
{
    return _mm512_sll_epi16(a, _mm_cvtsi32_si128(bits));
}

KERNEL static inline lanes shift_down(lanes a, int bits)
{
    return _mm512_srl_epi16(a, _mm_cvtsi32_si128(bits));
}

KERNEL static inline int32_t dot(lanes a, lanes b)
{
    return _mm512_reduce_add_epi32(_mm512_madd_epi16(a, b));
}

KERNEL static void layer(const int16_t *inputs, int count, const model_pairs *weights,
                         const int16_t *bias, int least, int16_t *outputs)
{
    __m512i low = _mm512_setzero_si512(), high = low;
#pragma GCC unroll 8
    for (int i = 0; i < count; i += 2) {
        int32_t pair;
        memcpy(&pair, inputs + i, sizeof pair);
        const __m512i both = _mm512_set1_epi32(pair);
        low = _mm512_add_epi32(low, _mm512_madd_epi16(both, load(weights[i / 2][0])));
        high = _mm512_add_epi32(high, _mm512_madd_epi16(both, load(weights[i / 2][LANES / 2])));
    }
    /* Packing interleaves the quarters of the two registers; the permutation undoes that. */
    __m512i out = _mm512_packs_epi32(_mm512_srai_epi32(low, WEIGHT_BITS),
                                     _mm512_srai_epi32(high, WEIGHT_BITS));
    out = _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), out);
    out = _mm512_max_epi16(_mm512_adds_epi16(out, load(bias)), _mm512_set1_epi16((int16_t)least));
    _mm512_storeu_si512(outputs, _mm512_min_epi16(out, _mm512_set1_epi16(MOST_SIGNAL)));
}

/* In each quarter: two partial sums of `a` and two of `b`, in turn. */
KERNEL static inline __m512i fold(__m512i a, __m512i b)
{
    return _mm512_add_epi32(_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
}

KERNEL static inline void dot_batch(const lanes a[KERNEL_BATCH], lanes b, int32_t *products)
{
    const __m512i sums = fold(fold(_mm512_madd_epi16(a[0], b), _mm512_madd_epi16(a[2], b)),
                              fold(_mm512_madd_epi16(a[1], b), _mm512_madd_epi16(a[3], b)));
    const __m256i halves =
        _mm256_add_epi32(_mm512_castsi512_si256(sums), _mm512_extracti64x4_epi64(sums, 1));
    _mm_storeu_si128((void *)products, _mm_add_epi32(_mm256_castsi256_si128(halves),
                                                     _mm256_extracti128_si256(halves, 1)));
}

KERNEL static inline unsigned differing(const point_codes *a, const point_codes *b)
{
    return _mm512_cmpneq_epi32_mask(load(a), load(b));
}

KERNEL static inline unsigned threatening(const point_codes *a)
{
    return _mm512_test_epi32_mask(load(a), all_of(~CODE_MASK));
}

KERNEL static inline int list_run(int32_t *cells, int first, unsigned bits)
{
    const __m512i places = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m512i run = _mm512_add_epi32(places, _mm512_set1_epi32(first));
    store(cells, _mm512_mask_compress_epi32(run, (__mmask16)bits, run));
    return __builtin_popcount(bits);
}

#include "engine/network/kernel_body.h"

const kernel *kernel_avx512(void)
{
    static const kernel avx512 = {"avx512", follow, threats, pool, layer, match, look};
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("bmi2") ? &avx512 : NULL;
}
#else
const kernel *kernel_avx512(void)
{
    return NULL;
}
#endif
