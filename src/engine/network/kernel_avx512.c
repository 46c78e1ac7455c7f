/* With AVX-512 a vector is one register. Only these functions use it. */
#include "engine/network/kernel.h"

#include <stddef.h>

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define AVX512 __attribute__((target("avx512f,avx512bw,bmi2")))

AVX512 static inline __m512i load(const void *from)
{
    return _mm512_loadu_si512(from);
}

AVX512 static inline __m512i positive(__m512i signals)
{
    return _mm512_max_epi16(signals, _mm512_setzero_si512());
}

AVX512 static inline __m512i clip(__m512i signals)
{
    return positive(_mm512_min_epi16(signals, _mm512_set1_epi16(MOST_SIGNAL)));
}

AVX512 static inline __m512i features(const model *m, gmk_color mover, const point_codes *codes)
{
    return positive(_mm512_add_epi16(load(kernel_vector(m, mover, ROLE_MOVER, codes)),
                                     load(kernel_vector(m, mover, ROLE_WAITER, codes))));
}

AVX512 static void update(const model *m, gmk_color mover, const point_codes *before,
                          const point_codes *after, int count, const uint16_t *sum,
                          uint16_t *new_sum)
{
    __m512i all = load(sum);
    for (int i = 0; i < count; i++)
        all = _mm512_add_epi16(
            all, _mm512_sub_epi16(features(m, mover, &after[i]), features(m, mover, &before[i])));
    _mm512_storeu_si512(new_sum, all);
}

AVX512 static void layer(const int16_t *inputs, int count, const model_pairs *weights,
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
AVX512 static inline __m512i fold(__m512i a, __m512i b)
{
    return _mm512_add_epi32(_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
}

AVX512 static void match(const model *m, gmk_color mover, const int16_t *interests,
                         const point_codes *points, int count, int32_t *products)
{
    const __m512i wanted = load(interests);
    for (int i = 0; i < count; i += KERNEL_BATCH) {
        __m512i parts[KERNEL_BATCH];
#pragma GCC unroll 4
        for (int j = 0; j < KERNEL_BATCH; j++)
            parts[j] = _mm512_madd_epi16(features(m, mover, &points[i + j]), wanted);
        const __m512i sums = fold(fold(parts[0], parts[2]), fold(parts[1], parts[3]));
        const __m256i halves =
            _mm256_add_epi32(_mm512_castsi512_si256(sums), _mm512_extracti64x4_epi64(sums, 1));
        _mm_storeu_si128(
            (void *)(products + i),
            _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
    }
}

AVX512 static inline __m512i with_codes(const model_look *m, gmk_color mover,
                                        const position_point *point, const int16_t *vector)
{
    return _mm512_add_epi16(
        _mm512_add_epi16(load(kernel_look_vector(m, mover, ROLE_MOVER, point)),
                         load(kernel_look_vector(m, mover, ROLE_WAITER, point))),
        load(vector));
}

/* model_shape_pair, in fewer instructions. */
AVX512 static inline unsigned shape_pair(const position_point *point, gmk_color mover,
                                         int direction)
{
    uint32_t shapes;
    memcpy(&shapes, point->shapes, sizeof shapes);
    return _pext_u32(mover == GMK_BLACK ? shapes : shapes << 16 | shapes >> 16,
                     0xf000fU << 4 * direction);
}

AVX512 static inline __attribute__((always_inline)) int32_t
look_for(const model_look *m, gmk_color mover, const position_point *move, const int16_t *interests)
{
    __m512i sum = with_codes(m, mover, move, m->bias);
#pragma GCC unroll 4
    for (int d = 0; d < DIRECTIONS; d++) {
        __m512i line = load(m->lines[d / 2][shape_pair(move, mover, d)]);
#pragma GCC unroll 8
        for (int i = 0; i < LOOK_NEIGHBOURS; i++) {
            const position_point *point = move + model_neighbour(d, i);
            const int16_t *shapes = m->neighbours[i / 2][shape_pair(point, mover, d)];
            line = _mm512_add_epi16(line, positive(with_codes(m, mover, point, shapes)));
        }
        sum = _mm512_add_epi16(sum, clip(line));
    }
    return _mm512_reduce_add_epi32(_mm512_madd_epi16(clip(sum), load(interests)));
}

AVX512 static int32_t look(const model_look *m, const position *pos, int cell,
                           const int16_t *interests)
{
    return position_to_move(pos) == GMK_BLACK
               ? look_for(m, GMK_BLACK, &pos->points[cell], interests)
               : look_for(m, GMK_WHITE, &pos->points[cell], interests);
}

const kernel *kernel_avx512(void)
{
    static const kernel avx512 = {"avx512", update, layer, match, look};
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("bmi2") ? &avx512 : NULL;
}
#else
const kernel *kernel_avx512(void)
{
    return NULL;
}
#endif
