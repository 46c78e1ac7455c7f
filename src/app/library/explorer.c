#include "app/library/explorer.h"

#include "app/coach/advice.h"
#include "app/game/game.h"
#include "app/game/narration.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "library/tree_book.h"

static const activity_type type;

explorer *explorer_of(const app *a)
{
    return activity_on_top(a, &type);
}

const activity *explorer_find_book(const activity *from)
{
    while (from && !*from->origin.path)
        from = from->below;
    return from;
}

const activity *explorer_book(const explorer *e)
{
    const library_filter *f = &e->filter;
    return f->player || f->since || f->source ? NULL : explorer_find_book(e->base.below);
}

void explorer_look_up(explorer *e)
{
    const play *p = e->base.play;
    if (!e->stale && e->revision == play_revision(p))
        return;
    e->stale = false;
    e->revision = play_revision(p);
    e->edition++;
    const gmk_game *game = play_game(p);
    e->failed =
        !library_find(e->lib, game_board(game), gmk_game_to_move(game), &e->filter, &e->answer);
    if (explorer_book(e)) {
        tree_book_consult(play_game(explorer_book(e)->play), NULL, &e->answer);
        answer_sort(&e->answer);
    }
}

void explorer_show(explorer *e, gmk_game *game)
{
    activity_show_game(&e->base, game);
    buffer_clear(&e->game_title);
}

bool explorer_complain(explorer *e)
{
    return app_say(e->base.app, SAY_BAD, _("The library cannot be read: %s."),
                   library_error(e->lib));
}

/* What is missing is said once, and the engine's book is explored without it. */
library *explorer_open_library(app *a)
{
    library *lib = a->kiosk ? NULL : library_of_user();
    if (lib && library_is_available(lib))
        return lib;
    if (lib)
        app_say(a, SAY_WARNING, _("The library cannot be read: %s."), library_error(lib));
    library_free(lib);
    return memory_need(library_new(NULL, NULL));
}

/* The line through the position shown, as far as stepping forward would go. */
static gmk_game *copy_line_onward(const gmk_game *game)
{
    const node *end = game_current(game);
    int steps = 0;
    for (; end != game_tip(game) && end->preferred; steps++)
        end = end->preferred;
    gmk_game *line = memory_need(game_copy_line(game, end));
    for (node *n = game_root(line); n; n = n->first_child) /* the answer has the book's comments */
        node_set_comment(n, "");
    while (steps-- > 0)
        game_back(line);
    return line;
}

explorer *explorer_enter(app *a)
{
    if (explorer_of(a))
        return explorer_of(a);
    gmk_game *line = copy_line_onward(play_record(app_board(a)));
    advice_mark(a);
    explorer *e = activity_open(a, &type, sizeof *e);
    e->base.is_copy = e->stale = true;
    e->lib = explorer_open_library(a);
    app_say(a, SAY_NARRATION, "%s",
            _("In the library, type points to see what follows them, library "
              "for its other words, and return to go back."));
    explorer_show(e, line);
    return e;
}

bool can_explore(const app *a, buffer *why_not)
{
    return can_advise(a, why_not);
}

bool do_library(const action_call *call)
{
    if (explorer_of(call->app))
        return app_run(call->app, ACTION_MENU, "here");
    explorer_enter(call->app);
    return true;
}

/* At the end of the line, a step forward is the move that is best known. */
static bool step_forward(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    explorer_look_up(e);
    if (game_current(play_game(e->base.play))->first_child || !e->answer.count || *call->argument)
        return do_step(call);
    const gmk_point best = e->answer.moves[0].at;
    return status_check(call->app, play_move(e->base.play, best), best);
}

static const binding bindings[] = {
    {.id = ACTION_PLACE, .help = N_("Place a stone to see what follows it.")},
    {.id = ACTION_TYPE},
    {.id = ACTION_BACK},
    {.id = ACTION_FORWARD, step_forward},
    {.id = ACTION_FIRST},
    {.id = ACTION_UNDO, .help = N_("Step back"), .is_for_links = true},
    {.id = ACTION_LIBRARY_MOVES},
    {.id = ACTION_LIBRARY_GAMES},
    {.id = ACTION_LIBRARY_FILTER},
    {.id = ACTION_DOSSIER},
    {.id = ACTION_DRILL},
    {.id = ACTION_LIBRARY_ADD},
    {.id = ACTION_LIBRARY_SOURCES},
    {.id = ACTION_STUDY},
    {.id = ACTION_PLAY_ON},
    {0}};

static void update(activity *self)
{
    explorer_look_up((explorer *)self);
}

static void release(activity *self)
{
    explorer *e = (explorer *)self;
    explorer_end_change(e);
    library_free(e->lib);
    answer_free(&e->answer);
    buffer_free(&e->player);
    buffer_free(&e->since);
    buffer_free(&e->source);
    buffer_free(&e->game_title);
}

static const activity_type type = {.name = N_("The library"),
                                   .bindings = bindings,
                                   .describe = explorer_describe,
                                   .hear = narration_hear,
                                   .update = update,
                                   .resume = narration_tell_game,
                                   .release = release};
