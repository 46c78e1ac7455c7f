#include "app/game/narration.h"

#include <string.h>

#include "app/game/status.h"
#include "base/i18n.h"
#include "text/wording.h"

enum { MOVES_AT_START = 500 };

void narration_add_lines(buffer *out, const char *prefix, const char *text)
{
    while (text && *text) {
        const int length = (int)strcspn(text, "\n");
        buffer_printf(out, "%s%.*s\n", length ? prefix : "", length, text);
        text += length + (text[length] != '\0');
    }
}

static void add_players(buffer *out, const activity *g)
{
    const gmk_game *game = play_game(g->play);
    const play_state state = play_get_state(g->play);
    buffer names[2] = {{0}, {0}};
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
        wording_seat(&names[color], &state, state_seat_of(&state, color));
    const bool by_color = strcmp(buffer_text(&names[GMK_BLACK]), wording_color(GMK_BLACK)) == 0;
    buffer_printf(out,
                  state_colors_chosen(&state) && !by_color
                      ? _("%s on %dx%d: %s (Black) against %s (White).")
                  : by_color ? _("%s on %dx%d: %s against %s.")
                             : _("%s on %dx%d: %s (opening) against %s."),
                  wording_rule(gmk_game_rule(game)), gmk_game_size(game), gmk_game_size(game),
                  buffer_text(&names[GMK_BLACK]), buffer_text(&names[GMK_WHITE]));
    buffer_add_char(out, '\n');
    buffer_free(&names[GMK_BLACK]);
    buffer_free(&names[GMK_WHITE]);
}

/* A status is narrated only here, where no event tells how the game ended. */
static void add_result(buffer *out, const activity *g)
{
    if (play_get_mode(g->play) == PLAY_OVER)
        status_line(out, g);
}

void narration_tell_game(activity *g)
{
    const gmk_game *game = play_game(g->play);
    const node *shown = game_current(game);
    const opening_rule opening = play_get_state(g->play).opening;
    buffer text = {0};
    if (!g->app->view) /* the start of the game is yet to be heard */
        return;
    if (g->origin.games > 1) {
        buffer_printf(&text, _("Game %d of %d in the file; type game N for another."),
                      g->origin.opened.number, g->origin.games);
        buffer_add_char(&text, '\n');
    }
    add_players(&text, g);
    if (opening != OPENING_FREE && shown->number == 0)
        narration_add_lines(&text, "", wording_opening_help(opening));
    if (shown->number > 0 && shown->number <= MOVES_AT_START) {
        buffer_add_text(&text, _("Moves: "));
        activity_add_moves(&text, g);
        buffer_add_char(&text, '\n');
    }
    if (game_board(game)->stones > shown->number) {
        page now;
        app_describe(g->app, &now);
        scene_add_diagram(&text, &now.scene);
        page_free(&now);
    }
    narration_add_lines(&text, _("Comment: "), node_comment(shown));
    add_result(&text, g);
    app_tell(g->app, SAY_NARRATION, &text);
}

void narration_add_labels(buffer *out, const activity *g)
{
    const gmk_game *game = play_game(g->play);
    const node *n = game_current(game);
    buffer labels = {0};
    for (int i = 0; i < node_property_count(n); i++) {
        gmk_point at;
        const char *label = node_property_label(&n->notes->properties[i], gmk_game_size(game), &at);
        if (label)
            buffer_printf(&labels, "%s%s %s", labels.length ? _(", ") : "", POINT_NAME(at), label);
    }
    narration_add_lines(out, _("Labels: "), labels.data);
    buffer_free(&labels);
}

bool narration_tell_node(const activity *g)
{
    const node *n = game_current(play_game(g->play));
    buffer text = {0}, choices = {0};
    if (node_has_move(n)) {
        buffer_printf(&text, _("At move %d: %s %s."), n->number, wording_color((gmk_color)n->color),
                      POINT_NAME(node_point(n)));
        buffer_add_char(&text, '\n');
    }
    narration_add_lines(&text, _("Comment: "), node_comment(n));
    for (const node *child = n->first_child; child && node_forks(n); child = child->next_sibling)
        wording_add(&choices, "%s", node_has_move(child) ? POINT_NAME(node_point(child)) : "-");
    narration_add_lines(&text, _("Variations: "), choices.data);
    narration_add_labels(&text, g);
    add_result(&text, g);
    app_tell(g->app, SAY_NARRATION, &text);
    buffer_free(&choices);
    return true;
}

static say_kind kind_of(const activity *g, const play_event *event)
{
    switch (event->kind) {
    case EVENT_FAILED:
    case EVENT_WARNING:
        return SAY_WARNING;
    case EVENT_NOTICE:
    case EVENT_CHOSE:
    case EVENT_FIFTH_KEPT:
        return SAY_NEWS;
    case EVENT_UNDONE:
    case EVENT_ACCEPTED:
    case EVENT_DECLINED:
    case EVENT_BACK:
        return SAY_NOTE;
    case EVENT_OFFERED:
        return play_is_remote(g->play) && event->seat == play_own_seat(g->play) ? SAY_NOTE
                                                                                : SAY_NARRATION;
    default: /* the page shows the rest */
        return SAY_NARRATION;
    }
}

/* The page does not show a game that is covered, so what a remote player does there is news. */
static void tell_from_below(activity *g, say_kind kind, buffer *words)
{
    app *a = g->app;
    if (kind != SAY_WARNING && play_is_remote(g->play) && words->length) {
        app_say(a, SAY_NEWS, _("In your game: %s"), words->data);
        a->bell = true;
    }
    if (kind == SAY_WARNING)
        app_tell(a, kind, words);
    buffer_free(words);
}

void narration_hear(activity *g, const play_event *event)
{
    app *a = g->app;
    buffer words = {0};
    const bool is_own_chat = event->kind == EVENT_CHAT && event->seat != SEAT_NONE &&
                             event->seat == play_own_seat(g->play);
    if (is_own_chat && g != a->top)
        return;
    if (event->kind == EVENT_AWAY && *play_away_text(g->play))
        buffer_add_text(&words, play_away_text(g->play));
    else
        status_event(&words, g, event);
    if (g != a->top) {
        tell_from_below(g, kind_of(g, event), &words);
        return;
    }
    app_tell(a, kind_of(g, event), &words);
    if (event->kind == EVENT_STARTED || event->kind == EVENT_REPLACED)
        narration_tell_game(g);
    if (event->kind == EVENT_MOVED && !point_is_pass(event->at)) {
        status_short_line(&words, event->line);
        app_tell(a, SAY_NEWS, &words);
        app_play_sound(a, SYNTH_STONE);
    }
}
