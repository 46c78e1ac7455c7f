#include "base/lines.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <poll.h>
#endif

#include "base/clock.h"

enum { CHUNK = 4096, DELETE = 0x7f };

void lines_feed(line_reader *reader, const void *bytes, size_t length)
{
    buffer *held = &reader->bytes;
    if (reader->start) {
        held->length -= reader->start;
        memmove(held->data, held->data + reader->start, held->length);
        reader->scanned -= reader->start;
        reader->start = 0;
    }
    buffer_add(held, bytes, length);
    if (held->failed)
        reader->ended = true;
}

void lines_fill(line_reader *reader, int fd)
{
    char chunk[CHUNK];
    const ssize_t length = read(fd, chunk, sizeof chunk);
    if (length > 0)
        lines_feed(reader, chunk, (size_t)length);
    else if (length == 0 || (errno != EINTR && errno != EAGAIN))
        reader->ended = true;
}

static lines_status give(line_reader *reader, size_t end, char **line)
{
    reader->bytes.data[end] = '\0';
    *line = reader->bytes.data + reader->start;
    reader->start = reader->scanned;
    return LINES_LINE;
}

lines_status lines_next(line_reader *reader, char **line)
{
    while (reader->scanned < reader->bytes.length) {
        char *letter = &reader->bytes.data[reader->scanned++];
        const bool ends = *letter == '\n' || *letter == '\r';
        const bool second_half = *letter == '\n' && reader->after_return;
        reader->after_return = *letter == '\r';
        if (second_half || reader->skipping) {
            reader->skipping = !ends;
            reader->start = reader->scanned;
        } else if (ends) {
            return give(reader, reader->scanned - 1, line);
        } else if (reader->scanned - reader->start > LINES_LIMIT) {
            reader->skipping = true;
            reader->start = reader->scanned;
            return LINES_TOO_LONG;
        } else if (*letter == '\0') {
            *letter = DELETE;
        }
    }
    if (!reader->ended)
        return LINES_WAIT;
    return reader->start < reader->scanned ? give(reader, reader->scanned, line) : LINES_END;
}

#ifndef _WIN32
lines_status lines_wait(line_reader *reader, int fd, int64_t deadline_ms, char **line)
{
    lines_status status = lines_next(reader, line);
    for (bool late = false; status == LINES_WAIT && !late;) {
        int timeout = -1;
        if (deadline_ms != LINES_NO_DEADLINE) {
            const int64_t left = deadline_ms - clock_ms();
            late = left <= 0;
            timeout = late ? 0 : left > INT_MAX ? INT_MAX : (int)left;
        }
        const int ready = poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, timeout);
        if (ready > 0)
            lines_fill(reader, fd);
        else if (ready < 0 && errno != EINTR)
            reader->ended = true;
        status = lines_next(reader, line);
    }
    return status;
}
#endif

void lines_free(line_reader *reader)
{
    buffer_free(&reader->bytes);
    *reader = (line_reader){0};
}
