/* The menu, and the lists of actions that it leads to. */
#include "app/app.h"
#include "base/i18n.h"
#include "base/words.h"

/* In the menu's order, after the activity's own entry; `label` is NULL for the action's own. */
static const struct {
    const char *group;
    action_id action;
    const char *label;
} entries[] = {{NULL, ACTION_NEW, N_("New game")},
               {NULL, ACTION_FRIEND, NULL},
               {N_("Improve"), ACTION_LEARN, NULL},
               {NULL, ACTION_PUZZLES, NULL},
               {N_("Look up"), ACTION_OPEN, N_("Past games")},
               {NULL, ACTION_LIBRARY, N_("Library")},
               {"", ACTION_SETTINGS, NULL},
               {NULL, ACTION_QUIT, NULL}};

/* What may follow the word `menu`, besides "here". */
static const struct {
    const char *word, *title;
    action_group first, last;
} groups[] = {{"game", N_("This game"), GROUP_GAME, GROUP_FILES},
              {"coach", N_("The coach"), GROUP_COACH, GROUP_COACH},
              {"study", N_("Study"), GROUP_VIEW, GROUP_VIEW}};

static void start_group(listing *menu, const char *title)
{
    if (title)
        listing_start_group(menu, *title ? _(title) : "");
}

static bool list_main(app *a)
{
    listing menu = {.title = _("Menu"), .is_returned_to = true};
    start_group(&menu, N_("Playing"));
    listing_offer(&menu, a, ACTION_MENU, "here", _(a->top->type->name),
                  _("Everything that can be done here."));
    for (int i = 0; i < COUNT_OF(entries); i++) {
        start_group(&menu, entries[i].group);
        listing_offer(&menu, a, entries[i].action, "",
                      entries[i].label ? _(entries[i].label) : NULL, NULL);
    }
    return app_list(a, &menu);
}

static bool list_own_actions(app *a)
{
    listing menu = {.title = _(a->top->type->name),
                    .is_returned_to = true,
                    .if_empty = _("None of these can be used just now.")};
    for (const binding *each = a->top->type->bindings; each->id; each++) {
        start_group(&menu, each->group);
        if (action_get(each->id)->group != GROUP_BOARD && each->id != ACTION_RETURN &&
            !each->is_for_links)
            listing_offer(&menu, a, each->id, "", NULL, NULL);
    }
    start_group(&menu, "");
    listing_offer(&menu, a, ACTION_STATS, "", NULL, NULL);
    listing_offer(&menu, a, ACTION_GLOSSARY, "", NULL, NULL);
    listing_offer(&menu, a, ACTION_RETURN, "", NULL, NULL);
    return app_list(a, &menu);
}

bool do_menu(const action_call *call)
{
    app *a = call->app;
    const int group = WORDS_FIND(call->argument, groups);
    if (group < 0)
        return *call->argument ? list_own_actions(a) : list_main(a);
    listing menu = {.title = _(groups[group].title),
                    .if_empty = _("None of these can be used just now.")};
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const action_group own = action_get(id)->group;
        if (own >= groups[group].first && own <= groups[group].last)
            listing_offer(&menu, a, id, "", NULL, NULL);
    }
    return app_list(a, &menu);
}
