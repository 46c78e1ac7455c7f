/* The conditions that the rows of actions.def name. */
#include "app/app.h"
#include "app/game/status.h"
#include "base/i18n.h"

static bool needs(bool holds, const app *a, refusal otherwise, buffer *why_not)
{
    if (!holds)
        status_refusal(why_not, a->top, otherwise, POINT_PASS);
    return holds;
}

bool can_leave(const app *a, buffer *why_not)
{
    return needs(!play_is_remote(a->game->play), a, REFUSED_REMOTE, why_not);
}

bool can_play(const app *a, buffer *why_not)
{
    if (a->top != a->game)
        buffer_printf(why_not, _("That is for a game. %s to go back to yours."),
                      APP_PROMPT(a, ACTION_RETURN));
    return a->top == a->game;
}

bool can_pause(const app *a, buffer *why_not)
{
    return can_play(a, why_not) && can_leave(a, why_not);
}

bool can_chat(const app *a, buffer *why_not)
{
    return needs(play_is_remote(a->game->play), a, REFUSED_NOT_REMOTE, why_not);
}

bool can_pass(const app *a, buffer *why_not)
{
    return needs(gmk_game_rule(play_game(app_board(a))) == GMK_RENJU, a, REFUSED_NO_PASSING,
                 why_not);
}

bool can_answer(const app *a, buffer *why_not)
{
    seat from;
    const bool is_asked =
        play_offer_open(a->game->play, &from) != OFFER_NONE &&
        play_get_state(a->game->play).seats[seat_other(from)].kind == PLAYER_KEYBOARD;
    return needs(is_asked, a, REFUSED_NO_OFFER, why_not);
}

bool can_name_files(const app *a, buffer *why_not)
{
    return action_needs(!a->kiosk, why_not, _("Files cannot be opened or saved by name here."));
}

bool can_pick_game(const app *a, buffer *why_not)
{
    return can_leave(a, why_not) && action_needs(a->top->origin.games > 1, why_not,
                                                 _("No file with several games is open."));
}

bool can_advise(const app *a, buffer *why_not)
{
    return action_needs(play_allows_help(a->game->play), why_not,
                        _("Hints and analysis are off during a game with a remote player.")) &&
           needs(play_get_mode(app_board(a)) != PLAY_SETUP, a, REFUSED_IN_SETUP, why_not);
}

bool can_search(const app *a, buffer *why_not)
{
    return can_advise(a, why_not) &&
           action_needs(gmk_game_result(play_game(app_board(a))) == GMK_OPEN, why_not,
                        _("The game is over here; step back to an earlier move."));
}
