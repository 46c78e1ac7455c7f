/* What all the painters do with characters: tints, labels and coordinates. */
#include "base/width.h"
#include "tui/board/painters.h"
#include "tui/draw.h"
#include "tui/terminal.h"

bool paint_next(const layout *l, gmk_point *at, rect *cell)
{
    if (point_is_pass(*at))
        *at = l->corner;
    else if (++at->x == l->corner.x + l->columns)
        *at = (gmk_point){l->corner.x, at->y - 1};
    return layout_cell(l, *at, cell);
}

int paint_shade(const point_look *point)
{
    if (point->mark == MARK_BEST)
        return SHADE_WIN;
    return point->band ? theme_band_shade(point->band - 1) : point->heat;
}

const char *paint_crossing(const point_look *point)
{
    static const char *const joints[3][3] = {{"└", "┴", "┘"}, {"├", "┼", "┤"}, {"┌", "┬", "┐"}};
    if (!theme_has_lines())
        return point->is_star ? "+" : theme_glyph("·", ".");
    if (point->is_star)
        return "╋";
    return joints[point->goes_down + !point->goes_up][point->goes_left + !point->goes_right];
}

style paint_stone_ink(gmk_color color, int shade)
{
    return theme_board(color == GMK_BLACK ? TONE_BLACK : TONE_WHITE, shade);
}

style paint_stone_body(gmk_color color, int shade)
{
    const style own = paint_stone_ink(color, shade);
    if (!theme_is_hollow())
        return (style){paint_stone_ink(color_other(color), shade).ink, own.ink, 0};
    if (color == GMK_WHITE)
        return own;
    return own.ink == OWN_COLOR ? (style){own.ink, own.paper, STYLE_REVERSE}
                                : (style){own.paper, own.ink, 0};
}

static const char *text_of(const point_look *point, const scene *s, int width)
{
    static const char *const digits[MARK_HOTTEST + 1] = {"", "1", "2", "3", "4", "5"};
    if (point->mark == MARK_FORBIDDEN)
        return theme_glyph("×", "!");
    if (s->is_heat_map && terminal_get_powers().colors < 256 && !*point->label)
        return digits[point->heat];
    const char *label = point_look_label(point, s, width);
    return *label && *label != '?' && width_glyph(label).code == '?' ? "*" : label;
}

/* A label that does not fit ends in an ellipsis, since a part of it could mean something else. One
 * of two columns takes the column beside a narrow face too, and what cannot be drawn at all is a
 * star. */
bool paint_label(const point_look *point, const scene *s, rect face, int shade)
{
    static const tone inks[] = {
        [MARK_NONE] = TONE_PLAIN,    [MARK_PLAIN] = TONE_PLAIN, [MARK_NOTE] = TONE_NOTE,
        [MARK_GOOD] = TONE_GOOD,     [MARK_BAD] = TONE_BAD,     [MARK_BEST] = TONE_BLACK,
        [MARK_FORBIDDEN] = TONE_BAD, [MARK_BLACK] = TONE_BLACK, [MARK_WHITE] = TONE_WHITE};
    const char *text = text_of(point, s, face.width);
    if (!*text)
        return false;
    const style ink = point->stone == GMK_EMPTY ? theme_board(inks[point->mark], shade)
                                                : paint_stone_body(point->stone, shade);
    if (face.width == 1 && width_of(text) == 2)
        face = (rect){face.x - 1, face.y, 2, 1};
    const int width = min_int(width_of(text), face.width);
    draw_fill(face, ink);
    draw_clipped(face.x + (face.width - width + 1) / 2, face.y, width, ink, text);
    return true;
}

/* Where the board goes on out of sight, an arrow stands in the margin. */
void paint_margins(const layout *l, int size, int across, int down)
{
    const style ink = theme_board(TONE_PLAIN, 0), arrow = theme_board(TONE_NOTE, 0);
    const int right = l->cells.x + l->cells.width, foot = l->cells.y + l->cells.height;
    const bool has_head = l->cells.y > l->board.y, has_left = l->cells.x > l->board.x;
    rect cell;
    draw_fill(l->board, theme_board(theme_has_lines() ? TONE_GRID : TONE_PLAIN, 0));
    for (gmk_point at = l->corner; has_head && layout_cell(l, at, &cell); at.x++) {
        draw_printf(cell.x + across, l->board.y, 1, ink, "%c", 'a' + at.x);
        if (foot < l->board.y + l->board.height)
            draw_printf(cell.x + across, foot, 1, ink, "%c", 'a' + at.x);
    }
    for (gmk_point at = l->corner; layout_cell(l, at, &cell); at.y--) {
        if (has_left)
            draw_printf(l->cells.x - 2, cell.y + down, 2, ink, "%2d", at.y + 1);
        if (right + 2 < l->board.x + l->board.width)
            draw_printf(right, cell.y + down, 2, ink, "%d", at.y + 1);
    }
    if (has_head && l->corner.x > 0)
        draw_text(l->cells.x, l->board.y, 1, arrow, "<");
    if (has_head && l->corner.x + l->columns < size)
        draw_text(right - 1, l->board.y, 1, arrow, ">");
    if (has_left && l->corner.y < size - 1)
        draw_text(l->board.x, l->cells.y, 1, arrow, "^");
    if (has_left && l->corner.y >= l->rows)
        draw_text(l->board.x, foot - 1, 1, arrow, "v");
}
