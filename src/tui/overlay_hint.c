/* A hint in two steps: a nudge, and then the move. */
#include <stdlib.h>

#include "app/coach/advice.h"
#include "app/coach/coaching.h"
#include "base/i18n.h"
#include "base/job.h"
#include "base/width.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/overlay.h"

enum { PANEL_ROWS_TAKEN = 8 }; /* by the players, the buttons and the hint's own title */

typedef enum { HINT_UNASKED, HINT_NUDGE, HINT_SHOWN } hint_step;

typedef struct {
    view view;
    job work;
    hint_request request;
    gmk_status status; /* this and the hint are the work's while it runs */
    hint hint;
    hint_step step;
    buffer words; /* the move and its reason, where they stand in the panel */
} hint_overlay;

static void follow(view *self, UNUSED tui *t)
{
    job_cancel(&((hint_overlay *)self)->work);
    ((hint_overlay *)self)->step = HINT_UNASKED;
    buffer_clear(&((hint_overlay *)self)->words);
}

/* In the panel a reason lasts while the cursor moves, and leaves the board its place. */
static void move_to_panel(hint_overlay *o, tui *t)
{
    const rect panel = t->layout.panel;
    const char *text = buffer_text(&t->message);
    buffer_clear(&o->words);
    if (t->app->mode || o->hint.task != HINT_MOVE || point_is_pass(o->hint.move) ||
        width_count_lines(text, t->layout.status.width) < 2 ||
        width_count_lines(text, panel.width) + PANEL_ROWS_TAKEN > panel.height)
        return;
    buffer_add_text(&o->words, text);
    tui_say(t, LOOK_ACCENT, o->hint.why.facts.blocks ? _("Block at %s.") : _("Play %s."),
            POINT_NAME(o->hint.move));
}

static void show(hint_overlay *o, tui *t)
{
    tui_say(t, LOOK_ACCENT, "%s", "");
    if (!explain_success(&t->message, o->status)) {
        o->step = HINT_UNASKED;
    } else if (o->step == HINT_NUDGE) {
        explain_nudge(&t->message, &o->hint, o->request.b.size);
        coaching_note(t->app, buffer_text(&t->message));
        wording_add(&t->message, _("Press %s again for the move."), APP_KEY(t->app, ACTION_HINT));
    } else {
        explain_hint(&t->message, &o->hint);
        coaching_note(t->app, buffer_text(&t->message));
        move_to_panel(o, t);
        if (o->hint.win.outcome == SOLVER_WIN && o->hint.win.moves > 2 && !t->app->mode)
            wording_add(&t->message, _("Press %s to see the win."), APP_KEY(t->app, ACTION_SOLVE));
        wording_add(&t->message, _("Press %s for the terms."), APP_KEY(t->app, ACTION_GLOSSARY));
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

static void panel(view *self, UNUSED tui *t, rect *room)
{
    const hint_overlay *o = (const hint_overlay *)self;
    if (!o->words.length)
        return;
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, _("Hint"));
    rect_take_top(room, draw_wrapped(*room, theme_look(LOOK_TEXT), o->words.data, 0));
}

static void destroy(view *self)
{
    buffer_free(&((hint_overlay *)self)->words);
    job_cancel(&((hint_overlay *)self)->work);
    free(self);
}

bool screen_hint(const action_call *call)
{
    static const view_ops ops = {.watch = watch,
                                 .update = update,
                                 .follow = follow,
                                 .decorate = decorate,
                                 .panel = panel,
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
