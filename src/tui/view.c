#include "tui/view.h"

#include <stdlib.h>

#include "app/settings.h"
#include "base/i18n.h"
#include "text/wording.h"
#include "tui/help.h"
#include "tui/terminal.h"

void tui_push(tui *t, view *v)
{
    if (!v) {
        tui_check(t, REFUSED_MEMORY, POINT_PASS);
        return;
    }
    v->below = t->top;
    v->closed = false;
    t->top = v;
}

void tui_close(tui *t, view *v)
{
    (void)t;
    v->closed = true;
}

static void change_theme(tui *t)
{
    if (!terminal_get_powers().colors) {
        tui_say(t, LOOK_TEXT, "%s", _("Themes need colour, which is off."));
        return;
    }
    const char *name = theme_next();
    if (t->app->kiosk || settings_store("theme", name) == GMK_OK)
        tui_say(t, LOOK_TEXT, "%s", theme_title());
    else
        tui_say(t, LOOK_BAD, "%s", _("The theme is changed, but the settings cannot be saved."));
}

static void handle_everywhere(tui *t, action_id id)
{
    switch (id) {
    case ACTION_QUIT:
        t->done = true;
        break;
    case ACTION_HELP:
        help_open(t);
        break;
    case ACTION_THEME:
        change_theme(t);
        break;
    case ACTION_REDRAW:
        terminal_invalidate();
        break;
    case ACTION_SOUND:
        buffer_clear(&t->message);
        t->message_look = LOOK_TEXT;
        app_do(t->app, id, &t->message);
        break;
    default:
        break;
    }
}

void tui_send(tui *t, const input *in)
{
    view *v = t->top;
    while (v && v->closed)
        v = v->below;
    if (!v || (v->ops->handle && v->ops->handle(v, t, in)))
        return;
    if (!v->ops->takes_text || in->action == ACTION_REDRAW)
        handle_everywhere(t, in->action);
}

void tui_say(tui *t, look kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_clear(&t->message);
    buffer_vprintf(&t->message, format, arguments);
    va_end(arguments);
    t->message_look = kind;
    t->message_lasts = false;
}

bool tui_check(tui *t, refusal why, gmk_point at)
{
    if (why == PLAY_DONE)
        return true;
    buffer words = {0};
    wording_refusal(&words, t->app, why, at);
    tui_say(t, LOOK_BAD, "%s", buffer_text(&words));
    buffer_free(&words);
    return false;
}

void view_free(view *self)
{
    free(self);
}
