/* The app's life, running its actions, and what events set off. */
#include "app/app.h"

#include <stdlib.h>
#include <string.h>

#include "app/game/opponent.h"
#include "app/game/status.h"
#include "app/learn/progress.h"
#include "app/settings/settings.h"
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
    save_plan_free(&a->saving);
    buffer_free(&a->standing);
    if (a->analysis)
        a->free_analysis(a->analysis);
    if (a->coaching)
        a->free_coaching(a->coaching);
    sound_free(a->sound);
    free(a->folder);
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

action_id app_on_enter(const app *a)
{
    return a->mode && a->mode->on_enter ? a->mode->on_enter : ACTION_PLACE;
}

const char *app_key_name(const app *a, action_id id, char text[KEY_NAME_SIZE])
{
    const int own = a->keys.keys[id == app_on_enter(a) ? ACTION_PLACE : id][0];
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
    const char *warning = a->kiosk_warning ? a->kiosk_warning() : NULL;
    if (warning)
        app_warn(a, warning);
}

const char *app_standing(app *a)
{
    rating r;
    if (!a->standing.length)
        progress_load(&r, &a->standing);
    return buffer_text(&a->standing);
}

bool do_quit(const action_call *call)
{
    call->app->done = true;
    return true;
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
    if (event->kind == EVENT_STARTED) {
        a->origin.saved = (file_stamp){0};
        save_plan_free(&a->saving);
        if (a->offer_charsets)
            app_run(a, ACTION_CHARSET, "");
        a->offer_charsets = false;
    }
    if (event->kind == EVENT_MOVED && !point_is_pass(event->at)) {
        play_effect(a, SYNTH_STONE);
        if (point_equal(event->at, node_point(game_tip(play_game(a->play)))))
            opponent_warn(a);
        if (!a->plain && !a->mode && !play_is_remote(a->play) &&
            !play_get_state(a->play).uncounted && game_tip(play_game(a->play))->number <= 2)
            settings_store_last(&a->setup);
    }
    if (event->kind == EVENT_ENDED && !event->again) {
        const gmk_color own = opponent_own_color(a);
        if (event->result != GMK_DRAW)
            play_effect(a, own == GMK_EMPTY || event->result == result_win_for(own) ? SYNTH_WIN
                                                                                    : SYNTH_LOSS);
        opponent_count_game(a, event);
    }
    return true;
}
