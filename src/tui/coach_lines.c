#include "tui/coach_lines.h"

#include "base/i18n.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/coach_chart.h"

enum { ROWS = ENGINE_MAX_LINES + 2 };

/* Letters name a game's variations, so these have digits. */
void lines_mark(const engine_answer *answer, scene *s)
{
    for (int i = 0; i < answer->line_count; i++) {
        const gmk_point at = answer->lines[i].moves[0];
        scene_label(s, at, (char[]){(char)('1' + i), '\0'}, TONE_BLACK);
        scene_shade(s, at, SHADE_WIN);
    }
}

static int percent_of(const engine_line *line)
{
    return explain_percent(engine_win_chance(line->score));
}

static void draw_line(rect row, int rank, const engine_line *line)
{
    const int used = draw_printf(row.x, row.y, row.width, theme_look(LOOK_GOOD), "%d", rank);
    buffer text = {0};
    buffer_printf(&text, "%3d%%", percent_of(line));
    for (int i = 0; i < line->length && used + (int)text.length + 4 <= row.width; i++)
        explain_points(&text, &line->moves[i], 1);
    draw_text(row.x + used, row.y, row.width - used, theme_look(LOOK_TEXT), buffer_text(&text));
    buffer_free(&text);
}

static void draw_effort(rect row, const engine_answer *answer)
{
    const uint64_t speed =
        answer->nodes / (uint64_t)(answer->elapsed_ms > 0 ? answer->elapsed_ms : 1);
    if (row.height)
        draw_printf(row.x, row.y, row.width, theme_look(LOOK_DIM), _("Depth %d, %dk nodes/s"),
                    answer->depth, (int)speed);
}

/* The rows are the same in number whatever is found, so nothing below them jumps. */
void lines_draw(const engine_answer *answer, gmk_color to_move, rect *room)
{
    if (room->height < 2)
        return;
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, _("Analysis"));
    rect area = rect_take_top(room, ROWS);
    if (!answer->line_count)
        return;
    const double chance = percent_of(&answer->lines[0]) / 100.0;
    chart_draw_chances(rect_take_top(&area, 1), to_move == GMK_BLACK ? chance : 1 - chance);
    if (area.height > ENGINE_MAX_LINES)
        draw_effort(rect_take_bottom(&area, 1), answer);
    for (int i = 0; i < answer->line_count && area.height; i++)
        draw_line(rect_take_top(&area, 1), i + 1, &answer->lines[i]);
}

void lines_add_brief(const engine_answer *answer, buffer *out)
{
    for (int i = 0; i < answer->line_count; i++)
        wording_add(out, "%s %d%% ", POINT_NAME(answer->lines[i].moves[0]),
                    percent_of(&answer->lines[i]));
}
