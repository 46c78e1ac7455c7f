#include "app/game/opponent.h"

#include "app/game/game.h"
#include "app/learn/rating.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/explain.h"
#include "text/levels.h"
#include "text/wording.h"

gmk_color opponent_own_color(const activity *g)
{
    const play_state state = play_get_state(g->play);
    const seat own = play_own_seat(g->play);
    return wording_is_you(&state, own) ? state_color_of(&state, own) : GMK_EMPTY;
}

int opponent_level(const activity *g)
{
    if (opponent_own_color(g) == GMK_EMPTY)
        return 0;
    const seat_state other = play_get_state(g->play).seats[seat_other(play_own_seat(g->play))];
    return other.kind == PLAYER_COMPUTER ? other.level : 0;
}

static stats_outcome outcome_of(const activity *g)
{
    const gmk_result result = play_result(g->play);
    return result == GMK_DRAW                                ? STATS_DRAW
           : result == result_win_for(opponent_own_color(g)) ? STATS_WIN
                                                             : STATS_LOSS;
}

void opponent_add_result(buffer *out, const activity *g)
{
    static const char *const results[] = {[GMK_BLACK_WINS] = N_("Black won"),
                                          [GMK_WHITE_WINS] = N_("White won"),
                                          [GMK_DRAW] = N_("Drawn")};
    const int moves = game_tip(play_game(g->play))->number;
    if (opponent_own_color(g) == GMK_EMPTY)
        wording_add(out, "%s", _(results[play_result(g->play)]));
    else
        wording_add(out,
                    outcome_of(g) == STATS_WIN
                        ? P_("You won in %d move!", "You won in %d moves!", moves)
                    : outcome_of(g) == STATS_LOSS
                        ? P_("You lost after %d move.", "You lost after %d moves.", moves)
                        : P_("You drew after %d move.", "You drew after %d moves.", moves),
                    moves);
}

void opponent_count_game(const activity *g, const play_event *end, buffer *report)
{
    const int level = opponent_level(g);
    if (level && !end->counts)
        rating_report_unrated(end->unrated, report);
    else if (level && outcome_of(g) == STATS_WIN && play_get_state(g->play).assisted)
        wording_add(report, "%s",
                    _("A win with hints, undo or a hurried computer is not put on your record."));
    else if (level)
        rating_report_game(level, outcome_of(g), report);
    const action_id step = outcome_of(g) == STATS_WIN ? ACTION_HARDER : ACTION_EASIER;
    const int next = level + (step == ACTION_HARDER ? 1 : -1);
    if (level && app_can_by_word(g->app, step) && outcome_of(g) != STATS_DRAW)
        wording_add(report, _("%s to play level %d, the %s."), APP_PROMPT(g->app, step), next,
                    level_name(next));
}

static int level_now(const app *a)
{
    return opponent_level(a->game) ? opponent_level(a->game) : a->setup.level;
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
    if (!game_apply(a, &wanted))
        return false;
    app_say(a, SAY_NEWS, _("Level %d, the %s: %s"), wanted.level, level_name(wanted.level),
            level_manner(wanted.level));
    return true;
}

bool do_change_level(const action_call *call)
{
    return game_leave_if_meant(call->app, call->id == ACTION_HARDER ? "+" : "-", change_level);
}

/* The opponent's rows, fours first. Beside a four, a three does not matter yet. */
static void find_threats(const activity *g, threat_list *found)
{
    const gmk_game *game = play_game(g->play);
    const int level = opponent_level(g);
    const bool warns =
        g->app->setup.warnings == WARNINGS_ON ||
        (g->app->setup.warnings == WARNINGS_AUTO && level && level <= ENGINE_LAST_TABLE_LEVEL);
    found->count = 0;
    if (!warns || play_get_mode(g->play) != PLAY_LIVE || !play_allows_help(g->play) ||
        play_task(g->play).kind != TASK_MOVE || !play_awaits_keyboard(g->play))
        return;
    threats_find(game_board(game), color_other(gmk_game_to_move(game)), found);
    while (found->count > 1 && found->rows[0].kind != ROW_THREE &&
           found->rows[found->count - 1].kind == ROW_THREE)
        found->count--;
}

void opponent_describe_threats(const activity *g, page *out)
{
    enum { MOST_NAMED = 2 };
    threat_list found;
    find_threats(g, &found);
    if (!found.count)
        return;
    page_set_verdict(out, LOOK_ACCENT, FOR_THE_EYE, _("Careful!"));
    const char *who = wording_color(color_other(gmk_game_to_move(play_game(g->play))));
    buffer *shown = &page_add(out, NULL, FOR_THE_EYE, RANK_MAIN)->text;
    for (int i = 0; i < found.count; i++) {
        scene_add_band(&out->scene, found.rows[i].from, found.rows[i].to, BAND_DANGER);
        if (i == 0)
            wording_add(shown, _("%s has the %s."), who, ROW_NAME(&found.rows[i]));
        else if (i < MOST_NAMED)
            wording_add(shown, _("There is also the %s."), ROW_NAME(&found.rows[i]));
    }
    page_add_text(out, _("Careful"), FOR_THE_EAR, RANK_MAIN, buffer_text(shown))->edition =
        out->moment;
    buffer_add_text(&out->brief, buffer_text(shown));
}
