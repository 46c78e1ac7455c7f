#include "coach/analysis.h"

#include <stdlib.h>

#include "base/job.h"

struct analysis {
    gmk_engine *engine;
    int64_t time_ms;
    job search;
    hint_request subject;
    pthread_mutex_t lock;
    engine_answer latest; /* no lines until the first depth is done */
};

analysis *analysis_new(int threads, size_t memory, int64_t time_ms)
{
    analysis *a = calloc(1, sizeof *a);
    if (!a || gmk_engine_new(1, &a->engine) != GMK_OK) {
        free(a);
        return NULL;
    }
    engine_configure(a->engine, threads, memory);
    a->time_ms = time_ms;
    pthread_mutex_init(&a->lock, NULL);
    return a;
}

void analysis_free(analysis *a)
{
    if (!a)
        return;
    job_cancel(&a->search);
    pthread_mutex_destroy(&a->lock);
    gmk_engine_free(a->engine);
    free(a);
}

static void publish(const engine_answer *so_far, void *context)
{
    analysis *a = context;
    pthread_mutex_lock(&a->lock);
    a->latest = *so_far;
    pthread_mutex_unlock(&a->lock);
    job_wake(&a->search);
}

static void search(void *context)
{
    analysis *a = context;
    const engine_request request = {.level = GMK_MAX_LEVEL,
                                    .time_ms = a->time_ms,
                                    .aim_ms = a->time_ms,
                                    .lines = ENGINE_MAX_LINES,
                                    .allowed = a->subject.limited ? a->subject.allowed : NULL,
                                    .stop = &a->search.stop,
                                    .progress = publish,
                                    .context = a};
    engine_answer answer;
    if (engine_think(a->engine, &a->subject.b, a->subject.to_move, &request, &answer) == GMK_OK)
        publish(&answer, a);
}

void analysis_stop(analysis *a)
{
    job_cancel(&a->search);
    a->latest.line_count = 0;
}

gmk_status analysis_start(analysis *a, const hint_request *subject)
{
    analysis_stop(a);
    a->subject = *subject;
    return job_start(&a->search, search, a);
}

int analysis_fd(const analysis *a)
{
    return job_fd(&a->search);
}

bool analysis_read(analysis *a, engine_answer *answer)
{
    job_poll(&a->search);
    pthread_mutex_lock(&a->lock);
    *answer = a->latest;
    pthread_mutex_unlock(&a->lock);
    return answer->line_count > 0;
}
