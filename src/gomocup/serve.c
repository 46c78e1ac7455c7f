#include "gomocup/serve.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/lines.h"
#include "base/thread.h"
#include "gomocup/protocol.h"

/* A manager keeps its pipe open after END. A script's input ends there too, and its author wants
 * the answers; this is how long we wait to see which it is. */
enum { SCRIPT_ENDS_MS = 100 };

typedef struct {
    int input, output;
    int wake[2];       /* a byte here ends the watch */
    line_reader lines; /* from the manager */
    line_reader held;  /* taken from `lines` during a search, and not yet heard */
    bool held_too_long;
    atomic_bool stop;
} manager;

typedef enum { SEEN_INFO, SEEN_END, SEEN_COMMAND } look_ahead;

/* Holds lines back, up to the first that is more than INFO. */
static look_ahead hold_lines(manager *m)
{
    char *line;
    lines_status status;
    while ((status = lines_next(&m->lines, &line)) == LINES_LINE) {
        lines_feed(&m->held, line, strlen(line));
        lines_feed(&m->held, "\n", 1);
        if (gomocup_after(line, "END"))
            return SEEN_END;
        if ((!gomocup_after(line, "INFO") && !gomocup_is_blank(line)) ||
            m->held.bytes.length > LINES_LIMIT)
            return SEEN_COMMAND;
    }
    m->held_too_long = status == LINES_TOO_LONG;
    return status == LINES_WAIT ? SEEN_INFO : SEEN_COMMAND;
}

/* Runs beside a search, so that neither the question nor the answer waits for a thread to wake. */
static void *watch(void *context)
{
    manager *m = context;
    for (look_ahead seen = SEEN_INFO;;) {
        if (seen == SEEN_INFO)
            seen = hold_lines(m);
        if (seen == SEEN_END && (m->lines.ended || m->lines.bytes.length > 2 * (size_t)LINES_LIMIT))
            seen = SEEN_COMMAND;
        struct pollfd fds[] = {{.fd = m->wake[0], .events = POLLIN},
                               {.fd = m->output},
                               {.fd = seen == SEEN_COMMAND ? -1 : m->input, .events = POLLIN}};
        const int ready = poll(fds, COUNT_OF(fds), seen == SEEN_END ? SCRIPT_ENDS_MS : -1);
        if (fds[0].revents || (ready < 0 && errno != EINTR))
            return NULL;
        if (ready == 0 || fds[1].revents) {
            atomic_store(&m->stop, true);
            return NULL;
        }
        if (fds[2].revents)
            lines_fill(&m->lines, m->input);
    }
}

static gmk_status send_reply(const manager *m, buffer *reply)
{
    if (reply->failed)
        return GMK_ERR_MEMORY;
    const gmk_status status = file_write_fd(m->output, reply->data, reply->length);
    buffer_clear(reply);
    return status;
}

static gmk_status think(brain *b, manager *m, buffer *reply)
{
    pthread_t watcher;
    const bool watched = thread_start(&watcher, watch, m) == 0;
    brain_think(b, &m->stop, reply);
    gmk_status status = atomic_load(&m->stop) ? GMK_OK : send_reply(m, reply);

    const int cause = errno;
    char byte = 0;
    if (watched && (write(m->wake[1], &byte, 1) != 1 || pthread_join(watcher, NULL) != 0 ||
                    read(m->wake[0], &byte, 1) != 1))
        status = GMK_ERR_IO;
    errno = cause;
    return status;
}

static brain_state hear_next(brain *b, manager *m, buffer *reply)
{
    char *line;
    lines_status status = lines_next(&m->held, &line);
    if (status != LINES_LINE) {
        status = m->held_too_long ? LINES_TOO_LONG
                                  : lines_wait(&m->lines, m->input, LINES_NO_DEADLINE, &line);
        m->held_too_long = false;
    }
    if (status == LINES_LINE)
        return brain_hear(b, line, reply);
    if (status != LINES_TOO_LONG)
        return BRAIN_ENDS;
    brain_hear_too_long(b, reply);
    return BRAIN_READY;
}

gmk_status serve_brain(brain *b, int input, int output)
{
    manager m = {.input = input, .output = output};
    if (pipe(m.wake) != 0)
        return GMK_ERR_IO;
    buffer reply = {0};
    gmk_status status = GMK_OK;
    while (status == GMK_OK && !atomic_load(&m.stop)) {
        const brain_state state = hear_next(b, &m, &reply);
        if (state == BRAIN_ENDS)
            break;
        status = state == BRAIN_THINKS ? think(b, &m, &reply) : send_reply(&m, &reply);
    }
    const int cause = errno;
    buffer_free(&reply);
    lines_free(&m.lines);
    lines_free(&m.held);
    close(m.wake[0]);
    close(m.wake[1]);
    errno = cause;
    return status;
}
