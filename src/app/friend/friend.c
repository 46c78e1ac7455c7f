/* The way into a remote game, and out of it. */
#include <ctype.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "app/friend/friend_inside.h"
#include "app/game/game.h"
#include "base/file.h"
#include "base/i18n.h"

_Static_assert((int)MEETING_MAX_FDS <= (int)AID_MOST_FDS, "a call is polled through its aid");

typedef struct {
    aid base;
    meeting *meeting; /* the latest, or NULL */
    bool is_calling;
    bool from_inside;    /* it was begun by an action, and not by the command line */
    const play *board;   /* that the meeting is for */
    uint64_t top_serial; /* of the activity that it was asked for in */
} friend_aid;

static const aid_type type;

wire_terms friend_terms(const settings *wanted)
{
    const settings terms = settings_implied(wanted);
    return (wire_terms){.size = terms.size,
                        .rule = terms.rule,
                        .opening = terms.opening,
                        .clock_ms = terms.clock_ms,
                        .increment_ms = terms.increment_ms,
                        .strict = terms.strict,
                        .practice = settings_practice(&terms),
                        .opener = terms.side == GMK_WHITE ? GUEST_SEAT : HOST_SEAT};
}

const char *friend_own_name(const app *a)
{
    const struct passwd *account = *a->setup.name || a->kiosk ? NULL : getpwuid(geteuid());
    return account ? account->pw_name : a->setup.name;
}

void friend_keep_visitor_name(app *a)
{
    if (!a->kiosk || !a->folder)
        return;
    buffer path = {0}, stored = {0};
    char *name = a->setup.name;
    buffer_printf(&path, "%s/name", a->folder);
    const bool was_stored = file_read(buffer_text(&path), SEAT_NAME_SIZE, &stored) == GMK_OK;
    if (!*name && was_stored)
        state_copy_text(name, sizeof a->setup.name, buffer_text(&stored));
    else if (strcmp(name, buffer_text(&stored)) != 0 && file_make_folders(a->folder) == GMK_OK)
        (void)file_replace(buffer_text(&path), name, strlen(name)); /* at worst it is asked again */
    buffer_free(&path);
    buffer_free(&stored);
}

bool friend_is_calling(const app *a)
{
    const friend_aid *f = aid_find(a, NULL, &type);
    return f && f->is_calling;
}

static void forget_meeting(friend_aid *f)
{
    meeting_free(f->meeting);
    f->meeting = NULL;
    f->is_calling = false;
}

void friend_stop_calling(app *a)
{
    forget_meeting(aid_get(a, NULL, &type));
}

const meeting_facts *friend_meeting(const app *a)
{
    const friend_aid *f = aid_find(a, NULL, &type);
    return f && f->meeting && play_is_remote(a->game->play) ? meeting_get_facts(f->meeting) : NULL;
}

const char *friend_line(const app *a)
{
    const play *p = a->game->play;
    const bool waits =
        friend_meeting(a) && play_is_away(p, GUEST_SEAT) && play_result(p) == GMK_OPEN;
    return waits ? buffer_text(&friend_meeting(a)->line) : "";
}

bool friend_awaits_first_guest(const app *a)
{
    const remote_facts *facts = remote_get_facts(a->game->play);
    return facts && facts->awaits_first_guest && play_result(a->game->play) == GMK_OPEN;
}

bool friend_has_seat_to_keep(const app *a)
{
    const play *p = a->game->play;
    return play_is_remote(p) && play_own_seat(p) != SEAT_NONE && play_result(p) == GMK_OPEN &&
           !friend_awaits_first_guest(a);
}

/* The remote game has just taken the board. Whoever has gone on to something else during the call
 * stays there. */
static void settle_in(friend_aid *f)
{
    app *a = f->base.app;
    if (a->top->serial == f->top_serial) {
        while (a->top != a->game)
            activity_make_way(a);
    }
    a->game->was_paused = false;
    a->game->origin = (game_origin){0};
    if (meeting_get_facts(f->meeting)->resumed)
        app_say(a, SAY_NEWS, "%s",
                f->from_inside
                    ? _("You are back in your unfinished game.")
                    : _("You are back in your unfinished game; --new would start another."));
    if (a->visitor_code && play_own_seat(a->game->play) != SEAT_NONE)
        app_say(a, SAY_NEWS, _("To return to this seat, end your ssh command with: -- --code %s"),
                a->visitor_code);
}

