#include "app/menu.h"

#include "base/i18n.h"
#include "base/words.h"

static const struct {
    const char *word, *label, *note;
    action_group first, last;
} sections[] = {{"game", N_("This game"), N_("Undo, resign, pause, save and the like."), GROUP_GAME,
                 GROUP_FILES},
                {"coach", N_("The coach"), N_("Hints, threats, analysis and the review of a game."),
                 GROUP_COACH, GROUP_COACH},
                {"study", N_("Study"),
                 N_("Step through a game, edit its variations, set up a position."), GROUP_VIEW,
                 GROUP_VIEW}};

/* In the menu's order; `label` is NULL for the action's own. */
static const struct {
    action_id action;
    const char *label;
} entries[MENU_FEATURES] = {{ACTION_NEW, N_("New game")}, {ACTION_PUZZLES, NULL},
                            {ACTION_LEARN, NULL},         {ACTION_PRACTICE, N_("Openings")},
                            {ACTION_FRIEND, NULL},        {ACTION_OPEN, N_("Past games")},
                            {ACTION_LIBRARY, NULL},       {ACTION_STATS, NULL},
                            {ACTION_SETTINGS, NULL},      {ACTION_HELP, NULL}};

static bool has_entry(action_id id)
{
    for (int i = 0; i < COUNT_OF(entries); i++) {
        if (entries[i].action == id)
            return true;
    }
    return false;
}

void listing_offer(listing *l, const app *a, action_id id, const char *argument, const char *label,
                   const char *note)
{
    const action *row = action_get(id);
    l->is_menu = true;
    if ((row->place & (a->plain ? IN_PLAIN : ON_SCREEN)) && app_can(a, id))
        listing_add(l, label ? label : _(row->label), id, argument, note ? note : _(row->help));
}

listing menu_list(const app *a)
{
    listing menu = {.title = _("Menu")};
    for (int i = 0; i < COUNT_OF(entries); i++)
        listing_offer(&menu, a, entries[i].action, "",
                      entries[i].label ? _(entries[i].label) : NULL, NULL);
    for (int i = 0; i < COUNT_OF(sections); i++)
        listing_offer(&menu, a, ACTION_MENU, sections[i].word, _(sections[i].label),
                      _(sections[i].note));
    listing_offer(&menu, a, ACTION_QUIT, "", NULL, NULL);
    return menu;
}

bool do_menu(const action_call *call)
{
    app *a = call->app;
    const int section = WORDS_FIND(call->argument, sections);
    listing menu = section < 0 ? menu_list(a) : (listing){.title = _(sections[section].label)};
    for (action_id id = ACTION_NONE + 1; section >= 0 && id < ACTION_COUNT; id++) {
        const action *row = action_get(id);
        if (row->group >= sections[section].first && row->group <= sections[section].last &&
            !has_entry(id) && app_meaning(a, id) == id && controls_want(a, id))
            listing_offer(&menu, a, id, "", NULL, NULL);
    }
    menu.if_empty = _("None of these can be used just now.");
    return app_list(a, &menu);
}
