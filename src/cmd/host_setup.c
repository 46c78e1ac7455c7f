#include "cmd/host_setup.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"

const char *host_player_name(const app *a)
{
    const struct passwd *account = *a->setup.name || a->kiosk ? NULL : getpwuid(geteuid());
    return account ? account->pw_name : a->setup.name;
}

bool host_read_code(const options *o, const char **code)
{
    const char *given = options_extra(o, "code");
    if (given && !secret_is_word(given)) {
        command_misused(o, _("--code takes a word of %d to %d characters"), 1, SECRET_MAX);
        return false;
    }
    if (given)
        *code = given;
    return true;
}

bool host_may_evict(const ticket *t, seat own, const char *name)
{
    return t->holder && t->unfinished && getenv("SSH_CONNECTION") &&
           strcmp(t->names[own], name) == 0;
}

bool host_new_game(ticket *t, const app *a, const options *o, const char *code)
{
    ticket_clear(t);
    state_copy_text(t->code, sizeof t->code, code);
    const settings *terms = &a->setup;
    t->ledger.terms = (wire_terms){.round = 1,
                                   .size = terms->size,
                                   .rule = terms->rule,
                                   .opening = terms->opening,
                                   .clock_ms = terms->clock_ms,
                                   .increment_ms = terms->increment_ms,
                                   .opener = options_extra(o, "white") ? GUEST_SEAT : HOST_SEAT};
    t->clocks[SEAT_A] = t->clocks[SEAT_B] = terms->clock_ms;
    return secret_make(t->ledger.terms.id, SECRET_TOKEN_LENGTH);
}

int host_play(app *a, const remote_setup *setup, int listener, const char *invitation,
              const char *reminder)
{
    const bool returning = setup->ticket->unfinished;
    if (!remote_host(setup, listener, invitation, reminder)) {
        app_free(a);
        return command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
    }
    if (returning)
        play_say(a->play, EVENT_NOTICE, "%s",
                 _("You are back in your unfinished game; --new would start another."));
    return launch_run(a);
}
