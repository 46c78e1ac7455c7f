/* The host's side: it seats the guest, passes the game on to watchers, and its event stands when
 * two cross. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "net/admission.h"
#include "net/watchers.h"

enum { NOTICE_BURST = 3, NOTICE_INTERVAL_MS = 20000 };

_Static_assert(ADMISSION_MAX_CALLERS + WATCHERS_MAX + 2 <= PLAYER_MAX_FDS, "all are polled");

typedef struct {
    side side;
    admission admission;
    watchers watchers;
    wire_message watcher_list; /* the latest */
    bool in_room;
    room room;
    buffer invitation, reminder;
    rate_limit drop_notices, code_notices, version_notices;
} host;

static bool is_over(const host *h)
{
    return play_result(h->side.play) != GMK_OPEN;
}

/* Keeps the room's description current. */
static void publish(host *h)
{
    const side *s = &h->side;
    if (!h->in_room)
        return;
    room_about *about = &h->room.about;
    const play_state state = play_get_state(s->play);
    about->phase = is_over(h) ? ROOM_OVER : *s->saved.token ? ROOM_PLAYING : ROOM_WAITING;
    about->terms = s->saved.log.terms;
    memcpy(about->players, s->saved.names, sizeof about->players);
    about->black = state_seat_of(&state, GMK_BLACK);
    about->result = play_result(s->play);
    about->guest_away = !link_is_open(&s->peer);
    about->watchers = s->facts.watcher_count;
    room_publish(&h->room);
}

static void relay(side *s, const wire_message *message)
{
    host *h = (host *)s;
    watchers_send(&h->watchers, message);
    publish(h);
}

static wire_message presence(const host *h)
{
    return side_clocks(&h->side, h->side.running ? WIRE_RESUME : WIRE_PAUSE);
}

static wire_message name_line(const host *h, seat whose)
{
    wire_message message = {.kind = WIRE_NAME, .seat = whose};
    memcpy(message.text, h->side.saved.names[whose], SEAT_NAME_SIZE);
    return message;
}

static void await_guest(host *h, const char *news)
{
    buffer text = {0};
    buffer_add_text(&text, news);
    if (h->reminder.length && !is_over(h))
        buffer_printf(&text, "\n%s", h->reminder.data);
    side_pause(&h->side, GUEST_SEAT, buffer_text(*h->side.saved.token ? &text : &h->invitation));
    buffer_free(&text);
    const wire_message message = presence(h);
    relay(&h->side, &message);
}

static void report_drop(host *h, wire_fault reason)
{
    if (!side_was_suspended(&h->side) && rate_limit_take(&h->drop_notices))
        play_say(h->side.play, EVENT_NOTICE, _("The other player was disconnected. %s"),
                 wire_fault_text(reason));
}

static void drop_guest(host *h, wire_fault reason)
{
    if (reason != FAULT_CLOSED && reason != FAULT_REPLACED)
        report_drop(h, reason);
    side_hang_up(&h->side, reason);
    await_guest(h, side_absence(&h->side));
}

static void send_game(host *h, net_link *l, wire_role role)
{
    buffer lines = {0};
    wire_encode(&(wire_message){.kind = WIRE_WELCOME, .role = role}, &lines);
    for (seat each = SEAT_A; each <= SEAT_B; each++) {
        const wire_message name = name_line(h, each);
        wire_encode(&name, &lines);
    }
    event_log_encode(&h->side.saved.log, &lines);
    const wire_message clocks = side_clocks(&h->side, WIRE_SYNC);
    wire_encode(&clocks, &lines);
    wire_encode(&h->watcher_list, &lines);
    link_send_lines(l, &lines);
    buffer_free(&lines);
}

