/* What the game's view shows: the marks on its board, its title, its status and its keys. */
#include <string.h>

#include "base/i18n.h"
#include "play/browse.h"
#include "text/wording.h"
#include "tui/game_view.h"
#include "tui/panel.h"
#include "tui/stage.h"

enum { MOST_CONTROLS = 16, MOST_VARIATIONS = 26 };

typedef struct {
    control items[MOST_CONTROLS + 1];
    int count;
} controls;

static void offer(controls *list, action_id id, bool applies)
{
    if (applies && list->count < MOST_CONTROLS)
        list->items[list->count++].action = id;
}

/* SGF counts rows from the top. */
static void mark_properties(scene *s, const node *n)
{
    static const struct {
        const char *name, *label;
    } shapes[] = {{"LB", NULL}, {"TR", "^"}, {"SQ", "#"}, {"CR", "o"}, {"MA", "x"}};
    for (int i = 0; n->notes && i < n->notes->property_count; i++) {
        const node_property *p = &n->notes->properties[i];
        for (int k = 0; k < COUNT_OF(shapes); k++) {
            if (strcmp(p->name, shapes[k].name) != 0 ||
                strnlen(p->value, 4) < (shapes[k].label ? 2U : 4U))
                continue;
            const gmk_point at = {p->value[0] - 'a', s->board.size - 1 - (p->value[1] - 'a')};
            scene_label(s, at, shapes[k].label ? shapes[k].label : p->value + 3, TONE_NOTE);
        }
    }
}

static void mark_variations(scene *s, const node *n)
{
    char letter[] = "A";
    if (n->first_child == n->last_child)
        return;
    for (const node *child = n->first_child; child && *letter < 'A' + MOST_VARIATIONS;
         child = child->next_sibling, ++*letter)
        scene_label(s, node_point(child), letter, child == n->preferred ? TONE_NOTE : TONE_PLAIN);
}

/* What is marked is where an opening's stone must go, or where it may not. */
static void mark_opening(scene *s, task wanted)
{
    const board *b = &s->board;
    if (wanted.kind == TASK_CENTRE)
        scene_label(s, board_centre(b), "*", TONE_GOOD);
    for (int i = 0; wanted.outside && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && !task_allows(wanted, b, at))
            scene_label(s, at, theme_glyph("×", "!"), TONE_BAD);
    }
}

static void compose_scene(scene *s, const game_view *v, tui *t)
{
    const play *p = t->app->play;
    const gmk_game *game = play_game(p);
    const node *current = game_current(game);
    scene_from_game(s, game);
    s->cursor = t->cursor;
    if (v->numbered)
        scene_number_stones(s, current);
    if (current->to_move == GMK_BLACK && current->result == GMK_OPEN)
        scene_mark_forbidden(s);
    if (play_get_mode(p) == PLAY_LIVE)
        mark_opening(s, play_task(p));
    if (play_get_mode(p) == PLAY_VIEWING)
        mark_variations(s, current);
    mark_properties(s, current);
    if (t->coach && t->coach->ops->decorate)
        t->coach->ops->decorate(t->coach, t, s);
}

static void add_title(buffer *out, const app *a)
{
    const gmk_game *game = play_game(a->play);
    const play_state state = play_get_state(a->play);
    const char *dot = theme_glyph(" · ", " - ");
    const int size = gmk_game_size(game);
    buffer_printf(out, "%s%s%d%s%d", wording_rule(gmk_game_rule(game)), dot, size,
                  theme_glyph("×", "x"), size);
    if (state.opening != OPENING_FREE)
        buffer_printf(out, "%s%s", dot, wording_opening(state.opening));
    if (play_is_remote(a->play))
        buffer_printf(out, "%s%s", dot,
                      play_is_away(a->play, SEAT_A) || play_is_away(a->play, SEAT_B) ? _("Waiting")
                      : play_own_seat(a->play) == SEAT_NONE                          ? _("Watching")
                                                            : _("Connected"));
    if (a->path && !a->kiosk) {
        const char *slash = strrchr(a->path, '/');
        buffer_printf(out, "%s%s", dot, slash ? slash + 1 : a->path);
    }
    if (a->path && a->game_count > 1) {
        buffer_add_text(out, dot);
        buffer_printf(out, _("Game %d of %d"), a->game_number, a->game_count);
    }
}

