/* A board for terminals that let a large circle spill into the next column, and that draw the
 * smooth mosaics from U+1FB00 themselves, without seams. A point has its face and the column to the
 * right of it. */
#include "base/width.h"
#include "tui/board/painters.h"
#include "tui/draw.h"

/* By the cell's height. A stone that bears a label is solid where that stands. */
static const char *const stones[][3] = {
    [1] = {"⬤ "},
    [2] = {"🭊▆▆🬿", "🭥🮅🮅🭚"},
    [3] = {"🭈🭆🬹🭑🬽", "█████", "🭣🭧🬎🭜🭘"}};
static const char *const labelled_stones[] = {"🭄██🭏", "🭕██🭠"};

static int shade_of(const point_look *point, rect area)
{
    if (point->has_cursor && point->ghost == GMK_EMPTY && area.height < 3)
        return SHADE_CURSOR;
    const int shade = paint_shade(point);
    return point->is_last && !shade && area.height < 3 ? SHADE_LAST : shade;
}

/* Four columns and two rows have no middle character, so the lines run along the edges of
 * characters: one is an underline, and the other a sliver at the right of the second column. */
static void paint_even_grid(const point_look *point, rect area, style ink)
{
    style underlined = ink;
    underlined.flags |= STYLE_UNDERLINE;
    draw_text(area.x, area.y, 2, point->goes_left ? underlined : ink, point->goes_up ? " ▕" : "  ");
    draw_text(area.x + 2, area.y, 2, point->goes_right ? underlined : ink, "  ");
    draw_text(area.x + 1, area.y + 1, 1, ink, point->goes_down ? "▕" : " ");
}

static void paint_grid(const point_look *point, rect area, int shade)
{
    const style ink = theme_board(TONE_GRID, shade);
    const int x = area.x + (area.width - 1) / 2, y = area.y + area.height / 2;
    if (area.height == 2) {
        paint_even_grid(point, area, ink);
        return;
    }
    for (int i = area.x; i < area.x + area.width; i++)
        if (i < x ? point->goes_left : point->goes_right)
            draw_text(i, y, 1, ink, "─");
    for (int i = area.y; i < area.y + area.height; i++)
        if (i < y ? point->goes_up : point->goes_down)
            draw_text(x, i, 1, ink, "│");
    draw_text(x, y, 1, ink, paint_crossing(point));
}

/* A slanting band is a staircase of tinted cells. Triangles in the cells beside fill its steps. */
static void paint_band_corners(const point_look *point, rect area, int shade)
{
    static const char *const triangles[] = {"🭥", "🭚", "🬿", "🭊"};
    for (int i = 0; i < COUNT_OF(triangles) && area.height > 1; i++) {
        const band_link *link = &band_links[LINK_FIRST_CORNER + i];
        const int band = point->links[LINK_FIRST_CORNER + i];
        if (!band)
            continue;
        style ink = theme_board(TONE_GRID, shade);
        ink.ink = theme_board(TONE_GRID, theme_band_shade(band - 1)).paper;
        draw_text(link->from.x > 0 ? area.x + area.width - 1 : area.x,
                  link->to.y > 0 ? area.y : area.y + area.height - 1, 1, ink, triangles[i]);
    }
}

static void paint_stone(const point_look *point, rect area, style ink)
{
    const char *const *rows =
        area.height == 2 && *point->label ? labelled_stones : stones[area.height];
    const int x = area.height == 1 ? area.x + (area.width - 1) / 2 : area.x;
    for (int i = 0; i < area.height; i++)
        draw_text(x, area.y + i, area.width, ink, rows[i]);
}

/* The largest ghost is a size smaller than a stone, which keeps a step of the cursor light. */
static void paint_ghost(const point_look *point, rect area, int shade)
{
    const style ink = theme_ghost(point->ghost, shade);
    if (area.height < 3) {
        paint_stone(point, area, ink);
        return;
    }
    draw_text(area.x + 1, area.y, 3, ink, "🭈🬭🬽");
    draw_text(area.x, area.y + 1, 5, ink, "🭮███🭬");
    draw_text(area.x + 1, area.y + 2, 3, ink, "🭣🬂🭘");
}

