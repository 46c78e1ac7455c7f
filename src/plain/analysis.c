/* Analysis and proofs in plain mode. Each word waits for its answer. */
#include <stdio.h>

#include "app/coach/advice.h"
#include "app/coach/proofs.h"
#include "app/study/analysis_session.h"
#include "base/i18n.h"
#include "base/words.h"
#include "plain/inside.h"
#include "text/analysis_words.h"
#include "text/explain.h"
#include "text/narrate.h"

/* The words are set off from stones and results. */
static const char INDENT[] = "  ";

static bool analyse(const action_call *call, bool every_move)
{
    app *a = call->app;
    buffer text = {0};
    if (!app_report(a, can_search(a, &text), &text) ||
        !analysis_session_choose(a, call->argument) || !analysis_session_start(a, every_move))
        return false;
    if (!a->analysis->limits.time_ms)
        plain_say("%s", _("There is no time limit: Ctrl-C stops the analysis and shows it."));
    fflush(stdout);
    plain_catch_signals(false); /* the game is saved */
    const analysis_report *report = analysis_session_await(a->analysis->search, NULL, NULL);
    plain_catch_signals(true);
    if (report->state == ANALYSIS_FAILED || !report->found.count)
        analysis_words_ending(&text, report);
    else
        analysis_words_table(&text, &a->analysis->subject, report);
    plain_print(INDENT, &text);
    if (analysis_session_leaves_out(a->analysis))
        analysis_session_exclude(a, "");
    return report->state != ANALYSIS_FAILED;
}

bool plain_analysis(const action_call *call)
{
    return analyse(call, false);
}

bool plain_fates(const action_call *call)
{
    return analyse(call, true);
}

bool plain_exclude(const action_call *call)
{
    return analysis_session_exclude(call->app, call->argument);
}

/* The position shown gives the same proof each time, so none is kept from word to word. False, with
 * that printed, if there is none. */
static bool find_proof(app *a, proof *p)
{
    advice_mark(a);
    hint_request subject;
    advice_subject(a, &subject);
    solver_answer answer;
    plain_catch_signals(false);
    const gmk_status status = hint_solve(&subject, proofs_limits(a, NULL).time_ms, NULL, &answer);
    plain_catch_signals(true);
    proof_init(p, &subject.b, subject.to_move, &answer);
    if (status == GMK_OK && answer.outcome != SOLVER_UNKNOWN)
        return true;
    buffer text = {0};
    if (explain_success(&text, status))
        proofs_add_solution(&text, a, subject.to_move, &answer);
    plain_print(INDENT, &text);
    return false;
}

/* Ends the sentence in `text` with the line shown, as points and then in words. */
static void print_line(buffer *text, const proof *p)
{
    buffer_add_char(text, '\n');
    explain_points(text, p->shown.line, p->shown.length);
    buffer_add_char(text, '\n');
    narrate_win(text, &p->b, p->to_move, &p->shown, 0);
    plain_print(INDENT, text);
}

bool plain_solve(const action_call *call)
{
    proof p;
    if (!find_proof(call->app, &p))
        return true;
    buffer text = {0};
    explain_solution(&text, p.to_move, &p.found);
    print_line(&text, &p);
    if (p.found.length > 1)
        plain_say("%s%s", INDENT,
                  _("Type defend and a point to try another defence; more points go on from it."));
    return true;
}

static bool try_defence(app *a, proof *p, int index, const char *word, solver **kept, buffer *text)
{
    gmk_point at;
    if (!app_read_point(a, word, p->b.size, &at) || !proofs_may_try(a, p, index, at))
        return false;
    const proof_limits limits = proofs_limits(a, NULL);
    plain_catch_signals(false);
    const solver_limit limit = proof_try(p, index, at, &limits, kept);
    plain_catch_signals(true);
    buffer_clear(text);
    return proofs_add_trial(text, p, at, limit) || app_say(a, SAY_BAD, "%s", buffer_text(text));
}

bool plain_defend(const action_call *call)
{
    app *a = call->app;
    proof p;
    if (!*call->argument)
        return app_say(a, SAY_BAD, "%s", _("Type the defence after defend, as in defend h10."));
    bool good = find_proof(a, &p);
    solver *kept = NULL;
    buffer text = {0};
    const char *words = call->argument;
    char word[GMK_POINT_TEXT * 4];
    for (int index = p.found.outcome == SOLVER_WIN;
         good && words_next(&words, " \t,", word, sizeof word); index += 2)
        good = try_defence(a, &p, index, word, &kept, &text);
    if (good)
        print_line(&text, &p);
    buffer_free(&text);
    solver_free(kept);
    return good;
}

static bool write_proof(const action_call *call)
{
    app *a = call->app;
    proof p;
    if (!find_proof(a, &p))
        return false;
    solver *kept = NULL;
    proof_tree tree = {0};
    const proof_limits limits = proofs_limits(a, NULL);
    plain_catch_signals(false);
    const solver_limit limit = proof_spell_out(&p, &limits, &kept, &tree);
    plain_catch_signals(true);
    solver_free(kept);
    const bool saved = proofs_save(a, &p, &tree, limit, call->argument);
    tree_free(&tree);
    return saved;
}

bool plain_proof(const action_call *call)
{
    return proofs_name_file(call->app, call->argument, write_proof);
}
