/* Paints a board. The lines of the grid always cross in the middle of a character, so coordinates
 * and star points sit on them. A stone is one round character, or in a large cell is built of half
 * blocks: finer blocks leave seams in many fonts. */
#include <string.h>

#include "base/width.h"
#include "tui/board_paint.h"
#include "tui/draw.h"
#include "tui/terminal.h"

typedef struct {
    const scene *scene;
    gmk_point cursor;
    int unlit;
    const layout *layout;
    bool large_stones, has_lines;
} painter;

/* A point, the columns of its cell that are its own, and where the grid's lines cross in them. */
typedef struct {
    gmk_point at;
    rect face;
    int x, y, shade;
} spot;

static bool is_in_winning_line(const painter *p, gmk_point at)
{
    const judge_line *line = &p->scene->line;
    for (int i = 0; line->verdict == LINE_WINS && i < line->length - p->unlit; i++)
        if (point_equal(point_step(line->from, line->direction, i), at))
            return true;
    return false;
}

/* Characters cannot draw a band, so its points are tinted. */
static int shade_at(const scene *s, gmk_point at)
{
    static const int shades[] = {
        [BAND_NOTED] = 1, [BAND_DANGER] = SHADE_HOTTEST - 1, [BAND_WIN] = SHADE_WIN};
    if (scene_kind_at(s, at) == MARK_BEST)
        return SHADE_WIN;
    int shade = 0;
    for (int i = 0; i < s->band_count; i++)
        if (scene_band_has(&s->bands[i], at))
            shade = max_int(shade, shades[s->bands[i].kind]);
    return shade ? shade : s->marks[at.y][at.x].heat;
}

static const char *label_at(const scene *s, gmk_point at)
{
    static const char *const digits[MARK_HOTTEST + 1] = {"", "1", "2", "3", "4", "5"};
    const scene_mark *mark = &s->marks[at.y][at.x];
    if (mark->kind == MARK_FORBIDDEN)
        return theme_glyph("×", "!");
    const bool needs_digit = s->is_heat_map && terminal_get_powers().colors < 256 && !*mark->label;
    return needs_digit ? digits[mark->heat] : mark->label;
}

static style label_ink(const scene *s, gmk_point at, int shade)
{
    static const tone inks[] = {
        [MARK_NONE] = TONE_PLAIN,    [MARK_PLAIN] = TONE_PLAIN, [MARK_NOTE] = TONE_NOTE,
        [MARK_GOOD] = TONE_GOOD,     [MARK_BAD] = TONE_BAD,     [MARK_BEST] = TONE_BLACK,
        [MARK_FORBIDDEN] = TONE_BAD, [MARK_BLACK] = TONE_BLACK, [MARK_WHITE] = TONE_WHITE};
    return theme_board(inks[scene_kind_at(s, at)], shade);
}

/* A single Chinese character borrows the column beside it. */
int board_label_width(const scene *s)
{
    int widest = s->numbered ? 2 : 1;
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        const char *label = s->marks[at.y][at.x].label;
        if (*label && label[width_glyph(label).bytes] &&
            (!s->numbered || board_is_free(&s->board, at)))
            widest = max_int(widest, width_of(label));
    }
    return widest;
}

static bool find_spot(const painter *p, gmk_point at, spot *out)
{
    rect cell;
    if (!board_has(&p->scene->board, at) || !layout_cell(p->layout, at, &cell))
        return false;
    *out = (spot){at,
                  {cell.x + 1, cell.y, cell.width - 1, cell.height},
                  cell.x + 1 + (cell.width - 1) / 2,
                  cell.y + (cell.height - 1) / 2,
                  shade_at(p->scene, at)};
    if (!p->large_stones)
        out->face = (rect){out->face.x, out->y, out->face.width, 1};
    if (is_in_winning_line(p, at))
        out->shade = SHADE_WIN;
    else if (point_equal(at, p->cursor) && !p->large_stones)
        out->shade = SHADE_CURSOR;
    return true;
}

static bool is_star_point(int size, gmk_point at)
{
    const int near = size >= 13 ? 3 : 2, far = size - 1 - near;
    if (size % 2 && at.x == size / 2 && at.y == size / 2)
        return true;
    return size >= 9 && (at.x == near || at.x == far) && (at.y == near || at.y == far);
}

