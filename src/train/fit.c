#include "train/fit.h"

#include <stdlib.h>

#include "base/rng.h"
#include "base/thread.h"
#include "base/util.h"

/* A batch grows with the set, so that an epoch takes about STEPS steps. */
enum { WORKERS = 2, LEAST_BATCH = 1024, MOST_BATCH = 8192, STEPS = 150 };

/* A stretch of an order in which every sample comes once. */
typedef struct {
    const sample_set *set;
    uint64_t start, stride, first, end;
    bool learning;
} stint;

typedef struct {
    _Alignas(64) pass *pass;
    rows *rows;
    stint stint;
    pass_loss loss;
} worker;

struct fitter {
    worker workers[WORKERS];
};

fitter *fit_new(rows *r)
{
    fitter *f = aligned_alloc(_Alignof(fitter), sizeof *f);
    bool whole = f != NULL;
    for (int i = 0; f && i < WORKERS; i++) {
        f->workers[i] = (worker){.pass = pass_new(), .rows = i ? rows_share(r) : r};
        whole = whole && f->workers[i].pass && f->workers[i].rows;
    }
    if (!whole)
        fit_free(f);
    return whole ? f : NULL;
}

void fit_free(fitter *f)
{
    for (int i = 0; f && i < WORKERS; i++)
        free(f->workers[i].pass);
    free(f);
}

static const sample *sample_in(const stint *s, uint64_t place)
{
    return samples_at(s->set, (s->start + place * s->stride) % samples_count(s->set));
}

static void *work(void *context)
{
    worker *w = context;
    const stint *s = &w->stint;
    for (uint64_t place = s->first; place < s->end; place++) {
        __builtin_prefetch(sample_in(s, place + 2));
        __builtin_prefetch(samples_cells(s->set, sample_in(s, place + 1)));
        pass_run(w->pass, w->rows, s->set, sample_in(s, place), s->learning, &w->loss);
    }
    return NULL;
}

/* A share that gets no thread of its own is done on this one. */
static void share_out(fitter *f, stint all, pass_loss *sum)
{
    pthread_t threads[WORKERS];
    bool apart[WORKERS];
    for (uint64_t i = 0; i < WORKERS; i++) {
        worker *w = &f->workers[i];
        w->loss = (pass_loss){0};
        w->stint = all;
        w->stint.first = all.first + (all.end - all.first) * i / WORKERS;
        w->stint.end = all.first + (all.end - all.first) * (i + 1) / WORKERS;
        apart[i] = i > 0 && thread_start(&threads[i], work, w) == 0;
    }
    for (int i = 0; i < WORKERS; i++) {
        const pass_loss *own = &f->workers[i].loss;
        if (apart[i])
            pthread_join(threads[i], NULL);
        else
            work(&f->workers[i]);
        *sum = (pass_loss){sum->values + own->values, sum->value + own->value,
                           sum->policies + own->policies, sum->policy + own->policy,
                           sum->top_move + own->top_move};
    }
}

pass_loss fit_epoch(fitter *f, const sample_set *set, int epoch, int epochs)
{
    /* A prime stride visits every sample once, and keeps one game's positions apart. */
    static const uint64_t strides[] = {2147483647, 2038074743, 1000000007, 4294967291, 3000000019};
    const int64_t count = (int64_t)samples_count(set);
    const int64_t batch = min_int64(max_int64(count / STEPS, LEAST_BATCH), MOST_BATCH);
    stint s = {set, rng_mix((uint64_t)epoch) % count, strides[epoch % COUNT_OF(strides)],
               .learning = true};
    pass_loss sum = {0};
    for (int64_t done = 0; done < count; done += batch) {
        s.first = done;
        s.end = min_int64(done + batch, count);
        share_out(f, s, &sum);
        rows_step(f->workers[0].rows,
                  1 - ((float)epoch + (float)done / (float)count) / (float)epochs);
    }
    return sum;
}

pass_loss fit_measure(fitter *f, const sample_set *set)
{
    pass_loss sum = {0};
    share_out(f, (stint){set, .stride = 1, .end = samples_count(set)}, &sum);
    return sum;
}
