/* Seeded random numbers (SplitMix64), the same on every machine. Not for secrets. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} rng;

/* Spreads each bit of `value` over the whole result. */
static inline uint64_t rng_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t rng_next(rng *random)
{
    return rng_mix(random->state += 0x9e3779b97f4a7c15U);
}

/* From 0 to `bound` - 1. */
static inline int rng_below(rng *random, int bound)
{
    return (int)((rng_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* From 0 up to, but never, 1. */
static inline double rng_unit(rng *random)
{
    return (double)(rng_next(random) >> 11) * 0x1p-53;
}

/* A seed that differs from run to run. */
uint64_t rng_fresh_seed(void);

#endif
