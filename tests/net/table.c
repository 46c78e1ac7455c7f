#include "net/table.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "core/names.h"
#include "net/tls.h"
#include "support/scratch.h"

enum { PATIENCE_MS = 60000, NAP_US = 500 };

static const char *const folders[SEATS] = {"host", "guest"};
static socket_address host_address, line_address;
static atomic_bool joining;

const char *table_seat_file(seat who)
{
    return scratch_path(who == HOST_SEAT ? "host/seats/game" : "guest/seats/game");
}

void table_cut(table *t)
{
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (t->ends[s] >= 0)
            close(t->ends[s]);
        t->ends[s] = -1;
    }
}

static void pass_on(table *t, seat from, char *bytes, size_t length)
{
    const size_t spoilt = t->spoil_at[from] - t->carried[from].length;
    const int to = t->ends[seat_other(from)];
    buffer_add(&t->carried[from], bytes, length);
    if (spoilt < length)
        bytes[spoilt] ^= 0x10;
    poll(&(struct pollfd){.fd = to, .events = POLLOUT}, 1, PATIENCE_MS);
    send(to, bytes, length, MSG_NOSIGNAL);
}

static bool carry(table *t)
{
    socket_origin origin;
    const int called = socket_accept(t->listener, &origin);
    if (called >= 0) {
        table_cut(t);
        t->calls++;
        t->ends[GUEST_SEAT] = called;
        t->ends[HOST_SEAT] = socket_dial(&host_address);
        if (t->ends[HOST_SEAT] < 0)
            table_cut(t);
    }
    bool busy = called >= 0;
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        char bytes[65536];
        const ssize_t got =
            t->ends[s] < 0 || t->held[s] ? -1 : read(t->ends[s], bytes, sizeof bytes);
        if (got == 0)
            table_cut(t);
        if (got > 0)
            pass_on(t, s, bytes, (size_t)got);
        busy |= got >= 0;
    }
    return busy;
}

static void run_side(table *t, seat s)
{
    if (!t->plays[s])
        return;
    play_wait(t->plays[s], NULL, 0, 0);
    for (play_event event; play_next_event(t->plays[s], &event);) {
        if (event.kind == EVENT_NOTICE || event.kind == EVENT_WARNING)
            buffer_printf(&t->notices[s], "%s\n", event.text);
        if (event.kind == EVENT_CHAT)
            buffer_printf(&t->notices[s], "<%s> %s\n", event.name, event.text);
    }
}

bool table_step(table *t)
{
    run_side(t, HOST_SEAT);
    run_side(t, GUEST_SEAT);
    const bool busy = carry(t);
    if (!busy)
        usleep(NAP_US);
    return busy;
}

/* remote_join waits for the host's answer, so the host must run meanwhile. */
static void *run_host(void *context)
{
    while (atomic_load(&joining)) {
        run_side(context, HOST_SEAT);
        if (!carry(context))
            usleep(NAP_US);
    }
    return NULL;
}

/* Where `address` leaves the port open, it is given the one that was picked. */
static int listen_at(socket_address *address)
{
    const int listener = socket_listen(address);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address->storage, &address->length),
                     0);
    return listener;
}

void table_return(table *t, seat who)
{
    const char *folder = scratch_path(folders[who]);
    seat_file own;
    seat_file_open(&own, folder, "game");
    strcpy(own.code, TABLE_CODE);
    const remote_setup setup = {
        .play = play_new(folder), .saved = &own, .name = folders[who], .ping_ms = t->ping_ms};
    if (who == HOST_SEAT) {
        if (!own.log.terms.round) {
            own.log.terms = t->terms;
            own.clocks[SEAT_A] = own.clocks[SEAT_B] = t->terms.clock_ms;
        }
        unlink(scratch_path("h"));
        assert_true(remote_host(&setup, listen_at(&host_address), "", ""));
    } else {
        pthread_t thread;
        buffer error = {0};
        t->held[SEAT_A] = t->held[SEAT_B] = false;
        atomic_store(&joining, true);
        assert_int_equal(pthread_create(&thread, NULL, run_host, t), 0);
        const bool joined = remote_join(&setup, &line_address, 1, ROLE_PLAY, &error);
        atomic_store(&joining, false);
        pthread_join(thread, NULL);
        if (!joined)
            fail_msg("%s", buffer_text(&error));
    }
    t->plays[who] = setup.play;
}

void table_leave(table *t, seat who)
{
    table_cut(t);
    play_free(t->plays[who]);
    t->plays[who] = NULL;
}

static void sit_down(table *t, wire_terms terms, int ping_ms)
{
    *t = (table){
        .terms = terms, .ping_ms = ping_ms, .spoil_at = {SIZE_MAX, SIZE_MAX}, .ends = {-1, -1}};
    strcpy(t->terms.id, "id");
    t->terms.round = 1;
    t->terms.size = terms.size ? terms.size : BOARD_DEFAULT_SIZE;
    t->listener = listen_at(&line_address);
    table_return(t, HOST_SEAT);
    table_return(t, GUEST_SEAT);
    table_settle(t);
}

void table_open(table *t, wire_terms terms, int ping_ms)
{
    assert_true(socket_local_address(scratch_path("h"), &host_address) &&
                socket_local_address(scratch_path("l"), &line_address));
    sit_down(t, terms, ping_ms);
}

void table_open_over_tcp(table *t, int ping_ms)
{
    socket_address loopback[SOCKET_MAX_ADDRESSES];
    const char *why;
    if (!tls_is_available())
        skip();
    assert_true(socket_resolve("127.0.0.1", 0, loopback, &why) > 0);
    host_address = line_address = loopback[0];
    sit_down(t, (wire_terms){0}, ping_ms);
}

const socket_address *table_host_address(void)
{
    return &host_address;
}

void table_close(table *t)
{
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        table_leave(t, s);
        buffer_free(&t->notices[s]);
        buffer_free(&t->carried[s]);
        unlink(table_seat_file(s));
    }
    close(t->listener);
    unlink(scratch_path("l"));
}

const char *table_game(const table *t, seat who)
{
    static const char *const offers[] = {"", " draw?", " undo?", " rematch?"};
    static char texts[SEATS][4096];
    const play *p = t->plays[who];
    char *end = texts[who];
    gmk_point at;
    for (int i = 0; gmk_game_move(play_game(p), i, &at) == GMK_OK; i++)
        end += sprintf(end, "%s ", POINT_NAME(at));
    sprintf(end, "%s%s", result_name(play_result(p)), offers[play_offer_open(p, NULL)]);
    return texts[who];
}

void table_settle(table *t)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    t->held[SEAT_A] = t->held[SEAT_B] = false;
    for (int calm = 0; calm < 3;) {
        const bool busy = table_step(t) || play_is_away(t->plays[HOST_SEAT], GUEST_SEAT) ||
                          play_is_away(t->plays[GUEST_SEAT], HOST_SEAT);
        calm = busy ? 0 : calm + 1;
        const char *ended = play_abort_text(t->plays[GUEST_SEAT]);
        if (ended || clock_ms() > deadline)
            fail_msg("no agreement: %s\n%s", ended ? ended : "",
                     buffer_text(&t->notices[HOST_SEAT]));
    }
    assert_string_equal(table_game(t, HOST_SEAT), table_game(t, GUEST_SEAT));
    const play_state host = play_get_state(t->plays[HOST_SEAT]);
    const play_state guest = play_get_state(t->plays[GUEST_SEAT]);
    assert_int_equal(host.decisions.count, guest.decisions.count);
    assert_int_equal(state_seat_of(&host, GMK_BLACK), state_seat_of(&guest, GMK_BLACK));
}