static bool have_you_won(const play *p)
{
    const play_state state = play_get_state(p);
    const seat own = play_own_seat(p);
    return play_get_mode(p) == PLAY_OVER && !play_is_browsing(p) && wording_is_you(&state, own) &&
           play_result(p) == result_win_for(state_color_of(&state, own));
}

static void add_status(buffer *out, const tui *t)
{
    const play *p = t->app->play;
    if (*play_away_text(p)) {
        buffer_add_text(out, play_away_text(p));
        return;
    }
    if (have_you_won(p))
        buffer_printf(out, "%s ", _("You win!"));
    wording_status(out, t->app);

    if (!t->message.length && app_can_resume(t->app)) {
        buffer_add_char(out, '\n');
        buffer_printf(out, _("Or press %s to go on with your unfinished game."),
                      KEY_OF(&t->app->keys, ACTION_RESUME));
    }
}

static look status_look(const play *p)
{
    if (have_you_won(p))
        return LOOK_GOOD;
    if (play_get_mode(p) == PLAY_OVER || play_offer_open(p, NULL) != OFFER_NONE)
        return LOOK_ACCENT;
    return play_awaits_keyboard(p) ? LOOK_STRONG : LOOK_TEXT;
}

/* What the game is waiting to be told comes first, in both lists. */
static void offer_answers(controls *list, app *a)
{
    const play *p = a->play;
    seat from = SEAT_NONE;
    const bool is_asked = play_offer_open(p, &from) != OFFER_NONE &&
                          play_own_seat(p) != SEAT_NONE &&
                          play_get_state(p).seats[seat_other(from)].kind == PLAYER_KEYBOARD;
    const bool chooses = play_awaits_keyboard(p) && task_is_choice(play_task(p));
    offer(list, ACTION_ACCEPT, is_asked);
    offer(list, ACTION_DECLINE, is_asked);
    offer(list, ACTION_TAKE_BLACK, chooses);
    offer(list, ACTION_TAKE_WHITE, chooses);
    offer(list, ACTION_ADD_TWO, chooses && play_task(p).kind == TASK_CHOOSE_OR_ADD);
    offer(list, ACTION_RESUME, app_can_resume(a));
    offer(list, ACTION_PICK_GAME, a->path && a->game_count > 1);
}

/* `label` is NULL for the action's own. */
static void offer_as(controls *list, action_id id, bool applies, const char *label)
{
    const int at = list->count;
    offer(list, id, applies);
    if (list->count > at)
        list->items[at].label = label;
}

static void offer_pause(controls *list, const play *p, bool applies)
{
    offer_as(list, ACTION_PAUSE, applies, play_is_paused(p) ? _("Resume") : NULL);
}

static void offer_live(controls *keys, controls *buttons, const app *a)
{
    const play *p = a->play;
    const bool is_local = !play_is_remote(p), has_seat = play_own_seat(p) != SEAT_NONE;
    const bool may_pause = is_local && (!has_seat || play_get_state(p).clock_ms);
    const bool is_puzzle = play_has_kind(p, PLAYER_TRAINER);
    const bool places = has_seat && !task_is_choice(play_task(p));
    offer(keys, ACTION_PLACE, places);
    offer_pause(keys, p, is_local && (!has_seat || play_is_paused(p)));
    offer(keys, ACTION_CHAT, !is_local);
    offer(keys, ACTION_UNDO, has_seat);
    offer(keys, ACTION_HINT, is_local && has_seat);
    offer(keys, ACTION_NEW, is_local);
    offer(keys, ACTION_TYPE, places);
    offer(keys, ACTION_BACK, true);

    offer(buttons, ACTION_NEW, is_local);
    offer(buttons, ACTION_CHAT, !is_local);
    offer(buttons, ACTION_UNDO, has_seat);
    offer(buttons, ACTION_REDO, is_local && has_seat);
    offer(buttons, ACTION_HINT, is_local && has_seat);
    offer(buttons, ACTION_SAVE, !a->kiosk);
    offer(buttons, ACTION_OPEN, is_local);
    offer(buttons, ACTION_PASS, has_seat && gmk_game_rule(play_game(p)) == GMK_RENJU);
    offer(buttons, ACTION_DRAW, has_seat && !is_local);
    offer_as(buttons, ACTION_RESIGN, has_seat, is_puzzle ? _("Solution") : NULL);
    offer_as(buttons, ACTION_REMATCH, is_puzzle, _("Skip"));
    offer_pause(buttons, p, may_pause || play_is_paused(p));
}

