/* The actions that put another game on the board, and the question that a key asks first. */
#include "app/game/game.h"
#include "app/learn/stats.h"
#include "base/i18n.h"

bool game_is_in_progress(const app *a)
{
    const play *p = a->game->play;
    return play_result(p) == GMK_OPEN && game_tip(play_game(p))->number >= 2;
}

bool game_leave_if_meant(app *a, const char *argument, action_handler *then)
{
    if (!game_is_in_progress(a))
        return then(&(action_call){a, ACTION_NONE, argument});
    return app_ask(a, (question){ASK_IF_MEANT,
                                 _("Leave your game for this one? It stays among your past games."),
                                 .fallback = argument, .then = then});
}

/* The terms of a new game, while the user is asked about leaving the old one. */
typedef struct {
    aid base;
    settings wanted;
} pending_terms;

static const aid_type pending_terms_type = {.size = sizeof(pending_terms)};

static bool apply_pending_terms(const action_call *call)
{
    const pending_terms *pending = aid_find(call->app, NULL, &pending_terms_type);
    return game_apply(call->app, &pending->wanted);
}

bool game_apply_if_meant(app *a, const settings *wanted)
{
    buffer error = {0};
    ((pending_terms *)aid_get(a, NULL, &pending_terms_type))->wanted = *wanted;
    return app_report(a, settings_agree(wanted, &error), &error) &&
           game_leave_if_meant(a, "", apply_pending_terms);
}

static bool start_on_words(const action_call *call)
{
    app *a = call->app;
    settings wanted = a->setup;
    buffer error = {0};
    return app_report(a, settings_read_words(&wanted, OF_GAME, call->argument, &error), &error) &&
           game_apply(a, &wanted);
}

static void add_record_note(setting_id selected, const settings *s, buffer *out)
{
    stats so_far;
    if (selected <= SETTING_LEVEL && s->opponent == VERSUS_COMPUTER &&
        stats_load(&so_far) == GMK_OK)
        stats_describe(&so_far, s->level, out);
}

bool do_new(const action_call *call)
{
    if (*call->argument)
        return start_on_words(call);
    return app_form(call->app,
                    (form_request){_("New game"), SETTING_OPPONENT, game_apply_if_meant,
                                   add_record_note,
                                   .rare = OPT(SIZE) | OPT(OPENING) | OPT(STRICT) | OPT(PRACTICE),
                                   .in_words = start_on_words});
}

bool do_resume(const action_call *call)
{
    buffer error = {0};
    return app_report(call->app, game_resume(call->app, &error), &error);
}

static bool play_on(const action_call *call)
{
    buffer error = {0};
    return app_report(call->app, game_play_on(call->app, &error), &error);
}

bool do_play_on(const action_call *call)
{
    app *a = call->app;
    return a->top == a->game ? play_on(call) : game_leave_if_meant(a, "", play_on);
}
