/* Live analysis on the game's screen: the best moves, their lines and the chances. */
#include <stdlib.h>

#include "app/advice.h"
#include "base/i18n.h"
#include "coach/analysis.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/coach_chart.h"
#include "tui/overlay.h"

/* Analysis rests after ANALYSIS_MS, so that a forgotten window does not burn a core for ever. */
enum { ROWS = ENGINE_MAX_LINES + 2, ANALYSIS_MS = 60000 };

typedef struct {
    view view;
    analysis *search;   /* NULL while it is off */
    engine_answer best; /* without lines until the search has one */
} analysis_overlay;

/* Letters name a game's variations, so these have digits. */
static void decorate(view *self, UNUSED tui *t, scene *s)
{
    const engine_answer *answer = &((analysis_overlay *)self)->best;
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
static void panel(view *self, tui *t, rect *room)
{
    const engine_answer *answer = &((analysis_overlay *)self)->best;
    const gmk_color to_move = gmk_game_to_move(play_game(t->app->play));
    if (!((analysis_overlay *)self)->search)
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

static void brief(view *self, UNUSED tui *t, buffer *out)
{
    const engine_answer *answer = &((analysis_overlay *)self)->best;
    for (int i = 0; i < answer->line_count; i++)
        wording_add(out, "%s %d%% ", POINT_NAME(answer->lines[i].moves[0]),
                    percent_of(&answer->lines[i]));
}

static void follow(view *self, tui *t)
{
    analysis *search = ((analysis_overlay *)self)->search;
    if (search)
        analysis_stop(search);
    if (!search || !t->advises)
        return;
    hint_request subject;
    advice_mark(t->app);
    advice_subject(t->app, &subject);
    explain_success(&t->message, analysis_start(search, &subject));
}

static int watch(view *self, UNUSED const tui *t, UNUSED int64_t *deadline)
{
    const analysis_overlay *o = (analysis_overlay *)self;
    return o->search ? analysis_fd(o->search) : -1;
}

static void update(view *self, UNUSED tui *t)
{
    analysis_overlay *o = (analysis_overlay *)self;
    if (o->search)
        analysis_read(o->search, &o->best);
}

static void destroy(view *self)
{
    analysis_free(((analysis_overlay *)self)->search);
    free(self);
}

bool screen_analysis(const action_call *call)
{
    static const view_ops ops = {.watch = watch,
                                 .update = update,
                                 .follow = follow,
                                 .decorate = decorate,
                                 .panel = panel,
                                 .brief = brief,
                                 .destroy = destroy};
    app *a = call->app;
    analysis_overlay *o = (analysis_overlay *)overlay_get(tui_of(call), &ops, sizeof *o);
    if (!o)
        return false;
    const bool was_on = o->search != NULL;
    analysis_free(o->search);
    o->best.line_count = 0;
    o->search = was_on ? NULL
                       : analysis_new(max_int(a->computer.threads, 1), a->computer.memory,
                                      advice_time_ms(a, ANALYSIS_MS));
    return app_check(a, was_on || o->search ? PLAY_DONE : REFUSED_MEMORY, POINT_PASS) &&
           overlay_refresh(tui_of(call), &o->view, !was_on);
}
