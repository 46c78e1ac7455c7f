#include "tui/coach_chart.h"

#include <math.h>

#include "text/explain.h"
#include "tui/terminal.h"

enum {
    EIGHTHS = 8,
    CHANCE_WIDTH = DRAW_STONE_WIDTH + 6,
    WIDEST_MOVE = 3,
    SCALE_WIDTH = DRAW_STONE_WIDTH + 5,
    TICK = 10,
    RICH_COLORS = 256
};

void chart_add_bar(buffer *out, int width, double share)
{
    const long filled = lround(share * width);
    for (int i = 0; i < width; i++)
        buffer_add_text(out, i < filled ? theme_glyph("█", "#") : theme_glyph("░", "-"));
}

static int percent_of(double chance)
{
    return chance <= 0 ? 0 : chance >= 1 ? 100 : explain_percent(chance);
}

void chart_draw_chances(rect row, double black)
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
 * from it. Both stand on the board's colour; where that tells no stones apart, they are stones. */
static void draw_bar_cell(int x, int y, gmk_color color, int eighths, int shade)
{
    static const char *const parts[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    style paint = theme_board(color == GMK_BLACK ? TONE_BLACK : TONE_WHITE, shade);
    const terminal_powers powers = terminal_get_powers();
    const char *glyph = eighths < EIGHTHS / 2 ? " " : theme_stone(color);
    eighths = clamp_int(eighths, 0, EIGHTHS);
    if (powers.blocks && powers.colors == RICH_COLORS && color == GMK_BLACK) {
        glyph = parts[eighths];
    } else if (powers.blocks && powers.colors == RICH_COLORS) {
        const int16_t ink = theme_is_hollow() ? theme_board(TONE_GRID, 0).ink : paint.ink;
        paint = (style){paint.paper, ink, 0};
        glyph = parts[EIGHTHS - eighths];
    }
    draw_text(x, y, 1, paint, glyph);
}

/* Of the moves that share a column, the one that matters most. */
static int move_of_column(const review *r, int first, int end, int index)
{
    if (index >= first && index < end)
        return index;
    int chosen = first;
    for (int i = first; i < end && chosen != r->losing_move; i++)
        if (review_is_mistake(&r->moves[i]))
            chosen = i;
    return chosen;
}

static void draw_scale(rect area, int rows)
{
    const style dim = theme_look(LOOK_DIM), line = {dim.ink, dim.paper, STYLE_UNDERLINE};
    draw_stone(area.x, area.y, GMK_BLACK);
    draw_stone(area.x, area.y + rows - 1, GMK_WHITE);
    draw_text(area.x + DRAW_STONE_WIDTH, area.y, 4, dim, "100%");
    draw_text(area.x + DRAW_STONE_WIDTH, area.y + rows - 1, 4, dim, "100%");
    draw_text(area.x + DRAW_STONE_WIDTH + 1, area.y + rows / 2 - 1, 3, line, "50%");
}

static void draw_foot(const review *r, int i, int index, int x, int y)
{
    const review_move *m = &r->moves[i];
    if (i == index)
        draw_text(x, y, 1, theme_look(LOOK_ACCENT), "^");
    else if (review_is_mistake(m))
        draw_text(x, y, 1, theme_look(LOOK_BAD), i == r->losing_move ? "!" : "?");
    else if (review_is_praised(r, i))
        draw_text(x, y, 1, theme_look(LOOK_GOOD), "+");
}

int chart_draw_review(rect area, const review *r, int index)
{
    const int rows = (area.height - 2) / 2 * 2, count = r->count - r->first_seen;
    const int width = area.width - SCALE_WIDTH, left = area.x + SCALE_WIDTH;
    if (area.height < CHART_LEAST_ROWS || count < 1 || width < 1)
        return 0;
    const int columns = min_int(width, count * WIDEST_MOVE);
    draw_scale(area, rows);
    for (int column = 0, tick = 0, free_x = left; column < columns; column++) {
        const int first = r->first_seen + column * count / columns, x = left + column;
        const int end = r->first_seen + (column + 1) * count / columns;
        const int i = move_of_column(r, first, end, index);
        const int lead = (int)lround((r->moves[i].chance_after - 0.5) * rows * EIGHTHS);
        const int shade = i == index ? SHADE_CURSOR : 0;
        for (int row = 0; row < rows / 2; row++) {
            draw_bar_cell(x, area.y + rows / 2 - 1 - row, GMK_BLACK, lead - row * EIGHTHS, shade);
            draw_bar_cell(x, area.y + rows / 2 + row, GMK_WHITE, -lead - row * EIGHTHS, shade);
        }
        if (end > first)
            draw_foot(r, i, index, x, area.y + rows);
        const int number = r->moves[max_int(first, end - 1)].number;
        if (end > first && number >= tick && x >= free_x && x + 2 <= left + width) {
            const int shown = tick ? number / TICK * TICK : number;
            free_x = x + 1 +
                     draw_printf(x, area.y + rows + 1, left + width - x, theme_look(LOOK_DIM), "%d",
                                 shown);
            tick = (number / TICK + 1) * TICK;
        }
        draw_target((rect){x, area.y, 1, rows + 2}, (target){TARGET_ITEM, i});
    }
    return rows + 2;
}