static const char *crossing(const painter *p, gmk_point at)
{
    static const char *const joints[3][3] = {{"└", "┴", "┘"}, {"├", "┼", "┤"}, {"┌", "┬", "┐"}};
    const int last = p->scene->board.size - 1;
    if (!p->has_lines)
        return is_star_point(last + 1, at) ? "+" : theme_glyph("·", ".");
    if (is_star_point(last + 1, at))
        return "╋";
    return joints[(at.y > 0) + (at.y == last)][(at.x > 0) + (at.x == last)];
}

static void paint_grid(const painter *p, spot s)
{
    const int last = p->scene->board.size - 1, height = p->layout->cell_height;
    const tone ink = p->has_lines ? TONE_GRID : TONE_PLAIN;
    /* A shade one column wide would read as a stripe, not as a square. */
    const bool is_tile = s.face.width == 1 && s.shade <= SHADE_HOTTEST;
    const style face = theme_board(ink, s.shade), gap = theme_board(ink, is_tile ? s.shade : 0);
    if (s.shade) {
        draw_fill((rect){s.face.x - 1, s.y, 1, 1}, gap);
        draw_fill(s.face, face);
    }
    for (int x = s.face.x - 1; p->has_lines && x < s.face.x + s.face.width; x++)
        if (x < s.x ? s.at.x > 0 : s.at.x < last)
            draw_text(x, s.y, 1, x < s.face.x ? gap : face, "─");
    for (int y = s.y - (height - 1) / 2; p->has_lines && y <= s.y + height / 2; y++)
        if (y < s.y ? s.at.y < last : s.at.y > 0)
            draw_text(s.x, y, 1, rect_has(s.face, s.x, y) ? face : gap, "│");
    draw_text(s.x, s.y, 1, face, crossing(p, s.at));
}

static style inverse(style s)
{
    if (s.ink == OWN_COLOR)
        return (style){s.ink, s.paper, STYLE_REVERSE};
    return (style){s.paper, s.ink, 0};
}

static style stone_ink(gmk_color color, int shade)
{
    return theme_board(color == GMK_BLACK ? TONE_BLACK : TONE_WHITE, shade);
}

/* For writing on a stone. */
static style stone_body(gmk_color color, int shade)
{
    const style own = stone_ink(color, shade);
    if (theme_is_hollow())
        return color == GMK_BLACK ? inverse(own) : own;
    return (style){stone_ink(color_other(color), shade).ink, own.ink, 0};
}

/* A move's number that is too long for the face keeps its last digits. */
static const char *number_within(const char *label, int width)
{
    const int length = (int)strlen(label);
    return length > width && strspn(label, "0123456789") == (size_t)length ? label + length - width
                                                                           : label;
}

/* A label that does not fit ends in an ellipsis, since a part of it could mean something else. A
 * Chinese character takes the column beside it too, and what cannot be drawn at all is a star. */
static void paint_label(spot s, style ink, const char *label)
{
    const glyph first = *label ? width_glyph(label) : (glyph){0};
    if (first.code == '?' && *label != '?')
        label = "*";
    if (first.columns > s.face.width) {
        s.face.x--;
        s.face.width++;
    }
    const int width = min_int(width_of(label), s.face.width);
    draw_clipped(s.face.x + (s.face.width - width + 1) / 2, s.y, width, ink, label);
}

/* The top is the board drawn over the stone's colour, so that only upper half blocks are used. */
static void paint_large_stone(spot s, style ink, bool is_outline)
{
    if (is_outline) {
        draw_text(s.x - 2, s.y - 1, 5, ink, "╭───╮");
        draw_text(s.x - 2, s.y, 5, ink, "│   │");
        draw_text(s.x - 2, s.y + 1, 5, ink, "╰───╯");
        return;
    }
    draw_text(s.x - 1, s.y - 1, 3, inverse(ink), "▀▀▀");
    draw_text(s.x - 2, s.y, 5, ink, "▐   ▌");
    draw_fill((rect){s.x - 1, s.y, 3, 1}, inverse(ink));
    draw_text(s.x - 1, s.y + 1, 3, ink, "▀▀▀");
}

