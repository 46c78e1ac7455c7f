/* The analysis as an aid on a board: the best moves with their lines, or every move's fate. */
#include <math.h>
#include <stdio.h>

#include "app/study/analysis_session.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "coach/fifths.h"
#include "text/analysis_words.h"
#include "text/explain.h"
#include "text/wording.h"

enum { BRIEF_LINES = 4, MOST_RANKED = 99, LISTED_FATES = 4, TICK_MS = 1000 };

typedef struct {
    aid base;
    analysis_kind kind;
    uint64_t choices, revision;    /* of the session and the board, when the search was started */
    const analysis_report *report; /* NULL while no search is on */
    bool has_told_end;
} analysis_aid;

static bool is_searching(const analysis_aid *o)
{
    return o->report && o->report->state == ANALYSIS_SEARCHING;
}

/* The panel says that it has stopped; only a failure or a lack of time is worth a message. */
static void tell_end(analysis_aid *o)
{
    app *a = o->base.app;
    const analysis_state state = o->report->state;
    if (o->has_told_end || is_searching(o))
        return;
    o->has_told_end = true;
    if (!a->front->keeps_aids || state == ANALYSIS_DECIDED || state == ANALYSIS_STOPPED)
        return;
    buffer text = {0};
    analysis_words_ending(&text, o->report);
    wording_add(&text, _("%s for its settings."), APP_PROMPT(a, ACTION_ANALYST));
    app_tell(a, state == ANALYSIS_FAILED ? SAY_WARNING : SAY_NEWS, &text);
}

static void update(aid *self)
{
    analysis_aid *o = (analysis_aid *)self;
    analysis_session *s = analysis_session_of(self->app);
    const uint64_t revision = play_revision(self->holder->play);
    if (!app_can_by_word(self->app, ACTION_SOLVE)) {
        if (o->report)
            analysis_session_stop(s);
        o->report = NULL;
        return;
    }
    if (!o->report || s->user != self || o->choices != s->revision || o->revision != revision) {
        o->choices = s->revision;
        o->revision = revision;
        o->has_told_end = false;
        s->user = self;
        analysis_session_start(self->app, o->kind);
    }
    o->report = analysis_session_read(s);
    tell_end(o);
}

static int watch(aid *self, struct pollfd *fds, int64_t *deadline)
{
    const analysis_aid *o = (const analysis_aid *)self;
    if (!o->report)
        return 0;
    if (is_searching(o))
        *deadline = min_int64(*deadline, clock_ms() + TICK_MS - o->report->elapsed_ms % TICK_MS);
    fds[0] = (struct pollfd){.fd = analysis_fd(analysis_session_of(self->app)->search),
                             .events = POLLIN};
    return 1;
}

static bool is_busy(const aid *self)
{
    return is_searching((const analysis_aid *)self);
}

static void hurry(aid *self)
{
    analysis_hurry(analysis_session_of(self->app)->search);
}

/* At the program's end, the session goes before the game's aids do. */
static void cover(aid *self)
{
    analysis_session *s = analysis_session_find(self->app);
    if (s && s->user == self)
        analysis_session_stop(s);
    ((analysis_aid *)self)->report = NULL;
}

/* Where it is asked for word by word, the search keeps what it has learned for the next time. */
static void release(aid *self)
{
    analysis_session *s = analysis_session_find(self->app);
    cover(self);
    if (s && s->user == self && self->app->front->keeps_aids)
        analysis_session_rest(s);
}

/* ---- The page. ---- */

/* Two columns are all that a point is sure of, and none of these depends on colour. */
static mark_kind label_fate(const analysis_line *line, char label[MARK_LABEL_SIZE])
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
    return line->outcome != SOLVER_LOSS ? MARK_BEST : line->proved ? MARK_PLAIN : MARK_BAD;
}

