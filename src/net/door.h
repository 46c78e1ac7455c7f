/* The host's listener, and the callers that have not yet shown the code. Nothing that a caller does
 * reaches the game before door_next gives it out. */
#ifndef NET_DOOR_H
#define NET_DOOR_H

#include "net/link.h"
#include "net/socket.h"
#include "net/ticket.h"

enum { DOOR_MAX_CALLERS = 32, DOOR_BUCKETS = 16 };

typedef enum { CALLER_SILENT, CALLER_QUEUED, CALLER_WRONG } caller_stage;

typedef struct {
    net_link link;
    caller_stage stage;
    int bucket; /* of its origin */
    int64_t deadline;
    wire_message hello;
} caller;

typedef struct {
    int listener;
    int ping_ms;
    caller callers[DOOR_MAX_CALLERS]; /* the earliest first */
    int count;
    int64_t next_try[DOOR_BUCKETS]; /* no code from there is looked at before then */
    int wrong_codes;                /* for the host to report, and set back to 0 */
} door;

void door_open(door *d, int listener, int ping_ms);
void door_close(door *d);

/* Adds at most DOOR_MAX_CALLERS + 1 descriptors, and returns how many. */
int door_watch(const door *d, struct pollfd *fds, int64_t *deadline);

/* Accepts, reads and refuses. */
void door_pump(door *d);

/* Gives out the next caller who has the ticket's code. */
bool door_next(door *d, const ticket *t, net_link *l, wire_message *hello);

#endif
