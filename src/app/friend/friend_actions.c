/* "Play a friend": its actions and their menus. */
#include <stdio.h>
#include <string.h>

#include "app/friend/friend_inside.h"
#include "app/friend/friend_words.h"
#include "base/i18n.h"

enum { NEW_NAME_LENGTH = 4, OFFERED_DAYS = 7, MOST_OFFERED = 4 };

bool can_dial(const app *a, buffer *why_not)
{
    return action_needs(!a->kiosk, why_not, _("Here, you meet a friend in a room.")) &&
           can_leave(a, why_not);
}

bool can_go_back(const app *a, buffer *why_not)
{
    return friend_is_calling(a) || can_chat(a, why_not);
}

bool can_invite(const app *a, buffer *why_not)
{
    return action_needs(*friend_line(a), why_not, _("No friend is being waited for."));
}

static bool start(app *a, friend_starter *starter, const friend_request *request)
{
    buffer error = {0};
    friend_hang_up(friend_get(a));
    if (!app_report(a, settings_agree(&request->terms, &error), &error))
        return false;
    while (a->top != a->game)
        activity_close(a->top);
    if (!friend_report(a, starter(a, request, &error), &error))
        return false;
    return !friend_is_calling(a) || starter != friend_join ||
           app_say(a, SAY_NOTE, _("Calling %s..."), request->where);
}

static bool host_on_terms(app *a, const settings *wanted)
{
    return start(a, friend_host,
                 &(friend_request){.port = FRIEND_USUAL_PORT, .afresh = true, .terms = *wanted});
}

static bool host_on_words(const action_call *call)
{
    typed_request r;
    return friend_read_request(call, ACTION_HOST, &r) && start(call->app, friend_host, &r.request);
}

bool do_host(const action_call *call)
{
    if (*call->argument)
        return host_on_words(call);
    return app_form(call->app, (form_request){_("Host a game"), SETTING_SIDE, host_on_terms,
                                              .in_words = host_on_words});
}

bool do_join(const action_call *call)
{
    app *a = call->app;
    friend_state *f = friend_get(a);
    typed_request r;
    if (*call->argument) { /* Enter alone then tries it again */
        buffer_clear(&f->typed);
        buffer_add_text(&f->typed, call->argument);
    }
    if (!friend_read_request(call, ACTION_JOIN, &r))
        return false;
    if (r.request.where)
        return start(a, r.names_room ? friend_room : friend_join, &r.request);
    return app_ask(
        a, (question){ASK_LINE, _("Your friend's line:"),
                      .in_words = _("Type join, and after it the line that your friend sent."),
                      .fallback = buffer_text(&f->typed),
                      .note = _("Paste or type it. It starts with \"gomoku join\"."),
                      .limit = FRIEND_LINE_BYTES - 1, .then = do_join});
}

static void offer_room(const room *r, void *list)
{
    buffer label = {0};
    friend_describe_room(r, &label);
    listing_add(list, buffer_text(&label), ACTION_ROOM, r->name,
                r->about.phase == ROOM_WAITING ? _("Take the free seat.")
                                               : _("Watch, or go back to your seat."));
    buffer_free(&label);
}

static bool list_rooms(app *a)
{
    listing rooms = {.title = _("Rooms on this machine"),
                     .is_menu = true,
                     .in_words = _("Type room and any name, to enter that room or to open it."),
                     .question = _("Room name:"),
                     .typed = ACTION_ROOM};
    char name[NEW_NAME_LENGTH + 1];
    if (secret_make(name, NEW_NAME_LENGTH))
        listing_add(&rooms, _("Open a new room"), ACTION_ROOM, name,
                    _("It gets a short name. Or type a name of your own, or the one that your "
                      "friend sent."));
    room_list(offer_room, &rooms);
    return app_list(a, &rooms);
}

static bool open_room_on_terms(app *a, const settings *wanted)
{
    return start(a, friend_room,
                 &(friend_request){.where = friend_get(a)->room, .afresh = true, .terms = *wanted});
}

/* Whether entering would open a room for a new game, whose terms are then the user's to choose. */
static bool is_new_room(const app *a, const char *name)
{
    room r;
    char file[ROOM_NAME_SIZE + 16];
    snprintf(file, sizeof file, TICKET_OF_ROOM "%s-host", name);
    return !room_find(&r, name, "") && !ticket_is_unfinished(a->folder, file, NULL);
}

static bool enter_room_on_words(const action_call *call)
{
    typed_request r;
    return friend_read_request(call, ACTION_ROOM, &r) && start(call->app, friend_room, &r.request);
}

bool do_room(const action_call *call)
{
    app *a = call->app;
    friend_state *f = friend_get(a);
    typed_request r;
    if (!friend_read_request(call, ACTION_ROOM, &r))
        return false;
    if (!r.request.where)
        return list_rooms(a);
    if (!r.term && !r.request.watch && room_name_parse(r.request.where, f->room) &&
        is_new_room(a, f->room))
        return app_form(a, (form_request){_("Open a room"), SETTING_SIDE, open_room_on_terms,
                                          .in_words = enter_room_on_words,
                                          .argument = call->argument});
    return start(a, friend_room, &r.request);
}

