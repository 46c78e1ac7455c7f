/* What hosting, joining and rooms have in common: the way into a remote game, and out of it. */
#include <ctype.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/friend/friend_inside.h"
#include "base/clock.h"
#include "base/i18n.h"

enum { CALL_FDS = 2 };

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

friend_state *friend_get(app *a, buffer *error)
{
    if (!a->friend && (a->friend = calloc(1, sizeof *a->friend)))
        a->friend->ticket = TICKET_NONE;
    if (!a->friend)
        lack_memory(error);
    return a->friend;
}

void friend_hang_up(friend_state *f)
{
    job_cancel(&f->lookup);
    ticket_close(&f->ticket);
    if (f->call)
        remote_call_cancel(f->call);
    f->call = NULL;
}

void friend_finish(app *a)
{
    if (!a->friend)
        return;
    friend_hang_up(a->friend);
    buffer_free(&a->friend->line);
    buffer_free(&a->friend->typed);
    free(a->friend);
    a->friend = NULL;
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

void friend_mention_way_back(const app *a)
{
    if (a->visitor_code && play_own_seat(a->play) != SEAT_NONE)
        play_say(a->play, EVENT_NOTICE,
                 _("To return to this seat, end your ssh command with: -- --code %s"),
                 a->visitor_code);
}

/* The remote game has just taken the board. */
static void settle_in(app *a)
{
    a->friend->from_inside = a->front != NULL;
    a->offer_resume = false;
    app_set_path(a, NULL, 0, 0);
}

friend_status friend_serve(app *a, const remote_setup *setup, int listener, const char *invitation,
                           const char *reminder, buffer *error)
{
    const bool returning = setup->ticket->unfinished;
    app_set_mode(a, NULL);
    if (!remote_host(setup, listener, invitation, reminder))
        return lack_memory(error);
    settle_in(a);
    if (returning)
        play_say(a->play, EVENT_NOTICE, "%s",
                 a->front && !a->plain
                     ? _("You are back in your unfinished game.")
                     : _("You are back in your unfinished game; --new would start another."));
    return FRIEND_DONE;
}

friend_status friend_dial(app *a, const remote_setup *setup, buffer *error)
{
    friend_state *f = a->friend;
    f->in_room = setup->room != NULL;
    f->call = remote_call_start(setup, f->addresses, f->address_count, f->role);
    return f->call ? FRIEND_DONE : lack_memory(error);
}

bool friend_is_calling(const app *a)
{
    return a->friend && (a->friend->call || a->friend->lookup.running);
}

/* Returns how many descriptors to poll, and may shorten `*timeout_ms`. */
static int watch_call(friend_state *f, struct pollfd fds[CALL_FDS], int *timeout_ms)
{
    int64_t deadline = clock_ms() + (*timeout_ms < 0 ? INT_MAX : *timeout_ms);
    fds[0] = (struct pollfd){.fd = job_fd(&f->lookup), .events = POLLIN};
    const int count = f->call ? remote_call_watch(f->call, fds, &deadline) : 1;
    const int64_t left = deadline - clock_ms();
    *timeout_ms = left > 0 ? (int)left : 0;
    return count;
}

static friend_status step_call(app *a, buffer *error)
{
    friend_state *f = a->friend;
    if (job_poll(&f->lookup)) {
        const remote_setup setup = {a->play, &f->ticket, .name = friend_own_name(a)};
        const friend_status status =
            f->address_count > 0 ? friend_dial(a, &setup, error)
                                 : friend_fail(FRIEND_FAILED, error, _("cannot find %s: %s"),
                                               f->host, f->lookup_fault);
        ticket_close(&f->ticket);
        return status;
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
        struct pollfd fds[CALL_FDS];
        int timeout_ms = -1;
        const int count = watch_call(a->friend, fds, &timeout_ms);
        poll(fds, (nfds_t)count, timeout_ms);
        status = step_call(a, error);
    }
    return status;
}

void friend_wait(app *a, struct pollfd *fds, int count, int timeout_ms)
{
    if (a->mode && a->friend) /* the user has gone on to something else */
        friend_hang_up(a->friend);
    if (!friend_is_calling(a)) {
        app_wait(a, fds, count, timeout_ms);
        return;
    }
    struct pollfd all[PLAY_MAX_CALLER_FDS];
    const int own = watch_call(a->friend, all, &timeout_ms);
    count = min_int(count, PLAY_MAX_CALLER_FDS - 1 - own);
    for (int i = 0; i < count; i++)
        all[own + i] = fds[i];
    app_wait(a, all, own + count, timeout_ms);
    for (int i = 0; i < count; i++)
        fds[i] = all[own + i];
    buffer error = {0};
    friend_report(a, step_call(a, &error), &error);
}

bool friend_leave(app *a)
{
    /* No game may be started over a remote one, so an empty board comes between, unannounced. */
    gmk_game *empty;
    if (gmk_game_new(a->setup.size, a->setup.rule, &empty) != GMK_OK)
        return app_check(a, REFUSED_MEMORY, POINT_PASS);
    play_start(a->play, empty, &(play_state){0}, player_keyboard(), player_keyboard(), NULL);
    for (play_event unheard; play_next_event(a->play, &unheard);)
        continue;
    settings wanted = a->setup;
    if (wanted.opponent != VERSUS_ENGINE)
        wanted.opponent = VERSUS_COMPUTER;
    a->offer_resume = app_apply(a, &wanted);
    return a->offer_resume;
}

bool friend_is_from_inside(const app *a)
{
    return a->friend && a->friend->from_inside && play_is_remote(a->play);
}

bool friend_ends_program(app *a)
{
    if (play_abort_text(a->play) && friend_is_from_inside(a)) {
        buffer cause = {0};
        buffer_add_text(&cause, play_abort_text(a->play));
        friend_leave(a);
        app_warn(a, buffer_text(&cause));
        buffer_free(&cause);
    }
    return play_abort_text(a->play) != NULL;
}

const char *friend_line(const app *a)
{
    const bool waits = a->friend && play_own_seat(a->play) == HOST_SEAT &&
                       play_is_away(a->play, GUEST_SEAT) && play_result(a->play) == GMK_OPEN;
    return waits ? buffer_text(&a->friend->line) : "";
}