/* Gives the caller the seat, if it may have it. */
static bool reserve_seat(host *h, const wire_message *hello)
{
    seat_file *saved = &h->side.saved;
    if (hello->role == ROLE_WATCH)
        return false;
    if (seat_file_knows(saved, hello->token))
        return true;
    /* A room's id is public. A join code is not, so there the friend may come back from another
     * computer, under the same name. The first token stays good. */
    const bool second_computer = !h->in_room && !link_is_open(&h->side.peer) &&
                                 strcmp(hello->text, saved->names[GUEST_SEAT]) == 0;
    if (*saved->token && !second_computer)
        return false;
    memcpy(*saved->token ? saved->spare : saved->token, hello->token, WIRE_WORD_SIZE);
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

static void add_watcher(host *h, net_link *caller_link, const char *name)
{
    net_link *l = watchers_add(&h->watchers, caller_link, name);
    if (!l)
        return;
    send_game(h, l, ROLE_WATCH);
    const wire_message clocks = presence(h), shown = shared_board_message(&h->side);
    link_send(l, &clocks);
    if (shown.seat != SEAT_NONE)
        link_send(l, &shown);
}

static wire_fault take_event(host *h, const wire_event *event)
{
    side *s = &h->side;
    if (event->author == HOST_SEAT)
        return s->restored && !s->running ? side_apply(s, event) : FAULT_DIFFER;
    /* It crossed one of ours. The guest will see that, take it back, and try again if it can. */
    if (event->seen < event_log_latest(&s->saved.log, HOST_SEAT))
        return link_count_idle_line(&s->peer);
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
    if (m->kind == WIRE_REFUSE)
        report_drop(h, m->reason);
    if (m->kind == WIRE_REFUSE || m->kind == WIRE_BYE)
        return FAULT_CLOSED;
    if (m->kind == WIRE_SAY && m->seat == GUEST_SEAT)
        side_chat(s, m->seat, NULL, m->text);
    else if (m->kind == WIRE_SHOW && m->seat == GUEST_SEAT)
        shared_board_take(s, m);
    else if (m->kind != WIRE_PING)
        return FAULT_GARBAGE;
    return link_count_idle_line(&s->peer);
}

static void serve_guest(host *h)
{
    side *s = &h->side;
    wire_message m;
    wire_fault fault = side_keep_peer_alive(s);
    if (!fault)
        link_pump(&s->peer);
    while (!fault && link_next(&s->peer, &m, &fault)) {
        fault = take_message(h, &m);
        side_heard(s);
    }
    if (fault)
        drop_guest(h, fault);
}

static void report_callers(host *h)
{
    admission *a = &h->admission;
    if (a->saw_wrong_code && !h->in_room && rate_limit_take(&h->code_notices))
        side_notice(&h->side, _("Somebody tried to join with a wrong code."));
    if (a->saw_other_version && rate_limit_take(&h->version_notices))
        side_notice(&h->side, _("Somebody tried to join with another version of gomoku. Whoever "
                                "has the older one needs to upgrade."));
    a->saw_wrong_code = a->saw_other_version = false;
}

static void serve_callers(host *h)
{
    net_link l;
    wire_message hello;
    admission_accept(&h->admission);
    while (admission_next(&h->admission, &h->side.saved, &l, &hello)) {
        if (reserve_seat(h, &hello)) {
            seat_guest(h, &l, hello.text);
            serve_guest(h); /* more lines may have been read with its first */
        } else if (hello.role == ROLE_SIT) {
            link_close(&l, FAULT_TAKEN);
        } else {
            add_watcher(h, &l, hello.text);
        }
    }
    report_callers(h);
}

static void serve_watchers(host *h)
{
    watchers_serve(&h->watchers, &h->side);
    if (!watchers_take_news(&h->watchers, &h->watcher_list))
        return;
    side_set_watchers(&h->side, &h->watcher_list);
    link_send(&h->side.peer, &h->watcher_list);
    relay(&h->side, &h->watcher_list);
}

static bool take(player *self, UNUSED player_message *out)
{
    host *h = (host *)self;
    if (link_is_open(&h->side.peer))
        serve_guest(h);
    serve_callers(h);
    serve_watchers(h);
    side_tend_clocks(&h->side);
    shared_board_tend(&h->side);
    return false;
}

static int watch(player *self, struct pollfd *fds, int64_t *deadline)
{
    host *h = (host *)self;
    int count = admission_watch(&h->admission, fds, deadline);
    side_watch_link(&h->side, &h->side.peer, fds, &count, deadline);
    watchers_watch(&h->watchers, &h->side, fds, &count, deadline);
    side_watch_game(&h->side, deadline);
    return count;
}

static void destroy(player *self)
{
    host *h = (host *)self;
    if (h->in_room)
        room_leave(&h->room);
    watchers_close(&h->watchers);
    if (!*h->side.saved.token || is_over(h))
        seat_file_discard(&h->side.saved);
    side_finish(&h->side);
    admission_close(&h->admission);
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
    watchers_init(&h->watchers);
    h->watcher_list.kind = WIRE_WATCHERS;
    h->drop_notices = rate_limit_of(NOTICE_BURST, NOTICE_INTERVAL_MS);
    h->code_notices = h->version_notices = rate_limit_of(1, NOTICE_INTERVAL_MS);
    h->in_room = setup->room != NULL;
    if (h->in_room)
        h->room = *setup->room;
    h->room.about.is_private = *s->saved.key != '\0';
    buffer_add_text(&h->invitation, invitation);
    buffer_add_text(&h->reminder, reminder);
    s->restored = *s->saved.token != '\0';
    side_set_name(s, HOST_SEAT, setup->name);
    if (!admission_open(&h->admission, listener, s->saved.code, s->ping_ms) ||
        !side_show(s, false)) {
        destroy(&s->player);
        return false;
    }
    await_guest(h, side_absence(s));
    side_save(s);
    return true;
}
