#include "app/study/analysis_session.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/coach/advice.h"
#include "app/game/status.h"
#include "app/settings/settings.h"
#include "base/i18n.h"
#include "base/words.h"
#include "coach/fifths.h"
#include "gomocup/engine_analyst.h"
#include "text/explain.h"

enum { TICK_MS = 200, WORD_SIZE = 32 };

static const char BLANKS[] = " \t";

static void release(aid *self)
{
    analysis_session *s = (analysis_session *)self;
    analysis_free(s->search);
    buffer_free(&s->engine);
}

static const aid_type type = {sizeof(analysis_session), .release = release};

analysis_session *analysis_session_find(const app *a)
{
    return aid_find(a, NULL, &type);
}

analysis_session *analysis_session_of(app *a)
{
    analysis_session *s = analysis_session_find(a);
    if (s)
        return s;
    s = aid_get(a, NULL, &type);
    /* An analysis that is waited for takes no longer than the computer would over a move. */
    const bool follows_time = !a->front->keeps_aids && a->computer.time_ms;
    s->limits = (analysis_limits){
        .lines = default_settings.search.lines,
        .threads = max_int(a->computer.threads, 1),
        .memory = a->computer.memory ? a->computer.memory : ANALYSIS_USUAL_MEMORY,
        .time_ms = advice_time_ms(a, follows_time ? a->computer.time_ms : a->front->analysis_ms)};
    if (a->setup.analyst && !a->kiosk)
        buffer_add_text(&s->engine, a->setup.analyst);
    return s;
}

void analysis_session_rest(analysis_session *s)
{
    analysis_session_stop(s);
    analysis_free(s->search);
    s->search = NULL;
}

static bool is_same_position(const hint_request *a, const hint_request *b)
{
    return a->to_move == b->to_move && a->b.size == b->b.size && a->b.rule == b->b.rule &&
           memcmp(a->b.cells, b->b.cells, sizeof a->b.cells) == 0;
}

static bool is_left_out(const hint_request *left, gmk_point at)
{
    return left->limited && !left->allowed[at.y * left->b.size + at.x];
}

bool analysis_session_excludes(const analysis_session *s, gmk_point at)
{
    return is_left_out(&s->left, at) && is_same_position(&s->left, &s->subject);
}

bool analysis_session_leaves_out(const analysis_session *s)
{
    for (int i = 0; i < s->subject.b.size * s->subject.b.size; i++)
        if (analysis_session_excludes(s, board_point(&s->subject.b, i)))
            return true;
    return false;
}

const analysis_report *analysis_session_read(analysis_session *s)
{
    s->report = analysis_read(s->search);
    return s->report;
}

void analysis_session_stop(analysis_session *s)
{
    if (s->report && s->report != &s->stopped) {
        s->stopped = *s->report;
        s->report = &s->stopped;
    }
    if (s->search)
        analysis_stop(s->search);
}

const analysis_report *analysis_session_lines(const app *a)
{
    const analysis_session *s = analysis_session_find(a);
    const gmk_game *game = play_game(app_board(a));
    const hint_request shown = {.b = *game_board(game), .to_move = gmk_game_to_move(game)};
    const bool has_lines = s && s->report && s->report->found.count;
    return has_lines && is_same_position(&shown, &s->subject) ? s->report : NULL;
}

static analysis_limits limits_for(const analysis_session *s, analysis_kind kind)
{
    analysis_limits limits = s->limits;
    if (kind == SHOW_FATES) {
        limits.lines = ENGINE_ALL_LINES;
    } else if (kind == SHOW_BALANCE) {
        limits.goal = ANALYSIS_BALANCE;
    } else if (kind == SHOW_FIFTHS && fifths_are_due(&s->subject.b, s->subject.to_move)) {
        limits.goal = ANALYSIS_FIFTHS;
        limits.lines = max_int(limits.lines, FIFTHS_USUAL_LINES);
    }
    return limits;
}

void analysis_session_start(app *a, analysis_kind kind)
{
    analysis_session *s = analysis_session_of(a);
    if (s->engine_changed)
        analysis_session_rest(s);
    s->engine_changed = false;
    if (!s->search)
        s->search = analysis_new(s->engine.length ? engine_analyst_new(s->engine.data)
                                                  : analyst_built_in());
    memory_need(s->search);
    advice_mark(a);
    advice_subject(a, &s->subject);
    const analysis_limits limits = limits_for(s, kind);
    /* The count is of all fifth moves, whichever were offered. */
    s->subject.limited &= limits.goal != ANALYSIS_FIFTHS;
    s->report = NULL;
    for (int i = 0; i < s->subject.b.size * s->subject.b.size; i++)
        if (analysis_session_excludes(s, board_point(&s->subject.b, i)))
            analysis_exclude(&s->subject, board_point(&s->subject.b, i));
    analysis_start(s->search, &s->subject, &limits);
}

