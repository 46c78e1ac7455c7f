/* What a key or a word means in the top activity, and running it. */
#include "app/app.h"
#include "app/work.h"
#include "base/i18n.h"

/* Their keys work in every activity, as does that of ACTION_RETURN, which comes before all. */
static const action_id everywhere[] = {ACTION_UP,       ACTION_DOWN,   ACTION_LEFT,
                                       ACTION_RIGHT,    ACTION_MENU,   ACTION_HELP,
                                       ACTION_GLOSSARY, ACTION_REDRAW, ACTION_QUIT};

typedef enum { BY_KEY, BY_WORD } asked_how;

/* The action as the activity has it, with the table filling the gaps. */
static binding meaning_in(const activity *self, action_id id, asked_how how, bool *is_own)
{
    const action *row = action_get(id);
    const binding *own = activity_binding(self, id);
    *is_own = own && !(own->by_key_only && how == BY_WORD);
    binding b = *is_own ? *own : (binding){.id = id};
    b.run = b.run ? b.run : row->run ? row->run : self->app->front->handlers[id];
    b.available = b.available ? b.available : row->available;
    b.label = b.label ? b.label : row->label;
    b.help = b.help ? b.help : row->help;
    return b;
}

static binding meaning(const app *a, action_id id, asked_how how)
{
    return meaning_in(a->top, id, how, &(bool){0});
}

static bool can(const app *a, action_id id, asked_how how)
{
    buffer unused = {0};
    const bool is_available = meaning(a, id, how).available(a, &unused);
    buffer_free(&unused);
    return is_available;
}

bool app_can(const app *a, action_id id)
{
    return can(a, id, BY_KEY);
}

bool app_can_by_word(const app *a, action_id id)
{
    return can(a, id, BY_WORD);
}

const char *app_label(const app *a, action_id id)
{
    return _(meaning(a, id, BY_KEY).label);
}

const char *app_help(const app *a, action_id id)
{
    return _(meaning(a, id, BY_KEY).help);
}

/* The program's own actions, and those that only read the page, concern no activity. */
static bool passes_to_one_below(const activity *self, action_id id, asked_how how)
{
    const action *row = action_get(id);
    bool is_own;
    meaning_in(self, id, how, &is_own);
    return self->type->gives_way && !is_own && row->group != GROUP_PROGRAM &&
           (row->group != GROUP_BOARD || id == ACTION_PLACE);
}

static bool run_at_its_cost(const action_call *call)
{
    app *a = call->app;
    const binding b = meaning(a, a->costly, a->is_costly_word ? BY_WORD : BY_KEY);
    buffer why_not = {0};
    return app_report(a, b.available(a, &why_not), &why_not) &&
           b.run(&(action_call){a, a->costly, call->argument});
}

static bool run(app *a, action_id id, const char *argument, asked_how how)
{
    if (id == ACTION_NONE)
        return false;
    while (passes_to_one_below(a->top, id, how))
        activity_close(a->top);
    while (!a->front->keeps_aids && a->top->aids && action_get(id)->group != GROUP_PROGRAM)
        aid_drop(a->top->aids);
    const binding b = meaning(a, id, how);
    buffer why_not = {0};
    if (!app_report(a, b.available(a, &why_not), &why_not) || !b.run)
        return false;
    const activity_type *type = a->top->type;
    const char *cost = type->cost_of ? type->cost_of(a->top, id) : NULL;
    if (!cost)
        return b.run(&(action_call){a, id, argument});
    a->costly = id;
    a->is_costly_word = how == BY_WORD;
    return app_ask(
        a, (question){ASK_IF_WORTH_IT, cost, .fallback = argument, .then = run_at_its_cost});
}

bool app_run(app *a, action_id id, const char *argument)
{
    return run(a, id, argument, BY_KEY);
}

bool app_run_word(app *a, action_id id, const char *argument)
{
    return run(a, id, argument, BY_WORD);
}

/* Several actions may share a key. It goes to the first that is available, or else to the last,
 * which then says why it is not. */
static void consider(const app *a, action_id id, int key, action_id *chosen)
{
    if (keymap_has(&a->keys, id, key) && (*chosen == ACTION_NONE || !app_can(a, *chosen)))
        *chosen = id;
}

action_id app_action_of_key(const app *a, int key)
{
    action_id chosen = ACTION_NONE;
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        if (a->keys.is_rebound[id])
            consider(a, id, key, &chosen);
    }
    if (app_can(a, ACTION_RETURN))
        consider(a, ACTION_RETURN, key, &chosen);
    for (const binding *each = a->top->type->bindings; each->id; each++) {
        if (!each->is_for_links)
            consider(a, each->id, key, &chosen);
    }
    for (int i = 0; i < COUNT_OF(everywhere); i++)
        consider(a, everywhere[i], key, &chosen);
    const bool has_other_form = chosen == ACTION_NONE && key_narrow(key) != key;
    return has_other_form ? app_action_of_key(a, key_narrow(key)) : chosen;
}

int app_key_of_action(const app *a, action_id id)
{
    const binding *own = activity_binding(a->top, id);
    bool is_live = id == ACTION_RETURN || a->keys.is_rebound[id] || (own && !own->is_for_links);
    for (int i = 0; i < COUNT_OF(everywhere); i++)
        is_live |= everywhere[i] == id;
    const int *keys = a->keys.keys[id];
    if (!is_live || !app_can(a, id))
        return is_live ? keys[0] : 0;
    for (int i = 0; i < ACTION_MAX_KEYS && keys[i]; i++) {
        if (app_action_of_key(a, keys[i]) == id)
            return keys[i];
    }
    return 0;
}

const char *app_prompt(const app *a, action_id id, char text[APP_PROMPT_SIZE])
{
    const char *name = APP_KEY(a, id);
    buffer words = {0};
    if (*name)
        a->front->add_prompt(&words, name);
    else
        buffer_printf(&words, _("Choose \"%s\" in the menu"), app_label(a, id));
    state_copy_text(text, APP_PROMPT_SIZE, buffer_text(&words));
    buffer_free(&words);
    return text;
}

bool action_needs(bool holds, buffer *why_not, const char *otherwise)
{
    if (!holds)
        buffer_add_text(why_not, otherwise);
    return holds;
}

bool can_always(UNUSED const app *a, UNUSED buffer *why_not)
{
    return true;
}

/* These two are for an action that only an activity's binding gives a meaning. */
bool can_never(UNUSED const app *a, buffer *why_not)
{
    return action_needs(false, why_not, _("That cannot be done now."));
}

bool do_nothing(UNUSED const action_call *call)
{
    return false;
}

bool can_return(const app *a, buffer *why_not)
{
    return action_needs(a->top != a->game || work_in_sight(a), why_not,
                        _("You are in your game already."));
}

bool do_return(const action_call *call)
{
    app *a = call->app;
    if (work_in_sight(a))
        work_stop(work_in_sight(a));
    else
        activity_close(a->top);
    return true;
}

static bool quit(const action_call *call)
{
    call->app->done = true;
    return true;
}

bool do_quit(const action_call *call)
{
    app *a = call->app;
    if (!a->folder || app_save_again(a, NULL))
        return quit(call);
    return app_ask(a, (question){ASK_YES_OR_NO,
                                 _("A game could not be saved. Quit, and have it printed instead?"),
                                 .then = quit});
}
