/* The host's listener, and the callers that have not yet shown the code. Nothing that a caller does
 * reaches the game before admission_next gives it out. */
#ifndef NET_ADMISSION_H
#define NET_ADMISSION_H

#include "net/link.h"
#include "net/seat_file.h"
#include "net/socket.h"

enum { ADMISSION_MAX_CALLERS = 32, ADMISSION_BUCKETS = 16 };

typedef struct {
    net_link link;
    int bucket;   /* a hash of where it calls from */
    bool checked; /* its key was right */
    int64_t deadline;
} caller;

typedef struct {
    int listener;
    tls_key *key; /* NULL in a room */
    int ping_ms;
    caller callers[ADMISSION_MAX_CALLERS]; /* the earliest first */
    int count;
    int64_t next_check[ADMISSION_BUCKETS];  /* no key from there is checked before then */
    bool saw_wrong_code, saw_other_version; /* for the host to report, and to clear */
} admission;

/* Takes `listener` over, even where it returns false because no key could be made of `code`. */
bool admission_open(admission *a, int listener, const char *code, int ping_ms);

/* The links that it gave out must be closed first. */
void admission_close(admission *a);

/* Adds at most ADMISSION_MAX_CALLERS + 1 descriptors, and returns how many. */
int admission_watch(const admission *a, struct pollfd *fds, int64_t *deadline);

void admission_accept(admission *a);

/* Reads from the callers and refuses some, until one has greeted with the seat file's code: gives
 * that one out, and returns true. */
bool admission_next(admission *a, const seat_file *saved, net_link *l, wire_message *hello);

#endif
