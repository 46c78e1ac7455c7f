/* Writing an analysis into the tree, as one edit: each move's chance as its label, its line as a
 * variation, and a line of the position's comment. Any SGF program shows these. */
#include <stdio.h>
#include <string.h>

#include "app/study/analysis_session.h"
#include "app/study/study.h"
#include "base/i18n.h"
#include "play/study.h"
#include "text/analysis_words.h"
#include "text/wording.h"

/* The end of a line is the least searched, and the moves after the best are seldom wanted. */
enum { WRITTEN_MOVES = 8, WRITTEN_LINES = 20 };

#define HEADING N_("Analysis at depth ")

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_analysis_line(const char *line)
{
    return starts_with(line, HEADING) || starts_with(line, _(HEADING));
}

/* "52", "W5", "L" for a longer proof, or "L?". Two columns fit a board of any width. */
static void make_label(const analysis_line *line, char label[ANALYSIS_MARK_SIZE])
{
    analysis_words_mark(line, label);
    if (line->outcome == SOLVER_UNKNOWN)
        label[strcspn(label, "%?")] = '\0';
    else if (!line->proved || line->moves > 9)
        snprintf(label + 1, ANALYSIS_MARK_SIZE - 1, "%s", line->proved ? "" : "?");
}

/* Whether an earlier analysis put the label as an estimate. Books have numbers for labels too, so
 * a number is one only if that analysis's line of the comment has it. */
static bool is_old_estimate(const node *n, const char *label)
{
    char chance[ANALYSIS_MARK_SIZE];
    snprintf(chance, sizeof chance, " %.3s%%", label);
    const char *line = node_comment(n);
    while (line && !is_analysis_line(line))
        line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL;
    return line && (memmem(line, strcspn(line, "\n"), chance, strlen(chance)) ||
                    strcmp(label, "W?") == 0 || strcmp(label, "L?") == 0);
}

/* Estimates of another search do not compare with these, and go. Any other label stays. */
static gmk_status write_labels(node *n, const board *b, const analysis_lines *found)
{
    gmk_status status = GMK_OK;
    for (int i = 0; i < b->size * b->size && status == GMK_OK; i++) {
        const char *old = node_label(n, b->size, board_point(b, i));
        if (old && is_old_estimate(n, old))
            status = node_set_label(n, b->size, board_point(b, i), NULL);
    }
    for (int i = 0; i < found->count && status == GMK_OK; i++) {
        const analysis_line *line = &found->lines[i];
        char label[ANALYSIS_MARK_SIZE];
        make_label(line, label);
        if ((i < WRITTEN_LINES || line->proved) && !node_label(n, b->size, line->line.moves[0]))
            status = node_set_label(n, b->size, line->line.moves[0], label);
    }
    return status;
}

/* In the place of an earlier analysis's line. */
static gmk_status write_comment(node *n, const analysis_report *report)
{
    const analysis_lines *found = &report->found;
    buffer text = {0};
    for (const char *line = node_comment(n) ? node_comment(n) : ""; *line;) {
        const size_t length = strcspn(line, "\n");
        if (!is_analysis_line(line))
            buffer_printf(&text, "%.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
    buffer_printf(&text, "%s%d%s%s%s: ", _(HEADING), found->depth, *found->analyst ? " (" : "",
                  found->analyst, *found->analyst ? ")" : "");
    for (int i = 0; i < min_int(found->count, WRITTEN_LINES); i++) {
        buffer_printf(&text, i ? _(", %s") : "%s", POINT_NAME(found->lines[i].line.moves[0]));
        buffer_add_char(&text, ' ');
        analysis_words_verdict(&text, &found->lines[i]);
    }
    buffer_add_char(&text, '.');
    if (report->goal == ANALYSIS_FIFTHS)
        analysis_words_fifths(&text, found);
    if (report->goal == ANALYSIS_BALANCE)
        wording_add(&text, "%s", _("These are the most even moves, not the best."));
    const gmk_status status = text.failed ? GMK_ERR_MEMORY : node_set_comment(n, text.data);
    buffer_free(&text);
    return status;
}

/* What lies below a new node is undone with it. A proof is written whole. */
static gmk_status write_line(edit_history *history, gmk_game *game, const analysis_line *line)
{
    const node *start = game_current(game);
    const int length =
        min_int(line->line.length, line->proved ? ENGINE_LINE_LENGTH : WRITTEN_MOVES);
    gmk_status status = GMK_OK;
    for (int i = 0; i < length && status == GMK_OK && gmk_game_result(game) == GMK_OPEN; i++) {
        const gmk_color mover = gmk_game_to_move(game);
        node *known = game_find_move(game_current(game), mover, line->line.moves[i]);
        if (known) {
            game_go_to(game, known);
        } else if ((status = game_add_move(game, mover, line->line.moves[i])) == GMK_OK) {
            status = edit_keep_added(history, game);
            history = NULL;
        }
    }
    while (game_current(game) != start)
        game_leave(game);
    return status;
}

/* The game itself stays as it was: its main line does not grow. */
static gmk_status write_analysis(edit_history *history, gmk_game *game, const void *context)
{
    const analysis_report *report = context;
    node *n = game_current(game);
    gmk_status status = edit_begin(history, game, EDIT_MERGE);
    if (status == GMK_OK)
        status = edit_keep_notes(history, n);
    if (status == GMK_OK)
        status = write_labels(n, game_board(game), &report->found);
    if (status == GMK_OK)
        status = write_comment(n, report);
    for (int i = 0; i < min_int(report->found.count, WRITTEN_LINES) && status == GMK_OK; i++)
        status = write_line(history, game, &report->found.lines[i]);
    for (node *step = game_tip(game); step->parent; step = step->parent)
        step->parent->preferred = step;
    game_go_to(game, n);
    return edit_end(history, game, status);
}

bool can_write_analysis(const app *a, buffer *why_not)
{
    if (!can_study(a, why_not))
        return false;
    if (!analysis_session_lines(a))
        buffer_printf(why_not, _("This position has no analysis yet. %s first."),
                      APP_PROMPT(a, ACTION_ANALYSIS));
    return analysis_session_lines(a) != NULL;
}

bool do_write_analysis(const action_call *call)
{
    app *a = call->app;
    analysis_end(a);
    play *p = study_enter(a);
    const analysis_report *report = analysis_session_lines(a);
    const gmk_status status = report ? study_edit(p, write_analysis, report) : GMK_ERR_NO_MOVE;
    if (status != GMK_OK)
        return app_say(a, SAY_BAD, "%s", gmk_status_text(status));
    return app_say(a, SAY_GOOD, _("The lines and chances are in the tree. %s to take that back."),
                   APP_PROMPT(a, ACTION_UNDO_EDIT));
}
