#include "app/coach/why.h"

#include "app/coach/advice.h"
#include "app/coach/demonstration.h"
#include "app/coach/hint.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "text/explain.h"

static stand stand_of(const hint_request *position)
{
    return (stand){position->b, position->to_move, position->after_pass};
}

bool why_show_win(app *a, const stand *from, const solver_answer *win)
{
    claim_list known = {0};
    claims_add_win(&known, from, win);
    return why_show(a, from, &known, NULL, 0);
}

bool why_show_loss(app *a, const stand *from, gmk_point at, const solver_answer *reply)
{
    claim_list known = {0};
    claims_add_loss(&known, from, at, reply);
    return why_show(a, from, &known, NULL, 0);
}

bool why_show_move(app *a, const stand *from, gmk_point at)
{
    const gmk_status status = judge_legal(&from->b, at, from->to_move);
    if (status == GMK_ERR_FORBIDDEN)
        return app_say(a, SAY_BAD, _("%s is forbidden to Black: it makes %s."), POINT_NAME(at),
                       explain_foul(judge_foul(&from->b, at)));
    if (status != GMK_OK)
        return status_check(a, status == GMK_ERR_OCCUPIED ? REFUSED_OCCUPIED : REFUSED_OFF_BOARD,
                            at);
    return why_show(a, from, NULL, &(claim_subject){.at = at}, 1);
}

static void find_claims(void *context)
{
    demonstration *v = context;
    const stand from = stand_of(&v->position);
    for (int i = 0; i < v->subject_count && v->status == GMK_OK; i++)
        v->status = claims_find(&v->found, &from, v->subjects[i], v->limits.stop);
}

bool why_show(app *a, const stand *from, const claim_list *known, const claim_subject *subjects,
              int count)
{
    demonstration *v = demonstration_open(a, from);
    if (known)
        v->found = *known;
    v->subject_count = min_int(count, DEMONSTRATION_MOST_SUBJECTS);
    for (int i = 0; i < v->subject_count; i++)
        v->subjects[i] = subjects[i];
    if (count)
        return demonstration_search(v, find_claims);
    demonstration_present(v);
    return true;
}

bool why_read_point(const action_call *call, const board *b, gmk_point *at)
{
    if (*call->argument)
        return app_read_point(call->app, call->argument, at);
    *at = activity_cursor(call->app->top);
    if (!point_is_pass(*at) && !board_is_free(b, *at))
        *at = POINT_PASS;
    return true;
}

/* ---- The action: why the hint, or why not another point. ---- */

/* Adds what the hint has proved, and returns whether its move is still to be looked into. */
static bool take_hint(const hint *h, const hint_request *position, claim_list *known,
                      claim_subject *subject)
{
    const stand from = stand_of(position);
    const solver_answer *proved = h->win.outcome == SOLVER_WIN ? &h->win : &h->loss;
    *subject = (claim_subject){h->move, !h->hopeless, .depth = position->depth};
    if (proved->outcome != SOLVER_UNKNOWN)
        claims_add_win(known, &from, proved);
    return proved->outcome == SOLVER_UNKNOWN && !point_is_pass(h->move);
}

/* The same position always gets the same hint, so this is the one that was or would be given. */
static void find_hint_and_claims(void *context)
{
    demonstration *v = context;
    hint h;
    v->status = hint_find(&v->position, v->limits.stop, &h);
    v->subject_count = v->status == GMK_OK && take_hint(&h, &v->position, &v->found, v->subjects);
    find_claims(v);
}

bool do_why(const action_call *call)
{
    app *a = call->app;
    hint_request position;
    advice_subject(a, &position);
    const stand from = stand_of(&position);
    const hint *given = hint_given(a);
    gmk_point at;
    if (position.task != HINT_MOVE)
        return app_say(a, SAY_BAD, "%s",
                       _("There is nothing to play out until the opening is set."));
    if (!why_read_point(call, &position.b, &at))
        return false;
    advice_begin(a, &position);
    const bool is_hinted = given && (point_is_pass(at) || point_equal(at, given->move));
    if (is_hinted) {
        claim_list known = {0};
        claim_subject subject;
        const bool is_open = take_hint(given, &position, &known, &subject);
        return why_show(a, &from, &known, &subject, is_open);
    }
    if (!point_is_pass(at))
        return why_show_move(a, &from, at);
    demonstration *v = demonstration_open(a, &from);
    v->position = position;
    return demonstration_search(v, find_hint_and_claims);
}
