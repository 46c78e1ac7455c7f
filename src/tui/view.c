#include "tui/view.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "tui/prompt.h"
#include "tui/terminal.h"

static void say(front_end *self, say_kind kind, const char *text)
{
    static const look looks[] = {
        [SAY_NOTE] = LOOK_TEXT, [SAY_GOOD] = LOOK_GOOD, [SAY_BAD] = LOOK_BAD};
    tui_say((tui *)self, looks[kind], "%s", text);
}

void tui_attach(tui *t, app *a)
{
#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    [ACTION_##id] = screen_##handler,
#define SCREEN SHOW
#define DO(...)
#define PLAIN(...)
    static action_handler *const handlers[ACTION_COUNT] = {
#include "app/actions.def"
    };
    *t = (tui){{handlers, say, prompt_ask, tui_open_list, tui_open_page, tui_open_form, NULL},
               a,
               .cursor = board_centre(game_board(play_game(a->play)))};
    a->front = &t->front;
}

bool tui_push(tui *t, view *v)
{
    if (!v)
        return app_check(t->app, REFUSED_MEMORY, POINT_PASS);
    v->below = t->top;
    v->closed = false;
    t->top = v;
    return true;
}

void tui_close(UNUSED tui *t, view *v)
{
    v->closed = true;
}

bool screen_theme(const action_call *call)
{
    if (!terminal_get_powers().colors)
        return app_say(call->app, SAY_BAD, "%s", _("Themes need colour, which is off."));
    settings wanted = call->app->setup;
    setting_step(SETTING_THEME, &wanted, 1);
    app_prefer(call->app, &wanted);
    buffer name = {0};
    setting_show(SETTING_THEME, &call->app->setup, &name);
    app_say(call->app, SAY_NOTE, _("Theme: %s."), buffer_text(&name));
    buffer_free(&name);
    return true;
}

bool screen_redraw(UNUSED const action_call *call)
{
    terminal_invalidate();
    return true;
}

void tui_send(tui *t, const input *in)
{
    view *v = t->top;
    while (v && v->closed)
        v = v->below;
    if (!v || (v->ops->handle && v->ops->handle(v, t, in)))
        return;
    if (v->ops->takes_text ? in->action == ACTION_REDRAW
                           : action_get(in->action)->group == GROUP_PROGRAM)
        app_run(t->app, in->action, "");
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

void view_free(view *self)
{
    free(self);
}
