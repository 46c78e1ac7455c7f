/* What hosting, joining and rooms have in common: the way into a remote game, and out of it. */
#include <ctype.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/friend/friend_inside.h"
#include "app/game/game.h"
#include "base/i18n.h"

static const aid_type type;

friend_status friend_fail(friend_status status, buffer *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(error, format, arguments);
    va_end(arguments);
    return status;
}

static friend_status lack_memory(buffer *error)
{
    return friend_fail(FRIEND_FAILED, error, "%s", gmk_status_text(GMK_ERR_MEMORY));
}

bool friend_report(app *a, friend_status status, buffer *error)
{
    if (error->length > 0 && islower((unsigned char)error->data[0]))
        error->data[0] = (char)toupper((unsigned char)error->data[0]);
    return app_report(a, status == FRIEND_DONE, error);
}

friend_state *friend_find(const app *a)
{
    return aid_find(a, NULL, &type);
}

friend_state *friend_get(app *a)
{
    if (!friend_find(a))
        ((friend_state *)aid_get(a, NULL, &type))->ticket = TICKET_NONE;
    return friend_find(a);
}

void friend_hang_up(friend_state *f)
{
    work_cancel(&f->lookup);
    ticket_close(&f->ticket);
    if (f->call)
        remote_call_cancel(f->call);
    f->call = NULL;
}

const char *friend_own_name(const app *a)
{
    const struct passwd *account = *a->setup.name || a->kiosk ? NULL : getpwuid(geteuid());
    return account ? account->pw_name : a->setup.name;
}

bool friend_may_evict(const ticket *t, seat own, const char *name)
{
    return t->holder && t->unfinished && getenv("SSH_CONNECTION") &&
           strcmp(t->names[own], name) == 0;
}

friend_status friend_check_code(const char *code, buffer *error)
{
    return !code || secret_is_word(code)
               ? FRIEND_DONE
               : friend_fail(FRIEND_MISTYPED, error,
                             _("--code takes a word of %d to %d characters"), 1, SECRET_MAX);
}

bool friend_new_game(ticket *t, const settings *wanted, const char *code)
{
    const settings implied = settings_implied(wanted), *terms = &implied;
    ticket_clear(t);
    state_copy_text(t->code, sizeof t->code, code);
    t->ledger.terms = (wire_terms){.round = 1,
                                   .size = terms->size,
                                   .rule = terms->rule,
                                   .opening = terms->opening,
                                   .clock_ms = terms->clock_ms,
                                   .increment_ms = terms->increment_ms,
                                   .strict = terms->strict,
                                   .practice = settings_practice(terms),
                                   .opener = terms->side == GMK_WHITE ? GUEST_SEAT : HOST_SEAT};
    t->clocks[SEAT_A] = t->clocks[SEAT_B] = terms->clock_ms;
    return secret_make(t->ledger.terms.id, SECRET_TOKEN_LENGTH);
}

void friend_mention_way_back(app *a)
{
    if (a->visitor_code && play_own_seat(a->game->play) != SEAT_NONE)
        app_say(a, SAY_NEWS, _("To return to this seat, end your ssh command with: -- --code %s"),
                a->visitor_code);
}

/* The remote game has just taken the board. */
static void settle_in(app *a)
{
    friend_get(a)->from_inside = a->view != NULL;
    a->game->origin = (game_origin){0};
}

friend_status friend_serve(app *a, const remote_setup *setup, int listener, const char *invitation,
                           const char *reminder, buffer *error)
{
    const bool returning = setup->ticket->unfinished;

    if (!remote_host(setup, listener, invitation, reminder))
        return lack_memory(error);
    settle_in(a);
    if (returning)
        app_say(a, SAY_NEWS, "%s",
                a->view ? _("You are back in your unfinished game.")
                        : _("You are back in your unfinished game; --new would start another."));
    return FRIEND_DONE;
}

friend_status friend_dial(app *a, const remote_setup *setup, buffer *error)
{
    friend_state *f = friend_get(a);
    f->in_room = setup->room != NULL;
    f->board = a->game->play;
    f->call = remote_call_start(setup, f->addresses, f->address_count, f->role);
    return f->call ? FRIEND_DONE : lack_memory(error);
}

