#include "app/coach/hint.h"

#include "app/coach/advice.h"
#include "app/work.h"
#include "base/i18n.h"
#include "text/explain.h"
#include "text/wording.h"

typedef struct {
    aid base;
    work search;
    uint64_t revision; /* of the board that it is for */
    bool gives_move;   /* and not just a nudge */
    hint_request request;
    gmk_status status; /* this and the hint are the search's while it runs */
    hint found;
} hint_aid;

static void describe(const aid *self, page *out)
{
    const hint_aid *h = (const hint_aid *)self;
    const app *a = self->app;
    if (work_is_running(&h->search))
        return;
    page_section *words = page_add_first(out, _("Hint"), FOR_ALL);
    words->edition = self->serial;
    if (h->gives_move) {
        explain_hint(&words->text, &h->found);
        scene_put(&out->scene, h->found.move, MARK_BEST, "*");
        advice_mark_purpose(&out->scene, &h->found.why);
    } else {
        explain_nudge(&words->text, &h->found, h->request.b.size);
        wording_add(&words->text, _("%s again for the move."), APP_PROMPT(a, ACTION_HINT));
    }
    buffer_clear(&out->brief);
    buffer_add_text(&out->brief, buffer_text(&words->text));
    if (!h->gives_move || h->found.task != HINT_MOVE || h->found.why.facts.makes == GAIN_FIVE)
        return;
    page_section *offer = page_add(out, NULL, FOR_THE_EAR, RANK_MAIN);
    offer->edition = self->serial;
    wording_add(&offer->text, _("%s to see it played out."), APP_PROMPT(a, ACTION_WHY));
    page_offer_first(out, ACTION_WHY);
}

static void update(aid *self)
{
    const hint_aid *h = (const hint_aid *)self;
    if (h->revision != play_revision(self->holder->play) ||
        !play_allows_help(self->app->game->play))
        aid_drop(self);
}

static void release(aid *self)
{
    work_cancel(&((hint_aid *)self)->search);
}

static const aid_type type = {sizeof(hint_aid), describe, .update = update, .release = release};

static void search(void *context)
{
    hint_aid *h = context;
    h->status = hint_find(&h->request, &h->search.job.stop, &h->found);
}

static void show(void *context)
{
    hint_aid *h = context;
    app *a = h->base.app;
    buffer why_not = {0};
    if (h->search.was_stopped || !app_report(a, explain_success(&why_not, h->status), &why_not))
        aid_drop(&h->base);
    else if (h->gives_move && !point_is_pass(h->found.move))
        activity_show_cursor(h->base.holder, h->found.move);
}

const hint *hint_given(const app *a)
{
    const hint_aid *h = aid_find(a, a->top, &type);
    return h && h->gives_move && !work_is_running(&h->search) ? &h->found : NULL;
}

bool do_hint(const action_call *call)
{
    app *a = call->app;
    const play *p = app_board(a);
    hint_aid *h = aid_find(a, a->top, &type);
    if (h && h->revision == play_revision(p)) {
        h->gives_move = true;
        if (!work_is_running(&h->search))
            show(h);
        return true;
    }
    buffer why_not = {0};
    if (!can_search(a, &why_not) ||
        !action_needs(!play_is_thinking(p), &why_not, _("A hint can be given on your turn.")))
        return app_report(a, false, &why_not);
    h = aid_get(a, a->top, &type);
    work_cancel(&h->search);
    h->revision = play_revision(p);
    h->gives_move = !a->front->nudges_first;
    advice_begin(a, &h->request);
    if (work_start(a, a->top, &h->search,
                   (work_plan){_("Looking for a hint..."), search, show, .context = h}))
        return true;
    aid_drop(&h->base);
    return false;
}
