/* gomoku room: meets another person on this machine, or lists the rooms. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/json.h"
#include "cmd/host_setup.h"
#include "core/names.h"

enum { GHOST_STEPS = 40, GHOST_STEP_US = 50000 };

static void print_room(const room *r, void *count)
{
    const room_about *about = &r->about;
    const char *host = *about->players[HOST_SEAT] ? about->players[HOST_SEAT] : _("a visitor");
    const char *guest = *about->players[GUEST_SEAT] ? about->players[GUEST_SEAT] : _("a visitor");
    printf("%s (%dx%d, %s): ", r->name, about->size, about->size, rule_name(about->rule));
    if (about->phase == ROOM_WAITING)
        printf(_("%s is waiting for an opponent\n"), host);
    else if (about->phase == ROOM_OVER)
        printf(_("%s and %s have finished a game\n"), host, guest);
    else if (r->attended)
        printf(_("%s is playing %s\n"), host, guest);
    else
        printf(_("%s and %s have a game to finish\n"), host, guest);
    ++*(int *)count;
}

static void add_room_json(const room *r, void *out)
{
    json_object(out, NULL);
    json_text(out, "name", r->name);
    json_text(out, "state", room_phase_name(r->about.phase));
    json_int(out, "size", r->about.size);
    json_text(out, "rule", rule_name(r->about.rule));
    json_array(out, "players");
    json_text(out, NULL, r->about.players[HOST_SEAT]);
    if (r->about.phase != ROOM_WAITING)
        json_text(out, NULL, r->about.players[GUEST_SEAT]);
    json_end_array(out);
    json_end_object(out);
}

static int list_rooms(bool json)
{
    int count = 0;
    buffer out = {0};
    if (access(room_folder(), R_OK | X_OK) != 0)
        return command_fail(_("cannot use %s for rooms: %s"), room_folder(), strerror(errno));
    json_object(&out, NULL);
    json_array(&out, "rooms");
    const gmk_status status = json ? room_list(add_room_json, &out) : room_list(print_room, &count);
    json_end_array(&out);
    json_end_object(&out);
    json_tighten(&out);
    if (count == 0)
        puts(json ? buffer_text(&out) : _("No room is open. Open one with: gomoku room NAME"));
    buffer_free(&out);
    return status == GMK_OK ? EXIT_DONE : EXIT_FAILED;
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
    const char *name = host_player_name(a);
    const bool shared =
        *tickets[HOST_SEAT].code && strcmp(tickets[HOST_SEAT].code, tickets[GUEST_SEAT].code) == 0;
    const bool told_apart =
        strcmp(tickets[HOST_SEAT].names[HOST_SEAT], tickets[GUEST_SEAT].names[GUEST_SEAT]) != 0;
    if (shared && !told_apart && host_may_evict(&tickets[HOST_SEAT], HOST_SEAT, name) &&
        tickets[GUEST_SEAT].holder)
        wait_for_either(tickets);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        ticket *t = &tickets[s];
        /* On a kiosk a folder is one person's, so even an empty room is that person's own. */
        const bool evicts =
            a->kiosk ? t->holder && !shared : host_may_evict(t, s, name) && (!shared || told_apart);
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
        snprintf(file, sizeof file, "room-%s-%s", name, s == HOST_SEAT ? "host" : "guest");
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

static void mention_way_back(const app *a, const options *o)
{
    if (a->kiosk && options_extra(o, "code"))
        play_say(a->play, EVENT_NOTICE, _("To return to this seat, add --code %s to your command."),
                 options_extra(o, "code"));
}

static int own_room(app *a, const options *o, room *r, ticket *t)
{
    if ((!t->unfinished || options_extra(o, "new")) && !host_new_game(t, a, o, r->about.key)) {
        const int status = command_fail(_("cannot enter room %s: %s"), r->name, strerror(errno));
        room_leave(r);
        ticket_close(t);
        app_free(a);
        return status;
    }
    buffer invitation = {0};
    buffer_printf(&invitation, "%s\ngomoku room %s", _("Waiting for your friend, who types here:"),
                  r->name);
    mention_way_back(a, o);
    const remote_setup setup = {
        .play = a->play, .ticket = t, .name = host_player_name(a), .room = r};
    const int status = host_play(a, &setup, r->listener, buffer_text(&invitation), "");
    buffer_free(&invitation);
    return status;
}

static int visit_room(app *a, const options *o, const room *r, ticket *t)
{
    if (strcmp(t->code, r->about.key) != 0)
        ticket_clear(t);
    memcpy(t->code, r->about.key, sizeof r->about.key);
    const remote_setup setup = {
        .play = a->play, .ticket = t, .name = host_player_name(a), .room = r};
    buffer error = {0};
    if (remote_join(&setup, &r->address, 1, options_extra(o, "watch") ? ROLE_WATCH : ROLE_PLAY,
                    &error)) {
        if (play_own_seat(a->play) != SEAT_NONE)
            mention_way_back(a, o);
        return launch_run(a);
    }
    app_free(a);
    command_fail(_("cannot enter room %s: %s"), r->name, buffer_text(&error));
    buffer_free(&error);
    return EXIT_FAILED;
}

static int run(const options *o)
{
    char name[ROOM_NAME_SIZE];
    if (o->operand_count == 0)
        return list_rooms(options_has(o, OPT_JSON));
    if (options_has(o, OPT_JSON))
        return command_misused(o, _("--json applies only to the list of rooms"));
    if (options_extra(o, "code") && !options_has(o, OPT_KIOSK))
        return command_misused(o, _("a room takes --code only on a kiosk"));
    if (!room_name_parse(o->operands[0], name))
        return command_misused(o,
                               _("a room's name is up to %d letters, digits, - and _, not \"%s\""),
                               ROOM_NAME_SIZE - 1, o->operands[0]);
    room r;
    ticket t = TICKET_NONE;
    const bool watches = options_extra(o, "watch") != NULL;
    if (watches && (!room_find(&r, name, "") || !*r.about.key))
        return command_fail(_("there is no room %s to watch"), name);
    app a;
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;
    const gmk_status status =
        watches ? GMK_OK : enter(&r, name, &a, options_extra(o, "new") != NULL, &t);
    if (status == GMK_OK)
        return r.listener >= 0 ? own_room(&a, o, &r, &t) : visit_room(&a, o, &r, &t);
    if (status == GMK_ERR_LIMIT)
        command_fail(_("cannot open room %s: too many rooms are open"), name);
    else if (errno == EPERM)
        command_fail(_("cannot use %s for rooms: others could remove them, as it is not sticky"),
                     room_folder());
    else
        command_fail(_("cannot use %s for rooms: %s"), room_folder(), strerror(errno));
    ticket_close(&t);
    app_free(&a);
    return EXIT_FAILED;
}

static const extra_option extras[] = {
    {"watch", NULL, N_("Watch, even if the seat is free")},
    {"white", NULL, N_("Let the other player start")},
    {"new", NULL, N_("Start a new game, even if one is unfinished")},
    {"code", "WORD", N_("On a kiosk: the word that brings you back to your seat")},
    {0},
};

const command command_room = {.name = "room",
                              .operands = "[NAME]",
                              .summary =
                                  N_("Play another person on this machine, or list the rooms"),
                              .max_operands = 1,
                              .takes = OPTS_TERMS | OPTS_FRONT_END | OPT_RESUME | OPT_JSON,
                              .extras = extras,
                              .run = run};