bool friend_is_calling(const app *a)
{
    const friend_state *f = friend_find(a);
    return f && (f->call || work_is_running(&f->lookup));
}

static void look_up(void *context)
{
    friend_state *f = context;
    f->address_count = socket_resolve(f->host, f->port, f->addresses, &f->lookup_fault);
}

static void dial_address(void *context)
{
    friend_state *f = context;
    app *a = f->base.app;
    const remote_setup setup = {a->game->play, &f->ticket, .name = friend_own_name(a)};
    if (f->address_count > 0)
        friend_dial(a, &setup, &f->failure);
    else
        buffer_printf(&f->failure, _("cannot find %s: %s"), f->host, f->lookup_fault);
    ticket_close(&f->ticket);
}

bool friend_look_up(app *a)
{
    friend_state *f = friend_get(a);
    return work_start(a, NULL, &f->lookup, (work_plan){NULL, look_up, dial_address, .context = f});
}

static friend_status step_call(app *a, buffer *error)
{
    friend_state *f = friend_get(a);
    if (f->call && f->board != a->game->play) /* another board has taken the game's place */
        friend_hang_up(f);
    if (f->failure.length) {
        buffer_add_text(error, f->failure.data);
        buffer_clear(&f->failure);
        return FRIEND_FAILED;
    }
    buffer cause = {0};
    const call_outcome outcome = f->call ? remote_call_step(f->call, &cause) : CALL_GOES_ON;
    if (outcome != CALL_GOES_ON)
        f->call = NULL;
    if (outcome == CALL_JOINED) {
        buffer_clear(&f->line);
        settle_in(a);
        friend_mention_way_back(a);
    } else if (outcome == CALL_FAILED) {
        buffer_printf(error, f->in_room ? _("cannot enter room %s: %s") : _("cannot join %s: %s"),
                      f->where, buffer_text(&cause));
    }
    buffer_free(&cause);
    return outcome == CALL_FAILED ? FRIEND_FAILED : FRIEND_DONE;
}

friend_status friend_await(app *a, buffer *error)
{
    friend_status status = FRIEND_DONE;
    while (status == FRIEND_DONE && friend_is_calling(a)) {
        app_wait(a, NULL, 0, -1);
        work_finish_ended(a);
        status = step_call(a, error);
    }
    return status;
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
    app *a = self->app;
    buffer error = {0};
    friend_report(a, step_call(a, &error), &error);
    const char *cause = play_abort_text(a->game->play);
    if (cause && ((friend_state *)self)->from_inside && play_is_remote(a->game->play)) {
        buffer_add_text(&error, cause);
        friend_leave(a);
        app_tell(a, SAY_WARNING, &error);
    }
    a->done |= play_abort_text(a->game->play) != NULL;
}

static int watch(aid *self, struct pollfd *fds, int64_t *deadline)
{
    friend_state *f = (friend_state *)self;
    return f->call ? remote_call_watch(f->call, fds, deadline) : 0;
}

static bool is_busy(const aid *self)
{
    return friend_is_calling(self->app);
}

/* Whoever typed the command gets the mouse back, to select the line for the friend. One who came by
 * the menu may have nothing but the mouse, and has a control that copies it. */
static void describe(const aid *self, page *out)
{
    const app *a = self->app;
    out->has_line_to_select =
        a->top == a->game && *friend_line(a) && !((const friend_state *)self)->from_inside;
}

static void release(aid *self)
{
    friend_state *f = (friend_state *)self;
    friend_hang_up(f);
    buffer_free(&f->line);
    buffer_free(&f->typed);
    buffer_free(&f->failure);
}

static const aid_type type = {sizeof(friend_state), describe, watch, update, is_busy,
                              .release = release};

const char *friend_line(const app *a)
{
    const bool waits = friend_find(a) && play_own_seat(a->game->play) == HOST_SEAT &&
                       play_is_away(a->game->play, GUEST_SEAT) &&
                       play_result(a->game->play) == GMK_OPEN;
    return waits ? buffer_text(&friend_find(a)->line) : "";
}
