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
    summary shown;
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
    if (v->shown.next_puzzles)
        return app_run(call->app, ACTION_PUZZLES, v->shown.next_puzzles);
    activity_close(&v->base);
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
    const summary *s = &v->shown;
    buffer_add_text(&out->title, buffer_text(&s->title));
    buffer_add_text(&out->caption, buffer_text(&s->title));
    buffer_add_text(&out->brief, buffer_text(&s->text));
    page_set_verdict(out, s->went_well ? LOOK_GOOD : LOOK_ACCENT, FOR_ALL,
                     buffer_text(&s->verdict));
    describe_results(v, out);
    page_add_text(out, NULL, FOR_ALL, RANK_MAIN, buffer_text(&s->text));
    buffer *advice = &page_add_text(out, NULL, FOR_ALL, RANK_USUAL, buffer_text(&v->advice))->text;
    if (v->lesson > 0)
        wording_add(advice, _("%s for lesson %d, %s."), APP_PROMPT(self->app, ACTION_LESSON),
                    v->lesson, _(lessons[v->lesson - 1].title));
    buffer_printf(&out->status, _("%s to go on."), APP_PROMPT(self->app, ACTION_CONTINUE));
    out->cursor = POINT_PASS;
    page_offer(out, ACTION_CONTINUE, s->next_label);
    page_offer(out, ACTION_LESSON, NULL);
}

static void release(activity *self)
{
    summary_activity *v = (summary_activity *)self;
    buffer_free(&v->shown.title);
    buffer_free(&v->shown.verdict);
    buffer_free(&v->shown.text);
    buffer_free(&v->advice);
    ARRAY_FREE(&v->shown.puzzles);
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

void summary_open(app *a, summary *s, const course *record)
{
    summary_activity made = {.shown = *s};
    puzzle_set built_in = {0};
    memory_check(puzzle_set_built_in(&built_in) == GMK_OK);
    for (int i = 0; i < s->puzzles.count; i++) {
        const puzzle_entry *entry = course_entry_of(record, &built_in, s->puzzles.items[i].id);
        if (entry)
            add_result(&made, entry->kind, s->puzzles.items[i].found);
    }
    puzzle_set_free(&built_in);
    advise(&made, record);
    *s = (summary){0};

    gmk_game *last = memory_need(game_copy(play_game(app_board(a))));
    activity_make_way(a);
    summary_activity *v = activity_open(a, &type, sizeof *v);
    made.base = v->base;
    *v = made;
    activity_show_game(&v->base, last);
}
