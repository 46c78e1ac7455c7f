/* The page of the player's progress: the rating and its graph, and the record against each level.
 */
#include <stdio.h>

#include "app/learn/course_record.h"
#include "app/learn/progress.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/levels.h"
#include "tui/pager.h"
#include "tui/terminal.h"

enum { GRAPH_ROWS = 6, SCALE_WIDTH = 6, EIGHTHS = 8, SCALE_STEP = 50, WIDEST_GAME = 3 };
enum { NAME_WIDTH = 14, COLUMN_WIDTH = 7, BAR_WIDTH = 20 };

static const char *column_part(int eighths)
{
    static const char *const parts[EIGHTHS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    if (terminal_get_powers().blocks)
        return eighths < 1 ? " " : parts[min_int(eighths, EIGHTHS) - 1];
    return eighths < EIGHTHS / 2 ? " " : theme_glyph("█", "#");
}

/* A column for each game: of one colour where the rating rose, and of another where it fell. */
static void write_graph(sheet *s, const rating *r)
{
    const int room = max_int(s->area.width - SCALE_WIDTH, 1), first = max_int(r->count - room, 0);
    const int each = min_int(room / (r->count - first), WIDEST_GAME);
    int low = r->rating, high = r->rating;
    for (int i = first; i < r->count; i++) {
        low = min_int(low, r->history[i]);
        high = max_int(high, r->history[i]);
    }
    low = (low - SCALE_STEP / 2) / SCALE_STEP * SCALE_STEP;
    high = (high / SCALE_STEP + 1) * SCALE_STEP;
    for (int row = GRAPH_ROWS - 1; row >= 0; row--) {
        const int y = sheet_take_row(s);
        if (row == 0 || row == GRAPH_ROWS - 1)
            draw_printf(s->area.x, y, SCALE_WIDTH, theme_look(LOOK_DIM), "%4d", row ? high : low);
        draw_text(s->area.x + SCALE_WIDTH - 1, y, 1, theme_look(LOOK_DIM), theme_glyph("│", "|"));
        for (int x = 0; x < (r->count - first) * each; x++) {
            const int i = first + x / each, change = i ? r->history[i] - r->history[i - 1] : 0;
            const int height = (r->history[i] - low) * GRAPH_ROWS * EIGHTHS / (high - low);
            draw_text(s->area.x + SCALE_WIDTH + x, y, 1,
                      theme_look(change > 0   ? LOOK_GOOD
                                 : change < 0 ? LOOK_BAD
                                              : LOOK_DIM),
                      column_part(height - row * EIGHTHS));
        }
    }
}

static void write_summary(sheet *s, UNUSED const tui *t)
{
    rating r;
    buffer text = {0};
    const bool is_read = progress_load(&r, &text);
    sheet_paragraph(s, is_read ? LOOK_TEXT : LOOK_BAD, buffer_text(&text));
    if (is_read && r.count > 1) {
        sheet_heading(s, _("Your rating, game by game"));
        write_graph(s, &r);
    }
    buffer_clear(&text);
    course_report(&text);
    sheet_gap(s);
    sheet_paragraph(s, LOOK_TEXT, buffer_text(&text));
    buffer_free(&text);
}

static void write_row(sheet *s, const char *name, const char *const *cells, look kind,
                      const int *games)
{
    const int y = sheet_take_row(s), right = s->area.x + s->area.width;
    int x = s->area.x + NAME_WIDTH;
    draw_text(s->area.x, y, min_int(NAME_WIDTH, s->area.width), theme_look(kind), name);
    for (int i = 0; i <= STATS_OUTCOMES && x + COLUMN_WIDTH <= right; i++, x += COLUMN_WIDTH)
        draw_text(x + COLUMN_WIDTH - width_of(cells[i]), y, COLUMN_WIDTH, theme_look(kind),
                  cells[i]);
    const int64_t decided = games ? (int64_t)games[STATS_WIN] + games[STATS_LOSS] : 0;
    for (int i = 0; decided && i < BAR_WIDTH && x + 2 + i < right; i++) {
        const bool is_won = (2 * i + 1) * decided < 2 * (int64_t)BAR_WIDTH * games[STATS_WIN];
        draw_text(x + 2 + i, y, 1, theme_look(is_won ? LOOK_GOOD : LOOK_DIM),
                  is_won ? theme_glyph("■", "#") : theme_glyph("·", "."));
    }
}

static void write_levels(sheet *s, const tui *t)
{
    stats record;
    if (stats_load(&record) != GMK_OK)
        record = (stats){0};
    write_row(s, _("Level"), (const char *[]){_("Rating"), _("Won"), _("Lost"), _("Drawn")},
              LOOK_DIM, NULL);
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const int *games = record.levels[level].games;
        char name[64], cells[STATS_OUTCOMES + 1][16];
        snprintf(name, sizeof name, "%2d %s", level, level_name(level));
        for (int i = 0; i <= STATS_OUTCOMES; i++)
            snprintf(cells[i], sizeof cells[i], "%d", i ? games[i - 1] : rating_of_level(level));
        write_row(s, name, (const char *[]){cells[0], cells[1], cells[2], cells[3]},
                  level == t->app->setup.level ? LOOK_ACCENT : LOOK_TEXT, games);
    }
    sheet_gap(s);
    sheet_paragraph(s, LOOK_DIM,
                    _("Games from an empty board count, but not a win with hints or undo. The "
                      "ratings are this game's own, and not a club's."));
}

bool screen_stats(const action_call *call)
{
    static const page pages[] = {{N_("Summary"), write_summary}, {N_("Levels"), write_levels}};
    return pager_open(tui_of(call), _("Progress"), pages, COUNT_OF(pages));
}