static void paint_stone(const painter *p, spot s, gmk_color color)
{
    const char *label = label_at(p->scene, s.at);
    const bool has_won = is_in_winning_line(p, s.at), is_last = point_equal(s.at, p->scene->last);
    style ink = stone_ink(color, s.shade), body = stone_body(color, s.shade);
    if (p->scene->line.verdict == LINE_WINS && !has_won && !*label)
        ink.ink = body.paper = theme_faded(color);
    if (has_won && !terminal_get_powers().colors)
        ink.flags = body.flags = STYLE_REVERSE | STYLE_BOLD;
    if (p->large_stones) {
        paint_large_stone(s, ink, theme_is_hollow() && color == GMK_WHITE);
        s.face = (rect){s.x - 1, s.y, 3, 1};
        if (is_last)
            body.ink = theme_last_move();
        paint_label(s, body, *label ? number_within(label, 3) : is_last ? " ● " : "");
    } else if (*label) {
        draw_fill(s.face, body);
        paint_label(s, body, p->scene->numbered ? number_within(label, s.face.width) : label);
    } else {
        /* In a wide cell the stone stands clear of the line across. */
        draw_fill(s.face, ink);
        paint_label(s, ink, theme_stone(color));
    }
}

/* A mark stands clear of the line across. */
static void paint_mark(const painter *p, spot s)
{
    const style ink = label_ink(p->scene, s.at, s.shade);
    draw_fill((rect){s.face.x, s.y, s.face.width, 1}, ink);
    paint_label(s, ink, label_at(p->scene, s.at));
}

static void paint_point(const painter *p, spot s)
{
    const char *label = label_at(p->scene, s.at);
    const gmk_color color = scene_stone_at(p->scene, s.at);
    paint_grid(p, s);
    if (color != GMK_EMPTY)
        paint_stone(p, s, color);
    else if (*label)
        paint_mark(p, s);
}

/* The columns on either side of a winning stone light up with it. */
static void paint_halo(spot s)
{
    const style lit = theme_board(TONE_PLAIN, SHADE_WIN);
    draw_fill((rect){s.face.x - 1, s.face.y, 1, s.face.height}, lit);
    draw_fill((rect){s.face.x + s.face.width, s.face.y, 1, s.face.height}, lit);
}

static void paint_brackets(spot s, style ink, const char *brackets)
{
    const int inset = s.face.width >= 3;
    draw_span(s.face.x - 1 + inset, s.y, 1, ink, brackets, 1);
    draw_span(s.face.x + s.face.width - inset, s.y, 1, ink, brackets + 1, 1);
}

/* A label needs the whole face, so its brackets stand outside. */
static spot around_label(const painter *p, spot s)
{
    if (s.face.width == 3 && width_of(label_at(p->scene, s.at)) > 1)
        s.face = (rect){s.face.x - 1, s.y, 5, 1};
    return s;
}

static void paint_last_move(const painter *p, spot s)
{
    const style ink = theme_board(TONE_BAD, is_in_winning_line(p, s.at) ? SHADE_WIN : 0);
    if (!p->large_stones)
        paint_brackets(around_label(p, s), ink, "()");
}

/* A whole tile on an empty point, and brackets within a stone. */
static void paint_large_cursor(const painter *p, spot s, style ink)
{
    const char *label = label_at(p->scene, s.at);
    const gmk_color color = scene_stone_at(p->scene, s.at);
    draw_mover(s.face);
    if (color != GMK_EMPTY) {
        ink = stone_body(color, s.shade);
        s.face = (rect){s.face.x, s.y, s.face.width, 1};
    }
    draw_fill(s.face, ink);
    draw_text(s.x - 2, s.y, 5, ink, "[   ]");
    paint_label(s, ink,
                *label                              ? label
                : color == GMK_EMPTY                ? "+"
                : point_equal(s.at, p->scene->last) ? "●"
                                                    : "");
}

/* A change of colours costs some twenty bytes on the wire, and one of boldness thirty, so the
 * cursor keeps to few rows and, on an empty point, to one style. */
static void paint_cursor(const painter *p, spot s)
{
    const char *label = label_at(p->scene, s.at);
    const style ink = theme_board(TONE_CURSOR, SHADE_CURSOR);
    draw_caret(s.x, s.y, false);
    if (p->large_stones) {
        paint_large_cursor(p, s, ink);
        return;
    }
    if (scene_stone_at(p->scene, s.at) == GMK_EMPTY) {
        draw_fill(s.face, ink);
        paint_label(s, *label ? label_ink(p->scene, s.at, SHADE_CURSOR) : ink,
                    *label ? label : crossing(p, s.at));
    }
    paint_brackets(around_label(p, s), ink, "[]");
}

