/* Setting up a position stone by stone. */
#include <stdlib.h>

#include "base/i18n.h"
#include "play/browse.h"
#include "text/wording.h"
#include "tui/stage.h"

typedef struct {
    view view;
    gmk_color brush;
} setup_view;

static void draw_fact(rect *panel, gmk_color color, const char *text)
{
    const rect line = rect_take_top(panel, 2);
    if (!line.height)
        return;
    draw_stone(line.x, line.y, color);
    draw_clipped(line.x + DRAW_STONE_WIDTH + 1, line.y, line.width - DRAW_STONE_WIDTH - 1,
                 theme_look(LOOK_TEXT), text);
}

static void draw(view *self, tui *t)
{
    const gmk_color brush = ((setup_view *)self)->brush;
    const gmk_game *game = play_game(t->app->play);
    const gmk_color mover = gmk_game_to_move(game);
    const control choices[] = {{ACTION_TAKE_BLACK, wording_color(GMK_BLACK), 0},
                               {ACTION_TAKE_WHITE, wording_color(GMK_WHITE), 0},
                               {ACTION_NONE, _("Turn"), UI_KEY_TAB},
                               {ACTION_DECLINE, _("Clear"), 0},
                               {ACTION_SETUP, _("Done"), 0},
                               {ACTION_NONE, _("Cancel"), UI_KEY_ESCAPE},
                               {0}};
    const char *turn = mover == GMK_BLACK ? _("Black moves next.") : _("White moves next.");
    buffer status = {0};
    buffer_printf(&status,
                  brush == GMK_BLACK ? _("%s puts a black stone on %s, or takes a stone away.")
                                     : _("%s puts a white stone on %s, or takes a stone away."),
                  KEY_OF(&t->app->keys, ACTION_PLACE), POINT_NAME(t->cursor));
    scene s;
    scene_from_game(&s, game);
    s.cursor = t->cursor;
    rect panel = stage_draw(t, &(stage){.scene = &s,
                                        .title = _("Setting up a position"),
                                        .status = buffer_text(&status),
                                        .status_look = LOOK_STRONG,
                                        .aside = turn,
                                        .keys = choices,
                                        .buttons = choices});
    buffer_free(&status);
    draw_fact(&panel, brush,
              brush == GMK_BLACK ? _("Adding black stones.") : _("Adding white stones."));
    draw_fact(&panel, mover, turn);
    draw_wrapped(panel, theme_look(LOOK_DIM),
                 _("The right mouse button adds a stone of the other colour."), 0);
}

static bool handle(view *self, tui *t, const input *in)
{
    setup_view *v = (setup_view *)self;
    play *p = t->app->play;
    const gmk_game *game = play_game(p);
    const steer steered = stage_steer(t, in, gmk_game_size(game));
    refusal why = PLAY_DONE;
    if (steered == STEER_CHOSEN) {
        const gmk_color color = in->secondary ? color_other(v->brush) : v->brush;
        const bool is_empty = gmk_game_stone(game, t->cursor) == GMK_EMPTY;
        why = play_setup_stone(p, t->cursor, is_empty ? color : GMK_EMPTY);
    } else if (in->key == UI_KEY_DELETE || in->key == UI_KEY_BACKSPACE) {
        why = play_setup_stone(p, t->cursor, GMK_EMPTY);
    } else if (in->action == ACTION_TAKE_BLACK || in->action == ACTION_TAKE_WHITE) {
        v->brush = in->action == ACTION_TAKE_BLACK ? GMK_BLACK : GMK_WHITE;
    } else if (in->key == UI_KEY_TAB) {
        why = play_setup_mover(p, color_other(gmk_game_to_move(game)));
    } else if (in->action == ACTION_DECLINE) {
        why = play_setup_clear(p);
    } else if (in->action == ACTION_SETUP || in->key == UI_KEY_ESCAPE) {
        why = play_setup_end(p, in->action == ACTION_SETUP);
    } else {
        return steered != STEER_NONE;
    }
    app_check(t->app, why, t->cursor);
    return true;
}

static void update(view *self, tui *t)
{
    if (play_get_mode(t->app->play) != PLAY_SETUP)
        tui_close(t, self);
}

bool screen_setup(const action_call *call)
{
    tui *t = tui_of(call);
    static const view_ops ops = {
        .draw = draw, .handle = handle, .update = update, .destroy = view_free};
    setup_view *v = malloc(sizeof *v);
    if (!app_check(t->app, v ? play_setup_begin(t->app->play) : REFUSED_MEMORY, POINT_PASS) || !v) {
        free(v);
        return false;
    }
    *v = (setup_view){.view.ops = &ops, .brush = GMK_BLACK};
    return tui_push(t, &v->view);
}
