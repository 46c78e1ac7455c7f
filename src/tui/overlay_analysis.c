/* Live analysis on the game's screen: the best moves with their lines, or every move's fate. */
#include <math.h>
#include <stdio.h>

#include "app/study/analysis_session.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/analysis_words.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/coach_chart.h"
#include "tui/overlay.h"

enum {
    FATE_ROWS = 3,  /* the best moves that are listed beside the fates */
    MOVES_ROWS = 3, /* of the panel, left for the game's moves if there is room */
    BRIEF_LINES = 4,
    TICK_MS = 1000
};

typedef enum { SHOWS_NOTHING, SHOWS_LINES, SHOWS_FATES } showing;

typedef struct {
    view view;
    showing shows;
    uint64_t revision;             /* of the choices that the search was started with */
    const analysis_report *report; /* NULL while no search is on */
    bool has_told_end;
} analysis_overlay;

static void follow(view *self, tui *t)
{
    analysis_overlay *o = (analysis_overlay *)self;
    analysis_session *s = t->app->analysis;
    o->report = NULL;
    o->has_told_end = false;
    o->revision = s->revision;
    if (!o->shows)
        analysis_session_rest(s);
    else if (!t->advises && s->search)
        analysis_stop(s->search);
    else if (t->advises && analysis_session_start(t->app, o->shows == SHOWS_FATES))
        o->report = analysis_read(s->search);
}

static void update(view *self, tui *t)
{
    analysis_overlay *o = (analysis_overlay *)self;
    if (o->revision != t->app->analysis->revision)
        follow(self, t);
    if (!o->report)
        return;
    o->report = analysis_read(t->app->analysis->search);
    const analysis_state state = o->report->state;
    if (o->has_told_end || state == ANALYSIS_SEARCHING || state == ANALYSIS_DECIDED)
        return;
    o->has_told_end = true;
    /* The panel says that it has stopped; only a failure is worth another's message. */
    if (state != ANALYSIS_FAILED && (t->message.length || state == ANALYSIS_STOPPED))
        return;
    tui_say(t, state == ANALYSIS_FAILED ? LOOK_BAD : LOOK_TEXT, "%s", "");
    analysis_words_ending(&t->message, o->report);
    wording_add(&t->message, _("Press %s for its settings."), APP_KEY(t->app, ACTION_ANALYST));
}

static int watch(view *self, const tui *t, int64_t *deadline)
{
    const analysis_report *report = ((analysis_overlay *)self)->report;
    if (report && report->state == ANALYSIS_SEARCHING) {
        const int64_t tick = clock_ms() + TICK_MS - report->elapsed_ms % TICK_MS;
        *deadline = tick < *deadline ? tick : *deadline;
    }
    return report ? analysis_fd(t->app->analysis->search) : -1;
}

/* Two columns are all that a point is sure of, and none of these depends on colour. */
static tone label_fate(const analysis_line *line, char label[MARK_LABEL_SIZE])
{
    if (line->proved && line->outcome == SOLVER_LOSS)
        snprintf(label, MARK_LABEL_SIZE, "%d", line->moves);
    else if (line->proved && line->moves < 10)
        snprintf(label, MARK_LABEL_SIZE, "W%d", line->moves);
    else
        snprintf(label, MARK_LABEL_SIZE, "%s",
                 line->proved                   ? "W"
                 : line->outcome == SOLVER_LOSS ? "?"
                                                : "*");
    /* Most points are lost, and must not drown the stones. */
    return line->outcome != SOLVER_LOSS ? TONE_BLACK : line->proved ? TONE_PLAIN : TONE_BAD;
}

