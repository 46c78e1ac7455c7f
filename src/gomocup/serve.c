#include "gomocup/serve.h"

#include <errno.h>
#include <string.h>

#include "base/channel.h"
#include "base/thread.h"
#include "gomocup/protocol.h"
#include "gomocup/yixin.h"

enum {
    /* A manager keeps its pipe open after END. A script's input ends there too, and its author
     * wants the answers; this is how long we wait to see which it is. */
    SCRIPT_ENDS_MS = 100,
    MOST_HELD_BYTES = 4 * LINES_LIMIT
};

/* No line holds a line end, so this can stand for one that was too long. */
static const char too_long[] = "\n";

typedef struct {
    channel *link;
    line_reader lines; /* from the manager */
    yixin_text text;   /* what a person typed among them, which the brain never hears */
    buffer reply;
    gmk_status status; /* of sending it */
    int cause;         /* errno, if that failed */

    /* Lines that were read and are not yet heard, each with its NUL. */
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

static void hold(manager *m, const char *line)
{
    buffer_add(&m->held, line, strlen(line) + 1);
    count_held(m, line, 1);
    m->held_end |= gomocup_after(line, "END") != NULL;
}

/* Moves one line from the reader to `held`, less any typed text; false if there is none. */
static bool hold_next(manager *m)
{
    char *line;
    const lines_status status = lines_next(&m->lines, &line);
    if (status == LINES_TOO_LONG) {
        m->text = YIXIN_NO_TEXT;
        hold(m, too_long);
    } else if (status == LINES_LINE) {
        const char *commands[YIXIN_MOST_COMMANDS];
        const int count = yixin_strip_text(&m->text, line, commands);
        for (int i = 0; i < count; i++)
            hold(m, commands[i]);
    }
    return status == LINES_LINE || status == LINES_TOO_LONG;
}

/* Reads the manager's lines during a search, and stops the search if they call for it. The search
 * itself is on the main thread, so that no reply waits for a thread to wake. */
static void *watch(void *context)
{
    manager *m = context;
    for (;;) {
        while (!m->held_end && m->held.length < MOST_HELD_BYTES && hold_next(m))
            continue;
        if (m->held_stops || (m->pondering && (m->held_commands || m->lines.ended)))
            atomic_store(&m->stop, true);
        const bool listens = !m->lines.ended && m->lines.bytes.length < MOST_HELD_BYTES;
        const channel_event event =
            channel_wait(m->link, listens ? &m->lines : NULL,
                         m->held_end && listens ? SCRIPT_ENDS_MS : CHANNEL_FOREVER);
        if (event == CHANNEL_WOKEN)
            return NULL;
        if (event != CHANNEL_INPUT) {
            atomic_store(&m->abandoned, true);
            atomic_store(&m->stop, true);
            return NULL;
        }
    }
}

static void send_reply(manager *m)
{
    if (m->status == GMK_OK && !atomic_load(&m->abandoned)) {
        if (m->reply.failed) {
            m->status = GMK_ERR_MEMORY;
        } else if (!channel_write(m->link, m->reply.data, m->reply.length)) {
            m->status = GMK_ERR_IO;
            m->cause = errno;
        }
    }
    if (m->status != GMK_OK)
        atomic_store(&m->stop, true);
    buffer_clear(&m->reply);
}

static void send_news(UNUSED int64_t done, UNUSED int64_t total, void *context)
{
    send_reply(context);
}

static brain_state search(brain *b, manager *m, brain_state state)
{
    m->pondering = state == BRAIN_PONDERS;
    atomic_store(&m->stop, false);
    pthread_t watcher;
    const bool watched = thread_start(&watcher, watch, m) == 0;
    state = BRAIN_READY;
    if (!m->pondering)
        state = brain_think(b, &m->stop, &m->reply, send_news, m);
    else if (watched)
        brain_ponder(b, &m->stop);
    send_reply(m);
    if (watched) {
        channel_wake(m->link);
        pthread_join(watcher, NULL);
    }
    return state;
}

/* NULL at the end of the input. */
static const char *next_line(manager *m)
{
    while (m->next_held == m->held.length) {
        if (m->held.failed) {
            m->status = GMK_ERR_MEMORY;
            return NULL;
        }
        buffer_clear(&m->held);
        m->next_held = 0;
        if (hold_next(m))
            continue;
        if (m->lines.ended)
            return NULL;
        channel_read(m->link, &m->lines);
    }
    const char *line = m->held.data + m->next_held;
    m->next_held += strlen(line) + 1;
    count_held(m, line, -1);
    return line;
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

gmk_status serve_brain(brain *b)
{
    manager m = {.link = channel_open()};
    if (!m.link)
        return GMK_ERR_IO;
    for (brain_state state = BRAIN_READY;
         state != BRAIN_ENDS && m.status == GMK_OK && !atomic_load(&m.abandoned);)
        state = state == BRAIN_READY ? hear_next(b, &m) : search(b, &m, state);
    buffer_free(&m.reply);
    buffer_free(&m.held);
    lines_free(&m.lines);
    channel_close(m.link);
    errno = m.cause;
    return m.status;
}
