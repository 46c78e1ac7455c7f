/* A hint in two steps: a nudge, and then the move. */
#include <stdlib.h>

#include "app/advice.h"
#include "base/i18n.h"
#include "base/job.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/overlay.h"

typedef enum { HINT_UNASKED, HINT_NUDGE, HINT_SHOWN } hint_step;

typedef struct {
    view view;
    job work;
    hint_request request;
    gmk_status status; /* this and the hint are the work's while it runs */
    hint hint;
    hint_step step;
} hint_overlay;

static void follow(view *self, UNUSED tui *t)
{
    job_cancel(&((hint_overlay *)self)->work);
    ((hint_overlay *)self)->step = HINT_UNASKED;
}

static void show(hint_overlay *o, tui *t)
{
    tui_say(t, LOOK_ACCENT, "%s", "");
    if (!explain_success(&t->message, o->status)) {
        o->step = HINT_UNASKED;
    } else if (o->step == HINT_NUDGE) {
        explain_nudge(&t->message, &o->hint, o->request.b.size);
        wording_add(&t->message, _("Press %s again for the move."), APP_KEY(t->app, ACTION_HINT));
    } else {
        explain_hint(&t->message, &o->hint);
        if (!point_is_pass(o->hint.move))
            t->cursor = o->hint.move;
    }
}

static void find(void *context)
{
    hint_overlay *o = context;
    o->status = hint_find(&o->request, &o->work.stop, &o->hint);
}

static int watch(view *self, UNUSED const tui *t, UNUSED int64_t *deadline)
{
    return job_fd(&((hint_overlay *)self)->work);
}

static void update(view *self, tui *t)
{
    hint_overlay *o = (hint_overlay *)self;
    if (job_poll(&o->work))
        show(o, t);
    else if (o->work.running && !t->message.length)
        tui_say(t, LOOK_TEXT, "%s", _("Looking for a hint..."));
}

static void decorate(view *self, UNUSED tui *t, scene *s)
{
    const hint_overlay *o = (const hint_overlay *)self;
    if (o->step == HINT_SHOWN && !o->work.running) {
        scene_label(s, o->hint.move, "*", TONE_BLACK);
        scene_shade(s, o->hint.move, SHADE_WIN);
    }
}

static void destroy(view *self)
{
    job_cancel(&((hint_overlay *)self)->work);
    free(self);
}

bool screen_hint(const action_call *call)
{
    static const view_ops ops = {.watch = watch,
                                 .update = update,
                                 .follow = follow,
                                 .decorate = decorate,
                                 .destroy = destroy};
    hint_overlay *o = (hint_overlay *)overlay_get(tui_of(call), &ops, sizeof *o);
    if (!o)
        return false;
    if (o->step != HINT_UNASKED) {
        o->step = HINT_SHOWN;
        if (!o->work.running)
            show(o, tui_of(call));
        return true;
    }
    buffer why_not = {0};
    if (advice_request(call->app, &o->request, &why_not) &&
        explain_success(&why_not, job_start(&o->work, find, o))) {
        advice_mark(call->app);
        o->step = HINT_NUDGE;
    }
    return app_report(call->app, o->work.running, &why_not);
}
