/* Both sides' threats, over the game's board. */
#include "app/coach/advice.h"
#include "app/coach/coaching.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/wording.h"
#include "tui/overlay.h"

enum { MOST_THREAT_LINES = 8, THREE_SHADE = 1, FOUR_SHADE = 4 };

typedef struct {
    view view;
    bool is_on;
    threat_list rows[2]; /* by colour */
    purpose_win wins[2];
    uint8_t gains[2][GMK_MAX_SIZE][GMK_MAX_SIZE];
} threats_overlay;

/* Those of the side that has just moved come first, as they are the ones to answer. */
static void read_threats(const threats_overlay *o, const tui *t, threat_reader *read, void *context)
{
    const gmk_game *game = play_game(t->app->play);
    const gmk_color sides[] = {color_other(gmk_game_to_move(game)), gmk_game_to_move(game)};
    for (int i = 0; i < COUNT_OF(sides); i++)
        advice_read_threats(game_board(game), sides[i], &o->wins[sides[i]], true, read, context);
}

static void add_threat(void *text, UNUSED gmk_color color, const char *threat)
{
    wording_add(text, "%s", threat);
}

static void follow(view *self, tui *t)
{
    threats_overlay *o = (threats_overlay *)self;
    for (gmk_color color = GMK_BLACK; o->is_on && t->advises && color <= GMK_WHITE; color++) {
        advice_mark(t->app);
        threats_find(game_board(play_game(t->app->play)), color, &o->rows[color]);
        threats_map(game_board(play_game(t->app->play)), color, o->gains[color]);
        o->wins[color] = hint_threatened_win(game_board(play_game(t->app->play)), color);
    }
    if (!o->is_on || !t->advises)
        return;
    buffer text = {0};
    read_threats(o, t, add_threat, &text);
    coaching_note(t->app, buffer_text(&text));
    buffer_free(&text);
}

static void shade_row(scene *s, const threat_row *row)
{
    const int shade = row->kind == ROW_THREE ? THREE_SHADE : FOUR_SHADE;
    for (gmk_point at = row->from; threats_row_spans(row, at);
         at = point_step(at, row->direction, 1))
        scene_shade(s, at, max_int(shade, s->marks[at.y][at.x].shade));
}

/* A point gets its side's initial, so that it reads without colour: a capital for a five. */
static void decorate(view *self, tui *t, scene *s)
{
    const threats_overlay *o = (threats_overlay *)self;
    const gmk_color to_move = gmk_game_to_move(play_game(t->app->play));
    if (!o->is_on)
        return;
    static const char *const letters[2][2] = {{"b", "B"}, {"w", "W"}};
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
        for (int i = 0; i < o->rows[color].count; i++)
            shade_row(s, &o->rows[color].rows[i]);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
        if (o->wins[color].moves && o->wins[color].means == SOLVER_FOURS)
            scene_label(s, o->wins[color].first, letters[color][false],
                        color == GMK_BLACK ? TONE_BLACK : TONE_WHITE);
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const threat_gain black = o->gains[GMK_BLACK][at.y][at.x];
        const threat_gain white = o->gains[GMK_WHITE][at.y][at.x];
        const gmk_color color = black > white ? GMK_BLACK : white > black ? GMK_WHITE : to_move;
        const threat_gain gain = black > white ? black : white;
        if (gain >= GAIN_DOUBLE_THREE)
            scene_label(s, at, letters[color][gain == GAIN_FIVE],
                        color == GMK_BLACK ? TONE_BLACK : TONE_WHITE);
    }
}

static void draw_threat(void *context, gmk_color color, const char *text)
{
    rect *room = context;
    const int indent = DRAW_STONE_WIDTH + 1;
    const rect rows = rect_take_top(room, width_count_lines(text, room->width - indent));
    if (!rows.height)
        return;
    draw_stone(rows.x, rows.y, color);
    draw_wrapped((rect){rows.x + indent, rows.y, rows.width - indent, rows.height},
                 theme_look(LOOK_TEXT), text, 0);
}

static void panel(view *self, tui *t, rect *room)
{
    const threats_overlay *o = (threats_overlay *)self;
    if (!o->is_on)
        return;
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, _("Threats"));
    rect rows = {room->x, room->y, room->width, min_int(room->height, MOST_THREAT_LINES)};
    read_threats(o, t, draw_threat, &rows);
    if (rows.y == room->y)
        draw_wrapped(rect_take_top(&rows, 1), theme_look(LOOK_DIM), _("Neither side has one."), 0);
    rect_take_top(room, rows.y - room->y);
}

bool screen_threats(const action_call *call)
{
    static const view_ops ops = {
        .follow = follow, .decorate = decorate, .panel = panel, .destroy = view_free};
    threats_overlay *o = (threats_overlay *)overlay_get(tui_of(call), &ops, sizeof *o);
    return o && overlay_refresh(tui_of(call), &o->view, o->is_on = !o->is_on);
}
