/* The coach in plain mode. */
#include "app/advice.h"

#include "base/i18n.h"
#include "coach/analysis.h"
#include "text/explain.h"
#include "text/review_words.h"
#include "text/wording.h"

enum { ANALYSIS_MS = 2000, REVIEW_WIDTH = 72 };

void advice_hint(app *a, buffer *out)
{
    hint_request request;
    if (!advice_request(a, &request, out))
        return;
    hint h;
    const gmk_status status = hint_find(&request, NULL, &h);
    advice_mark(a);
    if (explain_success(out, status))
        explain_hint(out, &h);
}

void advice_threats(app *a, buffer *out)
{
    if (!advice_allowed(a, out))
        return;
    advice_mark(a);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        threat_list list;
        threats_find(game_board(play_game(a->play)), color, &list);
        buffer rows = {0};
        for (int i = 0; i < list.count; i++) {
            buffer_add_text(&rows, i ? ", " : "");
            explain_row_name(&rows, &list.rows[i]);
        }
        buffer_add_text(out, color == GMK_WHITE ? "\n" : "");
        if (list.count)
            wording_add(out, _("Threats by %s: %s."), wording_color(color), buffer_text(&rows));
        else
            wording_add(out, _("No threats by %s."), wording_color(color));
        buffer_free(&rows);
    }
}

void advice_analysis(app *a, buffer *out)
{
    if (!advice_can_search(a, out))
        return;
    advice_mark(a);
    hint_request subject;
    advice_subject(a, &subject);
    analysis *search =
        analysis_new(max_int(a->computer.threads, 1), a->computer.memory, ANALYSIS_MS);
    engine_answer answer = {0};
    if (explain_success(out, search ? analysis_start(search, &subject) : GMK_ERR_MEMORY)) {
        while (analysis_fd(search) >= 0) {
            poll(&(struct pollfd){.fd = analysis_fd(search), .events = POLLIN}, 1, -1);
            analysis_read(search, &answer);
        }
        wording_add(out, _("The best moves and their chances for %s, at depth %d:"),
                    wording_color(subject.to_move), answer.depth);
    }
    for (const engine_line *line = answer.lines; line < answer.lines + answer.line_count; line++) {
        buffer_printf(out, "\n%3d%% ", explain_percent(engine_win_chance(line->score)));
        explain_points(out, line->moves, line->length);
    }
    analysis_free(search);
}

void advice_solve(app *a, buffer *out)
{
    if (!advice_can_search(a, out))
        return;
    advice_mark(a);
    hint_request subject;
    advice_subject(a, &subject);
    solver_answer answer;
    if (!explain_success(out,
                         hint_solve(&subject, advice_time_ms(a, HINT_SOLVE_MS), NULL, &answer)))
        return;
    explain_solution(out, subject.to_move, &answer);
    if (answer.outcome != SOLVER_UNKNOWN) {
        buffer_add_char(out, '\n');
        explain_points(out, answer.line, answer.length);
    }
}

/* On true the caller frees the review. */
static bool run_review(app *a, review *r, buffer *out)
{
    if (!advice_begin_review(a, r, out))
        return false;
    const review_request limits = advice_review_limits(a);
    if (explain_success(out, review_run(r, &limits)))
        return true;
    review_free(r);
    return false;
}

void advice_review(app *a, buffer *out)
{
    review r;
    if (!run_review(a, &r, out))
        return;
    review_words_text(out, &r, REVIEW_WIDTH, true);
    while (out->length && out->data[out->length - 1] == '\n')
        out->data[--out->length] = '\0';
    const int worst = advice_main_mistake(a, &r);
    if (worst >= 0 && !play_is_remote(a->play)) {
        buffer_add_char(out, '\n');
        wording_add(out, _("Type \"retry %d\" to play that move again."), r.moves[worst].number);
    }
    review_free(&r);
}

void advice_retry(app *a, int number, buffer *out)
{
    if (!advice_allowed(a, out))
        return;
    review r;
    if (number) {
        const node *step = game_tip(play_game(a->play));
        while (step && !(node_has_move(step) && step->number == number))
            step = step->parent;
        if (step)
            advice_retry_move(a, step, out);
        else
            wording_refusal(out, a, REFUSED_NO_SUCH_MOVE, POINT_PASS);
    } else if (run_review(a, &r, out)) {
        const int worst = advice_main_mistake(a, &r);
        if (worst >= 0)
            advice_retry_move(a, r.moves[worst].step, out);
        else
            review_words_summary(out, &r);
        review_free(&r);
    }
}
