#include "net/admission.h"

#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/rng.h"

enum { ACCEPTS_PER_WAKE = 8, HELLO_PINGS = 2, TRIES_PER_PING = 5 };

void admission_open(admission *d, int listener, int ping_ms)
{
    d->listener = listener;
    d->ping_ms = ping_ms;
}

static void take_out(admission *d, int index)
{
    d->count--;
    memmove(&d->callers[index], &d->callers[index + 1],
            (size_t)(d->count - index) * sizeof(caller));
}

static void turn_away(admission *d, int index, wire_fault reason)
{
    link_close(&d->callers[index].link, reason);
    take_out(d, index);
}

void admission_close(admission *d)
{
    while (d->count > 0)
        turn_away(d, d->count - 1, FAULT_NONE);
    close(d->listener);
}

int admission_watch(const admission *d, struct pollfd *fds, int64_t *deadline)
{
    int count = 0;
    fds[count++] = (struct pollfd){.fd = d->listener, .events = POLLIN};
    for (int i = 0; i < d->count; i++) {
        const caller *c = &d->callers[i];
        if (c->stage == CALLER_SILENT)
            fds[count++] = link_poll(&c->link);
        if (c->stage == CALLER_QUEUED && d->next_try[c->bucket] < *deadline)
            *deadline = d->next_try[c->bucket];
        if (c->deadline < *deadline)
            *deadline = c->deadline;
    }
    return count;
}

static int bucket_of(const socket_origin *origin)
{
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(origin->bytes); i++)
        hash = rng_mix(hash + origin->bytes[i]);
    return (int)(hash % ADMISSION_BUCKETS);
}

/* The earliest caller from where most come, so that a crowd from one place shuts nobody out. */
static int most_spare(const admission *d)
{
    int counts[ADMISSION_BUCKETS] = {0};
    for (int i = 0; i < d->count; i++)
        counts[d->callers[i].bucket]++;
    int chosen = 0;
    for (int i = 1; i < d->count; i++) {
        if (counts[d->callers[i].bucket] > counts[d->callers[chosen].bucket])
            chosen = i;
    }
    return chosen;
}

static void accept_callers(admission *d)
{
    for (int accepted = 0; accepted < ACCEPTS_PER_WAKE; accepted++) {
        socket_origin origin;
        const int fd = socket_accept(d->listener, &origin);
        if (fd < 0)
            return;
        if (d->count == ADMISSION_MAX_CALLERS)
            turn_away(d, most_spare(d), FAULT_BUSY);
        caller *c = &d->callers[d->count++];
        *c = (caller){.bucket = bucket_of(&origin),
                      .deadline = clock_ms() + (int64_t)d->ping_ms * HELLO_PINGS};
        link_open(&c->link, fd);
    }
}

static wire_fault listen_to(caller *c)
{
    static const wire_fault when_late[] = {
        [CALLER_SILENT] = FAULT_SILENT, [CALLER_QUEUED] = FAULT_BUSY, [CALLER_WRONG] = FAULT_CODE};
    wire_fault fault = FAULT_NONE;
    if (c->stage == CALLER_SILENT) {
        link_pump(&c->link);
        if (link_next(&c->link, &c->hello, &fault)) {
            c->stage = CALLER_QUEUED;
            return c->hello.kind == WIRE_HELLO ? FAULT_NONE : FAULT_GARBAGE;
        }
    }
    return !fault && clock_ms() >= c->deadline ? when_late[c->stage] : fault;
}

void admission_pump(admission *d)
{
    accept_callers(d);
    for (int i = d->count - 1; i >= 0; i--) {
        const wire_fault fault = listen_to(&d->callers[i]);
        if (fault)
            turn_away(d, i, fault);
    }
}

/* A wrong code holds up every other from its origin. Merely answering it late would not slow a
 * guesser, who can call many times at once and take silence for a no. */
bool admission_next(admission *d, const ticket *t, net_link *l, wire_message *hello)
{
    const int64_t now = clock_ms();
    for (int i = 0; i < d->count; i++) {
        caller *c = &d->callers[i];
        if (c->stage != CALLER_QUEUED ||
            (now < d->next_try[c->bucket] && !ticket_knows(t, c->hello.token)))
            continue;
        if (secret_equal(c->hello.code, t->code)) {
            *l = c->link;
            *hello = c->hello;
            take_out(d, i);
            return true;
        }
        c->stage = CALLER_WRONG;
        c->deadline = d->next_try[c->bucket] = now + d->ping_ms / TRIES_PER_PING;
        d->wrong_codes++;
    }
    return false;
}
