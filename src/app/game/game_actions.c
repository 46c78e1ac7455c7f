/* The actions of playing a game, and of looking through one. */
#include <string.h>

#include "app/app.h"
#include "app/library/images.h"
#include "app/study/study.h"
#include "base/i18n.h"
#include "base/text.h"
#include "play/browse.h"

enum { CHAT_BYTES = 240, COMMENT_BYTES = 65536, NUMBER_BYTES = 9 };

static bool check(const action_call *call, refusal why)
{
    return app_check(call->app, why, POINT_PASS);
}

/* Stepping has no events. */
static bool check_step(const action_call *call, refusal why)
{
    return check(call, why) && app_restate(call->app, RESTATE_NODE);
}

bool app_read_point(app *a, const char *text, int size, gmk_point *at)
{
    const gmk_status status = gmk_point_parse(text, size, at);
    if (status == GMK_ERR_OFF_BOARD)
        app_say(a, SAY_BAD, _("%s is off the board, which runs from a1 to %s."), text,
                POINT_NAME(((gmk_point){size - 1, size - 1})));
    else if (status != GMK_OK && a->plain)
        app_say(a, SAY_BAD, "%s", _("Type one point on a line."));
    else if (status != GMK_OK)
        app_say(a, SAY_BAD, _("\"%s\" is not a point. Type a letter and a number, such as c3."),
                text);
    return status == GMK_OK;
}

bool do_place(const action_call *call)
{
    app *a = call->app;
    gmk_point at;
    if (!a->plain && play_get_mode(a->play) == PLAY_LIVE && app_can(a, ACTION_DECLARE))
        return app_ask(a, (question){ASK_LINE, _("Number of fifth moves:"), .limit = NUMBER_BYTES,
                                     .then = do_declare});
    return app_read_point(a, call->argument, gmk_game_size(play_game(a->play)), &at) &&
           app_check(a, play_move(a->play, at), at);
}

bool do_pass(const action_call *call)
{
    return check(call, play_move(call->app->play, POINT_PASS));
}

bool do_undo(const action_call *call)
{
    play *p = call->app->play;
    if (study_takes_undo(call))
        return true;
    const bool steps = play_is_browsing(p) || play_get_mode(p) == PLAY_VIEWING;
    return (steps ? check_step : check)(call,
                                        call->id == ACTION_UNDO ? play_undo(p) : play_redo(p));
}

static bool resign(const action_call *call)
{
    return check(call, play_resign(call->app->play));
}

bool do_resign(const action_call *call)
{
    const play *p = call->app->play;
    if (play_result(p) != GMK_OPEN || play_own_seat(p) == SEAT_NONE)
        return resign(call);
    return app_ask(call->app, (question){ASK_IF_MEANT, _("Give up this game?"), .then = resign});
}

bool do_draw(const action_call *call)
{
    return check(call, play_offer_draw(call->app->play));
}

bool do_answer(const action_call *call)
{
    return check(call, play_answer(call->app->play, call->id == ACTION_ACCEPT));
}

bool do_choose(const action_call *call)
{
    return check(call,
                 play_choose(call->app->play, call->id == ACTION_TAKE_BLACK   ? OPENING_TAKE_BLACK
                                              : call->id == ACTION_TAKE_WHITE ? OPENING_TAKE_WHITE
                                                                              : OPENING_ADD_TWO));
}

bool do_pause(const action_call *call)
{
    play *p = call->app->play;
    return check(call, play_pause(p, !play_is_paused(p))) && app_restate(call->app, RESTATE_STATUS);
}

static bool chat(const action_call *call)
{
    return check(call, play_chat(call->app->play, call->argument));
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
    if (call->id == ACTION_FORWARD && images_step(call->app))
        return true;
    return (!*call->argument || app_read_number(call, 1, &moves)) &&
           check_step(call, play_step(call->app->play, call->id == ACTION_BACK ? -moves : moves));
}

bool do_go_to_end(const action_call *call)
{
    play *p = call->app->play;
    return check_step(call, call->id == ACTION_FIRST ? play_go_to_move(p, 0) : play_go_to_end(p));
}

static bool go_to(const action_call *call)
{
    int number;
    return app_read_number(call, 0, &number) &&
           check_step(call, play_go_to_move(call->app->play, number));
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
    return check_step(call, play_switch_variation(call->app->play, way));
}

static bool comment(const action_call *call)
{
    buffer text = {0};
    text_add_safe(&text, strcmp(call->argument, "-") == 0 ? "" : call->argument, TEXT_KEEP_LINES);
    const bool done = check(call, play_set_comment(call->app->play, buffer_text(&text)));
    buffer_free(&text);
    return done;
}

bool do_comment(const action_call *call)
{
    app *a = call->app;
    const question editor = {ASK_LINES, _("Comment"),
                             .start = node_comment(game_current(play_game(a->play))),
                             .limit = COMMENT_BYTES, .then = comment};
    return (*call->argument ? comment(call) : app_ask(a, editor)) &&
           app_restate(a, RESTATE_COMMENT);
}

bool do_play_on(const action_call *call)
{
    app *a = call->app;
    buffer error = {0};
    return app_report(a, app_play_on(a, &error), &error) && app_restate(a, RESTATE_GAME) &&
           app_restate(a, RESTATE_STATUS);
}
