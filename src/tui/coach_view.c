#include "tui/coach_view.h"

#include <stdlib.h>
#include <string.h>

#include "app/advice.h"
#include "base/i18n.h"
#include "base/job.h"
#include "coach/analysis.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/coach_lines.h"
#include "tui/coach_overlays.h"
#include "tui/coach_proof.h"
#include "tui/coach_review.h"

/* Analysis rests after this long, so that a forgotten window does not burn a core for ever. */
enum { ANALYSIS_MS = 60000 };

typedef enum { HINT_UNASKED, HINT_NUDGE, HINT_SHOWN } hint_step;

typedef struct {
    view view;
    uint64_t revision; /* of the board that all below is about */
    bool active;       /* that board is in sight and open, and help is allowed */
    bool stale;

    job hint_work;
    hint_request hint_request;
    gmk_status hint_status; /* this and the hint are the work's while it runs */
    hint hint;
    hint_step hint_step;

    bool shows_threats, shows_heat;
    overlays overlays;
    analysis *analysis; /* NULL while it is off */
    engine_answer best;

    buffer said; /* our last passing message, which another may replace */
    review review;
} coach;

/* Shows `text` unless somebody else's message is there. */
static void say_in_passing(coach *c, tui *t, const char *text)
{
    if (t->message.length && strcmp(t->message.data, buffer_text(&c->said)) != 0)
        return;
    tui_say(t, LOOK_TEXT, "%s", text);
    buffer_clear(&c->said);
    buffer_add_text(&c->said, text);
}

static bool game_is_in_sight(const tui *t)
{
    const view *v = t->top;
    while (v && v->below && (v->closed || v->ops->is_dialog))
        v = v->below;
    return v && !v->below;
}

static void notice_change(coach *c, const tui *t)
{
    const uint64_t revision = play_revision(t->app->play);
    const bool active = game_is_in_sight(t) && advice_can_search(t->app, NULL);
    if (revision != c->revision || active != c->active) {
        job_cancel(&c->hint_work);
        c->hint_step = HINT_UNASKED;
        c->revision = revision;
        c->active = active;
        c->stale = true;
    }
}

static bool hint_is_ready(const coach *c)
{
    return c->hint_step != HINT_UNASKED && !c->hint_work.running;
}

static void show_hint(coach *c, tui *t)
{
    tui_say(t, LOOK_ACCENT, "%s", "");
    if (!explain_success(&t->message, c->hint_status)) {
        c->hint_step = HINT_UNASKED;
    } else if (c->hint_step == HINT_NUDGE) {
        explain_nudge(&t->message, &c->hint, c->hint_request.b.size);
        wording_add(&t->message, _("Press %s again for the move."),
                    WORDING_KEY(t->app, ACTION_HINT));
    } else {
        explain_hint(&t->message, &c->hint);
        if (!point_is_pass(c->hint.move))
            t->cursor = c->hint.move;
    }
}

static void find_hint(void *context)
{
    coach *c = context;
    c->hint_status = hint_find(&c->hint_request, &c->hint_work.stop, &c->hint);
}

static void ask_hint(coach *c, tui *t)
{
    notice_change(c, t); /* the opponent's move and the key may come in one poll */
    tui_say(t, LOOK_BAD, "%s", "");
    if (c->hint_step != HINT_UNASKED) {
        c->hint_step = HINT_SHOWN;
    } else if (advice_request(t->app, &c->hint_request, &t->message) &&
               explain_success(&t->message, job_start(&c->hint_work, find_hint, c))) {
        advice_mark(t->app);
        c->hint_step = HINT_NUDGE;
    }
    if (hint_is_ready(c))
        show_hint(c, t);
    else if (c->hint_work.running)
        say_in_passing(c, t, _("Looking for a hint..."));
}

static void toggle(coach *c, tui *t, action_id id)
{
    const bool is_on = id == ACTION_THREATS    ? c->shows_threats
                       : id == ACTION_HEAT_MAP ? c->shows_heat
                                               : c->analysis != NULL;
    tui_say(t, LOOK_BAD, "%s", "");
    if (!is_on && !advice_allowed(t->app, &t->message))
        return;
    if (!is_on && !advice_can_search(t->app, &t->message))
        t->message_look = LOOK_TEXT;
    c->stale = true;
    if (id == ACTION_THREATS) {
        c->shows_threats = !is_on;
    } else if (id == ACTION_HEAT_MAP) {
        c->shows_heat = !is_on;
    } else {
        const computer_setup *limits = &t->app->computer;
        analysis_free(c->analysis);
        c->best.line_count = 0;
        c->analysis = is_on ? NULL
                            : analysis_new(max_int(limits->threads, 1), limits->memory,
                                           advice_time_ms(t->app, ANALYSIS_MS));
        if (!is_on && !c->analysis)
            explain_success(&t->message, GMK_ERR_MEMORY);
    }
}

