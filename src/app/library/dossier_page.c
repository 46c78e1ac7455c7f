/* A player's dossier as an activity: a list of its parts and positions, with the selected one on
 * the board and in full below the list. Each leads into the explorer, narrowed to the player. */
#include <stdio.h>
#include <stdlib.h>

#include "app/library/explorer.h"
#include "base/i18n.h"
#include "base/text.h"
#include "text/dossier_words.h"
#include "text/wording.h"

enum { NAME_BYTES = 200, LISTED_MOVES = 4 };

typedef struct {
    buffer label, detail;
    const dossier_line *line; /* NULL for a heading */
    gmk_color side;           /* GMK_EMPTY where it is about both */
} dossier_entry;

typedef struct {
    activity base;
    work work;
    library *lib;
    buffer name, since, source; /* the request's texts */
    dossier_request request;
    bool is_made;
    dossier made;

    ARRAY(dossier_entry) entries; /* none until it is made */
    int selected;
    buffer spoken;
} dossier_activity;

static const activity_type type;

static dossier_activity *top_dossier(const app *a)
{
    return activity_on_top(a, &type);
}

static void select_entry(dossier_activity *v, int index)
{
    v->selected = clamp_int(index, 0, v->entries.count - 1);
    const dossier_line *line = v->entries.items[v->selected].line;
    gmk_game *game;
    memory_check(gmk_game_new(v->made.size, line ? line->rule : v->made.sections[0].rule, &game) ==
                 GMK_OK);
    for (int i = 0; line && i < line->length; i++)
        game_add_move(game, (gmk_color)(i % 2), line->moves[i]);
    game_commit(game);
    activity_show_game(&v->base, game);
}

/* ---- Making it. ---- */

/* The panel has room for the last few moves and the figures. */
static void add_label(buffer *out, const dossier_line *line)
{
    const int first = max_int(line->length - LISTED_MOVES, 0);
    buffer moves = {0};
    if (first)
        buffer_printf(&moves, "%d. ", first + 1);
    for (int i = first; i < line->length; i++)
        buffer_printf(&moves, "%s ", POINT_NAME(line->moves[i]));
    buffer_printf(out, "%-18s%4d", buffer_text(&moves), line->score.games);
    if (score_player_percent(&line->score) >= 0)
        buffer_printf(out, " %3d%%", score_player_percent(&line->score));
    buffer_free(&moves);
}

static void add_entry(const dossier_row *row, void *context)
{
    dossier_activity *v = context;
    buffer *last = &v->entries.items[v->entries.count - 1].detail;
    if (row->kind == DOSSIER_NOTE) {
        wording_add(last, "%s", row->text);
        buffer_printf(&v->spoken, "\n%s", row->text);
        return;
    }
    dossier_entry entry = {.line = row->line, .side = row->side};
    if (row->line) {
        add_label(&entry.label, row->line);
        buffer_add_text(&entry.detail, row->text);
    } else {
        buffer_add_text(&entry.label, row->text);
    }
    MEMORY_ADD(&v->entries, entry);
    buffer_printf(&v->spoken, "\n%d. %s", v->entries.count, row->text);
}

static void make(void *context)
{
    dossier_activity *v = context;
    v->request.bad = dossier_bad_labels(NULL);
    v->is_made = dossier_make(v->lib, &v->request, &v->made);
}

static void show(void *context)
{
    dossier_activity *v = context;
    app *a = v->base.app;
    buffer refusal_text = {0};
    if (!v->is_made)
        buffer_printf(&refusal_text, _("The library cannot be read: %s."), library_error(v->lib));
    else if (!v->made.total)
        dossier_words_nobody(&v->made, &refusal_text);
    if (refusal_text.length || v->work.was_stopped) {
        activity_close(&v->base);
        app_tell(a, SAY_BAD, &refusal_text);
        return;
    }
    dossier_entry all = {.side = GMK_EMPTY};
    dossier_words_title(&v->made, &all.label);
    MEMORY_ADD(&v->entries, all);
    buffer_printf(&v->spoken, "1. %s", buffer_text(&all.label));
    dossier_words_rows(&v->made, add_entry, v);
    buffer_printf(&v->spoken, "\n%s", _("Type dossier and a number to explore their games there."));
    select_entry(v, 0);
}

static const char *keep_text(buffer *kept, const char *text)
{
    buffer_add_text(kept, text ? text : "");
    return text ? buffer_text(kept) : NULL;
}

/* The explorer's filter holds here too, but for its player. */
static bool begin(const action_call *call)
{
    app *a = call->app;
    const explorer *e = explorer_of(a);
    const gmk_game *shown = play_game(app_board(a));
    gmk_game *empty;
    memory_check(gmk_game_new(gmk_game_size(shown), gmk_game_rule(shown), &empty) == GMK_OK);
    dossier_activity *v = activity_open(a, &type, sizeof *v);
    v->base.cursor_hidden = true;
    activity_show_game(&v->base, empty);
    v->lib = explorer_open_library(a);
    v->request.size = gmk_game_size(empty);
    v->request.filter = e ? e->filter : (library_filter){0};
    v->request.filter.has_side = false;
    v->request.filter.player = keep_text(&v->name, call->argument);
    v->request.filter.source = keep_text(&v->source, v->request.filter.source);
    keep_text(&v->since, e ? e->since.data : NULL);
    if (work_start(a, &v->base, &v->work,
                   (work_plan){_("Reading their games"), make, show, .context = v}))
        return true;
    activity_close(&v->base);
    return false;
}

