/* Only these functions use AVX2, so the program runs on any x86 processor. */
#include "engine/network/kernel.h"

#include <stddef.h>

#if defined(__x86_64__) || defined(__i386__)
#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))

enum { HALF = LANES / 2 };

AVX2 static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

AVX2 static inline __m256i features(const model *m, gmk_color mover, const point_codes *codes,
                                    int lane)
{
    const __m256i sum = _mm256_add_epi16(load(kernel_vector(m, mover, ROLE_MOVER, codes) + lane),
                                         load(kernel_vector(m, mover, ROLE_WAITER, codes) + lane));
    return _mm256_max_epi16(sum, _mm256_setzero_si256());
}

AVX2 static void update(const model *m, gmk_color mover, const point_codes *before,
                        const point_codes *after, int count, const uint16_t *sum, uint16_t *new_sum)
{
    __m256i low = load(sum), high = load(sum + HALF);
    for (int i = 0; i < count; i++) {
        low = _mm256_add_epi16(low, _mm256_sub_epi16(features(m, mover, &after[i], 0),
                                                     features(m, mover, &before[i], 0)));
        high = _mm256_add_epi16(high, _mm256_sub_epi16(features(m, mover, &after[i], HALF),
                                                       features(m, mover, &before[i], HALF)));
    }
    _mm256_storeu_si256((void *)new_sum, low);
    _mm256_storeu_si256((void *)(new_sum + HALF), high);
}

AVX2 static void layer(const int16_t *inputs, int count, const model_pairs *weights,
                       const int16_t *bias, int least, int16_t *outputs)
{
    __m256i sums[4] = {{0}};
    for (int i = 0; i < count; i += 2) {
        int32_t pair;
        memcpy(&pair, inputs + i, sizeof pair);
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++)
            sums[j] = _mm256_add_epi32(
                sums[j], _mm256_madd_epi16(_mm256_set1_epi32(pair), load(weights[i / 2][8 * j])));
    }
#pragma GCC unroll 2
    for (int j = 0; j < 2; j++) {
        /* Packing interleaves the two halves of each register; the permutation undoes that. */
        __m256i out = _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * j], WEIGHT_BITS),
                                         _mm256_srai_epi32(sums[2 * j + 1], WEIGHT_BITS));
        out = _mm256_adds_epi16(_mm256_permute4x64_epi64(out, 0xd8), load(bias + j * HALF));
        out = _mm256_max_epi16(out, _mm256_set1_epi16((int16_t)least));
        _mm256_storeu_si256((void *)(outputs + j * HALF),
                            _mm256_min_epi16(out, _mm256_set1_epi16(MOST_SIGNAL)));
    }
}

AVX2 static void match(const model *m, gmk_color mover, const int16_t *interests,
                       const point_codes *points, int count, int32_t *products)
{
    const __m256i low = load(interests), high = load(interests + HALF);
    for (int i = 0; i < count; i += KERNEL_BATCH) {
        __m256i parts[KERNEL_BATCH];
#pragma GCC unroll 4
        for (int j = 0; j < KERNEL_BATCH; j++)
            parts[j] =
                _mm256_add_epi32(_mm256_madd_epi16(features(m, mover, &points[i + j], 0), low),
                                 _mm256_madd_epi16(features(m, mover, &points[i + j], HALF), high));
        const __m256i sums = _mm256_hadd_epi32(_mm256_hadd_epi32(parts[0], parts[1]),
                                               _mm256_hadd_epi32(parts[2], parts[3]));
        _mm_storeu_si128((void *)(products + i), _mm_add_epi32(_mm256_castsi256_si128(sums),
                                                               _mm256_extracti128_si256(sums, 1)));
    }
}

/* All LANES of a vector. */
typedef struct {
    __m256i low, high;
} whole;

AVX2 static inline whole load_whole(const int16_t *from)
{
    return (whole){load(from), load(from + HALF)};
}

AVX2 static inline whole add(whole a, whole b)
{
    return (whole){_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

AVX2 static inline whole positive(whole a)
{
    const __m256i zero = _mm256_setzero_si256();
    return (whole){_mm256_max_epi16(a.low, zero), _mm256_max_epi16(a.high, zero)};
}

AVX2 static inline whole clip(whole a)
{
    const __m256i most = _mm256_set1_epi16(MOST_SIGNAL);
    return positive((whole){_mm256_min_epi16(a.low, most), _mm256_min_epi16(a.high, most)});
}

AVX2 static inline whole with_codes(const model_look *m, gmk_color mover,
                                    const position_point *point, const int16_t *vector)
{
    return add(add(load_whole(kernel_look_vector(m, mover, ROLE_MOVER, point)),
                   load_whole(kernel_look_vector(m, mover, ROLE_WAITER, point))),
               load_whole(vector));
}

AVX2 static int32_t look(const model_look *m, const position *pos, int cell,
                         const int16_t *interests)
{
    const gmk_color mover = position_to_move(pos);
    const position_point *move = &pos->points[cell];
    whole sum = with_codes(m, mover, move, m->bias);
#pragma GCC unroll 4
    for (int d = 0; d < DIRECTIONS; d++) {
        whole line = load_whole(m->lines[d / 2][model_shape_pair(move, mover, d)]);
#pragma GCC unroll 8
        for (int i = 0; i < LOOK_NEIGHBOURS; i++) {
            const position_point *point = move + model_neighbour(d, i);
            const int16_t *shapes = m->neighbours[i / 2][model_shape_pair(point, mover, d)];
            line = add(line, positive(with_codes(m, mover, point, shapes)));
        }
        sum = add(sum, clip(line));
    }
    sum = clip(sum);
    const __m256i eight = _mm256_add_epi32(_mm256_madd_epi16(sum.low, load(interests)),
                                           _mm256_madd_epi16(sum.high, load(interests + HALF)));
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    four = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(four) + _mm_extract_epi32(four, 1);
}

const kernel *kernel_avx2(void)
{
    static const kernel avx2 = {"avx2", update, layer, match, look};
    return __builtin_cpu_supports("avx2") ? &avx2 : NULL;
}
#else
const kernel *kernel_avx2(void)
{
    return NULL;
}
#endif
