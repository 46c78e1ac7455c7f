#include "app/game/opponent.h"

#include <stdlib.h>

#include "app/game/board_page.h"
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

/* Two computers, or two people without names, are told apart by their colours. */
static void add_winner(buffer *out, const activity *g, int moves)
{
    const play_state state = play_get_state(g->play);
    const gmk_color color = play_result(g->play) == GMK_BLACK_WINS ? GMK_BLACK : GMK_WHITE;
    const char *name = state.seats[state_seat_of(&state, color)].name;
    wording_add(out, P_("%s won in %d move!", "%s won in %d moves!", moves),
                *name ? name : wording_color(color), moves);
}

void opponent_add_result(buffer *out, const activity *g)
{
    const int moves = game_tip(play_game(g->play))->number;
    if (opponent_own_color(g) == GMK_EMPTY && play_result(g->play) == GMK_DRAW)
        wording_add(out, "%s", _("Drawn"));
    else if (opponent_own_color(g) == GMK_EMPTY)
        add_winner(out, g, moves);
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
    if (level && play_get_state(g->play).coached)
        wording_add(report, "%s", _("A game with the coach is not put on your record."));
    else if (level && !end->counts)
        rating_report_unrated(end->unrated, report);
    else if (level && outcome_of(g) == STATS_WIN && play_get_state(g->play).assisted)
        wording_add(report, "%s",
                    _("A win with hints, undo, the study board or a hurried computer is not put on "
                      "your record."));
    else if (level)
        rating_report_game(level, outcome_of(g), report);
}

void opponent_tell_next_level(const activity *g, page *out)
{
    const action_id step = outcome_of(g) == STATS_WIN ? ACTION_HARDER : ACTION_EASIER;
    const int next = opponent_level(g) + (step == ACTION_HARDER ? 1 : -1);
    if (opponent_level(g) && app_can_by_word(g->app, step) && outcome_of(g) != STATS_DRAW)
        buffer_printf(&page_add(out, NULL, FOR_THE_EAR, RANK_USUAL)->text,
                      _("%s to play level %d, the %s."), APP_PROMPT(g->app, step), next,
                      level_name(next));
}

/* The user's record would take a win, if the game ended in one now. */
static bool is_at_stake(const activity *g)
{
    const play_state state = play_get_state(g->play);
    return opponent_level(g) && play_result(g->play) == GMK_OPEN && !state.casual &&
           !state.uncounted && !state.assisted;
}

const char *opponent_cost_of(const activity *g, action_id id)
{
    const int moves = game_tip(play_game(g->play))->number;
    if (!is_at_stake(g))
        return NULL;
    if (id == ACTION_UNDO && moves > PLAY_FREE_UNDO_MOVES && play_get_mode(g->play) == PLAY_LIVE)
        return _("This game is rated. After an undo, a win will not count, but a loss still will. "
                 "Go on?");
    if (id == ACTION_NOW && opponent_level(g) > ENGINE_LAST_TABLE_LEVEL)
        return _("This game is rated. If you hurry the computer, a win will not count, but a loss "
                 "still will. Go on?");
    if ((id == ACTION_STUDY || action_get(id)->group == GROUP_LIBRARY) && moves > 0)
        return _("This game is rated. If you study it now, a win will not count, but a loss still "
                 "will. Go on?");
    if (action_get(id)->group == GROUP_COACH)
        return _("This game is rated. After help from the coach, a win will not count, but a loss "
                 "still will. Go on?");
    return NULL;
}

void opponent_describe_stakes(const activity *g, page *out)
{
    const play_state state = play_get_state(g->play);
    if (!opponent_level(g) || (play_result(g->play) != GMK_OPEN && !state.casual))
        return;
    const bool is_rated = !state.casual && !state.uncounted;
    board_page_add_to_title(out, "%s",
                            state.coached    ? _("with the coach")
                            : !is_rated      ? _("casual")
                            : state.assisted ? _("rated, but helped")
                                             : _("rated"));
    if (game_is_fresh(g))
        buffer_printf(&page_add(out, NULL, FOR_THE_EAR, RANK_USUAL)->text,
                      _("Level %d, the %s: %s"), opponent_level(g), level_name(opponent_level(g)),
                      level_manner(opponent_level(g)));
    if (is_rated && state.assisted)
        page_add_text(out, NULL, FOR_THE_EAR, RANK_USUAL,
                      _("After that help, a win in this game will not count."));
    else if (is_rated && game_is_fresh(g))
        page_add_text(out, NULL, FOR_THE_EAR, RANK_USUAL,
                      _("This game is rated: a win counts only without hints, undo or the study "
                        "board. Type new mode=casual for one that is not."));
}

