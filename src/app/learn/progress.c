#include "app/learn/progress.h"

#include "app/app.h"
#include "app/learn/course_record.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/levels.h"
#include "text/wording.h"
#include <stdio.h>

enum { RATINGS_TOLD = 10, SCALE_STEP = 50, NAME_COLUMNS = 14, CELL_COLUMNS = 7 };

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

static page_row *add_table_row(page_section *table, const char *name, const char *const *cells)
{
    page_row *row = section_add_row(table, GMK_EMPTY, name);
    buffer_printf(&row->text, "%*s", max_int(NAME_COLUMNS - width_of(name), 0), "");
    for (int i = 0; i <= STATS_OUTCOMES; i++)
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
    add_table_row(table, _("Level"), (const char *[]){_("Rating"), _("Won"), _("Lost"), _("Drawn")})
        ->look = LOOK_DIM;
    for (int level = GMK_MIN_LEVEL; level <= GMK_MAX_LEVEL; level++) {
        const int *games = record.levels[level].games;
        char name[64], cells[STATS_OUTCOMES + 1][16];
        snprintf(name, sizeof name, "%2d %s", level, level_name(level));
        for (int i = 0; i <= STATS_OUTCOMES; i++)
            snprintf(cells[i], sizeof cells[i], "%d", i ? games[i - 1] : rating_of_level(level));
        page_row *row =
            add_table_row(table, name, (const char *[]){cells[0], cells[1], cells[2], cells[3]});
        const double decided = (double)games[STATS_WIN] + games[STATS_LOSS];
        row->look = level == a->setup.level ? LOOK_ACCENT : LOOK_TEXT;
        row->share = decided > 0 ? games[STATS_WIN] / decided : -1;
    }
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN,
                  _("Games from an empty board count, but not a win with hints or undo. The "
                    "ratings are this game's own, and not a club's."))
        ->look = LOOK_DIM;
}

bool do_stats(const action_call *call)
{
    document *d = document_new(_("Progress"));
    describe_summary(document_add_page(d, _("Summary")));
    describe_levels(call->app, document_add_page(d, _("Levels")));
    return app_show(call->app, d);
}