/* ---- The actions. ---- */

static bool is_ready(const app *a, buffer *why_not)
{
    return action_needs(top_dossier(a)->entries.count, why_not, _("That cannot be done now."));
}

static bool steer(const action_call *call)
{
    dossier_activity *v = top_dossier(call->app);
    const int way = call->id == ACTION_UP || call->id == ACTION_LEFT ? -1 : 1;
    const bool by_parts = call->id == ACTION_LEFT || call->id == ACTION_RIGHT;
    int index = v->selected + way;
    while (by_parts && index > 0 && index < v->entries.count && v->entries.items[index].line)
        index += way;
    select_entry(v, index);
    return true;
}

static bool explore(const action_call *call)
{
    const dossier_activity *v = top_dossier(call->app);
    library_filter filter = v->made.filter;
    filter.side = v->entries.items[v->selected].side;
    filter.has_side = filter.side != GMK_EMPTY;
    explorer_set_filter(explorer_enter(call->app), &filter, buffer_text(&v->since));
    return call->id != ACTION_LIBRARY_GAMES || do_library_games(call);
}

bool do_dossier(const action_call *call)
{
    app *a = call->app;
    dossier_activity *v = top_dossier(a);
    int64_t number;
    if (v && text_to_int(call->argument, 1, v->entries.count, &number)) {
        select_entry(v, (int)number - 1);
        return explore(call);
    }
    if (*call->argument)
        return begin(call);
    return app_ask(a, (question){ASK_LINE, _("Player:"), _("Type a player's name after dossier."),
                                 .start = explorer_of(a) ? explorer_of(a)->filter.player : NULL,
                                 .note = _("Any part of the name will do, without its accents."),
                                 .limit = NAME_BYTES, .then = begin});
}

static bool places_no_stone(UNUSED const app *a, buffer *why_not)
{
    buffer_printf(why_not, _("%s to try moves in the explorer."), APP_PROMPT(a, ACTION_CONTINUE));
    return false;
}

static const binding bindings[] = {
    {.id = ACTION_UP, steer, is_ready, .help = N_("Select the row above")},
    {.id = ACTION_DOWN, steer, is_ready, .help = N_("Select the row below")},
    {.id = ACTION_LEFT, steer, is_ready, .help = N_("Select the part before")},
    {.id = ACTION_RIGHT, steer, is_ready, .help = N_("Select the next part")},
    {.id = ACTION_CONTINUE, explore, is_ready, N_("Explore"), N_("Explore their games from here")},
    {.id = ACTION_LIBRARY, explore, is_ready, .is_for_links = true},
    {.id = ACTION_LIBRARY_GAMES, explore, is_ready},
    {.id = ACTION_DOSSIER, .label = N_("Another player")},
    {.id = ACTION_PLACE, .available = places_no_stone, .is_for_links = true},
    {0}};

/* ---- The page. ---- */

static void mark(const dossier_line *line, scene *s)
{
    for (int i = 0; i < line->length; i++)
        scene_put_number(s, line->moves[i], MARK_PLAIN, i + 1);
    for (int i = 0; i < line->point_count; i++) {
        if (board_is_free(&s->board, line->points[i]))
            scene_put(s, line->points[i], line->times[i] ? MARK_NOTE : MARK_BEST, "+");
    }
}

static void describe(const activity *self, page *out)
{
    const dossier_activity *v = (const dossier_activity *)self;
    buffer_add_text(&out->title, _("Dossier"));
    if (!v->entries.count)
        return;
    const dossier_entry *selected = &v->entries.items[v->selected];
    buffer_printf(&out->title, ": %s", buffer_text(&v->entries.items[0].label));
    page_section *list = page_add(out, NULL, FOR_THE_EYE, RANK_REST);
    for (int i = 0; i < v->entries.count; i++) {
        const dossier_entry *entry = &v->entries.items[i];
        page_row *row = section_add_row(list, entry->line ? entry->side : GMK_EMPTY,
                                        buffer_text(&entry->label));
        row->look = entry->line ? LOOK_TEXT : LOOK_ACCENT;
        row->selected = entry == selected;
        row->link = link_to_number(ACTION_DOSSIER, i + 1);
    }
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(&selected->detail));
    page_add_text(out, NULL, FOR_THE_EAR, RANK_MAIN, buffer_text(&v->spoken));
    buffer_add_text(&out->brief,
                    buffer_text(selected->line ? &selected->detail : &selected->label));
    if (!selected->line)
        wording_add(&out->brief, "%s", buffer_text(&selected->detail));
    else
        mark(selected->line, &out->scene);
    buffer_add_text(&out->status, _("The figures are their games and their score."));
    out->status_is_narrated = true;
    PAGE_OFFER(out, ACTION_CONTINUE, ACTION_LIBRARY_GAMES, ACTION_DOSSIER);
}

static void release(activity *self)
{
    dossier_activity *v = (dossier_activity *)self;
    for (int i = 0; i < v->entries.count; i++) {
        buffer_free(&v->entries.items[i].label);
        buffer_free(&v->entries.items[i].detail);
    }
    ARRAY_FREE(&v->entries);
    library_free(v->lib);
    buffer_free(&v->name);
    buffer_free(&v->since);
    buffer_free(&v->source);
    buffer_free(&v->spoken);
}

static const activity_type type = {
    .name = N_("This dossier"), .bindings = bindings, .describe = describe, .release = release};
