/* Bringing a guest's or a watcher's copy of the game into agreement with the host's. */
#include <string.h>

#include "base/i18n.h"
#include "net/guest.h"

static bool has_author(const ledger *j, int from, seat author)
{
    return ledger_latest(j, author) > from;
}

/* Takes back our events after the first `kept`, because `winner` came first at the host. */
static wire_fault give_way(guest *g, int kept, const wire_event *winner)
{
    side *s = &g->side;
    ledger *j = &s->ticket.ledger;
    if (has_author(j, kept, HOST_SEAT) || winner->author != HOST_SEAT)
        return FAULT_DIFFER;
    ledger trial = {.terms = j->terms};
    for (int i = 0; i < kept; i++)
        ledger_add(&trial, &j->events[i]);
    const bool legal = trial.count == kept && !ledger_check(&trial, winner) &&
                       ledger_add(&trial, winner) && ledger_is_legal(&trial);
    ledger_free(&trial);
    if (!legal)
        return FAULT_ILLEGAL;
    /* After an undo the board is another, and only a resignation still means the same. */
    for (int i = kept; i < j->count; i++) {
        if (winner->act != ACT_ACCEPT || j->events[i].act == ACT_RESIGN)
            ledger_add(&g->overruled, &j->events[i]);
    }
    j->count = kept;
    side_save(s);
    return side_show(s, false) ? FAULT_NONE : FAULT_CLOSED;
}

void guest_try_again(guest *g)
{
    for (int i = 0; i < g->overruled.count; i++)
        ledger_apply(&g->side.ticket.ledger.terms, &g->overruled.events[i], g->side.play);
    ledger_free(&g->overruled);
}

wire_fault guest_take_event(guest *g, const wire_event *event)
{
    side *s = &g->side;
    if (s->own == SEAT_NONE)
        return side_apply(s, event);
    if (event->author != HOST_SEAT)
        return FAULT_ILLEGAL;
    if (event->number > s->ticket.ledger.count)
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
    ledger *theirs = &g->incoming;
    const wire_event *last = theirs->count ? &theirs->events[theirs->count - 1] : NULL;
    if (!last || last->act != ACT_OFFER || last->offer != OFFER_REMATCH ||
        last->author != HOST_SEAT)
        return;
    ledger next = *theirs;
    ledger_next_round(&next);
    if (!ledger_same_game(&next, &g->side.ticket.ledger))
        return;
    wire_message accept = {
        .kind = WIRE_EVENT,
        .event = {.act = ACT_ACCEPT, .author = GUEST_SEAT, .offer = OFFER_REMATCH}};
    ledger_number(theirs, &accept.event);
    link_send(&g->side.peer, &accept);
    *theirs = next;
    clocks[SEAT_A] = clocks[SEAT_B] = next.terms.clock_ms;
}

static wire_fault adopt(guest *g, bool another_game, const int64_t clocks[SEATS])
{
    side *s = &g->side;
    ticket *t = &s->ticket;
    const bool abandons = another_game && s->own != SEAT_NONE && t->ledger.count > 0 &&
                          (s->shown ? play_result(s->play) == GMK_OPEN : t->unfinished);
    ledger_free(&t->ledger);
    ledger_free(&g->overruled);
    t->ledger = g->incoming;
    g->incoming = (ledger){0};
    memcpy(t->clocks, clocks, sizeof t->clocks);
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
    const ledger *ours = &s->ticket.ledger, *theirs = &g->incoming;
    const bool same = ledger_same_game(ours, theirs);
    const int shared = same ? ledger_shared(ours, theirs) : 0;
    if (s->own == SEAT_NONE && (!same || shared < ours->count))
        return adopt(g, !same, clocks);
    /* The host says that we did things of which we know nothing. That can be true only if this
     * process began from a ticket that lacked its end, or from none. */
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
    if (!ledger_is_legal(&g->incoming))
        return FAULT_ILLEGAL;
    for (seat each = SEAT_A; each <= SEAT_B; each++) {
        if (clocks[each] > ledger_clock_ceiling(&g->incoming, each))
            return FAULT_CLOCK;
    }
    if (s->own != SEAT_NONE)
        repeat_lost_rematch(g, clocks);
    const bool host_is_behind = ledger_same_game(&s->ticket.ledger, &g->incoming) &&
                                s->ticket.ledger.count > g->incoming.count;
    const wire_fault fault = merge(g, clocks);
    ledger_free(&g->incoming);
    if (fault || s->own == SEAT_NONE)
        return fault;
    if (!host_is_behind)
        side_settle_own_clock(s, clocks[GUEST_SEAT]);
    side_save(s);
    const wire_message answer = side_clocks(s, WIRE_SYNC);
    link_send(&s->peer, &answer);
    return FAULT_NONE;
}
