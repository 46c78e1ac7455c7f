/* Changing the user's settings on the spot, and remembering them. */
#include "app/app.h"
#include "app/settings/settings.h"
#include "base/file.h"
#include "base/i18n.h"

enum { NATURAL_PACE_MS = 500 };

void app_follow_settings(app *a)
{
    play_set_pace(a->play, !a->plain && a->setup.pause ? NATURAL_PACE_MS : 0);
    sound_set_mode(a->sound, a->setup.sound);
    const char *notice = sound_notice(a->sound);
    if (notice)
        play_say(a->play, EVENT_NOTICE, "%s", notice);
}

void app_prefer(app *a, const settings *wanted)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (a->kiosk || setting_get(id)->scope != OF_USER ||
            !setting_differs(id, &a->setup, wanted))
            continue;
        const gmk_status status = settings_store(id, wanted);
        if (status != GMK_OK)
            play_say(a->play, EVENT_WARNING, _("The setting cannot be remembered: %s."),
                     file_cause(status));
    }
    a->setup = *wanted;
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

bool do_settings(const action_call *call)
{
    app *a = call->app;
    if (!*call->argument && a->front->form) {
        a->front->form(a->front, &(form_request){_("Settings"), SETTING_THEME, NULL});
        return true;
    }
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
