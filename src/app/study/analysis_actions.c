/* The actions that set up the analysis, and their menu. */
#include <string.h>
#include <strings.h>

#include "app/settings/analysis_terms.h"
#include "app/study/analysis_session.h"
#include "base/i18n.h"
#include "base/words.h"
#include "text/analysis_words.h"

enum { TYPED_BYTES = 4096 };

bool do_lines(const action_call *call)
{
    analysis_session *s = analysis_session_of(call->app);
    if (!s)
        return false;
    const int step = call->id == ACTION_MORE_LINES ? 1 : -1;
    int lines = s->limits.lines;
    /* One fewer than all is one fewer than there are. */
    if (step < 0 && lines == ENGINE_ALL_LINES && s->search)
        lines = analysis_read(s->search)->found.count;
    lines = clamp_int(lines + step, 1, ENGINE_ALL_LINES);
    s->revision += lines != s->limits.lines;
    s->limits.lines = lines;
    return app_say(call->app, SAY_NOTE,
                   P_("The analysis gives %d line.", "The analysis gives %d lines.", lines), lines);
}

/* Adds a setting's value, and returns its label and what it takes. */
static analysis_term describe(const app *a, const char *name, buffer *value)
{
    const int index = WORDS_FIND(name, analysis_terms);
    if (index >= 0) {
        analysis_terms[index].write(&a->analysis->limits, value);
        return analysis_terms[index];
    }
    const bool is_engine = strcasecmp(name, "engine") == 0;
    if (is_engine)
        buffer_add_text(value, buffer_text(&a->analysis->engine));
    else
        analysis_session_add_excluded(a, value);
    if (!value->length)
        buffer_add_text(value, "none");
    if (is_engine)
        return (analysis_term){"engine", N_("Outside engine"),
                               .takes = N_("the command of an engine that speaks Yixin's dialect, "
                                           "such as Rapfi, or none")};
    return (analysis_term){"exclude", N_("Excluded moves"), N_("points, such as h9 i9, or none"),
                           .is_free = true};
}

static bool list_settings(app *a, const char *selected)
{
    static const char *const names[] = {"lines",   "time",   "exclude", "engine",
                                        "threads", "memory", "nodes",   "depth"};
    listing menu = {.title = _("Analysis settings"),
                    .is_menu = true,
                    .in_words = _("To change one, type as in analyst lines 5.")};
    for (int i = 0; i < COUNT_OF(names); i++) {
        buffer value = {0}, label = {0}, note = {0};
        const analysis_term setting = describe(a, names[i], &value);
        buffer_printf(&label, _("%s: %s"), _(setting.label), buffer_text(&value));
        buffer_printf(&note, _("It takes %s."), _(setting.takes));
        menu.selected = strcmp(names[i], selected) == 0 ? menu.count : menu.selected;
        if (!a->kiosk || setting.is_free)
            listing_add(&menu, buffer_text(&label), ACTION_ANALYST, names[i], buffer_text(&note));
        buffer_free(&value);
        buffer_free(&label);
        buffer_free(&note);
    }
    if (!a->plain && a->analysis->search)
        listing_add(&menu, _("List every line"), ACTION_ANALYST, "list",
                    _("The lines as they stand, in full."));
    return app_list(a, &menu);
}

static bool list_lines(app *a)
{
    const analysis_session *s = a->analysis;
    const analysis_report *report = s->search ? analysis_read(s->search) : NULL;
    if (!report || !report->found.count)
        return app_say(a, SAY_BAD, "%s", _("The analysis has no lines yet."));
    buffer text = {0};
    analysis_words_table(&text, &s->subject, report);
    app_page(a, _("Analysis"), buffer_text(&text));
    buffer_free(&text);
    return true;
}

static bool take_answer(const action_call *call)
{
    app *a = call->app;
    return analysis_session_set(a, a->analysis->asking, call->argument) &&
           list_settings(a, a->analysis->asking);
}

static bool ask_for(app *a, const char *name)
{
    buffer value = {0}, text = {0}, note = {0};
    const analysis_term setting = describe(a, name, &value);
    a->analysis->asking = setting.name;
    buffer_printf(&text, _("%s:"), _(setting.label));
    buffer_printf(&note, _("The setting %s takes %s."), setting.name, _(setting.takes));
    app_ask(a, (question){ASK_LINE, buffer_text(&text), buffer_text(&note),
                          .fallback = buffer_text(&value), .note = buffer_text(&note),
                          .limit = TYPED_BYTES, .then = take_answer});
    buffer_free(&value);
    buffer_free(&text);
    buffer_free(&note);
    return true;
}

bool do_analyst(const action_call *call)
{
    app *a = call->app;
    const char *words = call->argument;
    if (!analysis_session_of(a))
        return false;
    if (strcasecmp(words, "list") == 0)
        return list_lines(a);
    if (WORDS_FIND(words, analysis_terms) >= 0 || strcasecmp(words, "engine") == 0 ||
        strcasecmp(words, "exclude") == 0)
        return ask_for(a, words);
    if (!*words)
        return list_settings(a, "");
    return analysis_session_choose(a, words) &&
           app_say(a, SAY_NOTE, "%s", _("The analysis is set."));
}
