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
    HEADROOM = 3,
    RICH_COLORS = 256,
    GREY = 248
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
 * from it. Where there are too few colours or glyphs for that, a bar is made of stones. */
static void draw_bar_cell(int x, int y, gmk_color color, int eighths, int shade)
{
    static const char *const parts[EIGHTHS] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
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
              parts[from_foot % EIGHTHS]);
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
    const style text = theme_board(TONE_PLAIN, 0), line = {text.ink, text.paper, STYLE_UNDERLINE};
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const int y = color == GMK_BLACK ? area.y : area.y + rows - 1;
        draw_stone(area.x, y, color);
        draw_text(area.x + DRAW_STONE_WIDTH, y, 4, text, "100%");
    }
    draw_text(area.x + DRAW_STONE_WIDTH + 1, area.y + rows / 2 - 1, 4, line, "50% ");
}

static void draw_foot(const review *r, int i, int index, int x, int y)
{
    if (i == index)
        draw_text(x, y, 1, theme_board(TONE_NOTE, 0), "^");
    else if (review_is_mistake(&r->moves[i]))
        draw_text(x, y, 1, theme_board(TONE_BAD, 0), i == r->losing_move ? "!" : "?");
    else if (review_is_praised(r, i))
        draw_text(x, y, 1, theme_board(TONE_GOOD, 0), "+");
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

int chart_draw_review(rect area, const review *r, int index)
{
    const int rows = (area.height - 2) / 2 * 2, count = r->count - r->first_seen;
    const int width = area.width - SCALE_WIDTH - 1, left = area.x + SCALE_WIDTH;
    if (area.height < CHART_LEAST_ROWS || count < 1 || width < 1)
        return 0;
    const int columns = min_int(width, count * WIDEST_MOVE);
    draw_fill((rect){area.x, area.y, area.width, rows + 2}, theme_board(TONE_PLAIN, 0));
    draw_scale(area, rows);
    for (int column = 0, tick = 1, free_x = left; column < columns; column++) {
        const int first = r->first_seen + column * count / columns, x = left + column;
        const int end = r->first_seen + (column + 1) * count / columns;
        const int i = move_of_column(r, first, end, index);
        draw_column(x, area.y + rows / 2, rows / 2, r->moves[i].chance_after,
                    i == index ? SHADE_CURSOR : 0);
        draw_target((rect){x, area.y, 1, rows + 2}, (target){TARGET_ITEM, i});
        if (end == first)
            continue;
        draw_foot(r, i, index, x, area.y + rows);
        const int number = r->moves[end - 1].number;
        if (number >= tick && x >= free_x && x + 2 <= left + width) {
            free_x =
                x + 1 +
                draw_printf(x, area.y + rows + 1, left + width + 1 - x, theme_board(TONE_PLAIN, 0),
                            "%d", max_int(tick, number / TICK * TICK));
            tick = (number / TICK + 1) * TICK;
        }
    }
    return rows + 2;
}
