/* Changing the user's settings on the spot, and remembering them. */
#include "app/app.h"
#include "app/settings/settings.h"
#include "base/file.h"
#include "base/i18n.h"

/* Only whoever has asked for sound in this run is told why there is none, or the note would greet
 * them at every start. */
static void pass_on_sound_notice(app *a)
{
    const char *notice = sound_notice(a->sound);
    if (notice && (!a->setup.is_sound_from_file || a->setup.music))
        app_say(a, SAY_NEWS, "%s", notice);
}

void app_play_sound(app *a, synth_piece effect)
{
    a->bell |= sound_play(a->sound, effect);
    pass_on_sound_notice(a);
}

void app_follow_settings(app *a)
{
    play_set_pace(a->game->play, a->setup.pause ? a->front->pace_ms : 0);
    sound_set_mode(a->sound, a->setup.sound);
    pass_on_sound_notice(a);
}

void app_prefer(app *a, const settings *wanted)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (a->kiosk || setting_get(id)->scope != OF_USER ||
            !setting_differs(id, &a->setup, wanted))
            continue;
        const gmk_status status = settings_store(id, wanted);
        if (status != GMK_OK)
            app_say(a, SAY_WARNING, _("The setting cannot be remembered: %s."), file_cause(status));
    }
    const bool changes_sound = wanted->sound != a->setup.sound;
    a->setup = *wanted;
    a->setup.is_sound_from_file &= !changes_sound;
    app_follow_settings(a);
}

bool do_sound(const action_call *call)
{
    app *a = call->app;
    settings wanted = a->setup;
    wanted.sound = sound_cycle(a->sound);
    app_prefer(a, &wanted);
    return app_say(a, SAY_NOTE, "%s", sound_mode_text(wanted.sound));
}

static bool set_in_words(const action_call *call)
{
    app *a = call->app;
    settings wanted = a->setup;
    buffer text = {0};
    if (!settings_read_words(&wanted, OF_USER, call->argument, &text))
        return app_report(a, false, &text);
    app_prefer(a, &wanted);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (setting_get(id)->scope != OF_USER)
            continue;
        buffer_printf(&text, "  %s=", setting_get(id)->name);
        setting_write(id, &wanted, &text);
        buffer_add_text(&text, " (");
        setting_add_wanted(id, &text);
        buffer_add_text(&text, ")\n");
    }
    buffer_add_text(&text, _("Type settings and NAME=VALUE to change one."));
    return app_report(a, true, &text);
}

bool do_settings(const action_call *call)
{
    if (*call->argument)
        return set_in_words(call);
    return app_form(call->app,
                    (form_request){_("Settings"), SETTING_THEME, .in_words = set_in_words});
}
