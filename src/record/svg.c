/* The final position as a picture, with its labels and marks, and each stone's move number. */
#include <string.h>

#include "base/width.h"
#include "core/names.h"
#include "record/writers.h"

#define WOOD "#e6bf7a"

enum { CELL = 40, MARGIN = 52, LABEL_GAP = 34, RADIUS = 18, CAPTION = 30 };

static int left_of(int x)
{
    return MARGIN + CELL * x;
}

static int top_of(const board *b, int y)
{
    return MARGIN + CELL * (b->size - 1 - y);
}

/* `text` has no control characters; XML forbids U+FFFE and U+FFFF as well. */
static void add_escaped(buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strncmp(text, "\xef\xbf\xbe", 3) == 0 || strncmp(text, "\xef\xbf\xbf", 3) == 0)
            text += 2;
        else if (strchr("<>&\"'", *text))
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_add_char(out, *text);
    }
}

static void add_grid(buffer *out, const board *b)
{
    const int far = left_of(b->size - 1);
    buffer_add_text(out, "<path stroke=\"#4a3415\" stroke-linecap=\"square\" d=\"");
    for (int i = 0; i < b->size; i++)
        buffer_printf(out, "M%d %dH%dM%d %dV%d", MARGIN, left_of(i), far, left_of(i), MARGIN, far);
    buffer_add_text(out, "\"/>\n<g fill=\"#4a3415\" font-size=\"15\">\n");
    const int inset = b->size >= 13 ? 3 : 2, last = b->size - 1 - inset;
    const gmk_point stars[] = {
        {inset, inset}, {inset, last}, {last, inset}, {last, last}, board_centre(b)};
    for (int i = b->size >= 9 ? 0 : 4; i < 4 + b->size % 2; i++)
        buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"8\" height=\"8\" rx=\"4\"/>\n",
                      left_of(stars[i].x) - 4, top_of(b, stars[i].y) - 4);
    for (int i = 0; i < b->size; i++) {
        buffer_printf(out, "<text x=\"%d\" y=\"%d\">%c</text>", left_of(i), far + LABEL_GAP + 4,
                      'a' + i);
        buffer_printf(out, "<text x=\"%d\" y=\"%d\">%d</text>\n", MARGIN - LABEL_GAP,
                      top_of(b, i) + 5, i + 1);
    }
    buffer_add_text(out, "</g>\n");
}

/* Drawn under the stones, so that it rings them and leaves their numbers clear. */
static void add_winning_line(buffer *out, const board *b)
{
    const judge_line line = judge_board(b);
    const gmk_point to = point_step(line.from, line.direction, line.length - 1);
    if (line.verdict == LINE_WINS)
        buffer_printf(out,
                      "<path d=\"M%d %dL%d %d\" stroke=\"#d62d20\" stroke-opacity=\".6\" "
                      "stroke-width=\"%d\" stroke-linecap=\"round\"/>\n",
                      left_of(line.from.x), top_of(b, line.from.y), left_of(to.x), top_of(b, to.y),
                      2 * RADIUS + 10);
}

static void add_stone(buffer *out, const final_position *position, gmk_point at)
{
    const bool black = board_at(&position->board, at) == GMK_BLACK;
    const int x = left_of(at.x), y = top_of(&position->board, at.y);
    const int number = position->numbers[at.y][at.x];
    buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"#111\"/>", x, y,
                  RADIUS, black ? "#111" : "#fafafa");
    const bool last = point_equal(at, position->last);
    const char *ink = last ? (black ? "#ff7b6b" : "#d62d20") : black ? "#fff" : "#111";
    if (number && !position->labels[at.y][at.x])
        buffer_printf(out, "<text x=\"%d\" y=\"%d\" fill=\"%s\"%s>%d</text>", x, y + 6, ink,
                      last ? " font-weight=\"bold\"" : "", number);
    buffer_add_char(out, '\n');
}

/* Each shape is drawn from the centre of its point, and is wide enough to hold a number. */
static void add_mark(buffer *out, int x, int y, symbol_kind kind, const char *ink)
{
    static const char *const shapes[SYMBOL_KINDS] = {[SYMBOL_TRIANGLE] = "m0-16l14 25h-28z",
                                                     [SYMBOL_SQUARE] = "m-12-12h24v24h-24z",
                                                     [SYMBOL_CIRCLE] =
                                                         "m-13 0a13 13 0 0 0 26 0a13 13 0 0 0-26 0",
                                                     [SYMBOL_CROSS] = "m-11-11l22 22m0-22l-22 22"};
    buffer_printf(out, "<path d=\"M%d %d%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>\n", x,
                  y, shapes[kind], ink);
}

/* A long label shrinks to fit its point. */
static void add_label(buffer *out, int x, int y, const char *label, const char *ink)
{
    buffer safe = {0};
    text_add_safe(&safe, label, TEXT_ONE_LINE);
    const int font = clamp_int(60 / max_int(width_of(buffer_text(&safe)), 1), 8, 20);
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" fill=\"%s\" font-size=\"%d\" font-weight=\"bold\">",
                  x, y + font / 3, ink, font);
    add_escaped(out, buffer_text(&safe));
    buffer_add_text(out, "</text>\n");
    out->failed |= safe.failed;
    buffer_free(&safe);
}

static void add_notes(buffer *out, const final_position *position, gmk_point at)
{
    const char *label = position->labels[at.y][at.x];
    const symbol_kind mark = (symbol_kind)position->marks[at.y][at.x];
    const gmk_color stone = board_at(&position->board, at);
    const int x = left_of(at.x), y = top_of(&position->board, at.y);
    const char *ink = stone == GMK_BLACK ? "#8fc7ff" : "#123f9e";
    /* The grid would run through a label. */
    if (label && stone == GMK_EMPTY)
        buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"" WOOD "\"/>", x, y,
                      RADIUS - 3);
    if (mark)
        add_mark(out, x, y, mark, ink);
    if (label)
        add_label(out, x, y, label, ink);
}

void svg_write(const gmk_game *game, buffer *out)
{
    final_position position;
    main_line_position(game, &position);
    const board *b = &position.board;
    buffer title = {0};
    main_line_add_title(game, &title);
    buffer_printf(&title, title.length ? " (%s)" : "%s", rule_name(b->rule));
    const int width = left_of(b->size - 1) + MARGIN, height = width + CAPTION;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"16\" "
                  "text-anchor=\"middle\">\n<title>",
                  width, height, width, height);
    add_escaped(out, buffer_text(&title));
    buffer_printf(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"" WOOD "\"/>\n", width,
                  height);
    add_grid(out, b);
    add_winning_line(out, b);
    for (int i = 0; i < b->size * b->size; i++) {
        if (board_at(b, board_point(b, i)) != GMK_EMPTY)
            add_stone(out, &position, board_point(b, i));
        add_notes(out, &position, board_point(b, i));
    }
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" fill=\"#2b1d0a\">", width / 2, height - 14);
    add_escaped(out, buffer_text(&title));
    buffer_add_text(out, "</text>\n</svg>\n");
    out->failed |= title.failed;
    buffer_free(&title);
}
