/* The actions of playing a game, and of looking through one. */
#include <string.h>

#include "app/app.h"
#include "app/coach/coached.h"
#include "app/game/game.h"
#include "app/game/narration.h"
#include "app/game/status.h"
#include "app/game/transpositions.h"
#include "base/i18n.h"
#include "play/browse.h"

enum { CHAT_BYTES = 240, NUMBER_BYTES = 9 };

static bool check(const action_call *call, refusal why)
{
    return status_check(call->app, why, POINT_PASS);
}

/* Stepping has no events, so it is narrated here. */
static bool check_step(const action_call *call, refusal why)
{
    activity *top = call->app->top;
    if (!check(call, why))
        return false;
    /* Left and Right then go on stepping, wherever no game is waiting for a stone. */
    if (activity_binding(top, ACTION_LEFT) &&
        (play_is_browsing(top->play) || play_result(top->play) != GMK_OPEN))
        top->cursor_hidden = true;
    return narration_tell_node(top);
}

bool do_place(const action_call *call)
{
    app *a = call->app;
    gmk_point at;
    if (!*call->argument && app_can(a, ACTION_DECLARE))
        return do_declare(call);
    if (!app_read_point(a, call->argument, &at))
        return false;
    if (a->top == a->game && play_get_state(app_board(a)).coached)
        return coached_place(a, at);
    return status_check(a, play_move(app_board(a), at), at);
}

bool do_pass(const action_call *call)
{
    return check(call, play_move(app_board(call->app), POINT_PASS));
}

bool do_undo(const action_call *call)
{
    play *p = app_board(call->app);

    const bool steps = play_is_browsing(p) || play_get_mode(p) == PLAY_VIEWING;
    return (steps ? check_step : check)(call,
                                        call->id == ACTION_UNDO ? play_undo(p) : play_redo(p));
}

static bool resign(const action_call *call)
{
    return check(call, play_resign(app_board(call->app)));
}

bool do_resign(const action_call *call)
{
    const play *p = app_board(call->app);
    if (play_result(p) != GMK_OPEN || play_own_seat(p) == SEAT_NONE)
        return resign(call);
    return app_ask(call->app, (question){ASK_IF_MEANT, _("Give up this game?"), .then = resign});
}

static bool offer_draw(const action_call *call)
{
    return check(call, play_offer_draw(app_board(call->app)));
}

bool do_draw(const action_call *call)
{
    const play *p = app_board(call->app);
    if (play_result(p) != GMK_OPEN || play_own_seat(p) == SEAT_NONE)
        return offer_draw(call);
    return app_ask(call->app, (question){ASK_IF_MEANT, _("Offer a draw?"), .then = offer_draw});
}

bool do_answer(const action_call *call)
{
    return check(call, play_answer(call->app->game->play, call->id == ACTION_ACCEPT));
}

bool do_choose(const action_call *call)
{
    return check(
        call, play_choose(app_board(call->app), call->id == ACTION_TAKE_BLACK   ? OPENING_TAKE_BLACK
                                                : call->id == ACTION_TAKE_WHITE ? OPENING_TAKE_WHITE
                                                                                : OPENING_ADD_TWO));
}

bool do_pause(const action_call *call)
{
    play *p = app_board(call->app);
    return check(call, play_pause(p, !play_is_paused(p)));
}

static bool chat(const action_call *call)
{
    return check(call, play_chat(call->app->game->play, call->argument));
}

bool do_chat(const action_call *call)
{
    if (*call->argument)
        return chat(call);
    return app_ask(call->app, (question){ASK_LINE, _("Say:"), .limit = CHAT_BYTES, .then = chat});
}

bool do_step(const action_call *call)
{
    int moves = 1;
    if (call->id == ACTION_FORWARD && transpositions_step(call->app->top))
        return true;
    return (!*call->argument || app_read_number(call, 1, &moves)) &&
           check_step(call,
                      play_step(app_board(call->app), call->id == ACTION_BACK ? -moves : moves));
}

bool do_go_to_end(const action_call *call)
{
    play *p = app_board(call->app);
    return check_step(call, call->id == ACTION_FIRST ? play_go_to_move(p, 0) : play_go_to_end(p));
}

static bool go_to(const action_call *call)
{
    int number;
    return app_read_number(call, 0, &number) &&
           check_step(call, play_go_to_move(app_board(call->app), number));
}

bool do_go_to(const action_call *call)
{
    if (*call->argument)
        return go_to(call);
    return app_ask(call->app, (question){ASK_LINE, _("Go to move:"), _("Type a number after goto."),
                                         .limit = NUMBER_BYTES, .then = go_to});
}

bool do_variation(const action_call *call)
{
    const int way = call->id == ACTION_NEXT_VARIATION ? 1 : -1;
    return check_step(call, play_switch_variation(app_board(call->app), way));
}

bool game_step_or_steer(const action_call *call)
{
    app *a = call->app;
    if (!a->top->cursor_hidden)
        return do_steer(call);
    return app_run(a, call->id == ACTION_LEFT ? ACTION_BACK : ACTION_FORWARD, "");
}

bool do_numbers(const action_call *call)
{
    call->app->numbers_stones = !call->app->numbers_stones;
    return true;
}