/* A bracket must not cut a wide character in half. */
static void repaint_wide_label(const painter *p, gmk_point at)
{
    spot s;
    if (!find_spot(p, at, &s) || s.face.width > 1)
        return;
    const char *label = label_at(p->scene, at);
    if (*label && width_glyph(label).columns > 1)
        paint_point(p, s);
}

/* Where the board goes on out of sight, an arrow stands in the margin. */
static void paint_coordinates(const painter *p)
{
    const layout *l = p->layout;
    const style ink = theme_board(TONE_PLAIN, 0);
    const int size = p->scene->board.size, right = l->cells.x + l->cells.width;
    const int foot = l->cells.y + l->cells.height - (l->cell_height == 2);
    const bool has_head = l->cells.y > l->board.y, has_left = l->cells.x > l->board.x;
    spot s;
    for (gmk_point at = l->corner; find_spot(p, at, &s); at.x++) {
        if (has_head)
            draw_printf(s.x, l->board.y, 1, ink, "%c", 'a' + at.x);
        if (has_head && foot < l->board.y + l->board.height)
            draw_printf(s.x, foot, 1, ink, "%c", 'a' + at.x);
    }
    for (gmk_point at = l->corner; find_spot(p, at, &s); at.y--) {
        if (has_left)
            draw_printf(l->board.x, s.y, 3, ink, "%3d", at.y + 1);
        if (right + 2 < l->board.x + l->board.width)
            draw_printf(right, s.y, 2, ink, "%d", at.y + 1);
    }
    const style arrow = theme_board(TONE_NOTE, 0);
    if (has_head && l->corner.x > 0)
        draw_text(l->cells.x, l->board.y, 1, arrow, "<");
    if (has_head && l->corner.x + l->columns < size)
        draw_text(right - 1, l->board.y, 1, arrow, ">");
    if (has_left && l->corner.y < size - 1)
        draw_text(l->board.x, l->cells.y, 1, arrow, "^");
    if (has_left && l->corner.y >= l->rows)
        draw_text(l->board.x, foot - 1, 1, arrow, "v");
}

void board_paint(board_view shown, const layout *l)
{
    const scene *s = shown.scene;
    const painter p = {s, shown.cursor, shown.unlit, l, l->cell_height == 3, theme_has_lines()};

    draw_fill(l->board, theme_board(p.has_lines ? TONE_GRID : TONE_PLAIN, 0));
    paint_coordinates(&p);
    spot here;
    for (int i = 0; i < s->board.size * s->board.size; i++)
        if (find_spot(&p, board_point(&s->board, i), &here))
            paint_point(&p, here);
    for (int i = 0; i < s->line.length; i++)
        if (find_spot(&p, point_step(s->line.from, s->line.direction, i), &here) &&
            is_in_winning_line(&p, here.at))
            paint_halo(here);
    if (find_spot(&p, s->last, &here))
        paint_last_move(&p, here);
    if (find_spot(&p, p.cursor, &here))
        paint_cursor(&p, here);
    for (int step = 0; step < 2; step++) {
        repaint_wide_label(&p, point_step(s->last, 0, step));
        repaint_wide_label(&p, point_step(p.cursor, 0, step));
    }
    draw_target(l->cells, (target){.kind = TARGET_BOARD});
}

void board_paint_small(const scene *s, rect area)
{
    const int size = s->board.size;
    const gmk_point focus = point_is_pass(s->last) ? board_centre(&s->board) : s->last;
    layout l = {.cell_width = 2,
                .cell_height = 1,
                .columns = min_int(size, (area.width - 1) / 2),
                .rows = min_int(size, area.height)};
    l.board = l.cells = (rect){area.x, area.y, 2 * l.columns + 1, l.rows};
    l.corner = (gmk_point){clamp_int(focus.x - l.columns / 2, 0, size - l.columns),
                           clamp_int(focus.y + l.rows / 2, l.rows - 1, size - 1)};
    board_paint((board_view){s, POINT_PASS, 0}, &l);
    draw_target(l.cells, (target){.kind = TARGET_NONE});
}
