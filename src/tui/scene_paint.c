/* Cells of one row hold a stone as a character. Taller ones draw it from parts of blocks, or as an
 * outline, where the terminal has them. */
#include <string.h>

#include "base/width.h"
#include "tui/draw.h"
#include "tui/scene.h"
#include "tui/terminal.h"

typedef struct {
    const scene *scene;
    const layout *layout;
    bool large_stones, has_lines;
    bool underlines; /* in cells of two rows, the line across runs between them */
} painter;

/* A point, the columns of its cell that are its own, and where the grid's lines cross in them. */
typedef struct {
    gmk_point at;
    rect face;
    int x, y, shade;
} spot;

static bool is_in_winning_line(const scene *s, gmk_point at)
{
    for (int i = 0; s->line.verdict == LINE_WINS && i < s->line.length; i++)
        if (point_equal(point_step(s->line.from, s->line.direction, i), at))
            return true;
    return false;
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
                  p->scene->marks[at.y][at.x].shade};
    if (cell.height == 2 && !p->large_stones)
        out->face.height = 1;
    if (point_equal(at, p->scene->cursor) && out->face.height < 3)
        out->shade = SHADE_CURSOR;
    else if (is_in_winning_line(p->scene, at))
        out->shade = SHADE_WIN;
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
    if (p->underlines)
        return at.y == last ? " " : "│";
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
    const int across = p->underlines ? STYLE_UNDERLINE : 0;
    if (s.shade) {
        draw_fill((rect){s.face.x - 1, s.y, 1, 1}, gap);
        draw_fill(s.face, face);
    }
    for (int x = s.face.x - 1; p->has_lines && x < s.face.x + s.face.width; x++) {
        style line = x < s.face.x ? gap : face;
        line.flags |= (uint8_t)across;
        if (x < s.x ? s.at.x > 0 : s.at.x < last)
            draw_text(x, s.y, 1, line, p->underlines ? " " : "─");
    }
    for (int y = s.face.y; p->has_lines && y < s.face.y + height; y++)
        if (y < s.y ? s.at.y < last : s.at.y > 0)
            draw_text(s.x, y, 1, y < s.face.y + s.face.height ? face : gap, "│");
    draw_text(s.x, s.y, 1, (style){face.ink, face.paper, (uint8_t)(face.flags | across)},
              crossing(p, s.at));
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

/* A number too long for the face keeps its last digits, a Chinese character takes the column beside
 * it too, and what cannot be drawn at all is a star. */
static void paint_label(spot s, style ink, const char *label)
{
    const int length = (int)strlen(label);
    if (length > s.face.width && strspn(label, "0123456789") == (size_t)length)
        label += length - s.face.width;
    const glyph first = *label ? width_glyph(label) : (glyph){0};
    if (first.code == '?' && *label != '?')
        label = "*";
    if (first.columns > s.face.width) {
        s.face.x--;
        s.face.width++;
    }
    const int width = min_int(width_of(label), s.face.width);
    draw_text(s.face.x + (s.face.width - width + 1) / 2, s.y, width, ink, label);
}

/* Only blocks that rise from a cell's foot come in eighths, so the stone's underside is the board
 * drawn over the stone's colour. */
static void paint_large_stone(spot s, gmk_color color, const char *label)
{
    const style ink = stone_ink(color, s.shade), body = stone_body(color, s.shade);
    const rect f = s.face;
    const int bottom = f.y + f.height - 1;
    const bool is_tall = f.height == 3;
    if (theme_is_hollow() && color == GMK_WHITE) {
        draw_text(f.x, f.y, f.width, ink, is_tall ? "╭───╮" : "╭─╮");
        draw_text(f.x, f.y + 1, f.width, ink, "│   │");
        draw_text(f.x, bottom, f.width, ink, is_tall ? "╰───╯" : "╰─╯");
    } else {
        draw_text(f.x, f.y, f.width, ink, is_tall ? "▂▅▆▅▂" : "▄▆▄");
        draw_text(f.x, bottom, f.width, inverse(ink), is_tall ? "▆▃▂▃▆" : "▄▂▄");
        if (is_tall || *label)
            draw_fill((rect){f.x, s.y, f.width, 1}, body);
        if (!is_tall && *label)
            draw_text(f.x, bottom, f.width, ink, "▀▀▀");
    }
    /* The stone's character, in the stone's colour, is for a copy of the screen without colour. */
    if (*label)
        paint_label(s, body, label);
    else if (is_tall && !theme_is_hollow())
        draw_printf(f.x, s.y, f.width, (style){body.paper, body.paper, 0}, "  %s  ",
                    theme_stone(color));
}

static void paint_stone(const painter *p, spot s, gmk_color color)
{
    const char *label = p->scene->marks[s.at.y][s.at.x].label;
    const char *star = theme_glyph(color == GMK_WHITE && theme_is_hollow() ? "☆" : "★",
                                   color == GMK_BLACK ? "#" : "@");
    const bool has_won = is_in_winning_line(p->scene, s.at);
    if (p->large_stones) {
        const bool is_starred = has_won && s.face.height == 3;
        paint_large_stone(s, color, *label || !is_starred ? label : star);
    } else if (*label || (s.face.width == 3 && !theme_is_hollow())) {
        style body = stone_body(color, s.shade);
        draw_fill(s.face, body);
        body.flags |= has_won ? STYLE_UNDERLINE : 0;
        paint_label(s, body, *label ? label : has_won ? star : theme_stone(color));
    } else {
        style ink = stone_ink(color, s.shade);
        ink.flags |= has_won && theme_is_hollow() ? STYLE_BOLD : 0;
        paint_label(s, ink, has_won ? star : theme_stone(color));
    }
}