static bool handle(view *self, tui *t, const input *in)
{
    coach *c = (coach *)self;
    const action_id id = in->action;
    if (id == ACTION_HINT)
        ask_hint(c, t);
    else if (id == ACTION_THREATS || id == ACTION_HEAT_MAP || id == ACTION_ANALYSIS)
        toggle(c, t, id);
    else if (id == ACTION_SOLVE)
        proof_search(t);
    else if (id == ACTION_REVIEW || id == ACTION_RETRY)
        review_screen_open(t, &c->review, id == ACTION_RETRY);
    else
        return false;
    return true;
}

/* A hint takes a moment, and the analysis can wait for it. */
static int watch(view *self, __attribute__((unused)) const tui *t,
                 __attribute__((unused)) int64_t *deadline)
{
    const coach *c = (const coach *)self;
    return c->hint_work.running || !c->analysis ? job_fd(&c->hint_work) : analysis_fd(c->analysis);
}

static void follow_board(coach *c, tui *t)
{
    if (c->analysis)
        analysis_stop(c->analysis);
    if (!c->active || !(c->shows_threats || c->shows_heat || c->analysis))
        return;
    advice_mark(t->app);
    hint_request subject;
    advice_subject(t->app, &subject);
    overlays_compute(&c->overlays, &subject.b, subject.to_move);
    if (c->analysis)
        explain_success(&t->message, analysis_start(c->analysis, &subject));
}

/* Without a panel, the figures go where the messages do. */
static void say_briefly(coach *c, tui *t)
{
    buffer text = {0};
    if (c->active && !t->layout.panel.height) {
        lines_add_brief(&c->best, &text);
        if (c->shows_heat)
            overlays_add_weights(&c->overlays, t->cursor, &text);
    }
    if (text.length || c->said.length)
        say_in_passing(c, t, buffer_text(&text));
    buffer_free(&text);
}

static void update(view *self, tui *t)
{
    coach *c = (coach *)self;
    notice_change(c, t);
    if (c->stale)
        follow_board(c, t);
    c->stale = false;
    if (c->analysis)
        analysis_read(c->analysis, &c->best);
    if (job_poll(&c->hint_work))
        show_hint(c, t);
    if (!c->hint_work.running)
        say_briefly(c, t);
}

static void decorate(view *self, __attribute__((unused)) tui *t, scene *s)
{
    const coach *c = (const coach *)self;
    if (!c->active)
        return;
    if (c->shows_heat)
        overlays_mark_heat(&c->overlays, s);
    if (c->shows_threats)
        overlays_mark_threats(&c->overlays, s);
    lines_mark(&c->best, s);
    if (hint_is_ready(c) && c->hint_step == HINT_SHOWN) {
        scene_label(s, c->hint.move, "*", TONE_BLACK);
        scene_shade(s, c->hint.move, SHADE_WIN);
    }
}

static void offer_review(const tui *t, rect *room)
{
    const play *p = t->app->play;
    if (play_get_mode(p) != PLAY_OVER || !advice_allowed(t->app, NULL) || room->height < 4 ||
        game_tip(play_game(p))->number == 0 || play_has_kind(p, PLAYER_TRAINER))
        return;
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, _("Coach"));
    buffer text = {0};
    buffer_printf(&text, _("Press %s to see what decided the game."),
                  WORDING_KEY(t->app, ACTION_REVIEW));
    const int rows = draw_wrapped(*room, theme_look(LOOK_ACCENT), buffer_text(&text), 0);
    draw_target(rect_take_top(room, rows), (target){TARGET_ACTION, ACTION_REVIEW});
    buffer_free(&text);
}

static int panel(view *self, tui *t, rect room)
{
    const coach *c = (const coach *)self;
    const int top = room.y;
    offer_review(t, &room);
    if (c->active && c->analysis)
        lines_draw(&c->best, c->overlays.to_move, &room);
    if (c->active && c->shows_heat)
        overlays_draw_heat(&c->overlays, t->cursor, &room);
    if (c->active && c->shows_threats)
        overlays_draw_threats(&c->overlays, &room);
    return room.y - top;
}

static void destroy(view *self)
{
    coach *c = (coach *)self;
    job_cancel(&c->hint_work);
    analysis_free(c->analysis);
    review_free(&c->review);
    buffer_free(&c->said);
    free(c);
}

view *coach_view_new(void)
{
    static const view_ops ops = {.handle = handle,
                                 .watch = watch,
                                 .update = update,
                                 .decorate = decorate,
                                 .panel = panel,
                                 .destroy = destroy};
    coach *c = calloc(1, sizeof *c);
    if (c)
        c->view.ops = &ops;
    return (view *)c;
}
