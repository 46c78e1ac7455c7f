#include "text/analysis_words.h"

#include <math.h>
#include <stdio.h>

#include "base/i18n.h"
#include "coach/fifths.h"
#include "text/explain.h"
#include "text/wording.h"

enum { SHOWN_MOVES = 12, ROWS_IN_FULL = 12, TABLE_COLUMNS = 76 };

void analysis_words_verdict(buffer *out, const analysis_line *line)
{
    if (line->outcome == SOLVER_WIN)
        buffer_printf(out, line->proved ? _("wins in %d") : _("may win in %d"), line->moves);
    else if (line->outcome == SOLVER_LOSS)
        buffer_printf(out, line->proved ? _("loses in %d") : _("may lose in %d"), line->moves);
    else
        buffer_add_text(out, analysis_words_mark(line, (char[ANALYSIS_MARK_SIZE]){0}));
}

const char *analysis_words_mark(const analysis_line *line, char mark[ANALYSIS_MARK_SIZE])
{
    if (line->outcome != SOLVER_UNKNOWN)
        snprintf(mark, ANALYSIS_MARK_SIZE, "%c%d%s", line->outcome == SOLVER_WIN ? 'W' : 'L',
                 line->moves, line->proved ? "" : "?");
    else if (isnan(line->chance))
        snprintf(mark, ANALYSIS_MARK_SIZE, "?");
    else
        snprintf(mark, ANALYSIS_MARK_SIZE, "%d%%", explain_percent(line->chance));
    return mark;
}

void analysis_words_ending(buffer *out, const analysis_report *report)
{
    static const char *const endings[] = {
        [ANALYSIS_DECIDED] = N_("The analysis has ended: every line is decided."),
        [ANALYSIS_OUT_OF_TIME] = N_("The analysis has stopped at its time limit."),
        [ANALYSIS_STOPPED] = N_("The analysis has stopped."),
        [ANALYSIS_NO_MOVE] = N_("There is no move to analyse: each is excluded or forbidden.")};
    if (report->state == ANALYSIS_FAILED)
        wording_add(out, "%s", report->why);
    else if (endings[report->state])
        wording_add(out, "%s", _(endings[report->state]));
}

void analysis_words_tally(buffer *out, const board *b, const analysis_lines *found)
{
    int won = 0, alive = 0, doubted = 0, lost = 0;
    for (const analysis_line *line = found->lines; line < found->lines + found->count; line++) {
        int *count = line->outcome == SOLVER_LOSS ? (line->proved ? &lost : &doubted)
                     : line->proved               ? &won
                                                  : &alive;
        *count += analysis_same_points(b, line->line.moves[0], (gmk_point[SYMMETRIES]){0});
    }
    if (won)
        wording_add(out, P_("%d move wins.", "%d moves win.", won), won);
    if (alive)
        wording_add(out, P_("%d move is still alive.", "%d moves are still alive.", alive), alive);
    if (doubted)
        wording_add(out, P_("%d move seems to lose.", "%d moves seem to lose.", doubted), doubted);
    if (lost && !won && !alive && !doubted)
        wording_add(out, "%s", _("Every move analysed is proved to lose."));
    else if (lost)
        wording_add(out, P_("%d is proved to lose.", "%d are proved to lose.", lost), lost);
}

void analysis_words_fifths(buffer *out, const analysis_lines *found)
{
    const fifths_count count = fifths_count_of(found);
    buffer points = {0};
    for (int i = 0; i < found->count; i++) {
        if (fifths_is_playable(&found->lines[i]))
            buffer_printf(&points, "%s%s", points.length ? " " : "",
                          POINT_NAME(found->lines[i].line.moves[0]));
    }
    if (!count.playable)
        wording_add(out, "%s", _("No fifth move seems to leave Black a fair game."));
    else if (count.may_be_more)
        wording_add(out, _("Every fifth move ranked seems to hold, so there are at least %d."),
                    count.playable);
    else
        wording_add(out,
                    P_("%d fifth move seems to hold: %s.", "%d fifth moves seem to hold: %s.",
                       count.playable),
                    count.playable, buffer_text(&points));
    if (count.declare) {
        char mark[ANALYSIS_MARK_SIZE];
        wording_add(out, _("Declaring %d leaves the most even game: Black then has %s."),
                    count.declare, analysis_words_mark(&found->lines[count.declare - 1], mark));
    }
    buffer_free(&points);
}

