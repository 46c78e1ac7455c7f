/* Lines out of a stream that arrives in pieces. Start from {0}. A line ends at LF, CR LF or CR, or
 * at the end of the stream. Memory stays bounded if lines are taken after each fill. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stdint.h>

#include "base/buffer.h"

enum { LINES_LIMIT = 64 * 1024, LINES_NO_DEADLINE = -1 };

typedef struct {
    buffer bytes;
    size_t start, scanned; /* of the next line, and how far it is known to have no end */
    bool after_return, skipping, ended;
} line_reader;

typedef enum {
    LINES_WAIT,     /* no whole line yet */
    LINES_LINE,     /* here is one */
    LINES_TOO_LONG, /* said once, as soon as the limit is passed; the rest of it is dropped */
    LINES_END       /* the stream has ended or failed, and every line has been given */
} lines_status;

/* Reads once from `fd`; blocks only if `fd` does. */
void lines_fill(line_reader *reader, int fd);

/* Adds bytes that came some other way. */
void lines_feed(line_reader *reader, const void *bytes, size_t length);

/* Takes the next line, without its end. The caller may change it; it lasts until the next call on
 * the reader. A NUL in it becomes DEL, so that nothing hides behind one. */
lines_status lines_next(line_reader *reader, char **line);

/* As lines_next, filling from `fd` until clock_ms() reaches `deadline_ms`. A deadline that has
 * passed, such as 0, still reads once if that would not block. Not on Windows. */
lines_status lines_wait(line_reader *reader, int fd, int64_t deadline_ms, char **line);

void lines_free(line_reader *reader);

#endif