/* Where the line across is an underline, it runs on beneath the mark, in the mark's ink. */
static void paint_mark(const painter *p, spot s, const scene_mark *mark)
{
    style ink = theme_board((tone)mark->tone, s.shade);
    if (p->underlines) {
        ink.flags |= STYLE_UNDERLINE;
        draw_fill((rect){s.face.x, s.y, s.face.width, 1}, ink);
    }
    paint_label(s, ink, mark->label);
}

static void paint_point(const painter *p, spot s)
{
    const scene_mark *mark = &p->scene->marks[s.at.y][s.at.x];
    const gmk_color color = board_at(&p->scene->board, s.at);
    paint_grid(p, s);
    if (s.shade == SHADE_WIN && is_in_winning_line(p->scene, point_step(s.at, 0, -1)))
        draw_fill((rect){s.face.x - 1, s.face.y, 1, s.face.height},
                  theme_board(TONE_PLAIN, s.shade));
    if (color != GMK_EMPTY)
        paint_stone(p, s, color);
    else if (mark->label[0])
        paint_mark(p, s, mark);
}

static void paint_last_move(const painter *p, spot s)
{
    static const char *const corners[] = {"╭", "╮", "╰", "╯"};
    const int left = s.face.x - 1, right = s.face.x + s.face.width;
    style ink = theme_board(TONE_BAD, is_in_winning_line(p->scene, s.at) ? SHADE_WIN : 0);
    if (p->has_lines)
        ink.flags = 0;
    for (int i = 0; !p->large_stones && i < 2; i++)
        draw_text(i ? right : left, s.y, 1, ink, i ? ")" : "(");
    for (int i = 0; p->large_stones && i < 4; i++)
        draw_text(i % 2 ? right : left, s.face.y + i / 2 * (s.face.height - 1), 1, ink, corners[i]);
}

/* A change of colours costs some twenty bytes on the wire, and one of boldness thirty, so the
 * cursor keeps to few rows and, on an empty point, to one style. */
static void paint_cursor(const painter *p, spot s)
{
    const scene_mark *mark = &p->scene->marks[s.at.y][s.at.x];
    const bool is_empty = board_at(&p->scene->board, s.at) == GMK_EMPTY;
    const style ink = theme_board(TONE_CURSOR, SHADE_CURSOR);
    const int inset = s.face.height == 3 && is_empty;
    const int left = s.face.x - 1 + inset, right = s.face.x + s.face.width - inset;
    draw_caret(s.x, s.y, false);
    if (s.face.height == 2) {
        draw_mover(s.face);
        if (is_empty) {
            draw_text(s.face.x, s.y, 3, ink, "┏ ┓");
            /* Were the row the same text after a step, curses would scroll the board to it. */
            draw_text(s.face.x, s.y + 1, 3, ink, s.at.y % 2 ? "┗ ┛" : "┗\u00a0┛");
            paint_label(s, ink, mark->label);
        }
        return;
    }
    if (is_empty) {
        draw_fill((rect){left, s.y, right - left, 1}, ink);
        paint_label(s, mark->label[0] ? theme_board((tone)mark->tone, SHADE_CURSOR) : ink,
                    mark->label[0] ? mark->label : crossing(p, s.at));
    }
    draw_text(left, s.y, 1, ink, "[");
    draw_text(right, s.y, 1, ink, "]");
}

/* A bracket must not cut a wide character in half. */
static void repaint_wide_label(const painter *p, gmk_point at)
{
    spot s;
    if (!find_spot(p, at, &s) || s.face.width > 1)
        return;
    const char *label = p->scene->marks[at.y][at.x].label;
    if (*label && width_glyph(label).columns > 1)
        paint_point(p, s);
}

/* Where the board goes on out of sight, an arrow stands in the margin. */
static void paint_coordinates(const painter *p)
{
    const layout *l = p->layout;
    const style ink = theme_board(TONE_PLAIN, 0);
    const int size = p->scene->board.size, right = l->cells.x + l->cells.width;
    const int foot = l->cells.y + l->cells.height;
    const bool has_head = l->cells.y > l->board.y, has_left = l->cells.x > l->board.x;
    spot s;
    for (gmk_point at = l->corner; find_spot(p, at, &s); at.x++) {
        if (has_head)
            draw_printf(s.x, l->board.y, 1, ink, "%c", 'a' + at.x);
        if (foot < l->board.y + l->board.height)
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

void scene_paint(const scene *s, const layout *l)
{
    painter p = {s, l, .has_lines = theme_has_lines()};
    /* A stone of two rows has no middle row for a number, or to line up with a dot. */
    p.large_stones = terminal_get_powers().blocks &&
                     (l->cell_height == 3 || (l->cell_height == 2 && p.has_lines && !s->numbered));
    p.underlines = p.large_stones && l->cell_height == 2;

    draw_fill(l->board, theme_board(p.has_lines ? TONE_GRID : TONE_PLAIN, 0));
    paint_coordinates(&p);
    spot here;
    for (int i = 0; i < s->board.size * s->board.size; i++)
        if (find_spot(&p, board_point(&s->board, i), &here))
            paint_point(&p, here);
    if (find_spot(&p, s->last, &here))
        paint_last_move(&p, here);
    if (find_spot(&p, s->cursor, &here))
        paint_cursor(&p, here);
    for (int step = 0; step < 2; step++) {
        repaint_wide_label(&p, point_step(s->last, 0, step));
        repaint_wide_label(&p, point_step(s->cursor, 0, step));
    }
    draw_target(l->cells, (target){TARGET_BOARD, 0});
}

void scene_paint_small(const scene *s, rect area)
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
    scene_paint(s, &l);
    draw_target(l.cells, (target){TARGET_NONE, 0});
}
