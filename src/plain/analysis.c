/* Analysis and proofs in plain mode. */
#include "app/advice.h"
#include "base/i18n.h"
#include "engine/engine.h"
#include "plain/inside.h"
#include "text/explain.h"

enum { ANALYSIS_MS = 2000 };

__attribute__((weak)) bool plain_analysis(const action_call *call)
{
    app *a = call->app;
    buffer out = {0};
    gmk_engine *engine = NULL;
    if (can_search(a, &out) && explain_success(&out, gmk_engine_new(1, &engine))) {
        advice_mark(a);
        hint_request subject;
        advice_subject(a, &subject);
        engine_configure(engine, a->computer.threads, a->computer.memory);
        const engine_request request = {.level = GMK_MAX_LEVEL,
                                        .time_ms = ANALYSIS_MS,
                                        .lines = ENGINE_MAX_LINES,
                                        .allowed = subject.limited ? subject.allowed : NULL};
        engine_answer answer = {0};
        if (explain_success(&out,
                            engine_think(engine, &subject.b, subject.to_move, &request, &answer)))
            wording_add(&out, _("The best moves and their chances for %s, at depth %d:"),
                        wording_color(subject.to_move), answer.depth);
        for (int i = 0; i < answer.line_count; i++) {
            const engine_line *line = &answer.lines[i];
            buffer_printf(&out, "\n%3d%% ", explain_percent(engine_win_chance(line->score)));
            explain_points(&out, line->moves, line->length);
        }
    }
    gmk_engine_free(engine);
    plain_print("  ", &out);
    return true;
}

__attribute__((weak)) bool plain_solve(const action_call *call)
{
    app *a = call->app;
    advice_mark(a);
    hint_request subject;
    advice_subject(a, &subject);
    solver_answer answer;
    buffer out = {0};
    if (explain_success(&out,
                        hint_solve(&subject, advice_time_ms(a, HINT_SOLVE_MS), NULL, &answer)))
        explain_solution(&out, subject.to_move, &answer);
    if (answer.outcome != SOLVER_UNKNOWN) {
        buffer_add_char(&out, '\n');
        explain_points(&out, answer.line, answer.length);
    }
    plain_print("  ", &out);
    return true;
}
