/* Meeting in a room: finding one's own seat there, or opening it. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/friend/friend_inside.h"
#include "base/i18n.h"
#include "core/names.h"

enum { GHOST_STEPS = 40, GHOST_STEP_US = 50000 };

void friend_describe_room(const room *r, buffer *out)
{
    const room_about *about = &r->about;
    const char *host = *about->players[HOST_SEAT] ? about->players[HOST_SEAT] : _("a visitor");
    const char *guest = *about->players[GUEST_SEAT] ? about->players[GUEST_SEAT] : _("a visitor");
    buffer_printf(out, "%s (%dx%d, %s): ", r->name, about->terms.size, about->terms.size,
                  rule_name(about->terms.rule));
    if (about->phase == ROOM_WAITING)
        buffer_printf(out, _("%s is waiting for an opponent"), host);
    else if (about->phase == ROOM_OVER)
        buffer_printf(out, _("%s and %s have finished a game"), host, guest);
    else if (r->attended && !about->guest_away)
        buffer_printf(out, _("%s is playing %s"), host, guest);
    else
        buffer_printf(out, _("%s and %s have a game to finish"), host, guest);
}

/* The process of a connection that has just dropped takes a moment to notice. */
static void wait_for_either(ticket tickets[SEATS])
{
    for (int step = 0; step < GHOST_STEPS; step++) {
        if (ticket_try_again(&tickets[HOST_SEAT]) || ticket_try_again(&tickets[GUEST_SEAT]))
            return;
        usleep(GHOST_STEP_US);
    }
}

/* Two people may share one account, and then both seats' tickets are in one folder. Their names,
 * if they differ, tell whose is whose; otherwise only a seat that nobody holds can be had. */
static void claim_own_seats(ticket tickets[SEATS], const app *a)
{
    const char *name = friend_own_name(a);
    const bool shared =
        *tickets[HOST_SEAT].code && strcmp(tickets[HOST_SEAT].code, tickets[GUEST_SEAT].code) == 0;
    const bool told_apart =
        strcmp(tickets[HOST_SEAT].names[HOST_SEAT], tickets[GUEST_SEAT].names[GUEST_SEAT]) != 0;
    if (shared && !told_apart && friend_may_evict(&tickets[HOST_SEAT], HOST_SEAT, name) &&
        tickets[GUEST_SEAT].holder)
        wait_for_either(tickets);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        ticket *t = &tickets[s];
        /* On a kiosk a folder is one person's, so even an empty room is that person's own. */
        const bool evicts = a->kiosk ? t->holder && !shared
                                     : friend_may_evict(t, s, name) && (!shared || told_apart);
        if (evicts)
            ticket_take_over(t);
        if (t->holder || (shared && told_apart && t->unfinished && strcmp(t->names[s], name) != 0))
            ticket_close(t);
    }
}

/* Leaves in `t` the ticket for the room's own seat if it was opened here, else for its other. */
static gmk_status enter(room *r, const char *name, const app *a, bool afresh, ticket *t)
{
    const int queue = ticket_queue(a->folder);
    ticket tickets[SEATS];
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        char file[ROOM_NAME_SIZE + 16];
        snprintf(file, sizeof file, TICKET_OF_ROOM "%s-%s", name,
                 s == HOST_SEAT ? "host" : "guest");
        ticket_open(&tickets[s], a->folder, file);
    }
    claim_own_seats(tickets, a);
    const bool hosts = tickets[HOST_SEAT].unfinished;
    const ticket *guest = &tickets[GUEST_SEAT];
    const char *key = hosts                          ? tickets[HOST_SEAT].code
                      : guest->unfinished && !afresh ? guest->code
                                                     : "";
    const gmk_status status = room_enter(r, name, key, hosts);
    const int cause = errno;
    const seat own = status == GMK_OK && r->listener >= 0 ? HOST_SEAT : GUEST_SEAT;
    *t = tickets[own];
    ticket_close(&tickets[seat_other(own)]);
    if (queue >= 0)
        close(queue);
    errno = cause;
    return status;
}

static friend_status own_room(app *a, const friend_request *request, room *r, ticket *t,
                              buffer *error)
{
    if ((!t->unfinished || request->afresh) && !friend_new_game(t, &request->terms, r->about.id)) {
        buffer_printf(error, _("cannot enter room %s: %s"), r->name, strerror(errno));
        close(r->listener);
        room_leave(r);
        return FRIEND_FAILED;
    }
    buffer *line = &friend_get(a)->line, invitation = {0};
    buffer_clear(line);
    buffer_printf(line, "gomoku room %s", r->name);
    buffer_printf(&invitation, "%s\n%s", _("Waiting for your friend, who types here:"),
                  buffer_text(line));
    const remote_setup setup = {a->game->play, t, .name = friend_own_name(a), .room = r};
    const friend_status status =
        friend_serve(a, &setup, r->listener, buffer_text(&invitation), "", error);
    buffer_free(&invitation);
    if (status == FRIEND_DONE)
        friend_mention_way_back(a);
    return status;
}

static friend_status visit_room(app *a, bool watch, const room *r, ticket *t, buffer *error)
{
    friend_state *f = friend_get(a);
    if (strcmp(t->code, r->about.id) != 0)
        ticket_clear(t);
    memcpy(t->code, r->about.id, sizeof r->about.id);
    snprintf(f->where, sizeof f->where, "%s", r->name);
    f->addresses[0] = r->address;
    f->address_count = 1;
    f->role = watch ? ROLE_WATCH : ROLE_PLAY;
    return friend_dial(a, &(remote_setup){a->game->play, t, .name = friend_own_name(a), .room = r},
                       error);
}

friend_status friend_room(app *a, const friend_request *request, buffer *error)
{
    char name[ROOM_NAME_SIZE];
    room r;
    ticket t = TICKET_NONE;
    if (!room_name_parse(request->where, name))
        return friend_fail(FRIEND_MISTYPED, error,
                           _("a room's name is up to %d letters, digits, - and _, not \"%s\""),
                           ROOM_NAME_SIZE - 1, request->where);
    if (request->watch && (!room_find(&r, name, "") || !*r.about.id))
        return friend_fail(FRIEND_FAILED, error, _("there is no room %s to watch"), name);

    const gmk_status entered = request->watch ? GMK_OK : enter(&r, name, a, request->afresh, &t);
    friend_status status = FRIEND_FAILED;
    if (entered == GMK_OK)
        status = r.listener >= 0 ? own_room(a, request, &r, &t, error)
                                 : visit_room(a, request->watch, &r, &t, error);
    else if (entered == GMK_ERR_LIMIT)
        buffer_printf(error, _("cannot open room %s: too many rooms are open"), name);
    else if (errno == EPERM)
        buffer_printf(error,
                      _("cannot use %s for rooms: others could remove them, as it is not sticky"),
                      room_folder());
    else
        buffer_printf(error, _("cannot use %s for rooms: %s"), room_folder(), strerror(errno));
    ticket_close(&t);
    return status;
}
