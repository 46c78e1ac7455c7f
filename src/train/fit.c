#include "train/fit.h"

#include "base/rng.h"
#include "base/util.h"

enum { BATCH = 1024 };

/* A prime stride visits every sample once, and keeps one game's positions apart. */
static uint64_t next_sample(uint64_t at, uint64_t count, int epoch)
{
    static const uint64_t strides[] = {2147483647, 2038074743, 1000000007, 4294967291, 3000000019};
    return (at + strides[epoch % COUNT_OF(strides)]) % count;
}

pass_loss fit_epoch(pass *p, rows *r, const sample_set *set, int epoch, int epochs)
{
    const uint64_t count = samples_count(set);
    pass_loss sum = {0};
    for (uint64_t done = 1, at = rng_mix((uint64_t)epoch) % count; done <= count; done++) {
        const uint64_t next = next_sample(at, count, epoch);
        __builtin_prefetch(samples_at(set, next_sample(next, count, epoch)));
        __builtin_prefetch(samples_cells(set, samples_at(set, next)));
        pass_run(p, r, set, samples_at(set, at), true, &sum);
        if (done % BATCH == 0 || done == count)
            rows_step(r, 1 - ((float)epoch + (float)(done - 1) / (float)count) / (float)epochs);
        at = next;
    }
    return sum;
}

pass_loss fit_measure(pass *p, rows *r, const sample_set *set)
{
    pass_loss sum = {0};
    for (size_t i = 0; i < samples_count(set); i++)
        pass_run(p, r, set, samples_at(set, i), false, &sum);
    return sum;
}
