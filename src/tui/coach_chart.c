#include "tui/coach_chart.h"

#include <math.h>

#include "text/explain.h"
#include "tui/terminal.h"

enum { EIGHTHS = 8, CHANCE_WIDTH = DRAW_STONE_WIDTH + 6, WIDEST_MOVE = 3 };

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

static const char *column_part(int eighths, bool is_middle)
{
    static const char *const parts[EIGHTHS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const bool is_fine = terminal_get_powers().blocks;
    if (eighths < (is_fine ? 1 : EIGHTHS / 2))
        return is_middle ? theme_glyph("·", ".") : " ";
    return is_fine ? parts[min_int(eighths, EIGHTHS) - 1] : theme_glyph("█", "#");
}

/* Of the moves that share a column, the one that matters most. */
static int move_of_column(const review *r, int first, int end, int index)
{
    if (index >= first && index < end)
        return index;
    int chosen = first;
    for (int i = first; i < end && chosen != r->losing_move; i++)
        if (r->moves[i].verdict != REVIEW_SOUND)
            chosen = i;
    return chosen;
}

void chart_draw_review(rect area, const review *r, int index)
{
    const int rows = area.height - 1;
    if (rows < 1 || r->count < 1)
        return;
    const int each = clamp_int(area.width / r->count, 1, WIDEST_MOVE);
    const int columns = min_int(r->count, area.width);
    for (int column = 0; column < columns; column++) {
        const int i = move_of_column(r, column * r->count / columns,
                                     (column + 1) * r->count / columns, index);
        const rect strip = {area.x + column * each, area.y, each, area.height};
        const int height = (int)lround(r->moves[i].chance_after * rows * EIGHTHS);
        for (int cell = 0; cell < rows * each; cell++) {
            const int row = cell / each;
            draw_text(strip.x + cell % each, area.y + rows - 1 - row, 1,
                      theme_look(i == index ? LOOK_ACCENT : LOOK_DIM),
                      column_part(height - row * EIGHTHS, row == rows / 2));
        }
        const int foot = area.y + rows, middle = strip.x + (each - 1) / 2;
        if (i == index)
            draw_text(middle, foot, 1, theme_look(LOOK_ACCENT), "^");
        else if (r->moves[i].verdict != REVIEW_SOUND)
            draw_text(middle, foot, 1, theme_look(LOOK_BAD), i == r->losing_move ? "!" : "?");
        draw_target(strip, (target){TARGET_ITEM, i});
    }
}
