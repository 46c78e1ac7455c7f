#include "tui/coach_overlays.h"

#include "base/i18n.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/terminal.h"

enum { MOST_THREAT_LINES = 6, THREE_SHADE = 1, FOUR_SHADE = 4 };

void overlays_compute(overlays *o, const board *b, gmk_color to_move)
{
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        threats_find(b, color, &o->rows[color]);
        threats_map(b, color, o->gains[color]);
    }
    weights_compute(b, to_move, &o->weights);
    o->to_move = to_move;
    o->size = b->size;
}

static void shade_row(scene *s, const threat_row *row)
{
    const int shade = row->kind == ROW_THREE ? THREE_SHADE : FOUR_SHADE;
    for (gmk_point at = row->from; threats_row_spans(row, at);
         at = point_step(at, row->direction, 1))
        scene_shade(s, at, max_int(shade, s->marks[at.y][at.x].shade));
}

/* A point gets its side's initial, so that it reads without colour: a capital for a five. */
void overlays_mark_threats(const overlays *o, scene *s)
{
    static const char *const letters[2][2] = {{"b", "B"}, {"w", "W"}};
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
        for (int i = 0; i < o->rows[color].count; i++)
            shade_row(s, &o->rows[color].rows[i]);
    for (int i = 0; i < o->size * o->size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const threat_gain black = o->gains[GMK_BLACK][at.y][at.x];
        const threat_gain white = o->gains[GMK_WHITE][at.y][at.x];
        const gmk_color color = black > white ? GMK_BLACK : white > black ? GMK_WHITE : o->to_move;
        const threat_gain gain = black > white ? black : white;
        if (gain >= GAIN_DOUBLE_THREE)
            scene_label(s, at, letters[color][gain == GAIN_FIVE],
                        color == GMK_BLACK ? TONE_BLACK : TONE_WHITE);
    }
}

/* Counts the line whether or not there is room for it, and empties `text`. */
static void draw_threat(rect *room, int *lines, gmk_color color, buffer *text)
{
    if (++*lines <= MOST_THREAT_LINES && room->height) {
        const rect row = rect_take_top(room, 1);
        draw_stone(row.x, row.y, color);
        draw_clipped(row.x + DRAW_STONE_WIDTH + 1, row.y, row.width - DRAW_STONE_WIDTH - 1,
                     theme_look(LOOK_TEXT), buffer_text(text));
    }
    buffer_clear(text);
}

static void draw_rows(const overlays *o, bool fours, rect *room, int *lines)
{
    buffer text = {0};
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const threat_list *list = &o->rows[color];
        for (const threat_row *row = list->rows; row < list->rows + list->count; row++) {
            if ((row->kind != ROW_THREE) != fours)
                continue;
            explain_row_name(&text, row);
            buffer_add_char(&text, ':');
            explain_points(&text, row->points, row->point_count);
            draw_threat(room, lines, color, &text);
        }
    }
    buffer_free(&text);
}

/* The points where one stone would make two threats, which no row on the board shows yet. */
static void draw_forks(const overlays *o, gmk_color color, rect *room, int *lines)
{
    buffer text = {0};
    for (threat_gain gain = GAIN_DOUBLE_FOUR; gain >= GAIN_DOUBLE_THREE; gain--) {
        for (int i = 0; i < o->size * o->size; i++) {
            const gmk_point at = {i % o->size, i / o->size};
            if (o->gains[color][at.y][at.x] != gain)
                continue;
            if (!text.length)
                buffer_printf(&text, "%s:", explain_gain_name(gain));
            explain_points(&text, &at, 1);
        }
        if (text.length)
            draw_threat(room, lines, color, &text);
    }
    buffer_free(&text);
}

void overlays_draw_threats(const overlays *o, rect *room)
{
    if (room->height < 2)
        return;
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, _("Threats"));
    int lines = 0;
    draw_rows(o, true, room, &lines);
    draw_rows(o, false, room, &lines);
    draw_forks(o, GMK_BLACK, room, &lines);
    draw_forks(o, GMK_WHITE, room, &lines);
    if (!lines)
        draw_wrapped(rect_take_top(room, 1), theme_look(LOOK_DIM), _("Neither side has one."), 0);
}

static int heat_of(const overlays *o, gmk_point at)
{
    /* About: one open two, two of them, a three, a three that also defends, a double threat. */
    static const int least[SHADE_HOTTEST] = {30, 55, 80, 130, 1000};
    const int weight = o->weights.attack[at.y][at.x] + o->weights.defence[at.y][at.x];
    int heat = 0;
    while (heat < SHADE_HOTTEST && weight >= least[heat])
        heat++;
    return heat;
}

void overlays_mark_heat(const overlays *o, scene *s)
{
    const bool needs_digits = terminal_get_powers().colors < 256;
    for (int i = 0; i < o->size * o->size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const int heat = heat_of(o, at);
        scene_shade(s, at, heat);
        if (heat && needs_digits)
            scene_label(s, at, (char[]){(char)('0' + heat), '\0'}, TONE_PLAIN);
    }
}

void overlays_add_weights(const overlays *o, gmk_point at, buffer *out)
{
    at = (gmk_point){clamp_int(at.x, 0, o->size - 1), clamp_int(at.y, 0, o->size - 1)};
    wording_add(out, _("%s: attack %d, defence %d"), POINT_NAME(at), o->weights.attack[at.y][at.x],
                o->weights.defence[at.y][at.x]);
}

void overlays_draw_heat(const overlays *o, gmk_point cursor, rect *room)
{
    if (room->height < 2)
        return;
    buffer text = {0};
    buffer_printf(&text, _("Weights for %s"), wording_color(o->to_move));
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, buffer_text(&text));
    buffer_clear(&text);
    overlays_add_weights(o, cursor, &text);
    rect_take_top(room, draw_wrapped(*room, theme_look(LOOK_TEXT), buffer_text(&text), 0));
    buffer_free(&text);
}
