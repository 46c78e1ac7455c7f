#include "tui/coach_proof.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/coach/advice.h"
#include "app/coach/coaching.h"
#include "app/coach/proofs.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "text/explain.h"
#include "text/narrate.h"
#include "text/wording.h"
#include "tui/coach_chart.h"
#include "tui/coach_screen.h"
#include "tui/stage.h"

enum { BAR_WIDTH = 20, MOVE_WIDTH = 12, KEY_DEFEND = 'd', KEY_MAIN_LINE = 'u' };

typedef enum { WORK_SOLVING, WORK_REFUTING, WORK_SPELLING_OUT } work_kind;

typedef struct {
    coach_screen screen;
    proof proof;
    int played;       /* of the line */
    bool is_choosing; /* the arrows move a cursor, to a defence */
    gmk_point cursor_before;

    /* The work's while it runs. */
    work_kind work;
    proof_limits limits;
    int64_t started_ms;
    solver *solver;
    hint_request subject;
    gmk_status status;
    solver_limit limit;
    proof result;
    gmk_point defence;
    proof_tree tree;
    buffer path;
} proof_view;

/* The three or the four that move `index` made, or both rows of a fork. */
static void shade_threats(const proof *p, int index, scene *s)
{
    const board before = proof_board(p, index);
    move_facts facts;
    threats_of_move(&before, proof_color(p, index), p->shown.line[index], &facts);
    if (facts.makes < GAIN_THREE || facts.makes == GAIN_FIVE)
        return;
    for (int i = 0; i < before.size * before.size; i++) {
        const gmk_point at = board_point(&before, i);
        if (threats_row_spans(&facts.made, at) ||
            (threats_is_fork(facts.makes) && threats_row_spans(&facts.second, at)))
            scene_shade(s, at, SHADE_WIN);
    }
}

static void compose_scene(const proof_view *v, const tui *t, scene *s)
{
    const proof *p = &v->proof;
    const board b = proof_board(p, v->played);
    scene_from_board(s, &b);
    s->numbered = true;
    for (int i = 0; i < v->played; i++) {
        char number[sizeof "-2147483648"];
        snprintf(number, sizeof number, "%d", i + 1);
        scene_label(s, p->shown.line[i], number, TONE_PLAIN);
        s->last = p->shown.line[i];
    }
    if (v->played)
        shade_threats(p, v->played - 1, s);
    s->line = judge_board(&b);
    s->cursor = v->is_choosing ? t->cursor : POINT_PASS;
    if (proof_color(p, v->played) == GMK_BLACK && s->line.verdict != LINE_WINS)
        scene_mark_forbidden(s);
}

static void add_status(const proof_view *v, buffer *out)
{
    static const char *const doings[] = {[WORK_SOLVING] = N_("Looking for a forced win..."),
                                         [WORK_REFUTING] = N_("Looking for the answer..."),
                                         [WORK_SPELLING_OUT] = N_("Spelling out the proof...")};
    const proof *p = &v->proof;
    const int last = v->played - 1;
    if (v->screen.work.running) {
        buffer_printf(out, "%s ", _(doings[v->work]));
        chart_add_bar(out, BAR_WIDTH,
                      (double)(clock_ms() - v->started_ms) / (double)v->limits.time_ms);
    } else if (v->is_choosing) {
        wording_add(out, _("Pick any defence for %s."), wording_color(proof_color(p, v->played)));
    } else if (last < 0) {
        explain_solution(out, p->to_move, &p->found);
    } else {
        const board before = proof_board(p, last);
        wording_add(out, _("%d of %d:"), v->played, p->shown.length);
        narrate_move(out, &before, proof_color(p, last), p->shown.line[last],
                     proof_color(p, last) == proof_winner(p));
    }
}

static void draw_line(const proof_view *v, rect room)
{
    const proof *p = &v->proof;
    buffer claim = {0};
    explain_solution(&claim, p->to_move, &p->found);
    rect_take_top(&room, draw_wrapped(room, theme_look(LOOK_TEXT), buffer_text(&claim), 0));
    buffer_free(&claim);
    if (room.height < 2)
        return;
    draw_rule(room.x, rect_take_top(&room, 1).y, room.width,
              p->tried < 0 ? _("The longest defence") : _("Your defence"));
    const int first = 2 * max_int(v->played / 2 + 1 - room.height, 0);
    for (int i = first; i < min_int(p->shown.length, first + 2 * room.height); i++) {
        const rect cell = {room.x + i % 2 * MOVE_WIDTH, room.y + (i - first) / 2, MOVE_WIDTH, 1};
        const bool is_shown = i + 1 == v->played;
        draw_printf(cell.x, cell.y, 3, theme_look(LOOK_DIM), "%2d", i + 1);
        draw_stone(cell.x + 3, cell.y, proof_color(p, i));
        draw_printf(cell.x + 3 + DRAW_STONE_WIDTH, cell.y, 5,
                    theme_look(is_shown ? LOOK_ACCENT : LOOK_TEXT), "%c%s", is_shown ? '>' : ' ',
                    POINT_NAME(p->shown.line[i]));
        draw_target(cell, (target){TARGET_ITEM, i + 1});
    }
}