/* Letters name a game's variations, so the best moves have digits. */
static void decorate(view *self, tui *t, scene *s)
{
    const analysis_overlay *o = (analysis_overlay *)self;
    if (!o->report)
        return;
    const analysis_session *session = t->app->analysis;
    const analysis_lines *found = &o->report->found;
    s->numbered |= o->shows == SHOWS_FATES || session->limits.lines > 9;
    for (int i = 0; i < found->count; i++) {
        const analysis_line *line = &found->lines[i];
        char label[MARK_LABEL_SIZE];
        snprintf(label, sizeof label, "%d", i + 1);
        const tone ink = o->shows == SHOWS_FATES        ? label_fate(line, label)
                         : line->outcome == SOLVER_LOSS ? TONE_BAD
                                                        : TONE_BLACK;
        gmk_point twins[SYMMETRIES];
        for (int k = analysis_twins(&s->board, line->line.moves[0], twins);
             k-- > 0 && (o->shows == SHOWS_FATES || i < 99);) {
            scene_label(s, twins[k], label, ink);
            if (line->outcome != SOLVER_LOSS)
                scene_shade(s, twins[k], SHADE_WIN);
        }
    }
    for (int i = 0; i < s->board.size * s->board.size; i++)
        if (analysis_session_excludes(session, board_point(&s->board, i)))
            scene_label(s, board_point(&s->board, i), "~", TONE_NOTE);
}

/* The rank of the line that starts on `at` or a twin of it, from 0; -1 if there is none. */
static int line_at(const board *b, const analysis_lines *found, gmk_point at)
{
    gmk_point twins[SYMMETRIES];
    for (int k = analysis_twins(b, at, twins); k-- > 0;)
        for (int i = 0; i < found->count; i++)
            if (point_equal(found->lines[i].line.moves[0], twins[k]))
                return i;
    return -1;
}

static void draw_line(rect row, int rank, int digits, const analysis_line *line, bool is_chosen)
{
    const int used =
        draw_printf(row.x, row.y, row.width, theme_look(LOOK_GOOD), "%*d", digits, rank + 1);
    buffer text = {0};
    buffer_printf(&text, " %3s", analysis_words_mark(line, (char[ANALYSIS_MARK_SIZE]){0}));
    for (int i = 0; i < line->line.length && used + (int)text.length + 4 <= row.width; i++)
        explain_points(&text, &line->line.moves[i], 1);
    draw_text(row.x + used, row.y, row.width - used,
              theme_look(is_chosen ? LOOK_ACCENT : LOOK_TEXT), buffer_text(&text));
    buffer_free(&text);
}

/* The line under the cursor takes the last row if it has none, so every line can be read. */
static void draw_lines(rect area, const tui *t, const analysis_lines *found)
{
    const int chosen = line_at(&t->app->analysis->subject.b, found, t->cursor);
    const int rows = min_int(area.height, found->count), last = max_int(rows - 1, chosen);
    const int digits = 1 + (last >= 9) + (last >= 99);
    for (int i = 0; i < rows; i++) {
        const int rank = i == rows - 1 && rows > 1 ? last : i;
        draw_line(rect_take_top(&area, 1), rank, digits, &found->lines[rank], rank == chosen);
    }
}

static void add_effort(buffer *out, const analysis_report *report)
{
    const analysis_lines *found = &report->found;
    const int seconds = (int)(report->elapsed_ms / 1000);
    if (report->state == ANALYSIS_SEARCHING && found->count)
        buffer_printf(out, _("Depth %d, %d s, %dk nodes/s"), found->depth, seconds,
                      (int)(found->nodes / (uint64_t)(report->elapsed_ms + 1)));
    else if (report->state == ANALYSIS_SEARCHING)
        buffer_printf(out, _("No line yet, %d s"), seconds);
    else if (report->state == ANALYSIS_DECIDED)
        buffer_add_text(out, _("Every line is decided."));
    else if (report->state == ANALYSIS_FAILED)
        buffer_add_text(out, _("The analyst has failed."));
    else
        buffer_printf(out, _("Stopped at depth %d, %d s"), found->depth, seconds);
}

static void draw_chances(rect row, const analysis_line *best, gmk_color to_move)
{
    const double chance = best->proved ? best->chance : explain_percent(best->chance) / 100.0;
    if (row.height)
        chart_draw_chances(row, to_move == GMK_BLACK ? chance : 1 - chance);
}