/* Letters name a game's variations, so the best moves have digits. */
static void mark(const analysis_aid *o, const analysis_session *session, scene *s)
{
    const analysis_lines *found = &o->report->found;
    s->numbered |= o->kind == SHOW_FATES || session->limits.lines > 9 || found->count > 9;
    for (int i = 0; i < found->count && (o->kind == SHOW_FATES || i < MOST_RANKED); i++) {
        const analysis_line *line = &found->lines[i];
        char label[MARK_LABEL_SIZE];
        snprintf(label, sizeof label, "%d", i + 1);
        const mark_kind kind = o->kind == SHOW_FATES          ? label_fate(line, label)
                               : line->outcome == SOLVER_LOSS ? MARK_BAD
                               : o->report->goal == ANALYSIS_FIFTHS && !fifths_is_playable(line)
                                   ? MARK_PLAIN
                                   : MARK_BEST;
        gmk_point same[SYMMETRIES];
        for (int k = analysis_same_points(&s->board, line->line.moves[0], same); k-- > 0;)
            scene_put(s, same[k], kind, label);
    }
    for (int i = 0; i < s->board.size * s->board.size; i++)
        if (analysis_session_excludes(session, board_point(&s->board, i)))
            scene_put(s, board_point(&s->board, i), MARK_NOTE, "~");
}

