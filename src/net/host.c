/* The host's side: it seats the guest, passes the game on to watchers, and its event stands when
 * two cross. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "net/admission.h"
#include "net/side.h"

enum {
    MAX_WATCHERS = 24,
    NOTICE_BURST = 3,
    NOTICE_INTERVAL_MS = 20000,
    ROOM_REFRESH_MS = 60 * 60 * 1000
};

_Static_assert(ADMISSION_MAX_CALLERS + MAX_WATCHERS + 2 <= PLAYER_MAX_FDS, "all are polled");

typedef struct {
    side side;
    admission admission;
    net_link watchers[MAX_WATCHERS];
    bool in_room;
    room room;
    int64_t published_at;
    buffer invitation, reminder;
    int64_t outdated_at; /* when a caller refused for its version has not come back; or 0 */
    allowance notices;   /* of what strangers do */
} host;

static bool is_over(const host *h)
{
    return play_result(h->side.play) != GMK_OPEN;
}

static void publish(host *h)
{
    const ticket *t = &h->side.ticket;
    room_about *about = &h->room.about;
    const room_phase phase = is_over(h) ? ROOM_OVER : *t->token ? ROOM_PLAYING : ROOM_WAITING;
    if (!h->in_room ||
        (h->published_at && clock_ms() - h->published_at < ROOM_REFRESH_MS &&
         about->phase == phase && strcmp(about->players[GUEST_SEAT], t->names[GUEST_SEAT]) == 0))
        return;
    about->phase = phase;
    about->size = t->ledger.terms.size;
    about->rule = t->ledger.terms.rule;
    memcpy(about->players, t->names, sizeof about->players);
    room_publish(&h->room);
    h->published_at = clock_ms();
}

static void relay(side *s, const wire_message *message)
{
    host *h = (host *)s;
    for (int i = 0; i < MAX_WATCHERS; i++)
        link_send(&h->watchers[i], message);
    publish(h);
}

static wire_message presence(const host *h)
{
    return side_clocks(&h->side, h->side.running ? WIRE_RESUME : WIRE_PAUSE);
}

static wire_message name_line(const host *h, seat whose)
{
    wire_message message = {.kind = WIRE_NAME, .seat = whose};
    memcpy(message.text, h->side.ticket.names[whose], SEAT_NAME_SIZE);
    return message;
}

static void await_guest(host *h, const char *news)
{
    buffer text = {0};
    buffer_add_text(&text, news);
    if (h->reminder.length && !is_over(h))
        buffer_printf(&text, "\n%s", h->reminder.data);
    side_pause(&h->side, GUEST_SEAT, buffer_text(*h->side.ticket.token ? &text : &h->invitation));
    buffer_free(&text);
    const wire_message message = presence(h);
    relay(&h->side, &message);
}

static void drop_guest(host *h, wire_fault reason)
{
    side *s = &h->side;
    if (reason != FAULT_NONE && reason != FAULT_CLOSED && reason != FAULT_REPLACED &&
        !side_was_held_up(s) && allowance_spend(&h->notices, NOTICE_BURST, NOTICE_INTERVAL_MS))
        play_say(s->play, EVENT_NOTICE, _("The other player was disconnected. %s"),
                 wire_fault_text(reason));
    side_hang_up(s, reason);
    await_guest(h, side_absence(s));
}

static void send_game(host *h, net_link *l, wire_role role)
{
    buffer lines = {0};
    wire_encode(&(wire_message){.kind = WIRE_WELCOME,
                                .version = wire_version_for(&h->side.ticket.ledger.terms),
                                .role = role},
                &lines);
    for (seat each = SEAT_A; each <= SEAT_B; each++) {
        const wire_message name = name_line(h, each);
        wire_encode(&name, &lines);
    }
    ledger_encode(&h->side.ticket.ledger, &lines);
    const wire_message clocks = side_clocks(&h->side, WIRE_SYNC);
    wire_encode(&clocks, &lines);
    link_send_lines(l, &lines);
    buffer_free(&lines);
}

/* Gives the caller the seat, if it may have it. */
static bool reserve_seat(host *h, const wire_message *hello)
{
    ticket *t = &h->side.ticket;
    if (hello->role != ROLE_PLAY)
        return false;
    if (ticket_knows(t, hello->token))
        return true;
    /* A room's key is public. A join code is not, so there the friend may come back from another
     * computer, under the same name. The first token stays good. */
    const bool second_computer = !h->in_room && !link_is_open(&h->side.peer) &&
                                 strcmp(hello->text, t->names[GUEST_SEAT]) == 0;
    if (*t->token && !second_computer)
        return false;
    memcpy(*t->token ? t->spare : t->token, hello->token, WIRE_WORD_SIZE);
    return true;
}

