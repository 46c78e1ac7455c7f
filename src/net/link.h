/* One connection, which never blocks and holds a bounded amount of memory. Over TCP it is always
 * encrypted. */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "net/tls.h"
#include "net/wire.h"

/* At most `burst` at once, and one each `interval_ms` in the long run. */
typedef struct {
    int burst, interval_ms;
    int64_t paid_until;
} rate_limit;

static inline rate_limit rate_limit_of(int burst, int interval_ms)
{
    return (rate_limit){.burst = burst, .interval_ms = interval_ms};
}

/* The time of clock_ms() from which one more is allowed. */
int64_t rate_limit_due(const rate_limit *limit);

/* Counts one more, or returns false if that is too many. */
bool rate_limit_take(rate_limit *limit);

/* What the first byte from the other end of an encrypted link showed it to speak. */
typedef enum { PEER_UNHEARD, PEER_TLS, PEER_PLAIN_TEXT } peer_speech;

/* Start from LINK_CLOSED. */
typedef struct {
    int fd;
    tls_session *tls; /* NULL on a local socket */
    bool accepted;    /* this is the host's end */
    peer_speech speech;
    line_reader in;
    buffer out;
    size_t out_sent;
    int64_t heard_at, sent_at; /* of the last whole line */
    rate_limit idle_lines;
} net_link;

#define LINK_CLOSED ((net_link){.fd = -1})

/* The host's end of `fd` and the caller's. Both take `fd` over. `key` is NULL for a local socket.
 * False, with the link closed, if memory ran out or TCP was given no key. */
bool link_accept(net_link *l, int fd, tls_key *key);
bool link_connect(net_link *l, int fd, tls_key *key, const char *token);

static inline bool link_is_open(const net_link *l)
{
    return l->fd >= 0;
}

/* Whether the link's lines come from a local process, or from somebody who has the join code. */
bool link_is_trusted(const net_link *l);

/* Tells the other side `reason`, if that is one that is sent. Takes a closed link. */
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
wire_fault link_count_idle_line(net_link *l);

#endif
