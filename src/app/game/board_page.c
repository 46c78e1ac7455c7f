#include "app/game/board_page.h"

#include <stdio.h>
#include <string.h>

#include "app/game/opening.h"
#include "app/game/transpositions.h"
#include "base/i18n.h"
#include "base/words.h"
#include "play/browse.h"
#include "text/wording.h"

enum {
    MOST_VARIATIONS = 26,
    LISTED_AROUND = 200 /* moves on either side of the one shown: more than any screen holds */
};

void board_page_add_to_title(page *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_add_text(&out->title, out->title.length ? " · " : "");
    buffer_vprintf(&out->title, format, arguments);
    va_end(arguments);
}

void board_page_title(const activity *g, page *out)
{
    const gmk_game *game = play_game(g->play);
    const play_state state = play_get_state(g->play);
    const named_opening *named = opening_shown(g);
    board_page_add_to_title(out, "%s", wording_rule(gmk_game_rule(game)));
    board_page_add_to_title(out, "%d×%d", gmk_game_size(game), gmk_game_size(game));
    if (state.opening != OPENING_FREE)
        board_page_add_to_title(out, "%s", wording_opening(state.opening));
    if (state.strict)
        board_page_add_to_title(out, "%s", _("Strict"));
    if (named)
        board_page_add_to_title(out, "%s %s", named->code, _(named->name));
}

void board_page_title_file(const activity *g, page *out)
{
    const char *path = g->origin.path, *slash = strrchr(path, '/');
    if (g->origin.games > 1)
        board_page_add_to_title(out, _("Game %d of %d"), g->origin.opened.number, g->origin.games);
    if (*path && !g->app->kiosk)
        board_page_add_to_title(out, "%s", slash ? slash + 1 : path);
}

static void mark_variations(scene *s, const node *n)
{
    char letter[] = "A";
    for (const node *child = node_forks(n) ? n->first_child : NULL;
         child && *letter < 'A' + MOST_VARIATIONS; child = child->next_sibling, ++*letter)
        scene_put(s, node_point(child), child == n->preferred ? MARK_NOTE : MARK_PLAIN, letter);
}

/* SGF counts rows from the top. */
static void mark_properties(scene *s, const node *n)
{
    static const struct {
        const char *name, *label;
    } shapes[] = {{"LB", NULL}, {"TR", "^"}, {"SQ", "#"}, {"CR", "o"}, {"MA", "x"}};
    for (int i = 0; i < node_property_count(n); i++) {
        const node_property *p = &n->notes->properties[i];
        const int k = WORDS_FIND(p->name, shapes);
        if (k >= 0 && strnlen(p->value, 4) >= (shapes[k].label ? 2U : 4U))
            scene_put(s, (gmk_point){p->value[0] - 'a', s->board.size - 1 - (p->value[1] - 'a')},
                      MARK_NOTE, shapes[k].label ? shapes[k].label : p->value + 3);
    }
}

void board_page_marks(const activity *g, page *out)
{
    const node *shown = game_current(play_game(g->play));
    const bool hides_fouls = play_get_state(g->play).strict && play_result(g->play) == GMK_OPEN;
    if (g->app->numbers_stones)
        scene_number_stones(&out->scene, shown);
    if (shown->to_move == GMK_BLACK && shown->result == GMK_OPEN && !hides_fouls)
        scene_mark_forbidden(&out->scene);
    out->is_looked_through = play_get_mode(g->play) == PLAY_VIEWING;
    if (out->is_looked_through)
        mark_variations(&out->scene, shown);
    mark_properties(&out->scene, shown);
}

void board_page_players(const activity *g, page *out)
{
    const play *p = g->play;
    const play_state state = play_get_state(p);
    out->has_players = true;
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const seat s = state_seat_of(&state, color);
        page_player *who = &out->players[color];
        wording_player(&who->name, &state, s);
        if (*state.seats[s].name && wording_is_you(&state, s) && !play_is_browsing(p))
            wording_add(&who->name, "%s", _("(you)"));
        who->has_color = state_colors_chosen(&state);
        who->has_turn = play_get_mode(p) == PLAY_LIVE && play_task(p).seat == s;
        who->has_won = play_get_mode(p) == PLAY_OVER && play_result(p) == result_win_for(color);
        who->is_away = play_is_away(p, s);
        who->clock_ms = state.clock_ms ? play_clock_ms(p, s) : -1;
        who->clock_runs = play_running_clock(p) == s;
    }
}

static void list_move(page_section *list, const node *n, bool is_shown)
{
    /* Black's moves are on the left, unless a position was set up with White to move. */
    const bool is_out_of_turn = n->number % 2 != (n->color == GMK_BLACK);
    page_row *row = section_add_row(list, is_out_of_turn ? (gmk_color)n->color : GMK_EMPTY, "");
    snprintf(row->lead, sizeof row->lead, "%d", n->number % 1000);
    buffer_printf(&row->text, "%s%s%s",
                  point_is_pass(node_point(n)) ? _("pass") : POINT_NAME(node_point(n)),
                  node_forks(n->parent) ? "+" : "", node_comment(n) ? "*" : "");
    row->selected = is_shown;
    row->link = link_to_number(ACTION_GO_TO, n->number);
}

static void list_moves(const activity *g, page *out)
{
    const gmk_game *game = play_game(g->play);
    const node *shown = game_current(game), *end = shown;
    const bool is_viewing = play_get_mode(g->play) == PLAY_VIEWING;
    while (end != game_tip(game) && end->preferred && end->number < shown->number + LISTED_AROUND)
        end = end->preferred;
    const int first = max_int(shown->number - LISTED_AROUND, 0) / 2 * 2 + 1;
    ARRAY(const node *) line = {0};
    for (const node *n = end; n && n->number >= first; n = n->parent) {
        if (node_has_move(n))
            MEMORY_ADD(&line, n);
    }
    page_section *list = page_add(out, _("Moves"), FOR_THE_EYE, RANK_REST);
    list->in_pairs = true;
    list->shows_end = shown->number > 0;
    for (int i = line.count; i-- > 0;)
        list_move(list, line.items[i], is_viewing && line.items[i]->number == shown->number);
    ARRAY_FREE(&line);
}

void board_page_record(const activity *g, page *out)
{
    const char *comment = transpositions_comment(g);
    transpositions_describe(g, out);
    page_section *idea = page_add(out, NULL, FOR_THE_EYE, RANK_USUAL);
    opening_describe(g, &idea->heading, &idea->text);
    page_add_text(out, _("Comment"), FOR_THE_EYE, RANK_USUAL, comment ? comment : "")->link.action =
        ACTION_COMMENT;
    list_moves(g, out);
}