/* The rank of the line that starts on `at` or its mirror image, from 0; -1 if there is none. */
static int line_at(const board *b, const analysis_lines *found, gmk_point at)
{
    gmk_point same[SYMMETRIES];
    for (int k = analysis_same_points(b, at, same); k-- > 0;)
        for (int i = 0; i < found->count; i++)
            if (point_equal(found->lines[i].line.moves[0], same[k]))
                return i;
    return -1;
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

/* The line under the cursor is always listed, so that every line can be read. */
static void list_lines(const analysis_aid *o, page *out, page_section *list)
{
    const analysis_lines *found = &o->report->found;
    const int chosen =
        point_is_pass(out->cursor) ? -1 : line_at(&out->scene.board, found, out->cursor);
    for (int i = 0; i < found->count; i++) {
        const analysis_line *line = &found->lines[i];
        const char *verdict = analysis_words_mark(line, (char[ANALYSIS_MARK_SIZE]){0});
        if (o->kind == SHOW_FATES && i >= LISTED_FATES && i != chosen)
            continue;
        page_row *row = section_add_row(list, GMK_EMPTY, "");
        snprintf(row->lead, sizeof row->lead, "%d", i + 1);
        buffer_printf(&row->text, "%3s", verdict);
        explain_points(&row->text, line->line.moves, line->line.length);
        row->selected = i == chosen;
        if (o->kind != SHOW_FATES && i < BRIEF_LINES)
            wording_add(&out->brief, "%s %s ", POINT_NAME(line->line.moves[0]), verdict);
    }
}

static void speak(const analysis_aid *o, page *out)
{
    app *a = o->base.app;
    const analysis_session *s = analysis_session_of(a);
    page_section *spoken = page_add(out, NULL, FOR_THE_EAR, RANK_MAIN);
    spoken->edition = o->base.serial;
    if (o->report->state == ANALYSIS_FAILED || !o->report->found.count)
        analysis_words_ending(&spoken->text, o->report);
    else
        analysis_words_table(&spoken->text, &s->subject, o->report);
    if (analysis_session_leaves_out(s)) {
        buffer_add_char(&spoken->text, '\n');
        analysis_session_add_exclusions(a, &spoken->text);
    }
}

/* Sections that are added first come in the opposite order. */
static void describe(const aid *self, page *out)
{
    static const char *const headings[] = {[ANALYSIS_BEST] = N_("Analysis"),
                                           [ANALYSIS_FIFTHS] = N_("Fifth moves"),
                                           [ANALYSIS_BALANCE] = N_("Balance")};
    const analysis_aid *o = (const analysis_aid *)self;
    if (!o->report)
        return;
    const analysis_session *s = analysis_session_of(self->app);
    const analysis_lines *found = &o->report->found;
    mark(o, s, &out->scene);
    page_section *effort = page_add_first(out, NULL, FOR_THE_EYE);
    page_section *list = page_add_first(
        out, o->kind == SHOW_FATES ? _("Every move") : _(headings[o->report->goal]), FOR_THE_EYE);
    effort->look = LOOK_DIM;
    effort->follows_closely = true;
    add_effort(&effort->text, o->report);
    list->rank = RANK_USUAL;
    list->link.action = ACTION_ANALYST;
    if (*found->analyst)
        buffer_printf(&list->heading, " (%s)", found->analyst);
    if (found->count && !isnan(found->lines[0].chance) && o->report->goal == ANALYSIS_BEST) {
        const analysis_line *best = &found->lines[0];
        const double chance = best->proved ? best->chance : explain_percent(best->chance) / 100.0;
        list->chance = s->subject.to_move == GMK_BLACK ? chance : 1 - chance;
    }
    list_lines(o, out, list);
    if (o->kind == SHOW_FATES && found->count) {
        analysis_words_tally(&out->brief, &s->subject.b, found);
        analysis_words_tally(&list->text, &s->subject.b, found);
        buffer_printf(&effort->text, "\n%s", _("7 lost in 7  ? seems lost\n* alive      W wins"));
    }
    if (o->report->goal == ANALYSIS_FIFTHS && found->count) {
        const fifths_count count = fifths_count_of(found);
        buffer_printf(&list->text, _("Playable: %d%s. Declare %d."), count.playable,
                      count.may_be_more ? "+" : "", count.declare);
        buffer_clear(&out->brief);
        buffer_add_text(&out->brief, buffer_text(&list->text));
    }
    if (!is_searching(o))
        speak(o, out);
    page_offer_first(out, ACTION_ANALYST);
    if (o->kind != SHOW_FIFTHS && fifths_are_due(&s->subject.b, s->subject.to_move))
        page_offer_first(out, ACTION_FIFTHS);
    page_offer_first(out, ACTION_WRITE_ANALYSIS);
}

/* ---- Its actions. ---- */

static const aid_type type = {
    sizeof(analysis_aid), describe, watch, update, is_busy, hurry, cover, release};

void analysis_end(app *a)
{
    aid *old = aid_find(a, a->top, &type);
    if (old)
        aid_drop(old);
}

/* The same key again turns it off, and another one changes what it shows. */
static bool analyse(const action_call *call, analysis_kind kind)
{
    app *a = call->app;
    const gmk_game *game = play_game(app_board(a));
    analysis_aid *o = aid_find(a, a->top, &type);
    buffer why_not = {0};
    if (o && o->kind == kind && !*call->argument) {
        aid_drop(&o->base);
        return true;
    }
    if (kind == SHOW_FIFTHS && !fifths_are_due(game_board(game), gmk_game_to_move(game)))
        return app_say(a, SAY_BAD, "%s",
                       _("Fifth moves are ranked after the first four stones of renju."));
    if (!analysis_session_choose(a, call->argument))
        return false;
    o = aid_get(a, a->top, &type);
    o->kind = kind;
    o->report = NULL;
    if (can_search(a, &why_not) && !analysis_session_of(a)->limits.time_ms)
        app_say(a, SAY_NARRATION, "%s",
                _("There is no time limit: Ctrl-C stops the analysis and shows it."));
    return app_report(a, true, &why_not);
}

bool do_analysis(const action_call *call)
{
    return analyse(call, SHOW_BEST);
}

bool do_fates(const action_call *call)
{
    return analyse(call, SHOW_FATES);
}

bool do_fifths(const action_call *call)
{
    return analyse(call, SHOW_FIFTHS);
}

bool do_balance(const action_call *call)
{
    return analyse(call, SHOW_BALANCE);
}

/* Without points, it is the move under the cursor, if there is one. */
bool do_exclude(const action_call *call)
{
    app *a = call->app;
    const gmk_point at = activity_cursor(a->top);
    if (*call->argument || point_is_pass(at))
        return analysis_session_exclude(a, call->argument);
    aid_get(a, a->top, &type);
    return analysis_session_toggle(a, at);
}
