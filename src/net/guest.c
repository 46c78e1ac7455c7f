#include "net/guest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "play/replica.h"

/* The pause between calls grows by a fiftieth of a ping each time, up to a fifth. The first
 * rounds give a host that is just starting the time to listen. */
enum { REDIAL_STEPS_PER_PING = 50, REDIAL_MAX_STEPS = 10, FIRST_ROUNDS = 5 };

/* One changed byte makes a handshake fail just as a wrong code does, so only a second failure is
 * believed. The pause between calls then grows by a ping each time. */
enum { BELIEVED_FAILURES = 2, MAX_PAUSE_PINGS = 12 };

static bool is_over(const guest *g)
{
    return g->side.shown && play_result(g->side.play) != GMK_OPEN;
}

static void note_cause(guest *g, const char *cause)
{
    buffer_clear(&g->cause);
    buffer_add_text(&g->cause, cause);
}

static void await_host(guest *g)
{
    side_pause(&g->side, HOST_SEAT, side_absence(&g->side));
}

static void end(guest *g, const char *cause)
{
    note_cause(g, cause);
    g->stage = STAGE_ENDED;
    if (g->side.shown)
        play_submit(g->side.play,
                    &(player_message){.kind = MESSAGE_ABORT, .seat = SEAT_NONE, .text = cause});
}

static void dial_later(guest *g, const char *cause)
{
    note_cause(g, cause);
    g->stage = STAGE_WAITING;
    g->due = clock_ms();
    g->next_address = (g->next_address + 1) % g->address_count;
    if (g->next_address == 0)
        g->due +=
            min_int(++g->failures, REDIAL_MAX_STEPS) * g->side.ping_ms / REDIAL_STEPS_PER_PING;
}

/* Anybody on the way can make a handshake fail, so that never ends a game that is on the board. */
static void fail_handshake(guest *g, wire_fault fault)
{
    const int doubts = ++g->failed_handshakes - BELIEVED_FAILURES;
    if (doubts >= 0 && !g->side.shown) {
        end(g, wire_fault_text(fault));
        return;
    }
    g->stage = STAGE_WAITING;
    g->due = clock_ms() + (int64_t)clamp_int(doubts, 0, MAX_PAUSE_PINGS) * g->side.ping_ms;
    if (doubts < 0)
        return;
    g->next_address = (g->next_address + 1) % g->address_count;
    side_pause(&g->side, HOST_SEAT,
               fault == FAULT_CODE
                   ? _("The host no longer takes this join code, and may have begun another game.")
                   : wire_fault_text(fault));
}

/* Whether dialling again may help. `ours`: this side found the fault, and was not told of it. */
static bool is_passing(wire_fault fault, bool ours)
{
    return fault == FAULT_CLOSED || fault == FAULT_SILENT || fault == FAULT_SLOW ||
           fault == FAULT_BUSY || fault == FAULT_DAMAGED || (fault == FAULT_FLOOD && !ours);
}

static void lose_host(guest *g, wire_fault fault, bool ours)
{
    side *s = &g->side;
    const bool trusted = link_is_trusted(&s->peer);
    side_hang_up(s, ours ? fault : FAULT_NONE);
    event_log_free(&g->incoming);
    if (s->shown && g->failed_handshakes < BELIEVED_FAILURES)
        await_host(g);
    if (g->stage == STAGE_ENDED)
        return;
    if (!trusted && (fault == FAULT_DAMAGED || !is_passing(fault, ours)))
        fail_handshake(g, fault);
    else if (is_passing(fault, ours))
        dial_later(g, wire_fault_text(fault));
    else if (fault == FAULT_CODE && g->in_room)
        end(g,
            *s->saved.key && !s->shown ? _("The key is wrong.") : _("The room has been closed."));
    else
        end(g, wire_fault_text(fault));
}

static void dial(guest *g)
{
    if (g->in_room && access(g->room.path, F_OK) != 0) {
        if (is_over(g))
            g->stage = STAGE_ENDED;
        else
            end(g, _("The room has been closed."));
        return;
    }
    g->dialling = socket_dial(&g->addresses[g->next_address]);
    if (g->dialling < 0) {
        dial_later(g, strerror(errno));
        return;
    }
    g->stage = STAGE_DIALLING;
    g->due = clock_ms() + g->side.ping_ms;
}

