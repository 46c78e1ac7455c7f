/* Standard input and output as a link to the program that started this one, on Unix and on
 * Windows. One thread may wait on it while another writes to it and wakes it. */
#ifndef BASE_CHANNEL_H
#define BASE_CHANNEL_H

#include "base/lines.h"

typedef struct channel channel;

typedef enum {
    CHANNEL_INPUT, /* there may be more lines, or their end */
    CHANNEL_WOKEN,
    CHANNEL_TIMEOUT,
    CHANNEL_CLOSED /* nobody reads the output any more; Windows tells only by a failed write */
} channel_event;

enum { CHANNEL_FOREVER = -1 };

/* Once in a process. NULL, with errno, on failure. */
channel *channel_open(void);
void channel_close(channel *link);

/* Blocks until there is input, and adds it to `lines`. */
void channel_read(channel *link, line_reader *lines);

/* The same, unless another event comes first. With NULL for `lines`, input is left unread. */
channel_event channel_wait(channel *link, line_reader *lines, int timeout_ms);

/* Makes one channel_wait return CHANNEL_WOKEN: the present one, or else the next. */
void channel_wake(channel *link);

/* Writes all of `bytes`, unchanged. On false, errno holds the cause. */
bool channel_write(channel *link, const char *bytes, size_t length);

#endif
