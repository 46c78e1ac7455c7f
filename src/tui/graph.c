#include "tui/graph.h"

#include <math.h>

#include "base/blocks.h"
#include "tui/draw.h"
#include "tui/terminal.h"

enum {
    EIGHTHS = BLOCK_EIGHTHS,
    CHANCE_WIDTH = DRAW_STONE_WIDTH + 6,
    WIDEST_BAR = 3,
    SCALE_WIDTH = DRAW_STONE_WIDTH + 5,
    TICK = 10,
    VALUES_WIDTH = 6,
    HEADROOM = 3,
    RICH_COLORS = 256,
    GREY = 248
};

void graph_add_bar(buffer *out, int width, double share)
{
    const long filled = lround(share * width);
    for (int i = 0; i < width; i++)
        buffer_add_text(out, i < filled ? theme_glyph("█", "#") : theme_glyph("░", "-"));
}

/* An estimate is never shown as a certainty. */
static int percent_of(double chance)
{
    return chance <= 0 ? 0 : chance >= 1 ? 100 : clamp_int((int)lround(100 * chance), 1, 99);
}

void graph_draw_chances(rect row, double black)
{
    const int width = row.width - 2 * CHANCE_WIDTH, percent = percent_of(black);
    if (!row.height || width < 1)
        return;
    const int right = row.x + CHANCE_WIDTH + width, blacks = (int)lround(black * width);
    const style text = theme_look(LOOK_TEXT);
    draw_stone(row.x, row.y, GMK_BLACK);
    draw_printf(row.x + DRAW_STONE_WIDTH + 1, row.y, 4, text, "%3d%%", percent);
    draw_printf(right + 1, row.y, 4, text, "%d%%", 100 - percent);
    draw_stone(right + CHANCE_WIDTH - DRAW_STONE_WIDTH, row.y, GMK_WHITE);
    /* On the board's colour, against which both stones' colours show. */
    for (int i = 0; i < width; i++)
        draw_text(row.x + CHANCE_WIDTH + i, row.y, 1,
                  theme_board(i < blacks ? TONE_BLACK : TONE_WHITE, 0),
                  i < blacks ? theme_glyph("■", "#")
                             : theme_glyph(theme_is_hollow() ? "·" : "■", "-"));
}

/* One cell of a bar that has `eighths` left to go: Black's rises from the middle, and White's hangs
 * from it. Where there are too few colours or glyphs for that, a bar is made of stones. */
static void draw_bar_cell(int x, int y, gmk_color color, int eighths, int shade)
{

    const terminal_powers powers = terminal_get_powers();
    const style stone = theme_board(color == GMK_BLACK ? TONE_BLACK : TONE_WHITE, shade);
    if (!powers.blocks || powers.colors != RICH_COLORS) {
        draw_text(x, y, 1, stone, eighths < EIGHTHS / 2 ? " " : theme_stone(color));
        return;
    }
    const bool is_faint = color == GMK_WHITE && theme_is_hollow();
    const int16_t ink = is_faint ? GREY : stone.ink;
    const int filled = clamp_int(eighths, 0, EIGHTHS);
    const int from_foot = color == GMK_BLACK ? filled : EIGHTHS - filled;
    /* A whole cell is drawn as paper, which leaves no seams between rows. */
    const bool is_reversed = (color == GMK_WHITE) != (from_foot == EIGHTHS);
    draw_text(x, y, 1, is_reversed ? (style){stone.paper, ink, 0} : (style){ink, stone.paper, 0},
              blocks_rising(from_foot % EIGHTHS));
}

static void draw_scale(rect area, int rows)
{
    const style text = theme_board(TONE_PLAIN, 0), line = {text.ink, text.paper, STYLE_UNDERLINE};
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const int y = color == GMK_BLACK ? area.y : area.y + rows - 1;
        draw_stone(area.x, y, color);
        draw_text(area.x + DRAW_STONE_WIDTH, y, 4, text, "100%");
    }
    draw_text(area.x + DRAW_STONE_WIDTH + 1, area.y + rows / 2 - 1, 4, line, "50% ");
}

