#include "net/side.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "play/replica.h"

/* Well inside what the peer takes for a flood. */
enum { CHAT_BURST = 30, CHAT_INTERVAL_MS = 250 };

/* A peer whose time has run out waits for a sign of life, and is sent one this often. */
enum { OVERDUE_PING_MS = 200, STALE_PER_PING = 5 };

static int64_t silence_ms(const side *s)
{
    return (int64_t)s->ping_ms * SILENT_PINGS;
}

void side_init(side *s, const remote_setup *setup, const player_ops *ops, seat own)
{
    *s = (side){.player = {ops, PLAYER_REMOTE},
                .play = setup->play,
                .saved = *setup->saved,
                .ping_ms = setup->ping_ms ? setup->ping_ms : PING_MS,
                .own = own,
                .peer = LINK_CLOSED,
                .restored = true,
                .chat = rate_limit_of(CHAT_BURST, CHAT_INTERVAL_MS),
                .facts.shown_by = SEAT_NONE};
    *setup->saved = SEAT_FILE_NONE;
}

side *side_of(const play *p)
{
    return (side *)play_remote_player(p);
}

const remote_facts *remote_get_facts(const play *p)
{
    side *s = side_of(p);
    if (!s)
        return NULL;
    s->facts.terms = s->saved.log.terms;
    s->facts.awaits_first_guest = s->own == HOST_SEAT && !*s->saved.token;
    s->facts.score = s->saved.log.terms.earlier;
    running_score_add(&s->facts.score, p);
    return &s->facts;
}

void remote_describe_watchers(const remote_facts *facts, buffer *out)
{
    const int more = facts->unnamed_watchers;
    if (*facts->watchers && more)
        buffer_printf(out, _("Now watching: %s, and %d more"), facts->watchers, more);
    else if (*facts->watchers)
        buffer_printf(out, _("Now watching: %s"), facts->watchers);
    else if (more)
        buffer_printf(out, P_("%d person is watching.", "%d people are watching.", more), more);
    else
        buffer_add_text(out, _("Nobody is watching now."));
}

void side_set_watchers(side *s, const wire_message *list)
{
    remote_facts *facts = &s->facts;
    if (facts->watcher_count == list->count && strcmp(facts->watchers, list->text) == 0)
        return;
    facts->watcher_count = list->count;
    facts->unnamed_watchers = list->unnamed;
    memcpy(facts->watchers, list->text, sizeof facts->watchers);
    buffer text = {0};
    remote_describe_watchers(facts, &text);
    side_notice(s, buffer_text(&text));
    buffer_free(&text);
}

static void read_clocks(const side *s, int64_t clocks[SEATS])
{
    for (seat each = SEAT_A; each <= SEAT_B; each++)
        clocks[each] = s->shown ? play_clock_ms(s->play, each) : s->saved.clocks[each];
}

static void set_clocks(side *s, const int64_t clocks[SEATS])
{
    for (seat each = SEAT_A; each <= SEAT_B; each++)
        play_set_clock(s->play, each, clocks[each]);
}

static void check_saved(side *s, bool saved)
{
    if (!saved && !s->warned)
        play_say(s->play, EVENT_WARNING,
                 _("Your seat cannot be saved (%s), so you may not be able to return to it."),
                 strerror(errno));
    s->warned = !saved;
    s->clocks_saved_at = clock_ms();
}

void side_save(side *s)
{
    read_clocks(s, s->saved.clocks);
    check_saved(s, seat_file_save(&s->saved));
}

static void append(side *s, const wire_event *event)
{
    read_clocks(s, s->saved.clocks);
    check_saved(s, seat_file_append(&s->saved, event));
}

void side_finish(side *s)
{
    link_send(&s->peer, &(wire_message){.kind = WIRE_BYE});
    side_hang_up(s, FAULT_NONE);
    seat_file_close(&s->saved);
}

static void forget_record(side *s)
{
    free(s->saved.record);
    s->saved.record = NULL;
}

bool side_show(side *s, bool another_game)
{
    const event_log *log = &s->saved.log;
    play_state state;
    gmk_game *game = event_log_first_position(&log->terms, &state);
    if (!game)
        return false;
    for (seat each = SEAT_A; each <= SEAT_B; each++)
        state_set_name(&state, each, s->saved.names[each]);
    if (another_game)
        forget_record(s);
    const player_message replace = {.kind = MESSAGE_REPLACE,
                                    .seat = SEAT_NONE,
                                    .game = game,
                                    .state = &state,
                                    .another_game = another_game};
    const bool same = s->shown && !another_game;
    if (!s->shown)
        play_start(s->play, game, &state, s->own == SEAT_A ? player_keyboard() : &s->player,
                   s->own == SEAT_B ? player_keyboard() : &s->player, s->saved.record);
    else if (another_game)
        play_submit(s->play, &replace);
    s->shown = true;
    play_set_quiet(s->play, same || log->count > 0);
    if (same)
        play_submit(s->play, &replace);
    for (int i = 0; i < log->count; i++)
        event_log_apply(&log->terms, &log->events[i], s->play);
    for (seat each = SEAT_A; each <= SEAT_B; each++) {
        /* A move that was taken back takes its increment with it. */
        const int64_t most = event_log_clock_ceiling(log, each), left = s->saved.clocks[each];
        play_set_clock(s->play, each, left < most ? left : most);
    }
    play_set_quiet(s->play, false);
    return true;
}