static void list_controls(const proof_view *v, const app *a, controls *list)
{
    control *next = list->items;
    if (v->is_choosing && !v->screen.work.running) {
        *next++ = (control){.action = ACTION_PLACE, .label = _("Try it")};
    } else if (!v->screen.work.running) {
        *next++ = (control){.action = ACTION_FORWARD};
        *next++ = (control){.action = ACTION_BACK};
        *next++ = (control){.key = KEY_DEFEND, .label = _("Try a defence")};
        if (v->proof.tried >= 0)
            *next++ = (control){.key = KEY_MAIN_LINE, .label = _("Main line")};
        if (app_can(a, ACTION_SAVE))
            *next++ = (control){.action = ACTION_SAVE, .label = _("Save proof")};
        *next++ = (control){.action = ACTION_GLOSSARY};
    }
    *next = (control){.key = UI_KEY_ESCAPE,
                      .label = v->screen.work.running ? _("Stop")
                               : v->is_choosing       ? _("Cancel")
                                                      : _("Close")};
}

static bool is_solving(const proof_view *v)
{
    return v->screen.work.running && v->work == WORK_SOLVING;
}

static void draw(view *self, tui *t)
{
    const proof_view *v = (const proof_view *)self;
    controls offered = {0};
    list_controls(v, t->app, &offered);
    scene s;
    compose_scene(v, t, &s);
    buffer status = {0};
    add_status(v, &status);
    const rect panel = stage_draw(t, &(stage){.scene = &s,
                                              .title = _("Forced win"),
                                              .status = buffer_text(&status),
                                              .names_cursor = v->is_choosing,
                                              .keys = offered.items,
                                              .buttons = offered.items});
    if (!is_solving(v) && panel.height)
        draw_line(v, panel);
    buffer_free(&status);
}

static void work(void *context)
{
    proof_view *v = context;
    if (v->work == WORK_SOLVING)
        v->status = hint_solve(&v->subject, v->limits.time_ms, v->limits.stop, &v->result.found);
    else if (v->work == WORK_REFUTING)
        v->limit = proof_try(&v->result, v->played, v->defence, &v->limits, &v->solver);
    else
        v->limit = proof_spell_out(&v->result, &v->limits, &v->solver, &v->tree);
}

static bool start_work(proof_view *v, app *a, work_kind kind)
{
    v->work = kind;
    v->result = v->proof;
    v->limits = proofs_limits(a, &v->screen.work.stop);
    v->started_ms = clock_ms();
    tree_free(&v->tree);
    buffer why = {0};
    return app_report(a, explain_success(&why, job_start(&v->screen.work, work, v)), &why);
}

/* Where the winner is to move, it is the defence just played that another is tried for; at the
 * start, the first one. */
static int turn_of_loser(const proof_view *v)
{
    const proof *p = &v->proof;
    if (proof_color(p, v->played) == proof_winner(p))
        return v->played ? v->played - 1 : 1;
    const bool is_over = v->played == p->shown.length && !p->shown.by_foul;
    return is_over && v->played > 1 ? v->played - 2 : v->played;
}

static void try_defence(proof_view *v, tui *t, gmk_point at)
{
    const int index = turn_of_loser(v);
    if (!proofs_may_try(t->app, &v->proof, index, at))
        return;
    v->played = index;
    v->defence = at;
    start_work(v, t->app, WORK_REFUTING);
}

static void choose_defence(proof_view *v, tui *t)
{
    const int index = turn_of_loser(v);
    const solver_answer *line = &v->proof.shown;
    if (index >= line->length + line->by_foul) {
        proofs_may_try(t->app, &v->proof, index, POINT_PASS); /* which says why not */
        return;
    }
    v->played = index;
    v->is_choosing = true;
    const gmk_point usual = index < line->length ? line->line[index] : line->foul;
    t->cursor = point_is_pass(usual) ? t->cursor : usual;
}

static const view_ops proof_ops;

static bool spell_out(const action_call *call)
{
    view *each = tui_of(call)->top;
    while (each && (each->ops != &proof_ops || each->closed))
        each = each->below;
    proof_view *v = (proof_view *)each;
    if (!v)
        return false;
    buffer_clear(&v->path);
    buffer_add_text(&v->path, call->argument);
    return start_work(v, call->app, WORK_SPELLING_OUT);
}

static void leave(proof_view *v, tui *t)
{
    t->cursor = v->cursor_before;
    coach_screen_close(&v->screen, t);
}

static void go_back(proof_view *v, tui *t)
{
    if (v->screen.work.running && !is_solving(v))
        job_cancel(&v->screen.work);
    else if (v->is_choosing)
        v->is_choosing = false;
    else
        leave(v, t);
}

