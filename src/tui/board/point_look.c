#include "tui/board/point_look.h"

#include <string.h>

#include "base/width.h"

const band_link band_links[LINK_COUNT] = {{{0, 0}, {1, 0}},  {{0, 0}, {1, 1}},   {{0, 0}, {0, 1}},
                                          {{0, 0}, {-1, 1}}, {{0, 0}, {-1, 0}},  {{0, 0}, {-1, -1}},
                                          {{0, 0}, {0, -1}}, {{0, 0}, {1, -1}},  {{1, 0}, {0, 1}},
                                          {{-1, 0}, {0, 1}}, {{-1, 0}, {0, -1}}, {{1, 0}, {0, -1}}};

static bool is_star_point(int size, gmk_point at)
{
    const int near = size >= 13 ? 3 : 2, far = size - 1 - near;
    if (size % 2 && at.x == size / 2 && at.y == size / 2)
        return true;
    return size >= 9 && (at.x == near || at.x == far) && (at.y == near || at.y == far);
}

static bool band_has_step(const scene_band *band, gmk_point at, gmk_point step)
{
    return scene_band_has(band, (gmk_point){at.x + step.x, at.y + step.y});
}

static void add_band(point_look *point, const scene_band *band, gmk_point at)
{
    const uint8_t strength = (uint8_t)(band->kind + 1);
    if (strength > point->band && scene_band_has(band, at))
        point->band = strength;
    for (int i = 0; i < LINK_COUNT; i++) {
        if (strength > point->links[i] && band_has_step(band, at, band_links[i].from) &&
            band_has_step(band, at, band_links[i].to))
            point->links[i] = strength;
    }
}

point_look point_look_alone(gmk_color stone)
{
    return (point_look){.stone = (uint8_t)stone, .ghost = GMK_EMPTY};
}

void point_look_set_label(point_look *point, const char *label)
{
    memset(point->label, 0, sizeof point->label);
    memcpy(point->label, label, strnlen(label, sizeof point->label - 1));
}

point_look point_look_at(board_view shown, gmk_point at)
{
    const scene *s = shown.scene;
    const scene_mark *mark = &s->marks[at.y][at.x];
    const int last = s->board.size - 1, lit = s->line.length - shown.unlit;
    point_look point = point_look_alone(scene_stone_at(s, at));
    point_look_set_label(&point, mark->label);
    point.mark = mark->kind;
    point.heat = mark->heat;
    point.goes_left = at.x > 0;
    point.goes_right = at.x < last;
    point.goes_up = at.y < last;
    point.goes_down = at.y > 0;
    point.is_star = is_star_point(s->board.size, at);
    point.is_last = point_equal(at, s->last);
    point.has_cursor = point_equal(at, shown.cursor);
    if (point.has_cursor && point.stone == GMK_EMPTY && !*point.label &&
        point.mark != MARK_FORBIDDEN && s->line.verdict != LINE_WINS)
        point.ghost = (uint8_t)s->to_move;

    for (int i = 0; i < s->band_count; i++)
        add_band(&point, &s->bands[i], at);
    if (s->line.verdict == LINE_WINS && lit > 0) {
        const gmk_point end = point_step(s->line.from, s->line.direction, lit - 1);
        add_band(&point, &(scene_band){s->line.from, end, BAND_WIN}, at);
    }
    return point;
}

/* A single Chinese character borrows the column beside it, and so does the number of a shown move,
 * for which the board is not to change its shape. */
int point_look_label_width(const scene *s)
{
    int widest = s->numbered ? 2 : 1;
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const char *label = s->marks[at.y][at.x].label;
        if (*label && label[width_glyph(label).bytes] && !s->marks[at.y][at.x].is_shown_move &&
            (!s->numbered || scene_stone_at(s, at) == GMK_EMPTY))
            widest = max_int(widest, width_of(label));
    }
    return widest;
}

const char *point_look_label(const point_look *point, const scene *s, int width)
{
    const int length = (int)strlen(point->label);
    const bool is_move_number = s->numbered && point->stone != GMK_EMPTY &&
                                strspn(point->label, "0123456789") == (size_t)length;
    return is_move_number && length > width ? point->label + length - width : point->label;
}
