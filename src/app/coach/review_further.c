/* Where a review's move leads: to a demonstration, to the course and to puzzles like it. */
#include "app/coach/review.h"
#include "app/coach/why.h"
#include "app/learn/lessons.h"
#include "app/learn/puzzles.h"
#include "base/i18n.h"
#include "text/review_words.h"

static bool keeps_answer(const review_activity *v)
{
    const int lesson = review_lesson_at(v->kept, v->index);
    return lesson >= 0 && (v->stage == REVIEW_QUESTION || !v->kept->answered[lesson]);
}

/* What is wrong with the move, and then, unless that would give an answer away, the better one. */
static bool show_shown_move(const review_activity *v, const stand *from)
{
    const review_move *m = review_shown_move(v);
    const double chance = review_chance_for(m->color, m->chance_after);
    const bool wins = m->win.outcome == SOLVER_WIN;
    const bool shows_better = review_has_better(m) && !keeps_answer(v);
    claim_list known = {0};
    claim_subject subjects[2];
    int count = 0;
    if (m->loss.outcome == SOLVER_WIN)
        claims_add_loss(&known, from, m->move, &m->loss);
    if (wins && (shows_better || point_equal(m->win.line[0], m->move)))
        claims_add_win(&known, from, &m->win);
    if (!known.count && m->verdict == REVIEW_FOUL)
        return why_show_move(v->base.app, from, m->move); /* which names the foul */
    if (!known.count && !point_is_pass(m->move))
        subjects[count++] = (claim_subject){m->move, .chance = chance};
    if (shows_better && !wins && m->verdict != REVIEW_HASTENED && m->outcome != BETTER_LOSES)
        subjects[count++] =
            (claim_subject){m->better, true, review_chance_for(m->color, m->chance_better),
                            review_depth_for(v->kept->last.sides[m->color].reach)};
    if (!known.count && !count)
        return app_say(v->base.app, SAY_NOTE, "%s",
                       _("There is nothing to play out for this move."));
    return why_show(v->base.app, from, &known, subjects, count);
}

bool review_show_why(const action_call *call)
{
    const review_activity *v = review_on_top(call->app);
    const review_move *m = review_shown_move(v);
    const stand from = {m->before, m->color, m->after_pass};
    const stand asked = {v->asked.before, v->asked.color, v->asked.after_pass};
    const bool is_refuted = v->verdict.length && v->tried.verdict == TRY_LOSES;
    gmk_point at;
    if (!why_read_point(call, &asked.b, &at))
        return false;
    if (is_refuted && (point_is_pass(at) || point_equal(at, v->tried.at)))
        return why_show_loss(call->app, &asked, v->tried.at, &v->tried.reply);
    if (point_is_pass(at) || point_equal(at, m->move))
        return show_shown_move(v, &from);
    return why_show_move(call->app, &asked, at);
}

bool has_lesson_shown(const app *a, buffer *why_not)
{
    const review_activity *v = review_on_top(a);
    return action_needs(v && v->stage != REVIEW_RUNNING &&
                            review_words_course(review_shown_move(v)),
                        why_not, _("Open one of a review's lessons first."));
}

bool review_take_lesson(const action_call *call)
{
    lessons_start(call->app, review_words_course(review_shown_move(review_on_top(call->app))));
    return true;
}

bool do_similar(const action_call *call)
{
    const review_move *m = review_shown_move(review_on_top(call->app));
    const solver_answer *win = review_win_of(m);
    return puzzles_start_like(call->app, m->topic, win ? win->moves : 0, m->before.rule);
}
