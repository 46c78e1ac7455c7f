#include "gomocup/serve.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/lines.h"
#include "base/thread.h"
#include "gomocup/protocol.h"

enum {
    /* A manager keeps its pipe open after END. A script's input ends there too, and its author
     * wants the answers; this is how long we wait to see which it is. */
    SCRIPT_ENDS_MS = 100,
    MOST_HELD_BYTES = 4 * LINES_LIMIT
};

/* No line holds a line end, so this can stand for one that was too long. */
static const char too_long[] = "\n";

typedef struct {
    int input, output;
    int wake[2];       /* a byte here ends the watch */
    line_reader lines; /* from the manager */
    buffer reply;
    gmk_status status; /* of sending it */

    /* Lines that came during a search and are not yet heard, each with its NUL. */
    buffer held;
    size_t next_held;
    int held_commands, held_stops;
    bool held_end;

    bool pondering;
    atomic_bool stop, abandoned;
} manager;

static void count_held(manager *m, const char *line, int change)
{
    if (!gomocup_after(line, "INFO") && !gomocup_is_blank(line))
        m->held_commands += change;
    if (gomocup_after(line, "YXSTOP"))
        m->held_stops += change;
}

static void hold_lines(manager *m)
{
    char *line;
    lines_status status;
    while (!m->held_end && m->held.length < MOST_HELD_BYTES &&
           ((status = lines_next(&m->lines, &line)) == LINES_LINE || status == LINES_TOO_LONG)) {
        const char *text = status == LINES_LINE ? line : too_long;
        buffer_add(&m->held, text, strlen(text) + 1);
        count_held(m, text, 1);
        m->held_end = gomocup_after(text, "END") != NULL;
    }
}

/* Runs beside a search, so that neither the question nor the answer waits for a thread to wake. */
static void *watch(void *context)
{
    manager *m = context;
    for (;;) {
        hold_lines(m);
        if (m->held_stops || (m->pondering && (m->held_commands || m->lines.ended)))
            atomic_store(&m->stop, true);
        const bool listens = !m->lines.ended && m->lines.bytes.length < MOST_HELD_BYTES;
        struct pollfd fds[] = {{.fd = m->wake[0], .events = POLLIN},
                               {.fd = m->output},
                               {.fd = listens ? m->input : -1, .events = POLLIN}};
        const int ready = poll(fds, COUNT_OF(fds), m->held_end && listens ? SCRIPT_ENDS_MS : -1);
        if (fds[0].revents || (ready < 0 && errno != EINTR))
            return NULL;
        if (ready == 0 || fds[1].revents) {
            atomic_store(&m->abandoned, true);
            atomic_store(&m->stop, true);
            return NULL;
        }
        if (fds[2].revents)
            lines_fill(&m->lines, m->input);
    }
}

static void send_reply(void *context)
{
    manager *m = context;
    if (m->status == GMK_OK && !atomic_load(&m->abandoned))
        m->status = m->reply.failed ? GMK_ERR_MEMORY
                                    : file_write_fd(m->output, m->reply.data, m->reply.length);
    if (m->status != GMK_OK)
        atomic_store(&m->stop, true);
    buffer_clear(&m->reply);
}

static brain_state search(brain *b, manager *m, brain_state state)
{
    m->pondering = state == BRAIN_PONDERS;
    atomic_store(&m->stop, false);
    pthread_t watcher;
    const bool watched = thread_start(&watcher, watch, m) == 0;
    state = BRAIN_READY;
    if (!m->pondering)
        state = brain_think(b, &m->stop, &(brain_voice){&m->reply, send_reply, m});
    else if (watched)
        brain_ponder(b, &m->stop);
    send_reply(m);

    const int cause = errno;
    char byte = 0;
    if (watched && (write(m->wake[1], &byte, 1) != 1 || pthread_join(watcher, NULL) != 0 ||
                    read(m->wake[0], &byte, 1) != 1))
        m->status = GMK_ERR_IO;
    errno = cause;
    return state;
}

/* NULL at the end of the input. */
static const char *next_line(manager *m)
{
    if (m->next_held < m->held.length) {
        const char *held = m->held.data + m->next_held;
        m->next_held += strlen(held) + 1;
        count_held(m, held, -1);
        return held;
    }
    buffer_clear(&m->held);
    m->next_held = 0;
    char *line;
    const lines_status status = lines_wait(&m->lines, m->input, LINES_NO_DEADLINE, &line);
    return status == LINES_LINE ? line : status == LINES_TOO_LONG ? too_long : NULL;
}

static brain_state hear_next(brain *b, manager *m)
{
    const char *line = next_line(m);
    brain_state state = line ? BRAIN_READY : BRAIN_ENDS;
    if (line && strcmp(line, too_long) == 0)
        brain_hear_too_long(b, &m->reply);
    else if (line)
        state = brain_hear(b, line, &m->reply);
    send_reply(m);
    return state;
}

gmk_status serve_brain(brain *b, int input, int output)
{
    manager m = {.input = input, .output = output};
    if (pipe(m.wake) != 0)
        return GMK_ERR_IO;
    for (brain_state state = BRAIN_READY;
         state != BRAIN_ENDS && m.status == GMK_OK && !atomic_load(&m.abandoned);)
        state = state == BRAIN_READY ? hear_next(b, &m) : search(b, &m, state);
    const int cause = errno;
    buffer_free(&m.reply);
    buffer_free(&m.held);
    lines_free(&m.lines);
    close(m.wake[0]);
    close(m.wake[1]);
    errno = cause;
    return m.status;
}
