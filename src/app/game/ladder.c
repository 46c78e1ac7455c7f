#include "app/game/ladder.h"

#include <stdio.h>

#include "app/game/game.h"
#include "app/game/opponent.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/levels.h"
#include "text/wording.h"

enum { NAME_COLUMNS = 9, NUMBER_SIZE = 12 };

static int level_now(const app *a)
{
    return opponent_level(a->game) ? opponent_level(a->game) : a->setup.level;
}

static bool is_beaten(const stats *results, int level)
{
    return results->levels[level].games[STATS_WIN] > 0;
}

int ladder_count_beaten(const stats *results)
{
    int count = 0;
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++)
        count += is_beaten(results, level);
    return count;
}

int ladder_next_level(const app *a, const stats *results)
{
    const gmk_result result = play_result(a->game->play);
    int level = level_now(a);
    if (opponent_level(a->game) && result != GMK_OPEN && result != GMK_DRAW)
        return clamp_int(level + (result == result_win_for(opponent_own_color(a->game)) ? 1 : -1),
                         GMK_MIN_LEVEL, GMK_MAX_LEVEL);
    if (!is_beaten(results, level))
        return stats_suggest(results, level);
    while (level < GMK_MAX_LEVEL && is_beaten(results, level))
        level++;
    return level;
}

static void list_level(listing *ladder, const stats *results, int level)
{
    const int *games = results->levels[level].games;
    const char *name = level_name(level);
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%d", level);
    buffer label = {0};
    buffer_printf(&label, "%2d  %s", level, name);
    if (games[STATS_WIN] || games[STATS_LOSS]) {
        buffer_printf(&label, "%*s", max_int(NAME_COLUMNS - width_of(name), 1), "");
        buffer_printf(&label, _("%d won, %d lost"), games[STATS_WIN], games[STATS_LOSS]);
    }
    listing_add(ladder, buffer_text(&label), ACTION_OPPONENTS, number, level_manner(level))
        ->is_done = is_beaten(results, level);
    buffer_free(&label);
}

/* Picking the row goes on to the next mode. */
static void list_mode(listing *ladder, const app *a)
{
    const setting *mode = setting_get(SETTING_MODE);
    buffer label = {0};
    buffer_printf(&label, _("%s: %s"), _(mode->label), "");
    setting_show(SETTING_MODE, &a->setup, &label);
    buffer_printf(&label, " (%s)", _("change"));
    listing_add(ladder, buffer_text(&label), ACTION_OPPONENTS, mode->name,
                setting_help(SETTING_MODE, &a->setup));
    buffer_free(&label);
}

static bool list_ladder(app *a, bool starts_at_mode)
{
    stats results;
    if (stats_load(&results) != GMK_OK)
        results = (stats){0};
    listing ladder = {.title = _("Opponents"),
                      .is_menu = true,
                      .in_words = _("A star marks those that you have beaten in a rated game."),
                      .selected = starts_at_mode ? 0 : ladder_next_level(a, &results)};
    list_mode(&ladder, a);
    listing_start_group(&ladder, "");
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++)
        list_level(&ladder, &results, level);
    listing_start_group(&ladder, "");
    listing_offer(&ladder, a, ACTION_STATS, "", NULL, NULL);
    return app_list(a, &ladder);
}

static bool play_level(app *a, int level)
{
    settings wanted = a->setup;
    wanted.opponent = VERSUS_COMPUTER;
    wanted.level = level;
    if (!game_apply(a, &wanted))
        return false;
    return app_say(a, SAY_NEWS, _("Level %d, the %s."), level, level_name(level));
}

static bool play_numbered_level(const action_call *call)
{
    int level;
    return app_read_number(call, GMK_MIN_LEVEL, &level) && play_level(call->app, level);
}

static bool play_level_if_meant(app *a, int level)
{
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%d", level);
    return game_leave_if_meant(a, number, play_numbered_level);
}

/* A board that still waits for the user's first stone takes the mode at once. */
static bool change_mode(app *a, const settings *wanted)
{
    if (a->top == a->game && opponent_level(a->game) && game_is_fresh(a->game))
        game_apply(a, wanted);
    a->setup.mode = wanted->mode;
    return list_ladder(a, true);
}

bool do_opponents(const action_call *call)
{
    app *a = call->app;
    settings wanted = a->setup;
    if (!*call->argument)
        return list_ladder(a, false);
    if (setting_read(SETTING_LEVEL, &wanted, call->argument))
        return play_level_if_meant(a, wanted.level);
    const bool is_next_mode = setting_named(call->argument, OF_GAME) == SETTING_MODE;
    if (is_next_mode)
        setting_step(SETTING_MODE, &wanted, 1);
    if (is_next_mode || setting_read(SETTING_MODE, &wanted, call->argument))
        return change_mode(a, &wanted);
    return app_say(a, SAY_BAD, _("Type a level from 1 to %d, or rated, casual or coach."),
                   GMK_MAX_LEVEL);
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

bool do_change_level(const action_call *call)
{
    return play_level_if_meant(call->app,
                               level_now(call->app) + (call->id == ACTION_HARDER ? 1 : -1));
}