static void draw_title(rect row, const tui *t, const analysis_overlay *o)
{
    const char *name = o->report->found.analyst;
    buffer title = {0};
    buffer_add_text(&title, o->shows == SHOWS_FATES ? _("Fates") : _("Analysis"));
    if (*name)
        buffer_printf(&title, " (%s)", name);
    draw_rule(row.x, row.y, row.width, buffer_text(&title));
    const int used = width_of(buffer_text(&title)) + 4;
    buffer_clear(&title);
    buffer_printf(&title, " %s %s ", APP_KEY(t->app, ACTION_ANALYST), _("Settings"));
    const int width = width_of(buffer_text(&title));
    if (used + width < row.width)
        draw_text(row.x + row.width - width - 1, row.y, width, theme_look(LOOK_DIM),
                  buffer_text(&title));
    draw_target(row, (target){TARGET_ACTION, ACTION_ANALYST});
    buffer_free(&title);
}

/* The rows are the same in number whatever is found, so nothing below them jumps. */
static void panel(view *self, tui *t, rect *room)
{
    const analysis_overlay *o = (analysis_overlay *)self;
    if (!o->report)
        return;
    const analysis_session *s = t->app->analysis;
    const analysis_lines *found = &o->report->found;
    const bool fates = o->shows == SHOWS_FATES;
    draw_title(rect_take_top(room, 1), t, o);
    const int fitting = max_int(room->height - 2 - MOVES_ROWS, FATE_ROWS);
    const int rows = fates ? FATE_ROWS + 1 : min_int(s->limits.lines, fitting);
    rect area = rect_take_top(room, rows + 2);
    const rect bar = rect_take_top(&area, 1);
    if (found->count && !isnan(found->lines[0].chance))
        draw_chances(bar, &found->lines[0], s->subject.to_move);
    buffer text = {0};
    add_effort(&text, o->report);
    if (area.height > 1)
        draw_clipped(area.x, rect_take_bottom(&area, 1).y, area.width, theme_look(LOOK_DIM),
                     buffer_text(&text));
    draw_lines(area, t, found);
    if (fates && found->count) {
        buffer_clear(&text);
        analysis_words_tally(&text, &s->subject.b, found);
        rect_take_top(room, draw_wrapped(*room, theme_look(LOOK_TEXT), buffer_text(&text), 0));
        rect_take_top(room, draw_wrapped(*room, theme_look(LOOK_DIM),
                                         _("7 lost in 7  ? seems lost\n* alive      W wins"), 0));
    }
    buffer_free(&text);
}

static void brief(view *self, tui *t, buffer *out)
{
    const analysis_overlay *o = (analysis_overlay *)self;
    if (!o->report)
        return;
    const analysis_lines *found = &o->report->found;
    for (int i = 0; o->shows == SHOWS_LINES && i < min_int(found->count, BRIEF_LINES); i++)
        wording_add(out, "%s %s ", POINT_NAME(found->lines[i].line.moves[0]),
                    analysis_words_mark(&found->lines[i], (char[ANALYSIS_MARK_SIZE]){0}));
    if (o->shows == SHOWS_FATES && found->count)
        analysis_words_tally(out, &t->app->analysis->subject.b, found);
    if (o->report->state != ANALYSIS_SEARCHING && o->report->state != ANALYSIS_DECIDED)
        analysis_words_ending(out, o->report);
}

static analysis_overlay *overlay_of(const action_call *call)
{
    static const view_ops ops = {.watch = watch,
                                 .update = update,
                                 .follow = follow,
                                 .decorate = decorate,
                                 .panel = panel,
                                 .brief = brief,
                                 .destroy = view_free};
    if (!analysis_session_of(call->app))
        return NULL;
    return (analysis_overlay *)overlay_get(tui_of(call), &ops, sizeof(analysis_overlay));
}

static bool toggle(const action_call *call, showing wanted)
{
    analysis_overlay *o = overlay_of(call);
    if (o)
        o->shows = o->shows == wanted ? SHOWS_NOTHING : wanted;
    return o && overlay_refresh(tui_of(call), &o->view, o->shows != SHOWS_NOTHING);
}

bool screen_analysis(const action_call *call)
{
    return toggle(call, SHOWS_LINES);
}

bool screen_fates(const action_call *call)
{
    return toggle(call, SHOWS_FATES);
}

bool screen_exclude(const action_call *call)
{
    analysis_overlay *o = overlay_of(call);
    if (!o || !analysis_session_toggle(call->app, tui_of(call)->cursor))
        return false;
    o->shows = o->shows ? o->shows : SHOWS_LINES;
    return true;
}