static void show_main_line(proof_view *v)
{
    const proof *p = &v->proof;
    int shared = 0;
    while (shared < min_int(v->played, p->found.length) &&
           point_equal(p->shown.line[shared], p->found.line[shared]))
        shared++;
    v->played = shared;
    v->is_choosing = false;
    proof_init(&v->proof, &p->b, p->to_move, &p->found);
}

static void explain_terms(const proof_view *v, app *a)
{
    buffer status = {0};
    add_status(v, &status);
    coaching_note(a, buffer_text(&status));
    buffer_free(&status);
    app_run(a, ACTION_GLOSSARY, "");
}

static bool look_into(proof_view *v, tui *t, const input *in)
{
    const bool steers = v->is_choosing || in->kind == INPUT_POINT || in->action == ACTION_TYPE;
    const steer steered = steers ? stage_steer(t, in, v->proof.b.size) : STEER_NONE;
    if (steered == STEER_CHOSEN)
        try_defence(v, t, t->cursor);
    else if (steered == STEER_MOVED)
        return true;
    else if (in->key == KEY_DEFEND)
        choose_defence(v, t);
    else if (in->key == KEY_MAIN_LINE)
        show_main_line(v);
    else if (in->action == ACTION_GLOSSARY)
        explain_terms(v, t->app);
    else if (in->action == ACTION_SAVE)
        proofs_name_file(t->app, "", spell_out);
    else if (coach_screen_step(in, &v->played, v->proof.shown.length))
        v->is_choosing = false;
    else
        return false;
    return true;
}

static bool handle(view *self, tui *t, const input *in)
{
    proof_view *v = (proof_view *)self;
    if (in->key == UI_KEY_ESCAPE)
        go_back(v, t);
    else if (in->action == ACTION_SOLVE)
        leave(v, t);
    else
        return !v->screen.work.running && look_into(v, t, in);
    return true;
}

static int watch(view *self, const tui *t, int64_t *deadline)
{
    const proof_view *v = (const proof_view *)self;
    const int64_t tick = clock_ms() + v->limits.time_ms / BAR_WIDTH + 1;
    if (v->screen.work.running && tick < *deadline)
        *deadline = tick;
    return coach_screen_watch(self, t, deadline);
}

static void end_solving(proof_view *v, tui *t)
{
    const solver_answer *answer = &v->result.found;
    proof_init(&v->proof, &v->subject.b, v->subject.to_move, answer);
    if (v->status == GMK_OK && answer->outcome != SOLVER_UNKNOWN)
        return;
    leave(v, t);
    tui_say(t, LOOK_TEXT, "%s", "");
    if (explain_success(&t->message, v->status))
        proofs_add_solution(&t->message, t->app, v->subject.to_move, answer);
}

/* The refutation is played at once, so that the defence can go on from there. */
static void end_refuting(proof_view *v, tui *t)
{
    buffer text = {0};
    const bool refuted = proofs_add_trial(&text, &v->result, v->defence, v->limit);
    app_report(t->app, refuted, &text);
    if (!refuted)
        return;
    v->proof = v->result;
    v->played += 2;
    v->is_choosing = false;
}

static void update(view *self, tui *t)
{
    proof_view *v = (proof_view *)self;
    if (!job_poll(&v->screen.work))
        return;
    if (v->work == WORK_SOLVING)
        end_solving(v, t);
    else if (v->work == WORK_REFUTING)
        end_refuting(v, t);
    else
        proofs_save(t->app, &v->proof, &v->tree, v->limit, buffer_text(&v->path));
}

static void destroy(view *self)
{
    proof_view *v = (proof_view *)self;
    job_cancel(&v->screen.work);
    solver_free(v->solver);
    tree_free(&v->tree);
    buffer_free(&v->path);
    coach_screen_destroy(self);
}

static const view_ops proof_ops = {.draw = draw,
                                   .handle = handle,
                                   .watch = watch,
                                   .update = update,
                                   .hear = coach_screen_hear,
                                   .destroy = destroy};

/* NULL, with that said, if memory ran out. */
static proof_view *open_view(tui *t, const board *b, gmk_color to_move, const solver_answer *answer)
{
    proof_view *v = calloc(1, sizeof *v);
    if (!v) {
        tui_push(t, NULL);
        return NULL;
    }
    proof_init(&v->proof, b, to_move, answer);
    v->cursor_before = t->cursor;
    coach_screen_open(&v->screen, t, &proof_ops);
    return v;
}

bool screen_solve(const action_call *call)
{
    tui *t = tui_of(call);
    hint_request subject;
    advice_subject(t->app, &subject);
    proof_view *v = open_view(t, &subject.b, subject.to_move, &(solver_answer){0});
    if (!v)
        return false;
    advice_mark(t->app);
    v->subject = subject;
    if (!start_work(v, t->app, WORK_SOLVING))
        leave(v, t);
    return v->screen.work.running;
}

void proof_show(tui *t, const board *b, gmk_color to_move, const solver_answer *answer)
{
    open_view(t, b, to_move, answer);
}
