/* The weight table, over the game's board. */
#include "app/coach/advice.h"
#include "base/i18n.h"
#include "engine/weights/weights.h"
#include "text/wording.h"
#include "tui/overlay.h"
#include "tui/terminal.h"

typedef struct {
    view view;
    bool is_on;
    weight_table weights;
} heat_overlay;

static void follow(view *self, tui *t)
{
    heat_overlay *o = (heat_overlay *)self;
    const gmk_game *game = play_game(t->app->play);
    if (o->is_on && t->advises) {
        advice_mark(t->app);
        weights_compute(game_board(game), gmk_game_to_move(game), &o->weights);
    }
}

static int heat_of(const heat_overlay *o, gmk_point at)
{
    /* About: one open two, two of them, a three, a three that also defends, a double threat. */
    static const int least[SHADE_HOTTEST] = {30, 55, 80, 130, 1000};
    const int weight = o->weights.attack[at.y][at.x] + o->weights.defence[at.y][at.x];
    int heat = 0;
    while (heat < SHADE_HOTTEST && weight >= least[heat])
        heat++;
    return heat;
}

static void decorate(view *self, UNUSED tui *t, scene *s)
{
    const heat_overlay *o = (heat_overlay *)self;
    const bool needs_digits = terminal_get_powers().colors < 256;
    for (int i = 0; o->is_on && i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const int heat = heat_of(o, at);
        if (!s->marks[at.y][at.x].shade)
            scene_shade(s, at, heat);
        if (heat && needs_digits && !*s->marks[at.y][at.x].label)
            scene_label(s, at, (char[]){(char)('0' + heat), '\0'}, TONE_PLAIN);
    }
}

static void brief(view *self, tui *t, buffer *out)
{
    const heat_overlay *o = (heat_overlay *)self;
    const gmk_point at = t->cursor;
    if (o->is_on)
        wording_add(out, _("%s: attack %d, defence %d"), POINT_NAME(at),
                    o->weights.attack[at.y][at.x], o->weights.defence[at.y][at.x]);
}

static void panel(view *self, tui *t, rect *room)
{
    if (!((heat_overlay *)self)->is_on)
        return;
    buffer text = {0};
    buffer_printf(&text, _("Weights for %s"),
                  wording_color(gmk_game_to_move(play_game(t->app->play))));
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, buffer_text(&text));
    buffer_clear(&text);
    brief(self, t, &text);
    rect_take_top(room, draw_wrapped(*room, theme_look(LOOK_TEXT), buffer_text(&text), 0));
    buffer_free(&text);
}

bool screen_heat(const action_call *call)
{
    static const view_ops ops = {.follow = follow,
                                 .decorate = decorate,
                                 .panel = panel,
                                 .brief = brief,
                                 .destroy = view_free};
    heat_overlay *o = (heat_overlay *)overlay_get(tui_of(call), &ops, sizeof *o);
    return o && overlay_refresh(tui_of(call), &o->view, o->is_on = !o->is_on);
}
