/* What the game's view shows: the marks on its board, its title, its status and its keys. */
#include <string.h>

#include "app/game/opening.h"
#include "app/game/opponent.h"
#include "app/game/status.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "base/width.h"
#include "play/browse.h"
#include "tui/game_view.h"
#include "tui/overlay.h"
#include "tui/panel.h"
#include "tui/stage.h"

static void compose_scene(scene *s, tui *t)
{
    const play *p = t->app->play;
    const gmk_game *game = play_game(p);
    const node *current = game_current(game);
    scene_from_game(s, game);
    s->cursor = t->cursor;
    if (t->won_ms)
        s->unlit =
            max_int(s->line.length - 1 - (int)((clock_ms() - t->won_ms) / GAME_VIEW_LIGHT_MS), 0);
    if (t->numbered)
        scene_number_stones(s, current);
    board_marks marks = {0};
    marks_of_game(&marks, t->app);
    scene_add_marks(s, &marks);
    overlays_decorate(t, s);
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
    if (state.strict)
        buffer_printf(out, "%s%s", dot, _("Strict"));
    if (opening_shown(a)) {
        buffer_add_text(out, dot);
        opening_add_name(out, opening_shown(a));
    }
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

static void add_status(buffer *out, const tui *t, const scene *s)
{
    const play *p = t->app->play;
    if (*play_away_text(p)) {
        buffer_add_text(out, play_away_text(p));
        return;
    }
    buffer line = {0};
    status_line(&line, t->app);
    if (!t->layout.panel.height)
        opponent_add_result(out, t->app);
    wording_add(out, "%s", buffer_text(&line));
    buffer_free(&line);
    const char *label = s->marks[t->cursor.y][t->cursor.x].label;
    if (t->layout.columns && !s->numbered && width_of(label) >= t->layout.cell_width &&
        label[width_glyph(label).bytes])
        wording_add(out, _("The label on %s is \"%s\"."), POINT_NAME(t->cursor), label);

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

/* At the right of the title: the menu, and before it a mark while a game is not saved. */
static void draw_corner(const tui *t)
{
    const rect row = t->layout.title;
    if (!row.height || !t->layout.panel.height)
        return;
    const int x = row.x + row.width - width_of(_("Menu")) - 2;
    draw_button(x, row.y, _("Menu"), true, (target){TARGET_ACTION, ACTION_MENU});
    const int width = width_of(_("Not saved.")) + 3;
    if (t->app->folder && play_is_unsaved(t->app->play))
        draw_printf(x - width, row.y, width, theme_look(LOOK_BAD), "  %s ", _("Not saved."));
}

void game_view_draw(view *self, tui *t)
{
    const game_view *v = (const game_view *)self;
    const play *p = t->app->play;
    controls keys = {0}, buttons = {0};
    controls_list(t->app, &keys, &buttons);
    scene s;
    buffer title = {0}, status = {0}, summary = {0}, text = {0};
    compose_scene(&s, t);
    const mode *m = t->app->mode;
    if (m && m->ops->describe)
        m->ops->describe(m, t->app, &title, &text);
    if (!title.length)
        add_title(&title, t->app);
    if (text.length && t->layout.columns && !t->layout.panel.height)
        buffer_printf(&status, "%.*s\n", (int)strcspn(text.data, "\n"), text.data);
    add_status(&status, t, &s);
    panel_add_summary(&summary, p);
    const rect panel = stage_draw(
        t, &(stage){.scene = &s,
                    .title = buffer_text(&title),
                    .status = buffer_text(&status),
                    .status_look = status_look(p),
                    .names_cursor = play_awaits_keyboard(p) && task_takes_point(play_task(p)),
                    .aside = summary.data,
                    .keys = keys.items,
                    .buttons = buttons.items});
    draw_corner(t);
    if (text.length)
        panel_draw_text(t, panel, text.data);
    else
        panel_draw(t, panel, buffer_text(&v->chat));
    buffer_free(&title);
    buffer_free(&status);
    buffer_free(&summary);
    buffer_free(&text);
}
