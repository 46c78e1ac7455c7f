/* Work on a thread of its own, which wakes the front end's poll. Start from {0}. */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include <gomoku/status.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    bool running; /* from job_start until job_poll reports the end, or job_cancel */
    atomic_bool stop, finished;
    pthread_t thread;
    int wake[2];
    void (*work)(void *context);
    void *context;
} job;

/* Cancels any earlier work first. `work` must return soon after `stop` is set. With GMK_ERR_IO,
 * errno holds the cause. */
gmk_status job_start(job *j, void (*work)(void *context), void *context);

/* From the work: there is progress to show. */
void job_wake(job *j);

/* What to poll for input; -1 while nothing runs. */
int job_fd(const job *j);

/* Never blocks. True once, when the work has ended and what it wrote may be read. */
bool job_poll(job *j);

void job_cancel(job *j);

#endif