static void greet(guest *g)
{
    side *s = &g->side;
    const bool ready = poll(&(struct pollfd){.fd = g->dialling, .events = POLLOUT}, 1, 0) > 0;
    if (!ready && clock_ms() < g->due)
        return;
    int error = ready ? socket_error(g->dialling) : ETIMEDOUT;
    uid_t account;
    /* The token is for the room's owner alone, whoever may have that path by now. */
    if (!error && g->in_room &&
        (!socket_account(g->dialling, &account) || account != g->room.owner))
        error = EPERM;
    if (error) {
        close(g->dialling);
        dial_later(g, strerror(error));
        return;
    }
    if (!link_connect(&s->peer, g->dialling, g->key, s->saved.token)) {
        dial_later(g, strerror(ENOMEM));
        return;
    }
    wire_message hello = {.kind = WIRE_HELLO, .role = s->own == SEAT_NONE ? ROLE_WATCH : g->role};
    memcpy(hello.code, seat_file_password(&s->saved), sizeof hello.code);
    memcpy(hello.token, s->saved.token, sizeof hello.token);
    memcpy(hello.text, g->name, sizeof g->name);
    link_send(&s->peer, &hello);
    g->stage = STAGE_GREETED;
}

/* Keeps the secrets, in memory, for dialling again. */
static void become_watcher(guest *g)
{
    seat_file *saved = &g->side.saved;
    seat_file bare = SEAT_FILE_NONE;
    memcpy(bare.code, saved->code, sizeof bare.code);
    memcpy(bare.key, saved->key, sizeof bare.key);
    memcpy(bare.token, saved->token, sizeof bare.token);
    if (saved->unfinished)
        seat_file_close(saved);
    else
        seat_file_discard(saved);
    *saved = bare;
    g->side.own = SEAT_NONE;
}

static wire_fault take_welcome(guest *g, const wire_message *m)
{
    const side *s = &g->side;
    if (m->kind != WIRE_WELCOME || (m->role != ROLE_WATCH && s->own == SEAT_NONE))
        return FAULT_GARBAGE;
    if (m->role == ROLE_WATCH && s->own != SEAT_NONE) {
        if (s->shown)
            return FAULT_REPLACED;
        become_watcher(g);
    }
    g->stage = STAGE_RECEIVING;
    return FAULT_NONE;
}

static wire_fault take_event_log(guest *g, const wire_message *m)
{
    event_log *log = &g->incoming;
    if (m->kind == WIRE_GAME && !log->terms.round) {
        log->terms = m->terms;
        return FAULT_NONE;
    }
    if (m->kind == WIRE_EVENT && log->terms.round) {
        const wire_fault fault = event_log_check(log, &m->event);
        return fault ? fault : event_log_add(log, &m->event) ? FAULT_NONE : FAULT_CLOSED;
    }
    if (m->kind != WIRE_SYNC)
        return FAULT_GARBAGE;
    const bool first = !g->side.shown;
    const wire_fault fault = guest_catch_up(g, m->clocks);
    if (fault)
        return fault;
    g->stage = STAGE_JOINED;
    g->failures = g->failed_handshakes = 0;
    g->side.in_step = true;
    if (first && g->side.own == SEAT_NONE)
        side_notice(&g->side, _("You are watching this game."));
    else if (first)
        side_pause(&g->side, HOST_SEAT, _("Joining the game."));
    return FAULT_NONE;
}

static wire_fault take_presence(guest *g, const wire_message *m)
{
    side *s = &g->side;
    if (s->own == SEAT_NONE) {
        if (m->kind == WIRE_PAUSE) {
            side_pause(s, GUEST_SEAT, side_absence(s));
            play_submit(s->play, &(player_message){.kind = MESSAGE_BACK, .seat = HOST_SEAT});
        } else {
            side_resume(s);
        }
        for (seat each = SEAT_A; each <= SEAT_B; each++)
            play_set_clock(s->play, each, m->clocks[each]);
        return link_count_idle_line(&s->peer);
    }
    if (m->kind == WIRE_PAUSE || s->running)
        return FAULT_GARBAGE;
    const wire_fault fault =
        is_over(g) ? FAULT_NONE : side_settle_peer_clock(s, m->clocks[HOST_SEAT]);
    if (!fault) {
        side_resume(s);
        guest_try_again(g);
    }
    return fault;
}