/* Turns a ticket's name back into the action that it came from. */
static action_id action_of_ticket(const char *name, buffer *argument, seat *own)
{
    const char *rest = name + strcspn(name, "-"), *last = strrchr(name, '-');
    const int middle = last > rest ? (int)(last - rest) - 1 : 0;
    *own = HOST_SEAT;
    if (strncmp(name, TICKET_OF_HOST, strlen(TICKET_OF_HOST)) == 0) {
        buffer_printf(argument, "--port %s", rest + 1);
        return ACTION_HOST;
    }
    if (middle == 0)
        return ACTION_NONE;
    *own = strcmp(last, "-host") == 0 ? HOST_SEAT : GUEST_SEAT;
    if (strncmp(name, TICKET_OF_ROOM, strlen(TICKET_OF_ROOM)) == 0) {
        buffer_printf(argument, "%.*s", middle, rest + 1);
        return ACTION_ROOM;
    }
    buffer_printf(argument, strchr(name, ':') ? "[%.*s]:%s" : "%.*s:%s", middle, rest + 1,
                  last + 1);
    return ACTION_JOIN;
}

static void offer_unfinished(listing *menu, const app *a)
{
    buffer names = {0};
    ticket_list(a->folder, OFFERED_DAYS, &names);
    for (size_t at = 0; at < names.length && menu->rows.count < MOST_OFFERED;
         at += strlen(names.data + at) + 1) {
        char players[SEATS][SEAT_NAME_SIZE];
        buffer argument = {0}, label = {0};
        seat own;
        const action_id id = action_of_ticket(names.data + at, &argument, &own);
        room r;
        /* A guest cannot bring a room back. */
        const bool gone =
            id == ACTION_ROOM && own == GUEST_SEAT && !room_find(&r, buffer_text(&argument), "");
        if (id != ACTION_NONE && !gone &&
            ticket_is_unfinished(a->folder, names.data + at, players)) {
            const char *other = players[seat_other(own)];
            buffer_printf(&label, _("Go on against %s"), *other ? other : _("a visitor"));
            listing_offer(menu, a, id, buffer_text(&argument), buffer_text(&label),
                          _("Your seat and the clocks are as you left them."));
        }
        buffer_free(&argument);
        buffer_free(&label);
    }
    buffer_free(&names);
}

bool do_friend(const action_call *call)
{
    app *a = call->app;
    listing menu = {.title = _("Play a friend")};
    offer_unfinished(&menu, a);
    listing_offer(&menu, a, ACTION_ROOM, "", _("Meet in a room"),
                  _("For a friend who can log in to this machine too, for example by SSH."));
    listing_offer(&menu, a, ACTION_HOST, "", _("Host a game"),
                  _("For a friend on your network. You get a line to send."));
    listing_offer(&menu, a, ACTION_JOIN, "", _("Join a game"),
                  _("With the line that your friend has sent you."));
    listing_offer(&menu, a, ACTION_NEW, "opponent=person", _("Share this keyboard"),
                  _("You and a friend beside you take turns."));
    listing_offer(&menu, a, ACTION_INVITE, "", _("Copy the line to send"), NULL);
    listing_offer(&menu, a, ACTION_CHAT, "", NULL, NULL);
    listing_offer(&menu, a, ACTION_LEAVE, "",
                  friend_is_calling(a) ? _("Stop calling") : _("Leave this game"), NULL);
    return app_list(a, &menu);
}

/* A game that both players have come to, and that goes on. */
static bool has_seat_to_keep(const app *a)
{
    const play *p = a->game->play;
    return play_own_seat(p) != SEAT_NONE && play_result(p) == GMK_OPEN &&
           (game_tip(play_game(p))->number > 0 || !*play_away_text(p));
}

static bool leave(const action_call *call)
{
    app *a = call->app;
    if (!play_is_remote(a->game->play)) /* it broke off while the question was open */
        return true;
    const bool kept = has_seat_to_keep(a);
    if (!friend_leave(a))
        return false;
    if (kept)
        app_say(a, SAY_NEWS, _("Your seat is kept. %s for the way back to it."),
                APP_PROMPT(a, ACTION_FRIEND));
    return true;
}

bool do_leave(const action_call *call)
{
    app *a = call->app;
    if (friend_is_calling(a)) {
        friend_hang_up(friend_get(a));
        return app_say(a, SAY_NOTE, "%s", _("The call is given up."));
    }
    if (!has_seat_to_keep(a))
        return leave(call);
    return app_ask(a, (question){ASK_IF_MEANT,
                                 _("Leave this game? It waits for you, and you can come back."),
                                 .then = leave});
}

bool do_invite(const action_call *call)
{
    buffer line = {0};
    buffer_add(&line, friend_line(call->app), strcspn(friend_line(call->app), "\n"));
    app_copy(call->app, "", buffer_text(&line));
    buffer_free(&line);
    return true;
}
