#include "base/job.h"

#include <errno.h>
#include <unistd.h>

#include "base/portable.h"
#include "base/thread.h"

void job_wake(job *j)
{
    /* A full pipe wakes the poll as well. */
    while (write(j->wake[1], "", 1) < 0 && errno == EINTR)
        continue;
}

static void *run(void *context)
{
    job *j = context;
    j->work(j->context);
    j->finished = true;
    job_wake(j);
    return NULL;
}

static void close_pipe(job *j)
{
    close(j->wake[0]);
    close(j->wake[1]);
}

gmk_status job_start(job *j, void (*work)(void *context), void *context)
{
    job_cancel(j);
    j->stop = j->finished = false;
    j->work = work;
    j->context = context;
    if (!portable_pipe(j->wake, FD_NONBLOCKING))
        return GMK_ERR_IO;
    const int cause = thread_start(&j->thread, run, j);
    j->running = cause == 0;
    if (j->running)
        return GMK_OK;
    close_pipe(j);
    errno = cause;
    return GMK_ERR_IO;
}

int job_fd(const job *j)
{
    return j->running ? j->wake[0] : -1;
}

bool job_poll(job *j)
{
    if (!j->running)
        return false;
    for (char bytes[256]; read(j->wake[0], bytes, sizeof bytes) > 0;)
        continue;
    if (!j->finished)
        return false;
    job_cancel(j);
    return true;
}

void job_cancel(job *j)
{
    if (!j->running)
        return;
    j->stop = true;
    pthread_join(j->thread, NULL);
    close_pipe(j);
    j->running = false;
}