/* The host limits each watcher's remarks, so they are not counted again here. */
static wire_fault take_remark(guest *g, const wire_message *m)
{
    if (g->side.own != SEAT_NONE)
        return FAULT_GARBAGE;
    if (m->kind == WIRE_SPEAKER)
        state_copy_text(g->speaker, sizeof g->speaker, m->text);
    else
        side_chat(&g->side, SEAT_NONE, *g->speaker ? g->speaker : _("a visitor"), m->text);
    return FAULT_NONE;
}

static wire_fault take_message(guest *g, const wire_message *m)
{
    side *s = &g->side;
    if (m->kind == WIRE_BYE) {
        if (is_over(g))
            g->stage = STAGE_ENDED;
        return FAULT_CLOSED;
    }
    if (g->stage == STAGE_GREETED)
        return take_welcome(g, m);
    if (m->kind == WIRE_NAME) {
        side_set_name(s, m->seat, m->seat == s->own ? g->name : m->text);
        return link_count_idle_line(&s->peer);
    }
    if (g->stage == STAGE_RECEIVING)
        return take_event_log(g, m);
    if (m->kind == WIRE_EVENT)
        return guest_take_event(g, &m->event);
    if (m->kind == WIRE_RESUME || m->kind == WIRE_PAUSE)
        return take_presence(g, m);
    if (m->kind == WIRE_SPEAKER || m->kind == WIRE_REMARK)
        return take_remark(g, m);
    if (m->kind == WIRE_SAY && m->seat == HOST_SEAT)
        side_chat(s, m->seat, NULL, m->text);
    else if (m->kind == WIRE_WATCHERS)
        side_set_watchers(s, m);
    else if (m->kind == WIRE_SHOW)
        shared_board_take(s, m);
    else if (m->kind != WIRE_PING)
        return FAULT_GARBAGE;
    return link_count_idle_line(&s->peer);
}

static void serve_host(guest *g)
{
    side *s = &g->side;
    wire_message m;
    wire_fault fault = side_keep_peer_alive(s);
    if (!fault)
        link_pump(&s->peer);
    while (!fault && link_next(&s->peer, &m, &fault)) {
        if (m.kind == WIRE_REFUSE) {
            lose_host(g, m.reason, false);
            return;
        }
        fault = take_message(g, &m);
        side_heard(s);
    }
    if (fault)
        lose_host(g, fault, true);
}

static bool take(player *self, UNUSED player_message *out)
{
    guest *g = (guest *)self;
    if (g->stage == STAGE_WAITING && clock_ms() >= g->due)
        dial(g);
    if (g->stage == STAGE_DIALLING)
        greet(g);
    if (link_is_open(&g->side.peer))
        serve_host(g);
    side_tend_clocks(&g->side);
    if (g->side.shown)
        shared_board_tend(&g->side);
    return false;
}

static int watch(player *self, struct pollfd *fds, int64_t *deadline)
{
    guest *g = (guest *)self;
    int count = 0;
    if (g->stage == STAGE_DIALLING)
        fds[count++] = (struct pollfd){.fd = g->dialling, .events = POLLOUT};
    if (g->stage == STAGE_DIALLING || g->stage == STAGE_WAITING)
        lower_deadline(deadline, g->due);
    side_watch_link(&g->side, &g->side.peer, fds, &count, deadline);
    side_watch_game(&g->side, deadline);
    return count;
}

static void destroy(player *self)
{
    guest *g = (guest *)self;
    if (g->stage == STAGE_DIALLING)
        close(g->dialling);
    if (!g->side.saved.log.terms.round)
        seat_file_discard(&g->side.saved);
    side_finish(&g->side);
    tls_key_free(g->key);
    event_log_free(&g->incoming);
    event_log_free(&g->overruled);
    buffer_free(&g->cause);
    free(g);
}

