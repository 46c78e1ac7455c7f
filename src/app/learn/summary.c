#include "app/learn/summary.h"

#include <stdio.h>

#include "app/learn/lessons.h"
#include "base/i18n.h"
#include "text/lessons.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

typedef struct {
    puzzle_kind theme;
    int puzzles, unaided;
} theme_result;

typedef struct {
    activity base;
    puzzle_order order;
    puzzle_filter filter;
    const char *title, *next_label;
    buffer verdict, text;
    bool went_well;
    ARRAY(theme_result) results; /* in the order in which the themes came */
    buffer advice;
    int lesson; /* on the theme to work on, from 1; 0 for none */
} summary_activity;

static const activity_type type;

static summary_activity *top_summary(const app *a)
{
    return activity_on_top(a, &type);
}

static bool go_on(const action_call *call)
{
    summary_activity *v = top_summary(call->app);
    const puzzle_plan plan = {v->order == ORDER_STREAK ? ORDER_STREAK : ORDER_COURSE,
                              .filter = v->filter};
    if (v->order == ORDER_LIKE) {
        activity_close(&v->base);
        return true;
    }
    puzzle_set set = {0};
    memory_check(puzzle_set_built_in(&set) == GMK_OK);
    puzzle_set_narrow(&set, &plan.filter);
    activity_make_way(call->app);
    puzzles_start(call->app, &set, plan);
    return true;
}

static bool has_lesson(const app *a, buffer *why_not)
{
    return action_needs(top_summary(a)->lesson > 0, why_not, _("That cannot be done now."));
}

static bool take_lesson(const action_call *call)
{
    lessons_start(call->app, top_summary(call->app)->lesson);
    return true;
}

static const binding bindings[] = {
    {.id = ACTION_CONTINUE, go_on, can_always},
    {.id = ACTION_NEXT_VARIATION, go_on, can_always, .is_for_links = true},
    {.id = ACTION_LESSON, take_lesson, has_lesson},
    {0}};

static void describe_results(const summary_activity *v, page *out)
{
    page_section *table = page_add(out, NULL, FOR_THE_EYE, RANK_USUAL);
    buffer *spoken = &page_add(out, NULL, FOR_THE_EAR, RANK_USUAL)->text;
    for (int i = 0; i < v->results.count; i++) {
        const theme_result *result = &v->results.items[i];
        const char *name = puzzle_words_kind(result->theme);
        page_row *row = section_add_row(table, GMK_EMPTY, name);
        snprintf(row->lead, sizeof row->lead, "%d/%d", result->unaided, result->puzzles);
        row->look = result->unaided == result->puzzles ? LOOK_GOOD : LOOK_BAD;
        wording_add(spoken, _("%s: %d of %d."), name, result->unaided, result->puzzles);
    }
}

static void describe(const activity *self, page *out)
{
    const summary_activity *v = (const summary_activity *)self;
    buffer_add_text(&out->title, v->title);
    buffer_add_text(&out->caption, v->title);
    buffer_add_text(&out->brief, buffer_text(&v->text));
    page_set_verdict(out, v->went_well ? LOOK_GOOD : LOOK_ACCENT, FOR_ALL,
                     buffer_text(&v->verdict));
    describe_results(v, out);
    page_add_text(out, NULL, FOR_ALL, RANK_MAIN, buffer_text(&v->text));
    buffer *advice = &page_add_text(out, NULL, FOR_ALL, RANK_USUAL, buffer_text(&v->advice))->text;
    if (v->lesson > 0)
        wording_add(advice, _("%s for lesson %d, %s."), APP_PROMPT(self->app, ACTION_LESSON),
                    v->lesson, _(lessons[v->lesson - 1].title));
    buffer_printf(&out->status, _("%s to go on."), APP_PROMPT(self->app, ACTION_CONTINUE));
    out->cursor = POINT_PASS;
    page_offer(out, ACTION_CONTINUE, v->next_label);
    page_offer(out, ACTION_LESSON, NULL);
}

