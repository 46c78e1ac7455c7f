/* gomoku room: meets another person on this machine, or lists the rooms. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/json.h"
#include "cmd/friend.h"
#include "core/names.h"
#include "net/lobby.h"

static void add_room_json(const room *r, buffer *out)
{
    const room_about *about = &r->about;
    json_object(out, NULL);
    json_text(out, "name", r->name);
    json_text(out, "state", table_state_name(table_state_of(r)));
    json_int(out, "size", about->terms.size);
    json_text(out, "rule", rule_name(about->terms.rule));
    json_array(out, "players");
    json_text(out, NULL, about->players[HOST_SEAT]);
    if (about->phase != ROOM_WAITING)
        json_text(out, NULL, about->players[GUEST_SEAT]);
    json_end_array(out);
    json_int(out, "black", about->black);
    json_text(out, "opening", opening_name(about->terms.opening));
    json_int(out, "clock_ms", about->terms.clock_ms);
    json_int(out, "increment_ms", about->terms.increment_ms);
    json_text(out, "result", result_name(about->result));
    json_int(out, "watchers", about->watchers);
    json_end_object(out);
}

static void add_json(const lobby *l, buffer *out)
{
    json_object(out, NULL);
    json_array(out, "rooms");
    for (int i = 0; i < l->count; i++)
        add_room_json(&l->rooms[i], out);
    json_end_array(out);
    json_end_object(out);
}

static void add_text(const lobby *l, buffer *out)
{
    if (l->count == 0)
        buffer_add_text(out, _("No room is open. Open one with: gomoku room NAME"));
    for (int i = 0; i < l->count; i++) {
        buffer_add_text(out, i > 0 ? "\n" : "");
        friend_describe_room(&l->rooms[i], out);
    }
}

static int list_rooms(bool json)
{
    if (access(room_folder(), R_OK | X_OK) != 0)
        return command_fail(_("cannot use %s for rooms: %s"), room_folder(), strerror(errno));
    lobby l = {0};
    buffer out = {0};
    lobby_refresh(&l);
    if (json)
        add_json(&l, &out);
    else
        add_text(&l, &out);
    puts(buffer_text(&out));
    buffer_free(&out);
    lobby_free(&l);
    return EXIT_DONE;
}

static bool takes_list_options(const options *o)
{
    for (const extra_option *extra = o->command->extras; extra->name; extra++) {
        if (options_extra(o, extra->name)) {
            command_misused(o, _("--%s needs the name of a room"), extra->name);
            return false;
        }
    }
    return !options_refuse(o, OPTS_GAME | OPTS_FRONT_END, "room");
}

static int run(const options *o)
{
    const bool seeks = options_extra(o, "anyone"), is_private = options_extra(o, "private");
    const bool has_name = o->operand_count > 0;
    if (!has_name && !seeks && !is_private)
        return takes_list_options(o) ? list_rooms(options_has(o, OPT(JSON))) : EXIT_USAGE;
    if (options_has(o, OPT(JSON)))
        return command_misused(o, _("--json applies only to the list of rooms"));
    if (options_extra(o, "code") && !options_has(o, OPT(KIOSK)))
        return command_misused(o, _("a room takes --code only on a kiosk"));
    if (seeks && (has_name || is_private || options_extra(o, "key") || options_extra(o, "watch") ||
                  options_extra(o, "new")))
        return command_misused(o,
                               _("--anyone picks the room itself, and takes only a game's terms"));
    return launch_friend(o, seeks ? MEET_ANYONE : MEET_ROOM);
}

static const extra_option extras[] = {
    {"anyone", NULL, N_("Take the waiting table that fits, or open one")},
    {"private", NULL, N_("Open a room that is not listed, and needs a key")},
    {"key", "WORD", N_("The key of a private room")},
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
                              .takes = OPTS_GAME | OPTS_FRONT_END | OPT(JSON),
                              .extras = extras,
                              .run = run};