/* The host is away: shows our own game, or an empty board to somebody who can only watch. */
static bool wait_alone(guest *g)
{
    seat_file *saved = &g->side.saved;
    if (g->stage == STAGE_ENDED || (!saved->unfinished && !g->in_room))
        return false;
    if (!saved->unfinished) {
        if (g->room.about.phase == ROOM_WAITING || g->room.about.is_private || g->role == ROLE_SIT)
            return false;
        become_watcher(g);
        saved->log.terms =
            (wire_terms){.size = g->room.about.terms.size, .rule = g->room.about.terms.rule};
        memcpy(saved->names, g->room.about.players, sizeof saved->names);
    }
    if (!side_show(&g->side, false))
        return false;
    if (g->side.own == SEAT_NONE)
        side_notice(&g->side, _("You are watching this game."));
    await_host(g);
    return true;
}

remote_call *remote_call_start(const remote_setup *setup, const socket_address *addresses,
                               int count, wire_role role)
{
    static const player_ops ops = {
        .watch = watch, .take = take, .hear = side_hear, .destroy = destroy};
    guest *g = calloc(1, sizeof *g);
    if (!g)
        return NULL;
    side *s = &g->side;
    side_init(s, setup, &ops, role == ROLE_WATCH ? SEAT_NONE : GUEST_SEAT);
    state_copy_text(g->name, sizeof g->name, setup->name);
    memcpy(g->addresses, addresses, (size_t)count * sizeof *addresses);
    g->address_count = count;
    g->role = role;
    g->in_room = setup->room != NULL;
    if (g->in_room)
        g->room = *setup->room;
    if (!*s->saved.token) {
        if (!secret_make(s->saved.token, SECRET_TOKEN_LENGTH))
            end(g, strerror(errno));
        state_copy_text(s->saved.names[GUEST_SEAT], SEAT_NAME_SIZE, g->name);
        (void)seat_file_save(&s->saved); /* a failure is reported once there is a game */
    }
    if (addresses->storage.ss_family != AF_UNIX && !(g->key = tls_key_new(s->saved.code)))
        end(g, strerror(ENOMEM));
    g->give_up_at = clock_ms() + (int64_t)s->ping_ms * SILENT_PINGS;
    return g;
}

int remote_call_watch(remote_call *call, struct pollfd fds[2], int64_t *deadline)
{
    lower_deadline(deadline, call->stage == STAGE_ENDED ? 0 : call->give_up_at);
    return watch(&call->side.player, fds, deadline);
}

call_outcome remote_call_step(remote_call *call, buffer *error)
{
    const side *s = &call->side;
    const int rounds = s->saved.unfinished || call->in_room ? 1 : FIRST_ROUNDS;
    take(&call->side.player, NULL);
    if (!s->shown && call->stage != STAGE_ENDED && call->failures < rounds) {
        if (clock_ms() < call->give_up_at)
            return CALL_GOES_ON;
        note_cause(call, wire_fault_text(FAULT_SILENT));
    }
    if (s->shown || wait_alone(call))
        return CALL_JOINED;
    buffer_add_text(error, buffer_text(&call->cause));
    remote_call_cancel(call);
    return CALL_FAILED;
}

void remote_call_cancel(remote_call *call)
{
    destroy(&call->side.player);
}

bool remote_join(const remote_setup *setup, const socket_address *addresses, int count,
                 wire_role role, buffer *error)
{
    remote_call *call = remote_call_start(setup, addresses, count, role);
    call_outcome outcome = call ? CALL_GOES_ON : CALL_FAILED;
    if (!call)
        buffer_add_text(error, gmk_status_text(GMK_ERR_MEMORY));
    while (outcome == CALL_GOES_ON) {
        struct pollfd fds[2];
        int64_t deadline = INT64_MAX;
        const int watched = remote_call_watch(call, fds, &deadline);
        const int64_t now = clock_ms();
        poll(fds, (nfds_t)watched, deadline > now ? (int)(deadline - now) : 0);
        outcome = remote_call_step(call, error);
    }
    return outcome == CALL_JOINED;
}
