/* The actions that lead into a remote game and out of it. */
#include <string.h>

#include "app/friend/friend_inside.h"
#include "app/friend/friend_words.h"
#include "base/i18n.h"
#include "net/lobby.h"

/* What is remembered from one question to the next. */
typedef struct {
    aid base;
    char line[FRIEND_LINE_BYTES]; /* that was last given to join */
    char room[ROOM_NAME_SIZE];    /* whose terms the form asks for; empty for any name */
    bool is_private;
} answers;

static answers *answers_of(app *a)
{
    static const aid_type type = {.size = sizeof(answers)};
    return aid_get(a, NULL, &type);
}

bool can_meet(const app *a, buffer *why_not)
{
    if (friend_has_seat_to_keep(a))
        buffer_printf(why_not, _("You are in a game with a remote player. %s first."),
                      APP_PROMPT(a, ACTION_LEAVE));
    return !friend_has_seat_to_keep(a);
}

/* A kiosk neither opens a port nor calls out. */
static bool has_network(const app *a, buffer *why_not)
{
    return action_needs(!a->kiosk, why_not, _("Here, you meet a friend in a room."));
}

bool can_host(const app *a, buffer *why_not)
{
    return has_network(a, why_not) && can_meet(a, why_not);
}

bool can_go_back(const app *a, buffer *why_not)
{
    return friend_is_calling(a) || can_chat(a, why_not);
}

bool can_invite(const app *a, buffer *why_not)
{
    return action_needs(*friend_line(a), why_not, _("No friend is being waited for."));
}

bool can_pass_the_time(const app *a, buffer *why_not)
{
    return action_needs(friend_awaits_first_guest(a), why_not, _("No friend is being waited for."));
}

static bool meet_on_terms(app *a, meeting_request request, const settings *terms)
{
    buffer error = {0};
    const bool dials = request.way == MEET_HOST || request.way == MEET_JOIN;
    if (!app_report(a, (!dials || has_network(a, &error)) && settings_agree(terms, &error), &error))
        return false;
    request.terms = friend_terms(terms);
    return friend_meet(a, &request);
}

static bool meet_on_words(const action_call *call, meeting_way way)
{
    typed_request r;
    return friend_read_request(call, way, &r) && meet_on_terms(call->app, r.request, &r.terms);
}

bool do_anyone(const action_call *call)
{
    return meet_on_words(call, MEET_ANYONE);
}

static bool host_on_terms(app *a, const settings *wanted)
{
    return meet_on_terms(
        a, (meeting_request){.way = MEET_HOST, .port = MEETING_USUAL_PORT, .afresh = true}, wanted);
}

static bool host_on_words(const action_call *call)
{
    return meet_on_words(call, MEET_HOST);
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
    answers *last = answers_of(a);
    typed_request r;
    if (!friend_read_request(call, MEET_JOIN, &r))
        return false;
    if (r.request.where) {
        state_copy_text(last->line, sizeof last->line,
                        call->argument); /* Enter then tries it again */
        return meet_on_terms(a, r.request, &r.terms);
    }
    return app_ask(
        a, (question){ASK_LINE, _("Your friend's line:"),
                      .in_words = _("Type join, and after it the line that your friend sent."),
                      .fallback = last->line,
                      .note = _("Paste or type it. It starts with \"gomoku\"."),
                      .limit = FRIEND_LINE_BYTES - 1, .then = do_join});
}

static bool ask_for_room(app *a)
{
    lobby rooms = {0};
    buffer list = {0};
    lobby_refresh(&rooms);
    for (int i = 0; i < rooms.count; i++) {
        buffer_printf(&list, "  room %s: ", rooms.rooms[i].name);
        friend_describe_room(&rooms.rooms[i], &list);
        buffer_add_char(&list, '\n');
    }
    lobby_free(&rooms);
    buffer_add_text(&list, _("Type room and any name, to enter that room or to open it."));
    char name[ROOM_NAME_SIZE];
    app_ask(a, (question){ASK_LINE, _("Room name:"), .in_words = buffer_text(&list),
                          .fallback = room_make_name(name) ? name : NULL,
                          .note = _("Type a name of your own, or take this one."),
                          .limit = FRIEND_LINE_BYTES - 1, .then = do_room});
    buffer_free(&list);
    return true;
}

static bool open_room_on_terms(app *a, const settings *wanted)
{
    const answers *asked = answers_of(a);
    return meet_on_terms(a,
                         (meeting_request){.way = MEET_ROOM,
                                           .where = *asked->room ? asked->room : NULL,
                                           .afresh = true,
                                           .is_private = asked->is_private},
                         wanted);
}

static bool enter_room_on_words(const action_call *call)
{
    return meet_on_words(call, MEET_ROOM);
}

bool do_room(const action_call *call)
{
    app *a = call->app;
    answers *asked = answers_of(a);
    typed_request r;
    const meeting_request *q = &r.request;
    if (!friend_read_request(call, MEET_ROOM, &r))
        return false;
    if (q->way == MEET_ROOM && !q->where && !q->is_private)
        return ask_for_room(a);
    *asked->room = '\0';
    asked->is_private = q->is_private;
    const bool opens = q->way == MEET_ROOM && !q->watch && !q->code &&
                       (!q->where || (room_name_parse(q->where, asked->room) &&
                                      meeting_would_open(a->folder, asked->room)));
    if (!opens || r.term)
        return meet_on_terms(a, r.request, &r.terms);
    return app_form(a, (form_request){q->is_private ? _("Open a private room") : _("Open a room"),
                                      SETTING_SIDE, open_room_on_terms,
                                      .in_words = enter_room_on_words, .argument = call->argument});
}

bool do_meanwhile(const action_call *call)
{
    return app_run(call->app, ACTION_PUZZLES, "next");
}

static bool leave(const action_call *call)
{
    app *a = call->app;
    if (!play_is_remote(a->game->play)) /* it broke off while the question was open */
        return true;
    const bool kept = friend_has_seat_to_keep(a);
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
        friend_stop_calling(a);
        return app_say(a, SAY_NOTE, "%s", _("The call is given up."));
    }
    if (!friend_has_seat_to_keep(a))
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
