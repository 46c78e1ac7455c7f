#include "net/link.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"

enum {
    BACKLOG_LIMIT = 512 * 1024, /* holds the longest game */
    CHATTER_BURST = 100,
    CHATTER_INTERVAL_MS = 50,
    DRAIN_READS = 64
};

bool allowance_spend(allowance *a, int burst, int interval_ms)
{
    const int64_t now = clock_ms();
    const int64_t until = (a->paid_until > now ? a->paid_until : now) + interval_ms;
    if (until - now > (int64_t)burst * interval_ms)
        return false;
    a->paid_until = until;
    return true;
}

void link_open(net_link *l, int fd)
{
    const int64_t now = clock_ms();
    *l = (net_link){.fd = fd, .heard_at = now, .sent_at = now};
}

/* Output that fails is dropped. The failure shows in reading, after the peer's last lines. */
static void flush(net_link *l)
{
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

void link_close(net_link *l, wire_fault reason)
{
    if (!link_is_open(l))
        return;
    if (reason != FAULT_NONE && reason != FAULT_CLOSED)
        link_send(l, &(wire_message){.kind = WIRE_REFUSE, .reason = reason});
    /* Closing with input unread resets the connection, and the last lines may be lost. */
    char unread[4096];
    int reads = 0;
    while (reads < DRAIN_READS && read(l->fd, unread, sizeof unread) > 0)
        reads++;
    close(l->fd);
    lines_free(&l->in);
    buffer_free(&l->out);
    *l = LINK_CLOSED;
}

void link_send(net_link *l, const wire_message *message)
{
    if (!link_is_open(l))
        return;
    wire_encode(message, &l->out);
    l->sent_at = clock_ms();
    flush(l);
}

void link_send_lines(net_link *l, const buffer *lines)
{
    if (!link_is_open(l))
        return;
    buffer_add(&l->out, buffer_text(lines), lines->length);
    l->sent_at = clock_ms();
    flush(l);
}

struct pollfd link_poll(const net_link *l)
{
    return (struct pollfd){.fd = l->fd, .events = l->out.length ? POLLIN | POLLOUT : POLLIN};
}

void link_pump(net_link *l)
{
    flush(l);
    lines_fill(&l->in, l->fd);
}

bool link_next(net_link *l, wire_message *message, wire_fault *fault)
{
    char *line;
    const lines_status status = lines_next(&l->in, &line);
    /* A line that the end of the stream cut short could read as another move. */
    if (status == LINES_END || (status == LINES_LINE && l->in.ended))
        *fault = FAULT_CLOSED;
    else if (status == LINES_TOO_LONG)
        *fault = FAULT_TOO_LONG;
    else if (status == LINES_LINE)
        *fault = wire_decode(line, message);
    else
        *fault = l->out.length > BACKLOG_LIMIT || l->out.failed ? FAULT_SLOW : FAULT_NONE;
    if (status != LINES_LINE || *fault)
        return false;
    l->heard_at = clock_ms();
    return true;
}

wire_fault link_count_chatter(net_link *l)
{
    return allowance_spend(&l->chatter, CHATTER_BURST, CHATTER_INTERVAL_MS) ? FAULT_NONE
                                                                            : FAULT_FLOOD;
}
