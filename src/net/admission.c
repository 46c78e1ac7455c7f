#include "net/admission.h"

#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/rng.h"

enum { ACCEPTS_PER_WAKE = 8, HELLO_PINGS = 2, CHECKS_PER_PING = 5 };

bool admission_open(admission *a, int listener, const char *code, int ping_ms)
{
    const bool local = socket_is_local(listener);
    a->listener = listener;
    a->ping_ms = ping_ms;
    a->key = local ? NULL : tls_key_new(code);
    return local || a->key;
}

static void take_out(admission *a, int index)
{
    a->count--;
    memmove(&a->callers[index], &a->callers[index + 1],
            (size_t)(a->count - index) * sizeof(caller));
}

static void turn_away(admission *a, int index, wire_fault reason)
{
    a->saw_wrong_code |= reason == FAULT_CODE;
    a->saw_other_version |= reason == FAULT_VERSION;
    link_close(&a->callers[index].link, reason);
    take_out(a, index);
}

void admission_close(admission *a)
{
    while (a->count > 0)
        turn_away(a, a->count - 1, FAULT_NONE);
    close(a->listener);
    tls_key_free(a->key);
}

static bool awaits_check(const caller *c)
{
    return c->link.tls && tls_get_state(c->link.tls) == TLS_AWAITS_CHECK;
}

int admission_watch(const admission *a, struct pollfd *fds, int64_t *deadline)
{
    int count = 0;
    fds[count++] = (struct pollfd){.fd = a->listener, .events = POLLIN};
    for (int i = 0; i < a->count; i++) {
        const caller *c = &a->callers[i];
        if (awaits_check(c))
            *deadline = min_int64(*deadline, a->next_check[c->bucket]);
        else
            fds[count++] = link_poll(&c->link);
        *deadline = min_int64(*deadline, c->deadline);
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

/* The earliest caller from where most come, so that a crowd from one place shuts nobody out. One
 * whose key was right goes last. */
static int first_to_drop(const admission *a)
{
    int counts[ADMISSION_BUCKETS] = {0};
    for (int i = 0; i < a->count; i++)
        counts[a->callers[i].bucket]++;
    int chosen = 0, highest = 0;
    for (int i = 0; i < a->count; i++) {
        const int rank = 2 * counts[a->callers[i].bucket] - a->callers[i].checked;
        if (rank > highest) {
            highest = rank;
            chosen = i;
        }
    }
    return chosen;
}

void admission_accept(admission *a)
{
    for (int accepted = 0; accepted < ACCEPTS_PER_WAKE; accepted++) {
        socket_origin origin;
        const int fd = socket_accept(a->listener, &origin);
        if (fd < 0)
            return;
        if (a->count == ADMISSION_MAX_CALLERS)
            turn_away(a, first_to_drop(a), FAULT_BUSY);
        caller *c = &a->callers[a->count];
        *c = (caller){.bucket = bucket_of(&origin),
                      .deadline = clock_ms() + (int64_t)a->ping_ms * HELLO_PINGS};
        a->count += link_accept(&c->link, fd, a->key);
    }
}

/* A wrong key holds up every other from its origin. Merely answering it late would not slow a
 * guesser, who can call many times at once and take silence for a no. The guest does not wait, so
 * that a guesser cannot keep it from its seat. */
static void check_key_if_due(admission *a, caller *c, const seat_file *saved)
{
    tls_session *tls = c->link.tls;
    if (clock_ms() < a->next_check[c->bucket] && !tls_names_token(tls, saved->token) &&
        !tls_names_token(tls, saved->spare))
        return;
    tls_check_key(tls);
    c->checked = tls_get_state(tls) == TLS_HANDSHAKING;
    if (c->checked)
        link_pump(&c->link);
    else
        a->next_check[c->bucket] = clock_ms() + a->ping_ms / CHECKS_PER_PING;
}

/* Whether the caller has greeted with the right code. If not, `fault` may say why it must go. */
static bool read_greeting(admission *a, caller *c, const seat_file *saved, wire_message *hello,
                          wire_fault *fault)
{
    if (!awaits_check(c))
        link_pump(&c->link);
    if (awaits_check(c))
        check_key_if_due(a, c, saved);
    if (!link_next(&c->link, hello, fault)) {
        if (!*fault && clock_ms() >= c->deadline)
            *fault = FAULT_SILENT;
        return false;
    }
    if (hello->kind != WIRE_HELLO)
        *fault = FAULT_GARBAGE;
    else if (!secret_equal(hello->code, seat_file_password(saved)))
        *fault = FAULT_CODE;
    return !*fault;
}

bool admission_next(admission *a, const seat_file *saved, net_link *l, wire_message *hello)
{
    for (int i = 0; i < a->count;) {
        wire_fault fault;
        if (read_greeting(a, &a->callers[i], saved, hello, &fault)) {
            *l = a->callers[i].link;
            take_out(a, i);
            return true;
        }
        if (fault)
            turn_away(a, i, fault);
        else
            i++;
    }
    return false;
}
