/* The screen as the mid-end sees it, and where input goes. */
#include "tui/view.h"

#include <string.h>

#include "base/i18n.h"
#include "tui/terminal.h"
#include "tui/tui.h"

enum {
    MESSAGE_BYTES = 400,
    NEWS_MOVES = 3, /* so that news outlasts the reply to the move that brought it */
    POINT_BYTES = 16,
    NATURAL_PACE_MS = 500,
    ANALYSIS_MS = 60000, /* so that a forgotten window does not burn a core for ever */
    LIST_ROWS = 200
};

void tui_say(tui *t, look kind, const char *text)
{
    buffer_clear(&t->message);
    buffer_add_text(&t->message, text);
    t->message_look = kind;
    t->message_moves = 0;
}

/* What comes together with news is shown together with it. */
static void say(app *a, say_kind kind, const char *text)
{
    static const look looks[] = {[SAY_NOTE] = LOOK_TEXT,
                                 [SAY_GOOD] = LOOK_GOOD,
                                 [SAY_BAD] = LOOK_BAD,
                                 [SAY_NEWS] = LOOK_TEXT,
                                 [SAY_WARNING] = LOOK_BAD};
    tui *t = tui_of(a);
    const bool is_news = kind == SAY_NEWS || kind == SAY_WARNING;
    if (kind == SAY_NARRATION || strstr(buffer_text(&t->message), text))
        return;
    if ((is_news || t->message_moves) && t->message.length > 0 &&
        t->message.length < MESSAGE_BYTES) {
        buffer_printf(&t->message, "\n%s", text);
        t->message_look = looks[kind] == LOOK_BAD ? LOOK_BAD : t->message_look;
    } else {
        tui_say(t, looks[kind], text);
    }
    t->is_message_seen = false;
    if (is_news)
        t->message_moves = NEWS_MOVES;
}

/* No answer tells whether the terminal obeyed, so the text is shown as well. */
static void copy(app *a, UNUSED const char *label, const char *text)
{
    if (terminal_copy(text, strlen(text)))
        app_say(a, SAY_GOOD, _("Copied, if the terminal allows it: %s"), text);
    else
        app_show_text(a, _("This terminal has no clipboard."), text);
}

static const char *name_action(const app *a, action_id id, char text[KEY_NAME_SIZE])
{
    return key_format(app_key_of_action(a, id), text);
}

static void add_prompt(buffer *out, const char *key)
{
    buffer_printf(out, _("Press %s"), key);
}

#define SHOW(id, word, argument, label, help, group, available, handler, ...)                      \
    [ACTION_##id] = screen_##handler,
#define SCREEN SHOW
#define DO(...)
#define KEYED(...)
#define PLAIN(...)
static action_handler *const handlers[ACTION_COUNT] = {
#include "app/actions.def"
};

const front_end tui_front_end = {.place = ON_SCREEN,
                                 .handlers = handlers,
                                 .name_action = name_action,
                                 .add_prompt = add_prompt,
                                 .has_cursor = true,
                                 .keeps_aids = true,
                                 .nudges_first = true,
                                 .studies_trees = true,
                                 .lists_unasked = true,
                                 .remembers_terms = true,
                                 .pace_ms = NATURAL_PACE_MS,
                                 .analysis_ms = ANALYSIS_MS,
                                 .list_rows = LIST_ROWS,
                                 .say = say,
                                 .ask = tui_ask,
                                 .list = tui_open_list,
                                 .show = tui_open_document,
                                 .form = tui_open_form,
                                 .copy = copy};

void *tui_push(tui *t, const view_ops *ops, size_t size)
{
    view *v = memory_zeroed(size);
    *v = (view){.ops = ops, .below = t->top, .activity = t->app->top->serial};
    t->top = v;
    return v;
}

void tui_reopen(tui *t, view *v, buffer *error)
{
    if (v->activity != t->app->top->serial)
        return;
    v->closed = false;
    buffer_add_text(error, buffer_text(&t->message));
    buffer_clear(&t->message);
}

bool input_goes_back(const input *in)
{
    return in->key == UI_KEY_ESCAPE || in->action == ACTION_RETURN || in->action == ACTION_QUIT;
}

static void choose_point(app *a, gmk_point at, action_id id)
{
    if (app_can(a, id))
        activity_show_cursor(a->top, at);
    app_run(a, id, POINT_NAME(at));
}

static bool place_typed(const action_call *call)
{
    gmk_point at;
    if (!app_read_point(call->app, call->argument, &at))
        return false;
    if (point_is_pass(at))
        return app_run(call->app, ACTION_PASS, "");
    choose_point(call->app, at, ACTION_PLACE);
    return true;
}

/* The argument is what has been typed so far. */
bool screen_type(const action_call *call)
{
    return app_ask(call->app, (question){ASK_LINE, _("Point:"),
                                         .start = *call->argument ? call->argument : NULL,
                                         .limit = POINT_BYTES, .then = place_typed});
}

/* A letter and then a digit are a point typed without its key. Were they let pass, the Enter that
 * follows would place a stone under the cursor. */
static bool is_typing_a_point(const tui *t, const input *in)
{
    const int letter = t->last_key | ' ';
    return in->kind == INPUT_KEY && letter >= 'a' && letter <= 'z' && in->key >= '1' &&
           in->key <= '9' && (in->action == ACTION_NONE || !app_can(t->app, in->action)) &&
           activity_binding(t->app->top, ACTION_TYPE) && app_can(t->app, ACTION_TYPE);
}

static void send_to_page(tui *t, const input *in)
{
    app *a = t->app;
    const action_id step = in->key == UI_KEY_UP ? ACTION_BACK : ACTION_FORWARD;
    const bool is_stepping = a->top->cursor_hidden || app_can(a, ACTION_FORWARD);
    if (in->kind == INPUT_POINT && !in->secondary)
        choose_point(a, in->at, ACTION_PLACE);
    else if (in->kind == INPUT_POINT && app_can(a, ACTION_OTHER_STONE))
        choose_point(a, in->at, ACTION_OTHER_STONE);
    else if (in->kind == INPUT_POINT && app_can(a, ACTION_PLACE))
        activity_show_cursor(a->top, in->at);
    else if (in->kind == INPUT_WHEEL && is_stepping && activity_binding(a->top, step))
        app_run(a, step, "");
    else if (is_typing_a_point(t, in))
        app_run(a, ACTION_TYPE, (char[]){(char)t->last_key, (char)in->key, '\0'});
    else
        app_run(a, in->action, in->argument ? in->argument : "");
    t->last_key = in->key;
}

static view *open_view(const tui *t)
{
    view *v = t->top;
    while (v && v->closed)
        v = v->below;
    return v;
}

static void end_waiting(tui *t, bool has_gone_back)
{
    for (view *v; (v = open_view(t)) && v->waits;) {
        v->waits = false;
        v->closed = !has_gone_back;
    }
}

void tui_send(tui *t, const input *in)
{
    view *v = open_view(t);
    const bool takes_text = v && v->ops->takes_text;
    input pressed = *in;
    pressed.key = takes_text ? in->key : key_narrow(in->key);
    if (!takes_text && in->action == ACTION_NONE && key_is_composed(in->key))
        tui_say(t, LOOK_BAD, _("An input method is taking the keys. Switch it to English."));
    else if (!v)
        send_to_page(t, &pressed);
    else if (!v->ops->handle(v, t, &pressed) &&
             (in->action == ACTION_REDRAW || (in->action == ACTION_HELP && !takes_text)))
        app_run(t->app, in->action, "");
    end_waiting(t, input_goes_back(in));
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
