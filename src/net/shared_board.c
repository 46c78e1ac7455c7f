/* The board on which both players go through a finished game. Either may move it, and the latest
 * position to reach the host stands. The guest sends one position at a time, and takes no other
 * until the host has sent that one back; so both end on the same, however their lines cross. */
#include "base/clock.h"
#include "net/side.h"

/* A key that is held down then sends well under what the peer takes for a flood. */
enum { SEND_INTERVAL_MS = 125 };

static bool is_over(const side *s)
{
    return play_result(s->play) != GMK_OPEN;
}

static void set_position(side *s, seat by, const wire_position *position)
{
    s->facts.shown = *position;
    s->facts.shown_by = by;
    s->facts.shown_count++;
}

wire_message shared_board_message(const side *s)
{
    return (wire_message){.kind = WIRE_SHOW, .seat = s->facts.shown_by, .position = s->facts.shown};
}

static bool may_send(const side *s)
{
    return s->board.unsent && !s->board.unconfirmed && s->running;
}

void shared_board_tend(side *s)
{
    if (!is_over(s)) {
        s->facts.shown_by = SEAT_NONE;
        s->board.unsent = false;
    }
    if (!may_send(s) || clock_ms() < s->board.sent_at + SEND_INTERVAL_MS)
        return;
    const wire_message message = shared_board_message(s);
    link_send(&s->peer, &message);
    if (s->relay)
        s->relay(s, &message);
    s->board.unsent = false;
    s->board.unconfirmed = s->own == GUEST_SEAT;
    s->board.sent_at = clock_ms();
}

void shared_board_watch(const side *s, int64_t *deadline)
{
    if (may_send(s))
        lower_deadline(deadline, s->board.sent_at + SEND_INTERVAL_MS);
}

void shared_board_take(side *s, const wire_message *m)
{
    if (s->own == HOST_SEAT) {
        link_send(&s->peer, m);
        s->board.unsent = false;
    } else if (s->board.unconfirmed || s->board.unsent) {
        s->board.unconfirmed &= m->seat != s->own;
        return;
    }
    if (!is_over(s)) /* it crossed a rematch or an undo */
        return;
    set_position(s, m->seat, &m->position);
    if (s->relay)
        s->relay(s, m);
}

void shared_board_hang_up(side *s)
{
    s->board.unsent |= s->own == HOST_SEAT ? s->facts.shown_by != SEAT_NONE : s->board.unconfirmed;
    s->board.unconfirmed = false;
}

bool remote_show(play *p, const wire_position *position)
{
    side *s = side_of(p);
    if (!s || s->own == SEAT_NONE || !is_over(s))
        return false;
    set_position(s, s->own, position);
    s->board.unsent = true;
    shared_board_tend(s);
    return true;
}