static rect label_room(const point_look *point, rect area)
{
    const int y = area.y + (area.height - 1) / 2, width = width_of(point->label);
    /* A labelled stone is as wide as any other, unless a tint must show beside it. */
    if (area.height == 1 && area.width == 2 && point->stone != GMK_EMPTY && !shade_of(point, area))
        return area;
    if (area.height == 1)
        return (rect){area.x, y, max_int(area.width - 1, min_int(width, 2)), 1};
    const int room = area.width - (area.height == 3);
    const int inset = width <= room - 2 &&
                      (point->stone != GMK_EMPTY || point->mark == MARK_BEST || area.height == 3);
    return (rect){area.x + inset, y, room - 2 * inset, 1};
}

/* The largest stone has room within for the last move's dot and the cursor's brackets. A change of
 * colours costs some twenty bytes on the wire, so the row keeps to one style. */
static void paint_middle_row(const point_look *point, rect area, int shade)
{
    const bool has_stone = point->stone != GMK_EMPTY;
    style ink =
        has_stone ? paint_stone_body(point->stone, shade) : theme_board(TONE_CURSOR, SHADE_CURSOR);
    if (point->is_last && has_stone)
        ink.ink = theme_last_move();
    if (has_stone)
        draw_text(area.x, area.y + 1, area.width, ink,
                  !point->is_last ? "     "
                  : *point->label ? "(   )"
                                  : "  ●  ");
    if (point->has_cursor && point->ghost == GMK_EMPTY) {
        draw_text(area.x, area.y + 1, 1, ink, "[");
        draw_text(area.x + 4, area.y + 1, 1, ink, "]");
    }
}

/* Tints would run together into a slab, so a recommended move is a green stone. */
static void paint_best(const point_look *point, const scene *s, rect area)
{
    const int shade = point->has_cursor && area.height < 3 ? SHADE_CURSOR : 0;
    style ink = theme_board(TONE_GRID, shade);
    draw_fill(area, ink);
    paint_grid(point, area, shade);
    ink.ink = theme_board(TONE_GRID, SHADE_WIN).paper;
    paint_stone(point, area, ink);
    if (area.height == 3)
        paint_middle_row(point, area, shade);
    paint_label(point, s, label_room(point, area), SHADE_WIN);
}

static void paint_point(const point_look *point, const scene *s, rect area)
{
    const int shade = shade_of(point, area);
    const bool is_bare_label = area.height == 1 && *point->label;
    draw_fill(area, theme_board(TONE_GRID, shade));
    paint_grid(point, area, shade);
    paint_band_corners(point, area, shade);
    if (point->stone != GMK_EMPTY && !is_bare_label)
        paint_stone(point, area, paint_stone_ink(point->stone, shade));
    else if (point->ghost != GMK_EMPTY)
        paint_ghost(point, area, shade);
    if (area.height == 3)
        paint_middle_row(point, area, shade);
    if (point->ghost == GMK_EMPTY)
        paint_label(point, s, label_room(point, area), shade);
}

void paint_large(board_view shown, const layout *l)
{
    rect cell;
    paint_margins(l, shown.scene->board.size, 1 + (l->cell_width - 1) / 2,
                  (l->cell_height - 1) / 2);
    for (gmk_point at = POINT_PASS; paint_next(l, &at, &cell);) {
        const point_look point = point_look_at(shown, at);
        const rect area = {cell.x + 1, cell.y, cell.width, cell.height};
        if (point.mark == MARK_BEST && point.stone == GMK_EMPTY && area.height > 1)
            paint_best(&point, shown.scene, area);
        else
            paint_point(&point, shown.scene, area);
        if (point.has_cursor && area.height > 1)
            draw_mover(area);
    }
}