/* Returns `status`, having acted on it. */
static meeting_status follow(friend_aid *f, meeting_status status)
{
    f->is_calling = status == MEETING_CALLING;
    if (status == MEETING_SEATED)
        settle_in(f);
    else if (!f->is_calling)
        forget_meeting(f);
    return status;
}

static meeting_status begin(friend_aid *f, const meeting_request *request, buffer *error)
{
    app *a = f->base.app;
    friend_keep_visitor_name(a);
    meeting_user user = {.play = a->game->play, .folder = a->folder, .on_kiosk = a->kiosk};
    state_copy_text(user.name, sizeof user.name, friend_own_name(a));
    forget_meeting(f);
    f->meeting = memory_need(meeting_new(&user));
    f->from_inside = a->view != NULL;
    f->board = user.play;
    f->top_serial = a->top->serial;
    return follow(f, meeting_begin(f->meeting, request, error));
}

meeting_status friend_meet_and_wait(app *a, const meeting_request *request, buffer *error)
{
    friend_aid *f = aid_get(a, NULL, &type);
    const meeting_status status = begin(f, request, error);
    return f->is_calling ? follow(f, meeting_wait(f->meeting, error)) : status;
}

/* Says the cause of a failure as a sentence. */
static bool report(app *a, meeting_status status, buffer *error)
{
    if (error->length > 0 && islower((unsigned char)error->data[0]))
        error->data[0] = (char)toupper((unsigned char)error->data[0]);
    return app_report(a, status == MEETING_SEATED || status == MEETING_CALLING, error);
}

bool friend_meet(app *a, const meeting_request *request)
{
    buffer error = {0};
    if (!app_report(a, can_meet(a, &error), &error) ||
        (play_is_remote(a->game->play) && !friend_leave(a)) ||
        !report(a, begin(aid_get(a, NULL, &type), request, &error), &error))
        return false;
    return request->way != MEET_JOIN || app_say(a, SAY_NOTE, _("Calling %s..."), request->where);
}

bool friend_leave(app *a)
{
    /* No game may be started over a remote one, so an empty board comes between, unannounced. */
    gmk_game *empty;
    memory_check(gmk_game_new(a->setup.size, a->setup.rule, &empty) == GMK_OK);
    play_start(a->game->play, empty, &(play_state){0}, player_keyboard(), player_keyboard(), NULL);
    for (play_event unheard; play_next_event(a->game->play, &unheard);)
        continue;
    settings wanted = a->setup;
    if (wanted.opponent != VERSUS_ENGINE)
        wanted.opponent = VERSUS_COMPUTER;
    if (!game_apply(a, &wanted))
        return false;
    game_offer_resume(a);
    return true;
}

/* A remote game that has broken off for good ends the program, unless it was begun from inside it:
 * then it gives way to a new game. */
static void update(aid *self)
{
    friend_aid *f = (friend_aid *)self;
    app *a = self->app;
    buffer error = {0};
    if (f->is_calling && f->board != a->game->play) /* another board has taken the game's place */
        forget_meeting(f);
    if (f->is_calling)
        report(a, follow(f, meeting_step(f->meeting, &error)), &error);
    const char *cause = play_abort_text(a->game->play);
    if (cause && f->from_inside && play_is_remote(a->game->play)) {
        buffer_add_text(&error, cause);
        friend_leave(a);
        app_tell(a, SAY_WARNING, &error);
    }
    a->done |= play_abort_text(a->game->play) != NULL;
}

static int watch(aid *self, struct pollfd *fds, int64_t *deadline)
{
    friend_aid *f = (friend_aid *)self;
    return f->is_calling ? meeting_watch(f->meeting, fds, deadline) : 0;
}

static bool is_busy(const aid *self)
{
    return ((const friend_aid *)self)->is_calling;
}

/* Whoever typed the command gets the mouse back, to select the line for the friend. One who came by
 * the menu may have nothing but the mouse, and has a control that copies it. */
static void describe(const aid *self, page *out)
{
    const app *a = self->app;
    out->has_line_to_select = a->top == a->game && *friend_line(a) &&
                              !((const friend_aid *)self)->from_inside &&
                              friend_meeting(a)->way != MEET_ANYONE;
    friend_add_to_page(a, out);
}

static void release(aid *self)
{
    forget_meeting((friend_aid *)self);
}

static const aid_type type = {sizeof(friend_aid), describe, watch, update, is_busy,
                              .release = release};