/* The opponent's rows, fours first. Beside a four, a three does not matter yet. */
static void find_threats(const activity *g, threat_list *found)
{
    const gmk_game *game = play_game(g->play);
    const int level = opponent_level(g);
    const bool warns = g->app->setup.warnings == WARNINGS_ON ||
                       (g->app->setup.warnings == WARNINGS_AUTO && level &&
                        level <= ENGINE_LAST_TABLE_LEVEL && !play_get_state(g->play).coached);
    found->count = 0;
    if (!warns || play_get_mode(g->play) != PLAY_LIVE || !play_allows_help(g->play) ||
        play_task(g->play).kind != TASK_MOVE || !play_awaits_keyboard(g->play))
        return;
    threats_find(game_board(game), color_other(gmk_game_to_move(game)), found);
    while (found->count > 1 && found->rows[0].kind != ROW_THREE &&
           found->rows[found->count - 1].kind == ROW_THREE)
        found->count--;
}

static void add_row_in_plain_words(buffer *out, const char *who, const threat_row *row)
{
    const int span = max_int(abs(row->to.x - row->from.x), abs(row->to.y - row->from.y)) + 1;
    wording_add(out,
                row->kind == ROW_OPEN_FOUR ? _("%s has four in a row, with both ends open.")
                : row->kind == ROW_FOUR    ? _("%s needs only one more stone for five.")
                : span == 3                ? _("%s has three in a row, with both ends open.")
                                           : _("%s has three in a line, with a gap."),
                who);
}

/* To block is the advice only against one row, and for a user who has no row of their own. */
static void add_warning(buffer *out, const activity *g, const threat_list *found)
{
    const gmk_game *game = play_game(g->play);
    buffer who = {0};
    if (opponent_level(g))
        buffer_printf(&who, _("The %s"), level_name(opponent_level(g)));
    else
        buffer_add_text(&who, wording_color(color_other(gmk_game_to_move(game))));
    add_row_in_plain_words(out, buffer_text(&who), &found->rows[0]);
    buffer_free(&who);
    threat_list own;
    threats_find(game_board(game), gmk_game_to_move(game), &own);
    if (found->count > 1)
        wording_add(out, "%s", _("That is not the only threat."));
    else if (!own.count && found->rows[0].kind != ROW_OPEN_FOUR)
        wording_add(out, "%s",
                    found->rows[0].kind == ROW_FOUR ? _("Block it now.")
                                                    : _("Block it before it grows."));
}

void opponent_describe_threats(const activity *g, page *out)
{
    enum { MOST_NAMED = 2 };
    threat_list found;
    find_threats(g, &found);
    if (!found.count)
        return;
    page_set_verdict(out, LOOK_ACCENT, FOR_THE_EYE, _("Careful!"));
    add_warning(&page_add(out, NULL, FOR_THE_EYE, RANK_MAIN)->text, g, &found);
    const char *who = wording_color(color_other(gmk_game_to_move(play_game(g->play))));
    page_section *named = page_add(out, _("Careful"), FOR_THE_EAR, RANK_MAIN);
    named->edition = out->moment;
    for (int i = 0; i < found.count; i++) {
        scene_add_band(&out->scene, found.rows[i].from, found.rows[i].to, BAND_DANGER);
        if (i == 0)
            wording_add(&named->text, _("%s has the %s."), who, ROW_NAME(&found.rows[i]));
        else if (i < MOST_NAMED)
            wording_add(&named->text, _("There is also the %s."), ROW_NAME(&found.rows[i]));
    }
    buffer_add_text(&out->brief, buffer_text(&named->text));
}
