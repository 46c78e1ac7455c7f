/* The app's life, running its actions, and what events set off. */
#include "app/app.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/settings.h"
#include "app/stats.h"
#include "app/status.h"
#include "base/i18n.h"
#include "base/rng.h"
#include "base/xdg.h"
#include "play/browse.h"

gmk_status app_init(app *a)
{
    *a = (app){.setup = default_settings, .computer = {.seed = rng_fresh_seed()}};
    keymap_init(&a->keys);
    buffer folder = {0};
    if (xdg_path(XDG_STATE, NULL, &folder) == GMK_OK)
        a->folder = folder.data;
    else
        buffer_free(&folder);
    a->play = play_new(a->folder);
    if (!a->play) {
        app_free(a);
        return GMK_ERR_MEMORY;
    }
    if (!a->folder)
        app_warn(a, _("There is no home folder, so games are not saved by themselves."));
    return GMK_OK;
}

void app_free(app *a)
{
    app_set_mode(a, NULL);
    play_free(a->play);
    buffer_free(&a->saved_as);
    sound_free(a->sound);
    free(a->folder);
    free(a->path);
    *a = (app){0};
}

void app_warn(app *a, const char *lines)
{
    while (*lines) {
        const size_t length = strcspn(lines, "\n");
        if (length > 0)
            play_say(a->play, EVENT_WARNING, "%.*s", (int)length, lines);
        lines += length + (lines[length] != '\0');
    }
}

static void pass_on_sound_notice(app *a)
{
    const char *notice = sound_notice(a->sound);
    if (notice)
        play_say(a->play, EVENT_NOTICE, "%s", notice);
}

void app_set_mode(app *a, mode *m)
{
    if (a->mode)
        a->mode->ops->destroy(a->mode);
    a->mode = m;
}

/* Looks for `id` among the mode's aliases, as what is typed or as what is meant. */
static action_id across_alias(const app *a, action_id id, bool is_typed)
{
    for (const action_alias *each = a->mode ? a->mode->ops->aliases : NULL; each && each->typed;
         each++) {
        if (id == (is_typed ? each->typed : each->meant))
            return is_typed ? each->meant : each->typed;
    }
    return id;
}

action_id app_meaning(const app *a, action_id id)
{
    return across_alias(a, id, true);
}

const char *app_key_name(const app *a, action_id id, char text[KEY_NAME_SIZE])
{
    const int own = a->keys.keys[id][0];
    return a->plain ? action_get(id)->name
                    : key_format(own ? own : a->keys.keys[across_alias(a, id, false)][0], text);
}

bool app_can(const app *a, action_id id)
{
    buffer unused = {0};
    const bool can = action_get(app_meaning(a, id))->available(a, &unused);
    buffer_free(&unused);
    return can;
}

bool app_run(app *a, action_id id, const char *argument)
{
    id = app_meaning(a, id);
    const action *row = action_get(id);
    action_handler *run = row->run ? row->run : a->front->handlers[id];
    buffer why_not = {0};
    if (!run || !app_report(a, row->available(a, &why_not), &why_not))
        return false;
    const action_call call = {a, id, argument};
    return (a->mode && a->mode->ops->intercept && a->mode->ops->intercept(a->mode, &call)) ||
           run(&call);
}

bool app_check(app *a, refusal why, gmk_point at)
{
    buffer text = {0};
    status_refusal(&text, a, why, at);
    return app_report(a, why == PLAY_DONE, &text);
}

static int update_mode(app *a)
{
    return a->mode && a->mode->ops->update ? a->mode->ops->update(a->mode, a) : -1;
}

bool app_is_busy(app *a)
{
    return play_has_kind(a->play, PLAYER_EXERCISE) ? update_mode(a) >= 0
                                                   : play_is_thinking(a->play);
}

void app_wait(app *a, struct pollfd *fds, int count, int timeout_ms)
{
    struct pollfd all[PLAY_MAX_CALLER_FDS] = {{update_mode(a), POLLIN, 0}};
    count = min_int(count, PLAY_MAX_CALLER_FDS - 1);
    for (int i = 0; i < count; i++)
        all[i + 1] = fds[i];
    play_wait(a->play, all, count + 1, timeout_ms);
    for (int i = 0; i < count; i++)
        fds[i] = all[i + 1];
    update_mode(a);
}

static void remember(app *a, term_id id)
{
    if (!a->kiosk && settings_store(id, &a->setup) != GMK_OK)
        play_say(a->play, EVENT_WARNING, _("The setting cannot be remembered: %s."),
                 strerror(errno));
}

void app_step_setting(app *a, term_id id)
{
    term_step(id, &a->setup, 1);
    remember(a, id);
}

bool do_sound(const action_call *call)
{
    app *a = call->app;
    a->setup.sound = sound_cycle(a->sound);
    pass_on_sound_notice(a);
    remember(a, TERM_SOUND);
    return app_say(a, SAY_NOTE, "%s", sound_mode_text(a->setup.sound));
}

bool do_quit(const action_call *call)
{
    call->app->done = true;
    return true;
}

/* The colour of the only person at this keyboard, or GMK_EMPTY. */
static gmk_color lone_color(const play_state *state)
{
    const bool a = state->seats[SEAT_A].kind == PLAYER_KEYBOARD;
    if (a == (state->seats[SEAT_B].kind == PLAYER_KEYBOARD))
        return GMK_EMPTY;
    return state_color_of(state, a ? SEAT_A : SEAT_B);
}

static void count_game(app *a, const play_state *state, gmk_result result)
{
    const gmk_color own = lone_color(state);
    const seat_state *opponent = &state->seats[state_seat_of(state, color_other(own))];
    if (own == GMK_EMPTY || opponent->kind != PLAYER_COMPUTER)
        return;
    const stats_outcome outcome = result == GMK_DRAW              ? STATS_DRAW
                                  : result == result_win_for(own) ? STATS_WIN
                                                                  : STATS_LOSS;
    buffer report = {0};
    if (outcome == STATS_WIN && state->assisted)
        buffer_add_text(&report, _("A win with hints or undo is not put on your record."));
    else
        stats_report_game(opponent->level, outcome, &report);
    play_say(a->play, EVENT_NOTICE, "%s", buffer_text(&report));
    buffer_free(&report);
}

static void play_effect(app *a, synth_piece effect)
{
    a->bell |= sound_play(a->sound, effect);
    pass_on_sound_notice(a);
}

bool app_next_event(app *a, play_event *event)
{
    if (!play_next_event(a->play, event))
        return false;
    if (a->mode && a->mode->ops->hear)
        a->mode->ops->hear(a->mode, a, event);
    if (event->kind == EVENT_MOVED && !point_is_pass(event->at))
        play_effect(a, SYNTH_STONE);
    if (event->kind == EVENT_ENDED && !event->again) {
        const play_state state = play_get_state(a->play);
        const gmk_color own = lone_color(&state);
        if (event->result != GMK_DRAW)
            play_effect(a, own == GMK_EMPTY || event->result == result_win_for(own) ? SYNTH_WIN
                                                                                    : SYNTH_LOSS);
        if (event->counts)
            count_game(a, &state, event->result);
    }
    return true;
}
