/* Both sides' threats, shown on the board and listed beside it. */
#include "coach/threats.h"

#include "app/coach/advice.h"
#include "app/coach/pupil.h"
#include "base/i18n.h"
#include "text/explain.h"
#include "text/wording.h"

typedef struct {
    aid base;
    uint64_t revision; /* of the board that the rest is for */
    bool is_known;
    threat_list rows[2]; /* by colour */
    purpose_win wins[2];
    uint8_t gains[2][GMK_MAX_SIZE][GMK_MAX_SIZE];
} threats_aid;

static void update(aid *self)
{
    threats_aid *t = (threats_aid *)self;
    const play *p = self->holder->play;
    const board *b = game_board(play_game(p));
    const bool is_current = t->is_known && t->revision == play_revision(p);
    t->is_known = app_can_by_word(self->app, ACTION_THREATS) && judge_board(b).verdict != LINE_WINS;
    if (!t->is_known || is_current)
        return;
    t->revision = play_revision(p);
    advice_mark(self->app);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        threats_find(b, color, &t->rows[color]);
        threats_map(b, color, t->gains[color]);
        t->wins[color] = hint_threatened_win(b, color);
    }
}

/* A point gets its side's initial, so that it reads without colour: a capital for a five. */
static void put_initial(scene *s, gmk_point at, gmk_color color, bool makes_five)
{
    static const char *const letters[2][2] = {{"b", "B"}, {"w", "W"}};
    scene_put(s, at, color == GMK_BLACK ? MARK_BLACK : MARK_WHITE, letters[color][makes_five]);
}

static void mark(const threats_aid *t, gmk_color to_move, scene *s)
{
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const threat_list *list = &t->rows[color];
        for (const threat_row *row = list->rows; row < list->rows + list->count; row++)
            scene_add_band(s, row->from, row->to,
                           row->kind == ROW_THREE ? BAND_NOTED : BAND_DANGER);
        if (t->wins[color].moves && t->wins[color].means == SOLVER_FOURS)
            put_initial(s, t->wins[color].first, color, false);
    }
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const threat_gain black = t->gains[GMK_BLACK][at.y][at.x];
        const threat_gain white = t->gains[GMK_WHITE][at.y][at.x];
        const gmk_color color = black > white ? GMK_BLACK : white > black ? GMK_WHITE : to_move;
        const threat_gain gain = black > white ? black : white;
        if (gain >= GAIN_DOUBLE_THREE)
            put_initial(s, at, color, gain == GAIN_FIVE);
    }
}

/* Where one side's threats are written: as rows, and as the parts of a sentence. */
typedef struct {
    page_section *list;
    gmk_color color;
    buffer sentence;
} threat_writer;

/* A row's own points are given only in the list. Clears `text`. */
static void write_threat(threat_writer *w, buffer *text, const threat_row *row)
{
    if (!text->length)
        return;
    buffer_printf(&w->sentence, "%s%s", w->sentence.length ? _(", ") : "", text->data);
    if (row) {
        buffer_add_char(text, ':');
        explain_points(text, row->points, row->point_count);
    }
    section_add_row(w->list, w->color, text->data);
    buffer_clear(text);
}

/* Its fours, its threes, the points where one stone would make two threats, and a longer win. */
static void write_side(const threats_aid *t, const board *b, threat_writer *w)
{
    const threat_list *list = &t->rows[w->color];
    buffer text = {0};
    for (const threat_row *row = list->rows; row < list->rows + list->count; row++) {
        explain_row_name(&text, row);
        write_threat(w, &text, row);
    }
    for (threat_gain gain = GAIN_DOUBLE_FOUR; gain >= GAIN_DOUBLE_THREE; gain--) {
        for (int i = 0; i < b->size * b->size; i++) {
            const gmk_point at = board_point(b, i);
            if (t->gains[w->color][at.y][at.x] != gain)
                continue;
            if (!text.length)
                buffer_printf(&text, "%s:", explain_gain_name(gain));
            explain_points(&text, &at, 1);
        }
        write_threat(w, &text, NULL);
    }
    explain_threatened_win(&text, &t->wins[w->color]);
    write_threat(w, &text, NULL);
    buffer_free(&text);
}

/* Those of the side that has just moved come first, as they are the ones to answer. */
static void describe(const aid *self, page *out)
{
    const threats_aid *t = (const threats_aid *)self;
    const gmk_color to_move = gmk_game_to_move(play_game(self->holder->play));
    if (!t->is_known)
        return;
    mark(t, to_move, &out->scene);
    page_section *list = page_add_first(out, _("Threats"), FOR_THE_EYE);
    page_section *spoken = page_add(out, NULL, FOR_THE_EAR, RANK_USUAL);
    list->rank = RANK_USUAL;
    list->wraps_rows = true;
    spoken->edition = self->serial;
    const gmk_color sides[] = {color_other(to_move), to_move};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        threat_writer w = {list, sides[i], {0}};
        write_side(t, &out->scene.board, &w);
        buffer_add_text(&spoken->text, i ? "\n" : "");
        if (w.sentence.length)
            buffer_printf(&spoken->text, _("Threats by %s: %s."), wording_color(w.color),
                          w.sentence.data);
        else
            buffer_printf(&spoken->text, _("No threats by %s."), wording_color(w.color));
        buffer_free(&w.sentence);
    }
    if (!list->rows.count) {
        buffer_add_text(&list->text, _("Neither side has one."));
        list->look = LOOK_DIM;
    }
}

bool do_threats(const action_call *call)
{
    static const aid_type type = {sizeof(threats_aid), describe, .update = update};
    app *a = call->app;
    const board *b = game_board(play_game(app_board(a)));
    const judge_line five = judge_board(b);
    pupil_meet(a);
    if (aid_toggle(a, &type) && five.verdict == LINE_WINS)
        app_say(a, SAY_NOTE, _("The row %s-%s has won the game for %s."), POINT_NAME(five.from),
                POINT_NAME(point_step(five.from, five.direction, five.length - 1)),
                wording_color(board_at(b, five.from)));
    return true;
}