static void add_row(buffer *out, const board *b, const analysis_line *line)
{
    if (isnan(line->chance))
        buffer_add_text(out, "\n   ?");
    else
        buffer_printf(out, "\n%3d%%",
                      line->proved ? 100 * (int)line->chance : explain_percent(line->chance));
    explain_points(out, line->line.moves, min_int(line->line.length, SHOWN_MOVES));
    if (line->outcome != SOLVER_UNKNOWN) {
        buffer_add_text(out, "  (");
        analysis_words_verdict(out, line);
        buffer_add_char(out, ')');
    }
    gmk_point same[SYMMETRIES];
    const int count = analysis_same_points(b, line->line.moves[0], same);
    if (count > 1) {
        buffer_printf(out, "  (%s =", POINT_NAME(same[0]));
        explain_points(out, same + 1, count - 1);
        buffer_add_char(out, ')');
    }
}

/* Adds the lines from `first` on that are lost as soon and as surely as it is, and returns the one
 * after them. */
static int add_lost(buffer *out, const board *b, const analysis_lines *found, int first)
{
    bool lost[GMK_MAX_SIZE][GMK_MAX_SIZE] = {0};
    int end = first;
    for (; end < found->count && found->lines[end].proved == found->lines[first].proved &&
           found->lines[end].moves == found->lines[first].moves;
         end++) {
        gmk_point same[SYMMETRIES];
        for (int i = analysis_same_points(b, found->lines[end].line.moves[0], same); i-- > 0;)
            lost[same[i].x][same[i].y] = true;
    }
    buffer_add_char(out, '\n');
    size_t row = out->length;
    buffer_printf(out, found->lines[first].proved ? _("Lost in %d:") : _("May be lost in %d:"),
                  found->lines[first].moves);
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = {i / b->size, i % b->size};
        if (!lost[at.x][at.y])
            continue;
        if (out->length - row > TABLE_COLUMNS - GMK_POINT_TEXT) {
            buffer_add_text(out, "\n ");
            row = out->length;
        }
        buffer_printf(out, " %s", POINT_NAME(at));
    }
    return end;
}

void analysis_words_table(buffer *out, const hint_request *subject, const analysis_report *report)
{
    const analysis_lines *found = &report->found;
    wording_add(out,
                report->goal == ANALYSIS_FIFTHS
                    ? _("The distinct fifth moves and their chances for %s, at depth %d:")
                : report->goal == ANALYSIS_BALANCE
                    ? _("The most even moves and their chances for %s, at depth %d:")
                    : _("The best moves and their chances for %s, at depth %d:"),
                wording_color(subject->to_move), found->depth);
    const bool gathers = found->count > ROWS_IN_FULL && report->goal != ANALYSIS_BALANCE;
    for (int i = 0; i < found->count;) {
        const analysis_line *line = &found->lines[i];
        if (i > 0 && gathers && line->outcome == SOLVER_LOSS)
            i = add_lost(out, &subject->b, found, i);
        else
            add_row(out, &subject->b, &found->lines[i++]);
    }
    buffer summary = {0};
    if (report->goal == ANALYSIS_FIFTHS)
        analysis_words_fifths(&summary, found);
    else if (gathers)
        analysis_words_tally(&summary, &subject->b, found);
    if (summary.length)
        buffer_printf(out, "\n%s", summary.data);
    buffer_free(&summary);
    if (*found->analyst) {
        buffer_add_char(out, '\n');
        buffer_printf(out, _("The analyst is %s."), found->analyst);
    }
}