static void seat_guest(host *h, const net_link *l, const char *name)
{
    side *s = &h->side;
    if (link_is_open(&s->peer))
        drop_guest(h, FAULT_REPLACED);
    s->peer = *l;
    side_set_name(s, GUEST_SEAT, name);
    side_save(s);
    const wire_message named = name_line(h, GUEST_SEAT);
    relay(s, &named);
    send_game(h, &s->peer, ROLE_PLAY);
    s->in_step = true;
}

static void add_watcher(host *h, net_link *l, const char *name)
{
    int place = 0;
    while (place < MAX_WATCHERS && link_is_open(&h->watchers[place]))
        place++;
    if (place == MAX_WATCHERS) {
        link_close(l, FAULT_FULL);
        return;
    }
    h->watchers[place] = *l;
    send_game(h, &h->watchers[place], ROLE_WATCH);
    const wire_message message = presence(h);
    link_send(&h->watchers[place], &message);
    if (!allowance_spend(&h->notices, NOTICE_BURST, NOTICE_INTERVAL_MS))
        return;
    if (*name)
        play_say(h->side.play, EVENT_NOTICE, _("Now watching: %s"), name);
    else
        side_notice(&h->side, _("Somebody is watching."));
}

static wire_fault take_event(host *h, const wire_event *event)
{
    side *s = &h->side;
    if (event->author == HOST_SEAT)
        return s->restored && !s->running ? side_apply(s, event) : FAULT_DIFFER;
    /* It crossed one of ours. The guest will see that, take it back, and try again if it can. */
    if (event->seen < ledger_latest(&s->ticket.ledger, HOST_SEAT))
        return link_count_chatter(&s->peer);
    return s->running ? side_apply_timed(s, event) : side_apply(s, event);
}

static wire_fault finish_sync(host *h, const int64_t clocks[SEATS])
{
    side *s = &h->side;
    /* After the end nothing hangs on the clocks, and the guest may not know of the end yet. */
    const wire_fault fault =
        is_over(h) ? FAULT_NONE : side_settle_peer_clock(s, clocks[GUEST_SEAT]);
    if (fault)
        return fault;
    side_settle_own_clock(s, clocks[HOST_SEAT]);
    side_resume(s);
    const wire_message message = presence(h);
    link_send(&s->peer, &message);
    relay(s, &message);
    return FAULT_NONE;
}

static wire_fault take_message(host *h, const wire_message *m)
{
    side *s = &h->side;
    if (m->kind == WIRE_EVENT)
        return take_event(h, &m->event);
    if (m->kind == WIRE_SYNC && !s->running)
        return finish_sync(h, m->clocks);
    if (m->kind == WIRE_REFUSE && !side_was_held_up(s) &&
        allowance_spend(&h->notices, NOTICE_BURST, NOTICE_INTERVAL_MS))
        play_say(s->play, EVENT_NOTICE, _("The other player was disconnected. %s"),
                 wire_fault_text(m->reason));
    if (m->kind == WIRE_REFUSE || m->kind == WIRE_BYE)
        return FAULT_CLOSED;
    if (m->kind == WIRE_SAY && m->seat == GUEST_SEAT)
        side_chat(s, m);
    else if (m->kind != WIRE_PING)
        return FAULT_GARBAGE;
    return link_count_chatter(&s->peer);
}

static void serve_guest(host *h)
{
    side *s = &h->side;
    wire_message m;
    wire_fault fault = side_keep_peer(s);
    if (!fault)
        link_pump(&s->peer);
    while (!fault && link_next(&s->peer, &m, &fault)) {
        fault = take_message(h, &m);
        side_heard(s);
    }
    if (fault)
        drop_guest(h, fault);
}

static void serve_watcher(host *h, net_link *l)
{
    wire_message m;
    wire_fault fault = side_keep_alive(&h->side, l);
    if (!fault)
        link_pump(l);
    while (!fault && link_next(l, &m, &fault)) {
        fault = m.kind == WIRE_PING                           ? link_count_chatter(l)
                : m.kind == WIRE_BYE || m.kind == WIRE_REFUSE ? FAULT_CLOSED
                                                              : FAULT_GARBAGE;
    }
    if (fault)
        link_close(l, fault);
}

