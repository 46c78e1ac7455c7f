#include "base/channel.h"

#include <errno.h>
#include <stdlib.h>

#ifdef _WIN32

#include <windows.h>

/* Windows cannot wait for a pipe, so a thread reads ahead, one chunk at a time. */
struct channel {
    HANDLE woken, filled, emptied; /* events, each reset by the wait that it ends */
    char chunk[4096];
    DWORD length; /* 0 at the end of the input */
};

static DWORD WINAPI read_ahead(void *context)
{
    channel *link = context;
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    for (;;) {
        if (!ReadFile(input, link->chunk, sizeof link->chunk, &link->length, NULL))
            link->length = 0;
        SignalObjectAndWait(link->filled, link->emptied, INFINITE, FALSE);
    }
    return 0;
}

channel *channel_open(void)
{
    static channel link;
    link.woken = CreateEventA(NULL, FALSE, FALSE, NULL);
    link.filled = CreateEventA(NULL, FALSE, FALSE, NULL);
    link.emptied = CreateEventA(NULL, FALSE, FALSE, NULL);
    if (link.woken && link.filled && link.emptied &&
        CreateThread(NULL, 0, read_ahead, &link, 0, NULL))
        return &link;
    errno = ENOMEM;
    return NULL;
}

/* The thread may be in a read that nothing ends, so all of it lasts until the process exits. */
void channel_close(channel *link)
{
    (void)link;
}

static void take_chunk(channel *link, line_reader *lines)
{
    if (link->length == 0) {
        lines->ended = true;
        return;
    }
    lines_feed(lines, link->chunk, link->length);
    SetEvent(link->emptied);
}

void channel_read(channel *link, line_reader *lines)
{
    WaitForSingleObject(link->filled, INFINITE);
    take_chunk(link, lines);
}

channel_event channel_wait(channel *link, line_reader *lines, int timeout_ms)
{
    const HANDLE events[] = {link->woken, link->filled};
    switch (WaitForMultipleObjects(lines ? 2 : 1, events, FALSE,
                                   timeout_ms == CHANNEL_FOREVER ? INFINITE : (DWORD)timeout_ms)) {
    case WAIT_OBJECT_0 + 1:
        take_chunk(link, lines);
        return CHANNEL_INPUT;
    case WAIT_TIMEOUT:
        return CHANNEL_TIMEOUT;
    default:
        return CHANNEL_WOKEN;
    }
}

void channel_wake(channel *link)
{
    SetEvent(link->woken);
}

bool channel_write(channel *link, const char *bytes, size_t length)
{
    (void)link;
    for (DWORD written; length > 0; bytes += written, length -= written) {
        if (!WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes, (DWORD)length, &written, NULL)) {
            errno = EPIPE;
            return false;
        }
    }
    return true;
}

#else

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "base/file.h"

struct channel {
    int input; /* -1 if it was closed from the start; the pipe may then have taken its number */
    int wake[2];
};

channel *channel_open(void)
{
    channel *link = malloc(sizeof *link);
    if (!link)
        return NULL;
    link->input = fcntl(STDIN_FILENO, F_GETFD) < 0 ? -1 : STDIN_FILENO;
    if (pipe(link->wake) != 0) {
        free(link);
        return NULL;
    }
    signal(SIGPIPE, SIG_IGN);
    return link;
}

void channel_close(channel *link)
{
    close(link->wake[0]);
    close(link->wake[1]);
    free(link);
}

void channel_read(channel *link, line_reader *lines)
{
    /* The input may have been left non-blocking. */
    if (link->input >= 0)
        poll(&(struct pollfd){.fd = link->input, .events = POLLIN}, 1, CHANNEL_FOREVER);
    lines_fill(lines, link->input);
}

channel_event channel_wait(channel *link, line_reader *lines, int timeout_ms)
{
    struct pollfd fds[] = {{.fd = link->wake[0], .events = POLLIN},
                           {.fd = STDOUT_FILENO},
                           {.fd = lines ? link->input : -1, .events = POLLIN}};
    if (poll(fds, COUNT_OF(fds), timeout_ms) == 0)
        return CHANNEL_TIMEOUT;
    char byte;
    if (fds[0].revents && read(link->wake[0], &byte, 1) == 1)
        return CHANNEL_WOKEN;
    if (fds[1].revents)
        return CHANNEL_CLOSED;
    if (lines && fds[2].revents)
        lines_fill(lines, link->input);
    return CHANNEL_INPUT;
}

void channel_wake(channel *link)
{
    while (write(link->wake[1], "", 1) < 0 && errno == EINTR)
        continue;
}

bool channel_write(channel *link, const char *bytes, size_t length)
{
    (void)link;
    return file_write_fd(STDOUT_FILENO, bytes, length) == GMK_OK;
}

#endif
