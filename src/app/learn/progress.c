#include "app/learn/progress.h"

#include <stdio.h>

#include "app/app.h"
#include "app/learn/course_record.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/lessons.h"
#include "text/levels.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

enum {
    RATINGS_TOLD = 10,
    SCALE_STEP = 50,
    NAME_COLUMNS = 14,
    THEME_COLUMNS = 18,
    CELL_COLUMNS = 8
};

bool progress_load(rating *r, buffer *out)
{
    const gmk_status status = rating_load(r, time(NULL));
    if (status == GMK_OK)
        rating_describe(r, out);
    else
        stats_describe_failure(status, out);
    return status == GMK_OK;
}

bool progress_report(buffer *out)
{
    rating r;
    if (!progress_load(&r, out))
        return false;
    if (r.count > 1) {
        buffer_printf(out, "\n%s", _("Your latest ratings:"));
        for (int i = max_int(r.count - RATINGS_TOLD, 0); i < r.count; i++)
            wording_add(out, "%d", r.history[i]);
    }
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        if (r.record.levels[level].recent[0]) {
            buffer_add_char(out, '\n');
            stats_describe(&r.record, level, out);
        }
    }
    buffer_add_char(out, '\n');
    course_report(out);
    if (out->length > 0 && out->data[out->length - 1] == '\n')
        out->data[--out->length] = '\0';
    return true;
}

/* A bar for each game: of one colour where the rating rose, and of another where it fell. */
static void add_graph(const rating *r, page *out)
{
    page_graph *graph =
        &page_add(out, _("Your rating, game by game"), FOR_THE_EYE, RANK_MAIN)->graph;
    int low = r->rating, high = r->rating;
    for (int i = 0; i < r->count; i++) {
        low = min_int(low, r->history[i]);
        high = max_int(high, r->history[i]);
    }
    graph->low = (low - SCALE_STEP / 2) / SCALE_STEP * SCALE_STEP;
    graph->high = (high / SCALE_STEP + 1) * SCALE_STEP;
    for (int i = 0; i < r->count; i++) {
        const int change = i ? r->history[i] - r->history[i - 1] : 0;
        MEMORY_ADD(&graph->bars,
                   (graph_bar){(double)(r->history[i] - graph->low) / (graph->high - graph->low),
                               .look = change > 0   ? LOOK_GOOD
                                       : change < 0 ? LOOK_BAD
                                                    : LOOK_DIM});
    }
}

static void describe_summary(page *out)
{
    rating r;
    page_section *standing = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    if (!progress_load(&r, &standing->text))
        standing->look = LOOK_BAD;
    else if (r.count > 1)
        add_graph(&r, out);
    course_report(&page_add(out, NULL, FOR_THE_EYE, RANK_MAIN)->text);
    progress_report(&page_add(out, NULL, FOR_THE_EAR, RANK_MAIN)->text);
}

/* The cells end with NULL. */
static page_row *add_table_row(page_section *table, const char *name, int columns,
                               const char *const *cells)
{
    page_row *row = section_add_row(table, GMK_EMPTY, name);
    buffer_printf(&row->text, "%*s", max_int(columns - width_of(name), 0), "");
    for (int i = 0; cells[i]; i++)
        buffer_printf(&row->text, "%*s%s", max_int(CELL_COLUMNS - width_of(cells[i]), 1), "",
                      cells[i]);
    return row;
}

static void describe_levels(const app *a, page *out)
{
    stats record;
    if (stats_load(&record) != GMK_OK)
        record = (stats){0};
    page_section *table = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    add_table_row(table, _("Level"), NAME_COLUMNS,
                  (const char *[]){_("Rating"), _("Won"), _("Lost"), _("Drawn"), NULL})
        ->look = LOOK_DIM;
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const int *games = record.levels[level].games;
        char name[64], cells[STATS_OUTCOMES + 1][16];
        snprintf(name, sizeof name, "%2d %s", level, level_name(level));
        for (int i = 0; i <= STATS_OUTCOMES; i++)
            snprintf(cells[i], sizeof cells[i], "%d", i ? games[i - 1] : rating_of_level(level));
        page_row *row =
            add_table_row(table, name, NAME_COLUMNS,
                          (const char *[]){cells[0], cells[1], cells[2], cells[3], NULL});
        const double decided = (double)games[STATS_WIN] + games[STATS_LOSS];
        row->look = level == a->setup.level ? LOOK_ACCENT : LOOK_TEXT;
        row->share = decided > 0 ? games[STATS_WIN] / decided : -1;
    }
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN,
                  _("Rated games count, but not a win with hints, undo or the study board. The "
                    "ratings are this game's own, and not a club's."))
        ->look = LOOK_DIM;
}

/* A row for each theme, with a bar for the share of its latest puzzles and moments that went well.
 */
static void describe_themes(page *out)
{
    course c = {0};
    course_open(&c);
    const learner user = learner_assess(&c);
    course_free(&c);
    page_section *table = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    buffer *spoken = &page_add(out, NULL, FOR_THE_EAR, RANK_MAIN)->text;
    add_table_row(table, _("Kind"), THEME_COLUMNS,
                  (const char *[]){_("Lesson"), _("Found"), _("Missed"), NULL})
        ->look = LOOK_DIM;
    for (puzzle_kind theme = 0; theme < PUZZLE_KINDS; theme++) {
        const learner_theme *t = &user.themes[theme];
        const int numbers[] = {lessons_number_for_theme(theme), t->found, t->missed};
        char cells[COUNT_OF(numbers)][16];
        for (int i = 0; i < COUNT_OF(numbers); i++)
            snprintf(cells[i], sizeof cells[i], "%d", numbers[i]);
        page_row *row = add_table_row(table, puzzle_words_kind(theme), THEME_COLUMNS,
                                      (const char *[]){cells[0], cells[1], cells[2], NULL});
        row->look = learner_is_weak(&user, theme) ? LOOK_BAD : LOOK_TEXT;
        if (t->found + t->missed == 0)
            continue;
        row->share = (double)t->found / (t->found + t->missed);
        wording_add(spoken, _("%s: %d of %d."), puzzle_words_kind(theme), t->found,
                    t->found + t->missed);
    }
    puzzle_words_learner(&page_add(out, NULL, FOR_THE_EYE, RANK_MAIN)->text, &user);
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN,
                  _("From your latest puzzles and games. Weak themes come up more often."))
        ->look = LOOK_DIM;
}

bool do_stats(const action_call *call)
{
    document *d = document_new(_("Progress"));
    describe_summary(document_add_page(d, _("Summary")));
    describe_themes(document_add_page(d, _("Themes")));
    describe_levels(call->app, document_add_page(d, _("Levels")));
    return app_show(call->app, d);
}