void side_set_name(side *s, seat whose, const char *name)
{
    state_copy_text(s->saved.names[whose], SEAT_NAME_SIZE, name);
    if (s->shown)
        play_submit(s->play, &(player_message){.kind = MESSAGE_NAME, .seat = whose, .text = name});
}

void side_notice(side *s, const char *text)
{
    play_say(s->play, EVENT_NOTICE, "%s", text);
}

wire_message side_clocks(const side *s, wire_kind kind)
{
    wire_message message = {.kind = kind};
    read_clocks(s, message.clocks);
    return message;
}

bool side_was_suspended(const side *s)
{
    return clock_ms() < s->stale_until;
}

static bool has_missed_a_ping(const side *s, int64_t last)
{
    return clock_ms() - last > s->ping_ms * 3 / 2;
}

void side_heard(side *s)
{
    if (!side_was_suspended(s))
        read_clocks(s, s->heard_clocks);
}

/* `event` has just been applied. */
static void keep_event(side *s, const wire_event *event, bool ours)
{
    event_log *log = &s->saved.log;
    if (play_get_state(s->play).opener != log->terms.opener) {
        event_log_next_round(log);
        forget_record(s);
        side_save(s);
    } else if (event_log_add(log, event)) {
        append(s, event);
    } else {
        play_submit(s->play, &(player_message){.kind = MESSAGE_ABORT,
                                               .seat = SEAT_NONE,
                                               .text = _("The game has grown too long to go on.")});
        return;
    }
    const wire_message message = {.kind = WIRE_EVENT, .event = *event};
    if (ours && s->in_step)
        link_send(&s->peer, &message);
    if (s->relay)
        s->relay(s, &message);
    s->overdue_at = 0;
    read_clocks(s, s->heard_clocks);
}

static bool apply_unheard(side *s, const wire_event *event)
{
    /* While a player is away, `play` takes our own seat's moves only as part of a replay. */
    const bool replay = event->author == s->own && !s->running;
    s->applying = true;
    play_set_quiet(s->play, replay);
    const bool legal = event_log_apply(&s->saved.log.terms, event, s->play);
    play_set_quiet(s->play, false);
    s->applying = false;
    return legal;
}

wire_fault side_apply(side *s, const wire_event *event)
{
    const wire_fault fault = event_log_check(&s->saved.log, event);
    if (fault)
        return fault;
    /* Running out of time is ours to announce, and we do. */
    if (event->act == ACT_CLAIM && seat_other(event->author) == s->own &&
        play_clock_ms(s->play, s->own) > 0)
        return FAULT_CLOCK;
    if (!apply_unheard(s, event))
        return FAULT_ILLEGAL;
    keep_event(s, event, false);
    return FAULT_NONE;
}

wire_fault side_apply_timed(side *s, const wire_event *event)
{
    /* No line is longer on its way than the silence that would have ended the connection. */
    const int64_t most =
        play_clock_ms(s->play, event->author) + s->saved.log.terms.increment_ms + silence_ms(s);
    return event->left_ms > most ? FAULT_CLOCK : side_apply(s, event);
}

/* A process that was killed did not save its last seconds. Otherwise we know our own time. */
void side_settle_own_clock(side *s, int64_t reading)
{
    const int64_t own = play_clock_ms(s->play, s->own);
    const int64_t least = own - silence_ms(s) / 2;
    if (s->restored && !s->saved.clocks_exact && reading < own)
        play_set_clock(s->play, s->own, reading > least ? reading : least);
}

wire_fault side_settle_peer_clock(side *s, int64_t reading)
{
    const seat peer = seat_other(s->own);
    /* The peer may have given back a whole silence that we did not notice, and lag comes on top. */
    if (reading > play_clock_ms(s->play, peer) + 2 * silence_ms(s) ||
        reading > event_log_clock_ceiling(&s->saved.log, peer))
        return FAULT_CLOCK;
    play_set_clock(s->play, peer, reading);
    return FAULT_NONE;
}

void side_chat(side *s, seat from, const char *name, const char *text)
{
    s->applying = true;
    play_submit(s->play,
                &(player_message){.kind = MESSAGE_CHAT, .seat = from, .name = name, .text = text});
    s->applying = false;
}

