/* The weight table, as a heat map on the board. */
#include "app/coach/advice.h"
#include "base/i18n.h"
#include "engine/weights/weights.h"
#include "text/wording.h"

enum { SPOKEN_POINTS = 8 };

typedef struct {
    aid base;
    bool is_known;
    weight_table weights;
} heat_aid;

static void update(aid *self)
{
    heat_aid *h = (heat_aid *)self;
    const gmk_game *game = play_game(self->holder->play);
    h->is_known = app_can_by_word(self->app, ACTION_SOLVE);
    if (h->is_known) {
        advice_mark(self->app);
        weights_compute(game_board(game), gmk_game_to_move(game), &h->weights);
    }
}

static int weight_of(const heat_aid *h, gmk_point at)
{
    return h->weights.attack[at.y][at.x] + h->weights.defence[at.y][at.x];
}

static int heat_of(int weight)
{
    /* About: one open two, two of them, a three, a three that also defends, a double threat. */
    static const int least[MARK_HOTTEST] = {30, 55, 80, 130, 1000};
    int heat = 0;
    while (heat < MARK_HOTTEST && weight >= least[heat])
        heat++;
    return heat;
}

static void add_point(const heat_aid *h, gmk_point at, buffer *out)
{
    buffer_printf(out, _("%s: attack %d, defence %d"), POINT_NAME(at),
                  h->weights.attack[at.y][at.x], h->weights.defence[at.y][at.x]);
}

static void add_heaviest(const heat_aid *h, const board *b, buffer *out)
{
    bool is_told[BOARD_MAX_POINTS] = {false};
    for (int told = 0; told < SPOKEN_POINTS; told++) {
        int best = -1;
        for (int i = 0; i < b->size * b->size; i++) {
            if (!is_told[i] && board_is_free(b, board_point(b, i)) &&
                (best < 0 || weight_of(h, board_point(b, i)) > weight_of(h, board_point(b, best))))
                best = i;
        }
        if (best < 0)
            return;
        is_told[best] = true;
        buffer_add_char(out, '\n');
        add_point(h, board_point(b, best), out);
    }
}

static void describe(const aid *self, page *out)
{
    const heat_aid *h = (const heat_aid *)self;
    scene *s = &out->scene;
    if (!h->is_known)
        return;
    s->is_heat_map = true;
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        s->marks[at.y][at.x].heat = (uint8_t)heat_of(weight_of(h, at));
    }
    page_section *shown = page_add_first(out, NULL, FOR_THE_EYE);
    buffer_printf(&shown->heading, _("Weights for %s"),
                  wording_color(gmk_game_to_move(play_game(self->holder->play))));
    if (!point_is_pass(out->cursor))
        add_point(h, out->cursor, &shown->text);
    buffer_add_text(&out->brief, buffer_text(&shown->text));
    page_section *spoken =
        page_add_text(out, NULL, FOR_THE_EAR, RANK_MAIN, buffer_text(&shown->heading));
    spoken->edition = self->serial;
    add_heaviest(h, &s->board, &spoken->text);
}

bool do_heat(const action_call *call)
{
    static const aid_type type = {sizeof(heat_aid), describe, .update = update};
    app *a = call->app;
    buffer why_not = {0};
    if (aid_toggle(a, &type)) {
        activity_show_cursor(a->top, POINT_PASS);
        can_search(a, &why_not);
    }
    return app_report(a, true, &why_not);
}
