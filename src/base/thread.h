#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <signal.h>

/* What a main thread usually has. Left alone, musl gives 128 KiB and macOS 512 KiB, which the
 * solver overruns. Only the pages that are touched take memory. */
enum { THREAD_STACK_BYTES = 8 << 20 };

/* As pthread_create, but the thread has a stack that any search fits in, and takes no signals:
 * they must wake the front end's poll. */
static inline int thread_start(pthread_t *thread, void *(*run)(void *), void *context)
{
#ifdef _WIN32
    /* The linker reserves every thread's stack (gomocup/gomocup.mk). A size given here would be
     * committed at once, and count against a memory limit. */
    return pthread_create(thread, NULL, run, context);
#else
    pthread_attr_t attributes;
    int cause = pthread_attr_init(&attributes);
    if (cause)
        return cause;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    cause = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    if (!cause)
        cause = pthread_create(thread, &attributes, run, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return cause;
#endif
}

#endif
