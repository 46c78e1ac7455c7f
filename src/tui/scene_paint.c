/* Cells of one row hold a stone as a character. Taller ones draw it from parts of blocks, or as an
 * outline, where the terminal has them. */
#include <string.h>

#include "tui/draw.h"
#include "tui/measure.h"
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
    if (is_in_winning_line(p->scene, at))
        out->shade = SHADE_WIN;
    else if (point_equal(at, p->scene->cursor) && out->face.height == 1 && !out->shade)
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
    const style face = theme_board(ink, s.shade), gap = theme_board(ink, 0);
    const int across = p->underlines ? STYLE_UNDERLINE : 0;
    if (s.shade)
        draw_fill(s.face, face);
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

/* A number too long for the face keeps its last digits. */
static void paint_label(spot s, style ink, const char *label)
{
    const int length = (int)strlen(label);
    if (length > s.face.width && strspn(label, "0123456789") == (size_t)length)
        label += length - s.face.width;
    const int width = min_int(measure_text(label), s.face.width);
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
        if (!is_tall && color == GMK_BLACK) {
            /* The same picture in other characters, so that a copy without colour differs too. */
            draw_text(f.x, bottom, 1, ink, "▀");
            draw_text(f.x + 2, bottom, 1, ink, "▀");
        }
    }
    if (*label)
        paint_label(s, body, label);
    else if (is_tall && !theme_is_hollow())
        paint_label(s, (style){body.paper, body.paper, 0}, theme_stone(color));
}

static void paint_stone(const painter *p, spot s, gmk_color color)
{
    const char *label = p->scene->marks[s.at.y][s.at.x].label;
    const char *star = color == GMK_BLACK ? theme_glyph("★", "#") : theme_glyph("☆", "@");
    const bool has_won = s.shade == SHADE_WIN;
    if (p->large_stones) {
        const bool is_starred = has_won && (s.face.height == 3 || theme_is_hollow());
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

static void paint_point(const painter *p, spot s)
{
    const scene_mark *mark = &p->scene->marks[s.at.y][s.at.x];
    const gmk_color color = board_at(&p->scene->board, s.at);
    paint_grid(p, s);
    if (color != GMK_EMPTY)
        paint_stone(p, s, color);
    else if (mark->label[0])
        paint_label(s, theme_board((tone)mark->tone, s.shade), mark->label);
}

typedef struct {
    const char *left, *right, *corners[4];
    tone ink;
} brackets;

static void paint_brackets(const painter *p, gmk_point at, brackets b)
{
    spot s;
    if (!find_spot(p, at, &s))
        return;
    const int left = s.face.x - 1, right = s.face.x + s.face.width;
    const int bottom = s.face.y + s.face.height - 1;
    const style ink = theme_board(b.ink, s.face.height == 1 ? s.shade : 0);
    if (s.face.height == 1) {
        draw_text(left, s.y, 1, ink, b.left);
        draw_text(right, s.y, 1, ink, b.right);
        return;
    }
    for (int i = 0; i < 4; i++)
        draw_text(i % 2 ? right : left, i / 2 ? bottom : s.face.y, 1, ink, b.corners[i]);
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
    const terminal_powers powers = terminal_get_powers();
    painter p = {s, l, .large_stones = powers.blocks && l->cell_height > 1};
    p.has_lines = powers.unicode && powers.colors == 256 && !theme_is_hollow();
    p.underlines = p.has_lines && p.large_stones && l->cell_height == 2;

    draw_fill(l->board, theme_board(p.has_lines ? TONE_GRID : TONE_PLAIN, 0));
    paint_coordinates(&p);
    spot here;
    for (int i = 0; i < s->board.size * s->board.size; i++)
        if (find_spot(&p, board_point(&s->board, i), &here))
            paint_point(&p, here);
    paint_brackets(&p, s->last, (brackets){"(", ")", {"╭", "╮", "╰", "╯"}, TONE_BAD});
    paint_brackets(&p, s->cursor, (brackets){"[", "]", {"┏", "┓", "┗", "┛"}, TONE_CURSOR});
    if (find_spot(&p, s->cursor, &here))
        draw_caret(here.x, here.y, false);
    draw_target(l->cells, (target){TARGET_BOARD, 0});
}