static void release(activity *self)
{
    summary_activity *v = (summary_activity *)self;
    buffer_free(&v->verdict);
    buffer_free(&v->text);
    buffer_free(&v->advice);
    ARRAY_FREE(&v->results);
}

static const activity_type type = {.name = N_("This summary"),
                                   .bindings = bindings,
                                   .gives_way = true,
                                   .describe = describe,
                                   .release = release};

static void add_result(summary_activity *v, puzzle_kind theme, bool unaided)
{
    int i = 0;
    while (i < v->results.count && v->results.items[i].theme != theme)
        i++;
    if (i == v->results.count)
        MEMORY_ADD(&v->results, (theme_result){.theme = theme});
    v->results.items[i].puzzles++;
    v->results.items[i].unaided += unaided;
}

/* The weakest theme of all, or else the first that was missed in this session. */
static void advise(summary_activity *v, const course *record)
{
    const learner user = learner_assess(record);
    puzzle_kind weak[PUZZLE_KINDS];
    bool has_theme = learner_weak_themes(&user, weak) > 0;
    for (int i = 0; i < v->results.count && !has_theme; i++) {
        weak[0] = v->results.items[i].theme;
        has_theme = v->results.items[i].unaided < v->results.items[i].puzzles;
    }
    if (!has_theme)
        return;
    wording_add(&v->advice, _("To work on: %s."), puzzle_words_kind(weak[0]));
    v->lesson = lessons_number_for_theme(weak[0]);
}

static void tell_streak(summary_activity *v, const session *s, const course *record)
{
    const int length = session_unaided(s);
    v->title = _("Your streak is over");
    v->next_label = _("Another streak");
    v->went_well = length > s->best_run_before;
    buffer_printf(&v->verdict, _("%d in a row"), length);
    if (v->went_well)
        wording_add(&v->text, "%s", _("That is your best so far."));
    else if (record->best_run > 0)
        wording_add(&v->text, _("Your best is %d."), record->best_run);
    puzzle_words_rating_since(&v->text, record, s->first_rating);
}

static void tell_score(summary_activity *v, const session *s, const course *record, int day)
{
    const int unaided = session_unaided(s);
    const bool is_todays = s->order == ORDER_TODAY;
    v->title = is_todays ? _("Today's puzzles are done") : _("These puzzles are done");
    v->next_label = is_todays ? _("More puzzles") : _("Go back");
    v->went_well = 2 * unaided > s->results.count;
    buffer_printf(&v->verdict, _("%d of %d at the first try"), unaided, s->results.count);
    puzzle_words_rating_since(&v->text, record, s->first_rating);
    if (unaided < s->results.count)
        wording_add(&v->text, "%s", _("What you missed will come back."));
    if (is_todays) {
        puzzle_words_streak(&v->text, record, day);
        wording_add(&v->text, "%s", _("There are five more tomorrow."));
    }
}

void summary_open(app *a, const session *s, puzzle_filter filter, const course *record, int day)
{
    summary_activity made = {.order = s->order, .filter = filter};
    puzzle_set built_in = {0};
    memory_check(puzzle_set_built_in(&built_in) == GMK_OK);
    for (int i = 0; i < s->results.count; i++) {
        const puzzle_entry *entry = course_entry_of(record, &built_in, s->results.items[i].id);
        if (entry)
            add_result(&made, entry->kind, s->results.items[i].found);
    }
    puzzle_set_free(&built_in);
    advise(&made, record);
    if (s->order == ORDER_STREAK)
        tell_streak(&made, s, record);
    else
        tell_score(&made, s, record, day);

    gmk_game *last = memory_need(game_copy(play_game(app_board(a))));
    activity_make_way(a);
    summary_activity *v = activity_open(a, &type, sizeof *v);
    made.base = v->base;
    *v = made;
    activity_show_game(&v->base, last);
}