/* The longest bar stops short of the edge, so that the board's colour frames it on any screen. */
static void draw_column(int x, int middle, int half, double chance, int shade)
{
    const int lead = (int)lround((2 * chance - 1) * (half * EIGHTHS - HEADROOM));
    for (int row = 0; row < half; row++) {
        draw_bar_cell(x, middle - 1 - row, GMK_BLACK, lead - row * EIGHTHS, shade);
        draw_bar_cell(x, middle + row, GMK_WHITE, -lead - row * EIGHTHS, shade);
    }
}

/* Of the bars that share a column, the one that matters most. */
static int bar_of_column(const page_graph *g, int first, int end)
{
    if (g->selected >= first && g->selected < end)
        return g->selected;
    int chosen = first;
    for (int i = first; i < end && g->bars.items[chosen].sign != '!'; i++)
        if (g->bars.items[i].sign && g->bars.items[i].look == LOOK_BAD)
            chosen = i;
    return chosen;
}

/* Under the bars come a row of signs and a row of numbers. */
static void draw_chances(rect area, const page_graph *g)
{
    const int rows = (area.height - 2) / 2 * 2, count = g->bars.count;
    const int width = area.width - SCALE_WIDTH - 1, left = area.x + SCALE_WIDTH;
    const int columns = min_int(width, count * WIDEST_BAR);
    draw_fill((rect){area.x, area.y, area.width, rows + 2}, theme_board(TONE_PLAIN, 0));
    draw_scale(area, rows);
    for (int column = 0, tick = 1, free_x = left; column < columns; column++) {
        const int first = column * count / columns, end = (column + 1) * count / columns;
        const int i = bar_of_column(g, first, end), x = left + column;
        const graph_bar *bar = &g->bars.items[i];
        draw_column(x, area.y + rows / 2, rows / 2, bar->height,
                    i == g->selected ? SHADE_CURSOR : 0);
        draw_link((rect){x, area.y, 1, rows + 2}, bar->link);
        if (end == first)
            continue;
        if (i == g->selected)
            draw_text(x, area.y + rows, 1, theme_board(TONE_NOTE, 0), "^");
        else if (bar->sign)
            draw_span(x, area.y + rows, 1,
                      theme_board(bar->look == LOOK_BAD ? TONE_BAD : TONE_GOOD, 0),
                      (char[]){bar->sign, '\0'}, 1);
        const int number = g->bars.items[end - 1].number;
        if (number >= tick && x >= free_x && x + 2 <= left + width) {
            free_x =
                x + 1 +
                draw_printf(x, area.y + rows + 1, left + width + 1 - x, theme_board(TONE_PLAIN, 0),
                            "%d", max_int(tick, number / TICK * TICK));
            tick = (number / TICK + 1) * TICK;
        }
    }
}

/* The latest bars that fit. */
static void draw_values(rect area, const page_graph *g)
{
    const int room = max_int(area.width - VALUES_WIDTH, 1),
              first = max_int(g->bars.count - room, 0);
    const int each = min_int(room / (g->bars.count - first), WIDEST_BAR);
    for (int row = 0; row < area.height; row++) {
        const int y = area.y + area.height - 1 - row;
        if (row == 0 || row == area.height - 1)
            draw_printf(area.x, y, VALUES_WIDTH, theme_look(LOOK_DIM), "%4d",
                        row ? g->high : g->low);
        draw_text(area.x + VALUES_WIDTH - 1, y, 1, theme_look(LOOK_DIM), theme_glyph("│", "|"));
        for (int x = 0; x < (g->bars.count - first) * each; x++) {
            const graph_bar *bar = &g->bars.items[first + x / each];
            draw_text(area.x + VALUES_WIDTH + x, y, 1, theme_look(bar->look),
                      blocks_of_bar(bar->height, area.height, row, !terminal_get_powers().blocks));
        }
    }
}

void graph_draw(rect area, const page_graph *graph)
{
    if (area.height >= GRAPH_LEAST_ROWS && area.width > SCALE_WIDTH + 1)
        (graph->of_chances ? draw_chances : draw_values)(area, graph);
}
