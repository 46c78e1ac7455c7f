/* The conditions that the rows of actions.def name. */
#include "app/app.h"
#include "app/game/status.h"
#include "base/i18n.h"

static bool needs(bool holds, const app *a, refusal otherwise, buffer *why_not)
{
    if (!holds)
        status_refusal(why_not, a, otherwise, POINT_PASS);
    return holds;
}

bool action_needs(bool holds, buffer *why_not, const char *otherwise)
{
    if (!holds)
        buffer_add_text(why_not, otherwise);
    return holds;
}

bool can_always(UNUSED const app *a, UNUSED buffer *why_not)
{
    return true;
}

bool can_leave(const app *a, buffer *why_not)
{
    return needs(!play_is_remote(a->play), a, REFUSED_REMOTE, why_not);
}

bool can_chat(const app *a, buffer *why_not)
{
    return needs(play_is_remote(a->play), a, REFUSED_NOT_REMOTE, why_not);
}

bool can_pass(const app *a, buffer *why_not)
{
    return needs(gmk_game_rule(play_game(a->play)) == GMK_RENJU, a, REFUSED_NO_PASSING, why_not);
}

bool can_bargain(const app *a, buffer *why_not)
{
    return action_needs(!play_has_kind(a->play, PLAYER_EXERCISE), why_not,
                        _("There are no draws in an exercise."));
}

bool can_answer(const app *a, buffer *why_not)
{
    seat from;
    const bool is_asked = play_offer_open(a->play, &from) != OFFER_NONE &&
                          play_get_state(a->play).seats[seat_other(from)].kind == PLAYER_KEYBOARD;
    return needs(is_asked, a, REFUSED_NO_OFFER, why_not);
}

bool can_name_files(const app *a, buffer *why_not)
{
    return action_needs(!a->kiosk, why_not, _("Files cannot be opened or saved by name here."));
}

bool can_pick_game(const app *a, buffer *why_not)
{
    return can_leave(a, why_not) && action_needs(a->path && a->game_count > 1, why_not,
                                                 _("No file with several games is open."));
}

bool can_advise(const app *a, buffer *why_not)
{
    return action_needs(play_allows_help(a->play), why_not,
                        _("Hints and analysis are off during a game with a remote player.")) &&
           needs(play_get_mode(a->play) != PLAY_SETUP, a, REFUSED_IN_SETUP, why_not);
}

bool can_search(const app *a, buffer *why_not)
{
    return can_advise(a, why_not) &&
           action_needs(gmk_game_result(play_game(a->play)) == GMK_OPEN, why_not,
                        _("The game is over here; step back to an earlier move."));
}
