/* Bringing a guest's or a watcher's copy of the game into agreement with the host's. */
#include <string.h>

#include "base/i18n.h"
#include "net/guest.h"

static bool has_author(const event_log *log, int from, seat author)
{
    return event_log_latest(log, author) > from;
}

/* Takes back our events after the first `kept`, because `winner` came first at the host. */
static wire_fault give_way(guest *g, int kept, const wire_event *winner)
{
    side *s = &g->side;
    event_log *log = &s->saved.log;
    if (has_author(log, kept, HOST_SEAT) || winner->author != HOST_SEAT)
        return FAULT_DIFFER;
    event_log trial = {.terms = log->terms};
    for (int i = 0; i < kept; i++)
        event_log_add(&trial, &log->events[i]);
    const bool legal = trial.count == kept && !event_log_check(&trial, winner) &&
                       event_log_add(&trial, winner) && event_log_is_legal(&trial);
    event_log_free(&trial);
    if (!legal)
        return FAULT_ILLEGAL;
    /* After an undo the board is another, and only a resignation still means the same. */
    for (int i = kept; i < log->count; i++) {
        if (winner->act != ACT_ACCEPT || log->events[i].act == ACT_RESIGN)
            event_log_add(&g->overruled, &log->events[i]);
    }
    log->count = kept;
    side_save(s);
    return side_show(s, false) ? FAULT_NONE : FAULT_CLOSED;
}

void guest_try_again(guest *g)
{
    for (int i = 0; i < g->overruled.count; i++)
        event_log_apply(&g->side.saved.log.terms, &g->overruled.events[i], g->side.play);
    event_log_free(&g->overruled);
}

wire_fault guest_take_event(guest *g, const wire_event *event)
{
    side *s = &g->side;
    if (s->own == SEAT_NONE)
        return side_apply(s, event);
    if (event->author != HOST_SEAT)
        return FAULT_ILLEGAL;
    if (event->number > s->saved.log.count)
        return s->running ? side_apply_timed(s, event) : side_apply(s, event);
    wire_fault fault = give_way(g, event->number - 1, event);
    if (!fault)
        fault = side_apply(s, event);
    if (!fault && s->running)
        guest_try_again(g);
    return fault;
}

/* We accepted a rematch, and the connection broke before the host heard of it. */
static void repeat_lost_rematch(guest *g, int64_t clocks[SEATS])
{
    event_log *theirs = &g->incoming;
    const wire_event *last = theirs->count ? &theirs->events[theirs->count - 1] : NULL;
    if (!last || last->act != ACT_OFFER || last->offer != OFFER_REMATCH ||
        last->author != HOST_SEAT)
        return;
    event_log next = *theirs;
    event_log_next_round(&next);
    if (!event_log_same_game(&next, &g->side.saved.log))
        return;
    wire_message accept = {
        .kind = WIRE_EVENT,
        .event = {.act = ACT_ACCEPT, .author = GUEST_SEAT, .offer = OFFER_REMATCH}};
    event_log_number(theirs, &accept.event);
    link_send(&g->side.peer, &accept);
    *theirs = next;
    clocks[SEAT_A] = clocks[SEAT_B] = next.terms.clock_ms;
}

static wire_fault adopt(guest *g, bool another_game, const int64_t clocks[SEATS])
{
    side *s = &g->side;
    seat_file *saved = &s->saved;
    const bool abandons = another_game && s->own != SEAT_NONE && saved->log.count > 0 &&
                          (s->shown ? play_result(s->play) == GMK_OPEN : saved->unfinished);
    event_log_free(&saved->log);
    event_log_free(&g->overruled);
    saved->log = g->incoming;
    g->incoming = (event_log){0};
    memcpy(saved->clocks, clocks, sizeof saved->clocks);
    if (!side_show(s, another_game))
        return FAULT_CLOSED;
    if (abandons)
        side_notice(s,
                    _("The host has begun another game. The last one is among your saved games."));
    return FAULT_NONE;
}

static wire_fault merge(guest *g, const int64_t clocks[SEATS])
{
    side *s = &g->side;
    const event_log *ours = &s->saved.log, *theirs = &g->incoming;
    const bool same = event_log_same_game(ours, theirs);
    const int shared = same ? event_log_shared(ours, theirs) : 0;
    if (s->own == SEAT_NONE && (!same || shared < ours->count))
        return adopt(g, !same, clocks);
    /* The host says that we did things of which we know nothing. That can be true only if this
     * process began from a seat file that lacked its end, or from none. */
    if (s->own != SEAT_NONE && has_author(theirs, shared, s->own))
        return s->restored && (!same || shared == ours->count) ? adopt(g, !same, clocks)
                                                               : FAULT_DIFFER;
    if (!same)
        return adopt(g, true, clocks);
    if (!s->shown && !side_show(s, false))
        return FAULT_CLOSED;
    if (shared == theirs->count) {
        for (int i = shared; i < ours->count; i++)
            link_send(&s->peer, &(wire_message){.kind = WIRE_EVENT, .event = ours->events[i]});
        return FAULT_NONE;
    }
    wire_fault fault =
        shared < ours->count ? give_way(g, shared, &theirs->events[shared]) : FAULT_NONE;
    for (int i = shared; !fault && i < theirs->count; i++)
        fault = side_apply(s, &theirs->events[i]);
    return fault;
}

wire_fault guest_catch_up(guest *g, const int64_t host_clocks[SEATS])
{
    side *s = &g->side;
    int64_t clocks[SEATS] = {host_clocks[SEAT_A], host_clocks[SEAT_B]};
    if (!g->incoming.terms.round)
        return FAULT_GARBAGE;
    if (!event_log_is_legal(&g->incoming))
        return FAULT_ILLEGAL;
    for (seat each = SEAT_A; each <= SEAT_B; each++) {
        if (clocks[each] > event_log_clock_ceiling(&g->incoming, each))
            return FAULT_CLOCK;
    }
    if (s->own != SEAT_NONE)
        repeat_lost_rematch(g, clocks);
    const bool host_is_behind =
        event_log_same_game(&s->saved.log, &g->incoming) && s->saved.log.count > g->incoming.count;
    const wire_fault fault = merge(g, clocks);
    event_log_free(&g->incoming);
    if (fault || s->own == SEAT_NONE)
        return fault;
    if (!host_is_behind)
        side_settle_own_clock(s, clocks[GUEST_SEAT]);
    side_save(s);
    const wire_message answer = side_clocks(s, WIRE_SYNC);
    link_send(&s->peer, &answer);
    return FAULT_NONE;
}
