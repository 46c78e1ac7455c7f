#include "net/link.h"

#include <errno.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/socket.h"

enum {
    BACKLOG_LIMIT = 512 * 1024, /* holds the longest game */
    IDLE_LINES_BURST = 100,
    IDLE_LINE_INTERVAL_MS = 50,
    CHUNK = 4096,
    DRAIN_READS = 64
};

/* The kinds of TLS record that can come first. */
enum { RECORD_ALERT = 21, RECORD_HANDSHAKE = 22 };

int64_t rate_limit_due(const rate_limit *limit)
{
    return limit->paid_until - (int64_t)(limit->burst - 1) * limit->interval_ms;
}

bool rate_limit_take(rate_limit *limit)
{
    const int64_t now = clock_ms();
    if (now < rate_limit_due(limit))
        return false;
    limit->paid_until = max_int64(limit->paid_until, now) + limit->interval_ms;
    return true;
}

static bool open_link(net_link *l, int fd, tls_session *tls, bool accepted)
{
    const int64_t now = clock_ms();
    *l = (net_link){.fd = fd,
                    .tls = tls,
                    .accepted = accepted,
                    .heard_at = now,
                    .sent_at = now,
                    .idle_lines = rate_limit_of(IDLE_LINES_BURST, IDLE_LINE_INTERVAL_MS)};
    if (!tls && !socket_is_local(fd))
        link_close(l, FAULT_NONE);
    return link_is_open(l);
}

bool link_accept(net_link *l, int fd, tls_key *key)
{
    return open_link(l, fd, key ? tls_accept(key) : NULL, true);
}

bool link_connect(net_link *l, int fd, tls_key *key, const char *token)
{
    return open_link(l, fd, key ? tls_connect(key, token) : NULL, false);
}

bool link_is_trusted(const net_link *l)
{
    return !l->tls || tls_has_opened(l->tls);
}

/* Output that fails is dropped. The failure shows in reading, after the peer's last lines. */
static void flush(net_link *l)
{
    if (l->tls)
        tls_take_output(l->tls, &l->out);
    while (l->out_sent < l->out.length) {
        const ssize_t put =
            send(l->fd, l->out.data + l->out_sent, l->out.length - l->out_sent, MSG_NOSIGNAL);
        if (put < 0 && (errno == EAGAIN || errno == EINTR))
            return;
        if (put < 0)
            break;
        l->out_sent += (size_t)put;
    }
    buffer_clear(&l->out);
    l->out_sent = 0;
}

/* A caller that has not begun TLS can read only plain text. A refusal is all that it is sent. */
static void refuse(net_link *l, wire_fault reason)
{
    const wire_message message = {.kind = WIRE_REFUSE, .reason = reason};
    if (l->accepted && l->speech != PEER_TLS)
        wire_encode(&message, &l->out);
    else
        link_send(l, &message);
}

void link_close(net_link *l, wire_fault reason)
{
    if (!link_is_open(l))
        return;
    if (reason != FAULT_NONE && reason < FAULT_CLOSED)
        refuse(l, reason);
    flush(l);
    /* Closing with input unread resets the connection, and the last lines may be lost. */
    char unread[CHUNK];
    int reads = 0;
    while (reads < DRAIN_READS && read(l->fd, unread, sizeof unread) > 0)
        reads++;
    close(l->fd);
    tls_free(l->tls);
    lines_free(&l->in);
    buffer_free(&l->out);
    *l = LINK_CLOSED;
}

void link_send(net_link *l, const wire_message *message)
{
    if (!link_is_open(l))
        return;
    buffer line = {0};
    wire_encode(message, &line);
    link_send_lines(l, &line);
    buffer_free(&line);
}

void link_send_lines(net_link *l, const buffer *lines)
{
    if (!link_is_open(l))
        return;
    l->out.failed |= lines->failed;
    if (l->tls)
        tls_send(l->tls, lines);
    else
        buffer_add(&l->out, buffer_text(lines), lines->length);
    l->sent_at = clock_ms();
    flush(l);
}

struct pollfd link_poll(const net_link *l)
{
    return (struct pollfd){.fd = l->fd, .events = l->out.length ? POLLIN | POLLOUT : POLLIN};
}

static void read_encrypted(net_link *l)
{
    char bytes[CHUNK];
    const ssize_t got = read(l->fd, bytes, sizeof bytes);
    if (got <= 0) {
        l->in.ended |= got == 0 || (errno != EINTR && errno != EAGAIN);
        return;
    }
    if (l->speech == PEER_UNHEARD)
        l->speech =
            *bytes == RECORD_HANDSHAKE || *bytes == RECORD_ALERT ? PEER_TLS : PEER_PLAIN_TEXT;
    if (l->speech == PEER_TLS)
        tls_receive(l->tls, bytes, (size_t)got, &l->in);
    else
        lines_feed(&l->in, bytes, (size_t)got);
}

void link_pump(net_link *l)
{
    if (l->tls)
        read_encrypted(l);
    else
        lines_fill(&l->in, l->fd);
    flush(l);
}

/* A line that came in plain text where TLS was due is never a message. It only shows why the link
 * is to be closed. */
static wire_fault fault_of_plain_text(const net_link *l, wire_fault decoded, const wire_message *m)
{
    if (decoded != FAULT_NONE)
        return decoded;
    if (l->accepted)
        return m->kind == WIRE_HELLO ? FAULT_VERSION : FAULT_GARBAGE;
    if (m->kind != WIRE_REFUSE)
        return FAULT_GARBAGE;
    /* A host from before encryption takes the handshake for a line that it does not know. */
    return m->reason == FAULT_GARBAGE ? FAULT_OLD_HOST : FAULT_BUSY;
}

/* While no whole line waits. */
static wire_fault fault_of_stream(const net_link *l)
{
    const tls_state state = l->tls ? tls_get_state(l->tls) : TLS_OPEN;
    if (state == TLS_WRONG_KEY)
        return FAULT_CODE;
    if (state == TLS_DAMAGED)
        return FAULT_DAMAGED;
    if (state == TLS_CLOSED || l->in.ended)
        return FAULT_CLOSED;
    return l->out.length > BACKLOG_LIMIT || l->out.failed ? FAULT_SLOW : FAULT_NONE;
}

bool link_next(net_link *l, wire_message *message, wire_fault *fault)
{
    char *line;
    const lines_status status = lines_next(&l->in, &line);
    /* A line that the end of the stream cut short could read as another move. */
    if (status == LINES_LINE && !l->in.ended)
        *fault = wire_decode(line, message);
    else
        *fault = status == LINES_TOO_LONG ? FAULT_TOO_LONG : fault_of_stream(l);
    if (status == LINES_LINE && l->speech == PEER_PLAIN_TEXT)
        *fault = fault_of_plain_text(l, *fault, message);
    if (status != LINES_LINE || *fault)
        return false;
    l->heard_at = clock_ms();
    return true;
}

wire_fault link_count_idle_line(net_link *l)
{
    return rate_limit_take(&l->idle_lines) ? FAULT_NONE : FAULT_FLOOD;
}
