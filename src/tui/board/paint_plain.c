/* A board of characters that every terminal has. A point is one row, and its stone one character,
 * so the cell grows only sideways, and only for labels. A band is a tint. */
#include "base/width.h"
#include "tui/board/painters.h"
#include "tui/draw.h"
#include "tui/terminal.h"

static rect face_of(rect cell)
{
    return (rect){cell.x + 1, cell.y, cell.width - 1, 1};
}

static int middle_of(rect face)
{
    return face.x + face.width / 2;
}

static style grid_ink(int shade)
{
    return theme_board(theme_has_lines() ? TONE_GRID : TONE_PLAIN, shade);
}

/* The columns on either side of a face. A tint one column wide would read as a stripe, so heat
 * takes the left one, and a band both. */
static void paint_gaps(const point_look *point, rect face, bool is_tinted_pass)
{
    const int shade = paint_shade(point);
    const bool has_lines = theme_has_lines();
    if (is_tinted_pass != (shade != 0))
        return;
    draw_text(face.x - 1, face.y, 1, grid_ink(point->band || face.width == 1 ? shade : 0),
              has_lines && point->goes_left && !point->band ? "─" : " ");
    if (point->band)
        draw_text(face.x + face.width, face.y, 1, grid_ink(shade), " ");
}

static void paint_face(const point_look *point, const scene *s, rect face)
{
    const int shade = point->has_cursor ? SHADE_CURSOR : paint_shade(point), x = middle_of(face);
    if (paint_label(point, s, face, shade))
        return;
    if (point->stone != GMK_EMPTY) {
        style ink = paint_stone_ink(point->stone, shade);
        if (point->band == BAND_WIN + 1 && !terminal_get_powers().colors)
            ink.flags = STYLE_REVERSE | STYLE_BOLD;
        else if (point->band && !terminal_get_powers().colors)
            ink.flags = STYLE_UNDERLINE | STYLE_BOLD;
        draw_fill(face, ink);
        draw_text(x, face.y, 1, ink, theme_stone(point->stone));
        return;
    }
    /* A change of colours costs some twenty bytes on the wire, so the cursor keeps to one style. */
    const style ink = point->has_cursor ? theme_board(TONE_CURSOR, shade) : grid_ink(shade);
    draw_fill(face, ink);
    for (int i = face.x; theme_has_lines() && !point->has_cursor && i < face.x + face.width; i++)
        if (i < x ? point->goes_left : point->goes_right)
            draw_text(i, face.y, 1, ink, "─");
    draw_text(x, face.y, 1, ink, paint_crossing(point));
}

/* They stand within a wide face, unless a label needs all of it. */
static void paint_brackets(const point_look *point, rect face, style ink, const char *brackets)
{
    const int inset = face.width >= 3 && width_of(point->label) <= 1;
    draw_span(face.x - 1 + inset, face.y, 1, ink, brackets, 1);
    draw_span(face.x + face.width - inset, face.y, 1, ink, brackets + 1, 1);
}

void paint_plain(board_view shown, const layout *l)
{
    enum { GAPS, TINTED_GAPS, FACES, LAST_MOVE, CURSOR, WIDE_LABELS };
    const scene *s = shown.scene;
    paint_margins(l, s->board.size, middle_of(face_of((rect){.width = l->cell_width})), 0);

    /* Neighbours share a column, so what must come out on top is painted in a later pass. */
    point_look points[GMK_MAX_SIZE][GMK_MAX_SIZE];
    rect cell;
    for (int pass = GAPS; pass <= WIDE_LABELS; pass++) {
        for (gmk_point at = POINT_PASS; paint_next(l, &at, &cell);) {
            const rect face = face_of(cell);
            point_look *point = &points[at.y][at.x];
            if (pass == GAPS)
                *point = point_look_at(shown, at);
            const bool is_wide = face.width == 1 && width_of(point->label) == 2;
            if (pass <= TINTED_GAPS)
                paint_gaps(point, face, pass == TINTED_GAPS);
            else if (pass == (is_wide ? WIDE_LABELS : FACES))
                paint_face(point, s, face);
            else if (pass == LAST_MOVE && point->is_last)
                paint_brackets(point, face,
                               theme_board(point->band ? TONE_BLACK : TONE_BAD,
                                           point->band ? paint_shade(point) : 0),
                               "()");
            else if (pass == CURSOR && point->has_cursor)
                paint_brackets(point, face, theme_board(TONE_CURSOR, SHADE_CURSOR), "[]");
        }
    }
}
