/* How long work says that it has got further. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdint.h>

/* Called on the thread that does the work. `done` rises towards `total`, in a unit that the work
 * names; `total` is 0 if the end is not known. Work that has results so far writes them where its
 * final ones will go before it calls, and `context` leads to them. It is stopped by its stop flag,
 * which this may set. */
typedef void progress_callback(int64_t done, int64_t total, void *context);

#endif