/* A player's line goes to the other player alone, and a watcher's to the other watchers. */
static void say(side *s, const char *text)
{
    const bool watching = s->own == SEAT_NONE;
    wire_message message = {.kind = watching ? WIRE_REMARK : WIRE_SAY, .seat = s->own};
    state_copy_text(message.text, sizeof message.text, text);
    if (!rate_limit_take(&s->chat))
        side_notice(s, _("That line was not sent: too many came too quickly."));
    else if (!s->in_step)
        side_notice(s, watching ? _("That line was not sent: the game's host is away.")
                                : _("The other player is away, and will not see that line."));
    else
        link_send(&s->peer, &message);
    if (watching && s->in_step && s->facts.watcher_count == 1)
        side_notice(s, _("Only other watchers see your lines, and there are none yet."));
}

void side_hear(player *self, const play *p, const player_message *done)
{
    (void)p;
    side *s = (side *)self;
    wire_event event;
    if (s->applying)
        return;
    if (done->kind == MESSAGE_CHAT) {
        say(s, done->text);
    } else if (s->own != SEAT_NONE && wire_event_of(done, &event)) {
        event_log_number(&s->saved.log, &event);
        keep_event(s, &event, true);
    }
}

const char *side_absence(const side *s)
{
    if (play_result(s->play) != GMK_OPEN)
        return s->own == SEAT_NONE ? _("A player has left.") : _("The other player has left.");
    return s->own == SEAT_NONE ? _("The game is waiting for a player.")
                               : _("The other player is away. The game and the clocks wait.");
}

void side_resume(side *s)
{
    s->running = true;
    s->restored = false;
    s->overdue_at = s->stale_until = 0;
    for (seat each = SEAT_A; each <= SEAT_B; each++)
        play_submit(s->play, &(player_message){.kind = MESSAGE_BACK, .seat = each});
    side_heard(s);
}

void side_pause(side *s, seat absent, const char *text)
{
    s->running = false;
    play_submit(s->play, &(player_message){.kind = MESSAGE_AWAY, .seat = absent, .text = text});
}

void side_hang_up(side *s, wire_fault reason)
{
    /* However it ends, a line that has missed a ping has been dead since it was last heard. So has
     * one that ends while a flag waits for it. */
    if (s->running &&
        (has_missed_a_ping(s, s->peer.heard_at) || side_was_suspended(s) || s->overdue_at))
        set_clocks(s, s->heard_clocks);
    link_close(&s->peer, reason);
    if (s->running && s->saved.log.terms.clock_ms)
        append(s, NULL);
    s->in_step = false;
    shared_board_hang_up(s);
}

wire_fault side_keep_alive(const side *s, net_link *l)
{
    if (clock_ms() - l->heard_at >= silence_ms(s))
        return FAULT_SILENT;
    if (clock_ms() - l->sent_at >= s->ping_ms)
        link_send(l, &(wire_message){.kind = WIRE_PING});
    return FAULT_NONE;
}

wire_fault side_keep_peer_alive(side *s)
{
    if (s->running && has_missed_a_ping(s, s->peer.sent_at))
        s->stale_until = clock_ms() + s->ping_ms / STALE_PER_PING;
    return side_keep_alive(s, &s->peer);
}

void side_tend_clocks(side *s)
{
    const seat mover = s->running && s->own != SEAT_NONE ? play_running_clock(s->play) : SEAT_NONE;
    if (mover == SEAT_NONE)
        return;
    const int64_t now = clock_ms();
    if (play_clock_ms(s->play, mover) > 0) {
        if (now - s->clocks_saved_at >= s->ping_ms)
            append(s, NULL);
    } else if (!s->overdue_at) {
        s->overdue_at = now;
    } else if (mover == s->own) {
        /* Not in favour of a peer that is already gone: the time would be given back. */
        if (s->heard_clocks[mover] == 0)
            play_submit(s->play, &(player_message){.kind = MESSAGE_TIMEOUT, .seat = mover});
    } else if (s->peer.heard_at - s->overdue_at > silence_ms(s)) {
        wire_event claim = {.act = ACT_CLAIM, .author = s->own};
        event_log_number(&s->saved.log, &claim);
        if (apply_unheard(s, &claim))
            keep_event(s, &claim, true);
    } else if (now - s->peer.sent_at >= OVERDUE_PING_MS) {
        link_send(&s->peer, &(wire_message){.kind = WIRE_PING});
    }
}

void side_watch_link(const side *s, const net_link *l, struct pollfd *fds, int *count,
                     int64_t *deadline)
{
    if (!link_is_open(l))
        return;
    fds[(*count)++] = link_poll(l);
    lower_deadline(deadline, l->sent_at + s->ping_ms);
    lower_deadline(deadline, l->heard_at + silence_ms(s));
}

void side_watch_game(side *s, int64_t *deadline)
{
    if (!s->shown)
        return;
    shared_board_watch(s, deadline);
    const char *file = play_file(s->play);
    if (file && (!s->saved.record || strcmp(file, s->saved.record) != 0))
        check_saved(s, seat_file_note_record(&s->saved, file));
    const seat mover = play_running_clock(s->play);
    if (mover != SEAT_NONE && s->own != SEAT_NONE)
        lower_deadline(deadline, clock_ms() + (s->overdue_at ? OVERDUE_PING_MS
                                                             : play_clock_ms(s->play, mover)));
}