/* The position shown, with what is excluded from it if that is `kept`. */
static hint_request left_here(app *a, bool kept)
{
    const gmk_game *game = play_game(app_board(a));
    const hint_request fresh = {.b = *game_board(game), .to_move = gmk_game_to_move(game)};
    return kept && is_same_position(&fresh, &analysis_session_of(a)->left)
               ? analysis_session_of(a)->left
               : fresh;
}

void analysis_session_add_excluded(app *a, buffer *out)
{
    const hint_request left = left_here(a, true);
    for (int i = 0; i < left.b.size * left.b.size; i++) {
        const gmk_point at = {i / left.b.size, i % left.b.size};
        if (is_left_out(&left, at))
            explain_points(out, &at, 1);
    }
}

void analysis_session_add_exclusions(app *a, buffer *out)
{
    buffer points = {0};
    analysis_session_add_excluded(a, &points);
    if (points.length)
        buffer_printf(out, _("The analysis of this position leaves out %s."), points.data);
    else
        buffer_add_text(out, _("The analysis of this position leaves no move out."));
    buffer_free(&points);
}

static bool say_excluded(app *a)
{
    buffer text = {0};
    analysis_session_add_exclusions(a, &text);
    return app_report(a, true, &text);
}

static bool set_excluded(app *a, const char *text)
{
    hint_request left = left_here(a, false);
    buffer why = {0};
    if (strcasecmp(text, "none") != 0 && !settings_read_excluded(&left, text, &why))
        return app_report(a, false, &why);
    analysis_session_of(a)->left = left;
    analysis_session_of(a)->revision++;
    return true;
}

bool analysis_session_exclude(app *a, const char *text)
{
    return (!*text || set_excluded(a, text)) && say_excluded(a);
}

bool analysis_session_toggle(app *a, gmk_point at)
{
    analysis_session *s = analysis_session_of(a);
    hint_request left = left_here(a, true);
    if (!board_is_free(&left.b, at))
        return status_check(a, REFUSED_OCCUPIED, at);
    const bool was_out = is_left_out(&left, at);
    analysis_exclude(&left, at);
    gmk_point same[SYMMETRIES];
    for (int i = analysis_same_points(&left.b, at, same); i-- > 0;)
        left.allowed[same[i].y * left.b.size + same[i].x] = was_out;
    s->left = left;
    s->revision++;
    return say_excluded(a);
}

bool analysis_session_set(app *a, const char *name, const char *value)
{
    analysis_session *s = analysis_session_of(a);
    const setting_id id = setting_named(name, OF_SEARCH);
    const bool is_engine = strcasecmp(name, "engine") == 0;
    if (strcasecmp(name, "exclude") == 0)
        return set_excluded(a, value);
    if (id == SETTING_COUNT && !is_engine)
        return app_say(a, SAY_BAD, "%s",
                       _("The analysis takes lines, time, nodes, depth, threads, memory, exclude "
                         "and engine, as in lines=5."));
    if (a->kiosk && id != SETTING_LINES)
        return app_say(a, SAY_BAD, "%s", _("That setting cannot be changed here."));
    settings wanted = {.search = s->limits};
    if (is_engine) {
        buffer_clear(&s->engine);
        buffer_add_text(&s->engine, strcasecmp(value, "none") == 0 ? "" : value);
        s->engine_changed = true;
    } else if (!setting_read(id, &wanted, value)) {
        buffer takes = {0};
        setting_add_wanted(id, &takes);
        app_say(a, SAY_BAD, _("The setting %s takes %s."), setting_get(id)->name,
                buffer_text(&takes));
        buffer_free(&takes);
        return false;
    }
    s->limits = wanted.search;
    s->revision++;
    return true;
}

bool analysis_session_choose(app *a, const char *words)
{
    char name[WORD_SIZE];
    bool good = true;
    while (good && words_next(&words, " \t=", name, sizeof name)) {
        words += strspn(words, " \t=");
        size_t length = strcspn(words, BLANKS);
        if (strcasecmp(name, "engine") == 0 ||
            (strcasecmp(name, "exclude") == 0 && !strchr(words, '=')))
            length = strlen(words);
        buffer value = {0};
        buffer_add(&value, words, length);
        words += length;
        good = analysis_session_set(a, name, buffer_text(&value));
        buffer_free(&value);
    }
    return good;
}

static volatile sig_atomic_t interrupted;

static void interrupt(UNUSED int number)
{
    interrupted = true;
}

const analysis_report *analysis_session_await(analysis *search, analysis_tick *tick, void *context)
{
    /* A second Ctrl-C ends the program. */
    struct sigaction before;
    interrupted = false;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND},
              &before);
    const analysis_report *report;
    while ((report = analysis_read(search))->state == ANALYSIS_SEARCHING) {
        if (tick)
            tick(report, context);
        poll(&(struct pollfd){.fd = analysis_fd(search), .events = POLLIN}, 1, TICK_MS);
        if (interrupted)
            analysis_hurry(search);
    }
    sigaction(SIGINT, &before, NULL);
    return report;
}
