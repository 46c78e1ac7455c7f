/* The host's listener, and the callers that have not yet shown the code. Nothing that a caller does
 * reaches the game before admission_next gives it out. */
#ifndef NET_ADMISSION_H
#define NET_ADMISSION_H

#include "net/link.h"
#include "net/socket.h"
#include "net/ticket.h"

enum { ADMISSION_MAX_CALLERS = 32, ADMISSION_BUCKETS = 16 };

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
    caller callers[ADMISSION_MAX_CALLERS]; /* the earliest first */
    int count;
    int64_t next_try[ADMISSION_BUCKETS]; /* no code from there is looked at before then */
    int wrong_codes;                     /* for the host to report, and set back to 0 */
} admission;

void admission_open(admission *d, int listener, int ping_ms);
void admission_close(admission *d);

/* Adds at most ADMISSION_MAX_CALLERS + 1 descriptors, and returns how many. */
int admission_watch(const admission *d, struct pollfd *fds, int64_t *deadline);

/* Accepts, reads and refuses. */
void admission_pump(admission *d);

/* Gives out the next caller who has the ticket's code. */
bool admission_next(admission *d, const ticket *t, net_link *l, wire_message *hello);

#endif
