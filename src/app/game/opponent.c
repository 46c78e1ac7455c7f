#include "app/game/opponent.h"

#include "app/coach/coaching.h"
#include "app/learn/rating.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/explain.h"
#include "text/levels.h"
#include "text/wording.h"

gmk_color opponent_own_color(const app *a)
{
    const play_state state = play_get_state(a->play);
    const seat own = play_own_seat(a->play);
    return wording_is_you(&state, own) ? state_color_of(&state, own) : GMK_EMPTY;
}

int opponent_level(const app *a)
{
    if (opponent_own_color(a) == GMK_EMPTY)
        return 0;
    const seat_state other = play_get_state(a->play).seats[seat_other(play_own_seat(a->play))];
    return other.kind == PLAYER_COMPUTER ? other.level : 0;
}

static stats_outcome outcome_of(const app *a)
{
    const gmk_result result = play_result(a->play);
    return result == GMK_DRAW                                ? STATS_DRAW
           : result == result_win_for(opponent_own_color(a)) ? STATS_WIN
                                                             : STATS_LOSS;
}

void opponent_add_result(buffer *out, const app *a)
{
    const int moves = game_tip(play_game(a->play))->number;
    if (play_get_mode(a->play) != PLAY_OVER || opponent_own_color(a) == GMK_EMPTY || a->mode)
        return;
    wording_add(out,
                outcome_of(a) == STATS_WIN
                    ? P_("You won in %d move!", "You won in %d moves!", moves)
                : outcome_of(a) == STATS_LOSS
                    ? P_("You lost after %d move.", "You lost after %d moves.", moves)
                    : P_("You drew after %d move.", "You drew after %d moves.", moves),
                moves);
}

void opponent_count_game(app *a, const play_event *end)
{
    const int level = opponent_level(a);
    buffer report = {0};
    if (a->plain)
        opponent_add_result(&report, a);
    if (level && !end->counts)
        wording_add(&report, "%s",
                    _("This game is not put on your record: it was not played straight through "
                      "from an empty board."));
    else if (level && outcome_of(a) == STATS_WIN && play_get_state(a->play).assisted)
        wording_add(&report, "%s", _("A win with hints or undo is not put on your record."));
    else if (level)
        rating_report_game(level, outcome_of(a), &report);
    const action_id step = outcome_of(a) == STATS_WIN ? ACTION_HARDER : ACTION_EASIER;
    const int next = level + (step == ACTION_HARDER ? 1 : -1);
    if (level && app_can(a, step) && outcome_of(a) != STATS_DRAW)
        wording_add(&report,
                    a->plain ? _("Type %s to play level %d, the %s.")
                             : _("Press %s to play level %d, the %s."),
                    APP_KEY(a, step), next, level_name(next));
    if (report.length)
        play_say(a->play, EVENT_NOTICE, "%s", report.data);
    buffer_clear(&a->standing);
    buffer_free(&report);
}

static int level_now(const app *a)
{
    return opponent_level(a) ? opponent_level(a) : a->setup.level;
}

bool can_go_up(const app *a, buffer *why_not)
{
    return can_leave(a, why_not) &&
           action_needs(level_now(a) < GMK_MAX_LEVEL, why_not, _("This is the highest level."));
}

bool can_go_down(const app *a, buffer *why_not)
{
    return can_leave(a, why_not) &&
           action_needs(level_now(a) > GMK_MIN_LEVEL, why_not, _("This is the lowest level."));
}

static bool change_level(const action_call *call)
{
    app *a = call->app;
    settings wanted = a->setup;
    wanted.opponent = VERSUS_COMPUTER;
    wanted.level = level_now(a) + (*call->argument == '+' ? 1 : -1);
    if (!app_apply(a, &wanted))
        return false;
    play_say(a->play, EVENT_NOTICE, _("Level %d, the %s: %s"), wanted.level,
             level_name(wanted.level), level_manner(wanted.level));
    return true;
}

bool do_change_level(const action_call *call)
{
    const play *p = call->app->play;
    const char *way = call->id == ACTION_HARDER ? "+" : "-";
    if (play_get_mode(p) != PLAY_LIVE || game_tip(play_game(p))->number < 2)
        return change_level(&(action_call){call->app, call->id, way});
    return app_ask(call->app,
                   (question){ASK_IF_MEANT, _("Leave this game, and start one at that level?"),
                              .fallback = way, .then = change_level});
}

/* The opponent's rows, fours first. Beside a four, a three does not matter yet. */
static void find_threats(const app *a, threat_list *found)
{
    const gmk_game *game = play_game(a->play);
    const int level = opponent_level(a);
    const bool warns =
        a->setup.warnings == WARNINGS_ON ||
        (a->setup.warnings == WARNINGS_AUTO && level && level <= ENGINE_LAST_TABLE_LEVEL);
    found->count = 0;
    if (!warns || a->mode || play_get_mode(a->play) != PLAY_LIVE || !play_allows_help(a->play) ||
        play_task(a->play).kind != TASK_MOVE || !play_awaits_keyboard(a->play))
        return;
    threats_find(game_board(game), color_other(gmk_game_to_move(game)), found);
    while (found->count > 1 && found->rows[0].kind != ROW_THREE &&
           found->rows[found->count - 1].kind == ROW_THREE)
        found->count--;
}

void opponent_warn(app *a)
{
    enum { MOST_NAMED = 2 };
    threat_list found;
    find_threats(a, &found);
    buffer text = {0};
    const char *who = wording_color(color_other(gmk_game_to_move(play_game(a->play))));
    for (int i = 0; i < min_int(found.count, MOST_NAMED); i++) {
        if (i == 0)
            wording_add(&text, _("Careful: %s has the %s."), who, ROW_NAME(&found.rows[i]));
        else
            wording_add(&text, _("There is also the %s."), ROW_NAME(&found.rows[i]));
    }
    if (text.length) {
        coaching_note(a, text.data);
        play_say(a->play, EVENT_NOTICE, "%s", text.data);
    }
    buffer_free(&text);
}

void opponent_mark_threats(board_marks *marks, const app *a)
{
    threat_list found;
    find_threats(a, &found);
    for (const threat_row *row = found.rows; row < found.rows + found.count; row++) {
        for (gmk_point at = row->from; threats_row_spans(row, at);
             at = point_step(at, row->direction, 1))
            marks->at[at.y][at.x].in_danger = true;
    }
}