static void offer_over(controls *keys, controls *buttons, const app *a)
{
    const bool is_local = !play_is_remote(a->play), has_seat = play_own_seat(a->play) != SEAT_NONE;
    for (controls *list = keys; list; list = list == keys ? buttons : NULL) {
        offer_as(list, ACTION_REMATCH, has_seat || is_local,
                 play_has_kind(a->play, PLAYER_TRAINER) ? _("Next puzzle") : NULL);
        offer(list, ACTION_REVIEW, play_allows_help(a->play));
        offer(list, ACTION_CHAT, !is_local);
        offer(list, ACTION_NEW, is_local);
        offer(list, ACTION_BACK, true);
        offer(list, ACTION_UNDO, is_local);
        offer(list, ACTION_NUMBERS, true);
    }
    offer(buttons, ACTION_SAVE, !a->kiosk);
    offer(buttons, ACTION_OPEN, is_local);
}

static void offer_viewing(controls *keys, controls *buttons, const app *a)
{
    const bool is_local = !play_is_remote(a->play);
    const node *n = game_current(play_game(a->play));
    offer(keys, ACTION_BACK, true);
    offer(keys, ACTION_FORWARD, true);
    offer(keys, ACTION_NEXT_VARIATION,
          n->parent && n->parent->first_child != n->parent->last_child);
    offer(keys, ACTION_FIRST, true);
    offer(keys, ACTION_GO_TO, true);
    offer(keys, ACTION_NUMBERS, true);
    offer(keys, ACTION_COMMENT, true);

    for (action_id id = ACTION_BACK; id <= ACTION_LAST; id++)
        offer(buttons, id, true);
    offer(buttons, ACTION_PLAY_ON, is_local);
    offer(buttons, ACTION_NUMBERS, true);
    offer(buttons, ACTION_REVIEW, play_allows_help(a->play));
}

void game_view_draw(view *self, tui *t)
{
    const game_view *v = (const game_view *)self;
    const play *p = t->app->play;
    const play_mode mode = play_get_mode(p);
    controls keys = {0};
    offer_answers(&keys, t->app);
    controls buttons = keys;
    (mode == PLAY_LIVE                           ? offer_live
     : mode == PLAY_OVER && !play_is_browsing(p) ? offer_over
                                                 : offer_viewing)(&keys, &buttons, t->app);

    scene s;
    buffer title = {0}, status = {0}, summary = {0};
    compose_scene(&s, v, t);
    add_title(&title, t->app);
    add_status(&status, t);
    panel_add_summary(&summary, p);
    const rect panel = stage_draw(
        t, &(stage){.scene = &s,
                    .title = buffer_text(&title),
                    .status = buffer_text(&status),
                    .status_look = status_look(p),
                    .names_cursor = play_awaits_keyboard(p) && !task_is_choice(play_task(p)),
                    .aside = summary.data,
                    .keys = keys.items,
                    .buttons = buttons.items});
    panel_draw(t, panel, buffer_text(&v->chat));
    buffer_free(&title);
    buffer_free(&status);
    buffer_free(&summary);
}