/* A program that knows a later version calls again at once, with that. */
static bool speaks_enough(host *h, const wire_message *hello)
{
    const bool enough = hello->version >= wire_version_for(&h->side.ticket.ledger.terms);
    h->outdated_at = enough ? 0 : clock_ms() + h->side.ping_ms / 2;
    return enough;
}

static void serve_admission(host *h)
{
    net_link l;
    wire_message hello;
    admission_pump(&h->admission);
    while (admission_next(&h->admission, &h->side.ticket, &l, &hello)) {
        if (!speaks_enough(h, &hello)) {
            link_close(&l, FAULT_VERSION);
        } else if (reserve_seat(h, &hello)) {
            seat_guest(h, &l, hello.text);
            serve_guest(h); /* more lines may have been read with its first */
        } else {
            add_watcher(h, &l, hello.text);
        }
    }
    if (h->admission.wrong_codes && !h->in_room &&
        allowance_spend(&h->notices, NOTICE_BURST, NOTICE_INTERVAL_MS))
        side_notice(&h->side, _("Somebody tried to join with a wrong code."));
    h->admission.wrong_codes = 0;
    if (h->outdated_at && clock_ms() >= h->outdated_at) {
        h->outdated_at = 0;
        if (allowance_spend(&h->notices, NOTICE_BURST, NOTICE_INTERVAL_MS))
            side_notice(&h->side, _("Somebody tried to join with a version of gomoku that is too "
                                    "old for this game. They can update, or you can host without a "
                                    "tournament opening, practice or strict mode."));
    }
}

static bool take(player *self, player_message *out)
{
    (void)out;
    host *h = (host *)self;
    if (link_is_open(&h->side.peer))
        serve_guest(h);
    serve_admission(h);
    for (int i = 0; i < MAX_WATCHERS; i++) {
        if (link_is_open(&h->watchers[i]))
            serve_watcher(h, &h->watchers[i]);
    }
    side_tend_clocks(&h->side);
    return false;
}

static int watch(player *self, struct pollfd *fds, int64_t *deadline)
{
    host *h = (host *)self;
    int count = admission_watch(&h->admission, fds, deadline);
    side_watch_link(&h->side, &h->side.peer, fds, &count, deadline);
    for (int i = 0; i < MAX_WATCHERS; i++)
        side_watch_link(&h->side, &h->watchers[i], fds, &count, deadline);
    side_watch_game(&h->side, deadline);
    if (h->outdated_at)
        lower_deadline(deadline, h->outdated_at);
    return count;
}

static void destroy(player *self)
{
    host *h = (host *)self;
    admission_close(&h->admission);
    if (h->in_room)
        room_leave(&h->room);
    for (int i = 0; i < MAX_WATCHERS; i++) {
        link_send(&h->watchers[i], &(wire_message){.kind = WIRE_BYE});
        link_close(&h->watchers[i], FAULT_NONE);
    }
    if (!*h->side.ticket.token || is_over(h))
        ticket_discard(&h->side.ticket);
    side_finish(&h->side);
    buffer_free(&h->invitation);
    buffer_free(&h->reminder);
    free(h);
}

bool remote_host(const remote_setup *setup, int listener, const char *invitation,
                 const char *reminder)
{
    static const player_ops ops = {
        .watch = watch, .take = take, .hear = side_hear, .destroy = destroy};
    host *h = calloc(1, sizeof *h);
    if (!h) {
        close(listener);
        return false;
    }
    side *s = &h->side;
    side_init(s, setup, &ops, HOST_SEAT);
    s->relay = relay;
    admission_open(&h->admission, listener, s->ping_ms);
    for (int i = 0; i < MAX_WATCHERS; i++)
        h->watchers[i] = LINK_CLOSED;
    h->in_room = setup->room != NULL;
    if (h->in_room)
        h->room = *setup->room;
    buffer_add_text(&h->invitation, invitation);
    buffer_add_text(&h->reminder, reminder);
    s->restored = *s->ticket.token != '\0';
    side_set_name(s, HOST_SEAT, setup->name);
    if (!side_show(s, false)) {
        destroy(&s->player);
        return false;
    }
    await_guest(h, side_absence(s));
    side_save(s);
    return true;
}
