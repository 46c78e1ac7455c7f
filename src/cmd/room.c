/* gomoku room: meets another person on this machine, or lists the rooms. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/json.h"
#include "cmd/friend.h"
#include "core/names.h"
#include "net/wire.h"

static void print_room(const room *r, void *count)
{
    buffer line = {0};
    friend_describe_room(r, &line);
    puts(buffer_text(&line));
    buffer_free(&line);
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

static int run(const options *o)
{
    if (o->operand_count == 0)
        return list_rooms(options_has(o, OPT_JSON));
    if (options_has(o, OPT_JSON))
        return command_misused(o, _("--json applies only to the list of rooms"));
    if (options_extra(o, "code") && !options_has(o, OPT_KIOSK))
        return command_misused(o, _("a room takes --code only on a kiosk"));
    return launch_friend(o, friend_room);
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
