/* One connection, which never blocks and holds a bounded amount of memory. */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "base/lines.h"
#include "net/wire.h"

/* A rate limit. Start from {0}. */
typedef struct {
    int64_t paid_until;
} allowance;

/* False if that would be more than `burst` at once, or one each `interval_ms` in the long run. */
bool allowance_spend(allowance *a, int burst, int interval_ms);

/* Start from LINK_CLOSED. */
typedef struct {
    int fd;
    line_reader in;
    buffer out;
    size_t out_sent;
    int64_t heard_at, sent_at; /* of the last whole line */
    allowance chatter;
} net_link;

#define LINK_CLOSED ((net_link){.fd = -1})

void link_open(net_link *l, int fd);

static inline bool link_is_open(const net_link *l)
{
    return l->fd >= 0;
}

/* Tells the other side `reason`, unless that is FAULT_NONE or FAULT_CLOSED. Takes a closed link. */
void link_close(net_link *l, wire_fault reason);

/* Sends as much at once as the system takes. Does nothing on a closed link. */
void link_send(net_link *l, const wire_message *message);
void link_send_lines(net_link *l, const buffer *lines);

struct pollfd link_poll(const net_link *l);

/* Writes what is waiting, and reads once. */
void link_pump(net_link *l);

/* Takes the next message. When there is none, `fault` says whether the link should be closed. */
bool link_next(net_link *l, wire_message *message, wire_fault *fault);

/* Counts a line that did not advance the game; FAULT_FLOOD after too many. */
wire_fault link_count_chatter(net_link *l);

#endif
