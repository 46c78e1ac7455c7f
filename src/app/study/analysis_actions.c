/* The actions that set up the analysis, and their menu. */
#include <string.h>
#include <strings.h>

#include "app/settings/settings.h"
#include "app/study/analysis_session.h"
#include "base/i18n.h"
#include "text/analysis_words.h"

enum { TYPED_BYTES = 4096 };

bool do_lines(const action_call *call)
{
    analysis_session *s = analysis_session_of(call->app);
    const int step = call->id == ACTION_MORE_LINES ? 1 : -1;
    int lines = s->limits.lines;
    /* One fewer than all is one fewer than there are. */
    if (step < 0 && lines == ENGINE_ALL_LINES && s->report)
        lines = s->report->found.count;
    lines = clamp_int(lines + step, 1, ENGINE_ALL_LINES);
    s->revision += lines != s->limits.lines;
    s->limits.lines = lines;
    return app_say(call->app, SAY_NOTE,
                   P_("The analysis gives %d line.", "The analysis gives %d lines.", lines), lines);
}

/* Adds a setting's value and what it takes, and returns its name and label. */
static setting describe(app *a, const char *name, buffer *value, buffer *takes)
{
    const setting_id id = setting_named(name, OF_SEARCH);
    if (id != SETTING_COUNT) {
        setting_write(id, &(settings){.search = analysis_session_of(a)->limits}, value);
        setting_add_wanted(id, takes);
        return *setting_get(id);
    }
    const bool is_engine = strcasecmp(name, "engine") == 0;
    if (is_engine)
        buffer_add_text(value, buffer_text(&analysis_session_of(a)->engine));
    else
        analysis_session_add_excluded(a, value);
    if (!value->length)
        buffer_add_text(value, "none");
    buffer_add_text(takes, is_engine ? _("the command of an engine that speaks Yixin's dialect, "
                                         "such as Rapfi, or none")
                                     : _("points, such as h9 i9, or none"));
    return is_engine ? (setting){.name = "engine", .label = N_("Outside engine")}
                     : (setting){.name = "exclude", .label = N_("Excluded moves")};
}

static bool list_settings(app *a, const char *selected)
{
    static const char *const names[] = {"lines",   "time",   "exclude", "engine",
                                        "threads", "memory", "nodes",   "depth"};
    listing menu = {.title = _("Analysis settings"),
                    .is_menu = true,
                    .in_words = _("To change one, type as in analyst lines 5.")};
    for (int i = 0; i < COUNT_OF(names); i++) {
        buffer value = {0}, takes = {0}, label = {0}, note = {0};
        const setting row = describe(a, names[i], &value, &takes);
        buffer_printf(&label, _("%s: %s"), _(row.label), buffer_text(&value));
        buffer_printf(&note, _("It takes %s."), buffer_text(&takes));
        menu.selected = strcmp(names[i], selected) == 0 ? menu.rows.count : menu.selected;
        if (!a->kiosk || strcmp(row.name, "lines") == 0 || strcmp(row.name, "exclude") == 0)
            listing_add(&menu, buffer_text(&label), ACTION_ANALYST, names[i], buffer_text(&note));
        buffer_free(&value);
        buffer_free(&takes);
        buffer_free(&label);
        buffer_free(&note);
    }
    if (analysis_session_lines(a))
        listing_add(&menu, _("List every line"), ACTION_ANALYST, "list",
                    _("The lines as they stand, in full."));
    return app_list(a, &menu);
}

static bool list_lines(app *a)
{
    const analysis_session *s = analysis_session_of(a);
    const analysis_report *report = analysis_session_lines(a);
    if (!report)
        return app_say(a, SAY_BAD, "%s", _("The analysis has no lines yet."));
    buffer text = {0};
    analysis_words_table(&text, &s->subject, report);
    app_show_text(a, _("Analysis"), buffer_text(&text));
    buffer_free(&text);
    return true;
}

static bool take_answer(const action_call *call)
{
    app *a = call->app;
    return analysis_session_set(a, analysis_session_of(a)->asking, call->argument) &&
           list_settings(a, analysis_session_of(a)->asking);
}

static bool ask_for(app *a, const char *name)
{
    buffer value = {0}, takes = {0}, text = {0}, note = {0};
    const setting row = describe(a, name, &value, &takes);
    analysis_session_of(a)->asking = row.name;
    buffer_printf(&text, _("%s:"), _(row.label));
    buffer_printf(&note, _("The setting %s takes %s."), row.name, buffer_text(&takes));
    app_ask(a, (question){ASK_LINE, buffer_text(&text), buffer_text(&note),
                          .fallback = buffer_text(&value), .note = buffer_text(&note),
                          .limit = TYPED_BYTES, .then = take_answer});
    buffer_free(&value);
    buffer_free(&takes);
    buffer_free(&text);
    buffer_free(&note);
    return true;
}

bool do_analyst(const action_call *call)
{
    app *a = call->app;
    const char *words = call->argument;

    if (strcasecmp(words, "list") == 0)
        return list_lines(a);
    if (setting_named(words, OF_SEARCH) != SETTING_COUNT || strcasecmp(words, "engine") == 0 ||
        strcasecmp(words, "exclude") == 0)
        return ask_for(a, words);
    if (!*words)
        return list_settings(a, "");
    return analysis_session_choose(a, words) &&
           app_say(a, SAY_NOTE, "%s", _("The analysis is set."));
}
