#include "tui/coach_proof.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/advice.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "text/explain.h"
#include "text/wording.h"
#include "tui/coach_chart.h"
#include "tui/coach_screen.h"
#include "tui/stage.h"

enum { BAR_WIDTH = 20, MOVE_WIDTH = 12 };

typedef struct {
    coach_screen screen;
    hint_request subject;
    int64_t started_ms, time_ms;
    gmk_status status; /* this and the answer are the work's while it runs */
    solver_answer answer;
    int played; /* of the line */
} proof_view;

static gmk_color color_of(const proof_view *v, int index)
{
    return index % 2 ? color_other(v->subject.to_move) : v->subject.to_move;
}

static board board_after(const proof_view *v, int moves)
{
    board b = v->subject.b;
    for (int i = 0; i < moves; i++)
        if (!point_is_pass(v->answer.line[i]))
            board_set(&b, v->answer.line[i], color_of(v, i));
    return b;
}

static void compose_scene(const proof_view *v, scene *s)
{
    const board b = board_after(v, v->played);
    scene_from_board(s, &b);
    s->numbered = true;
    for (int i = 0; i < v->played; i++) {
        char number[sizeof "-2147483648"];
        snprintf(number, sizeof number, "%d", i + 1);
        scene_label(s, v->answer.line[i], number, TONE_PLAIN);
        s->last = v->answer.line[i];
    }
    s->line = judge_board(&b);
    if (color_of(v, v->played) == GMK_BLACK && s->line.verdict != LINE_WINS)
        scene_mark_forbidden(s);
}

static void add_status(const proof_view *v, buffer *out)
{
    if (!v->played) {
        explain_solution(out, v->subject.to_move, &v->answer);
        return;
    }
    const int last = v->played - 1;
    const board before = board_after(v, last);
    wording_add(out, _("%d of %d: %s plays %s."), v->played, v->answer.length,
                wording_color(color_of(v, last)), POINT_NAME(v->answer.line[last]));
    explain_move(out, &before, color_of(v, last), v->answer.line[last]);
}

static void draw_line(const proof_view *v, rect room)
{
    buffer claim = {0};
    explain_solution(&claim, v->subject.to_move, &v->answer);
    rect_take_top(&room, draw_wrapped(room, theme_look(LOOK_TEXT), buffer_text(&claim), 0));
    buffer_free(&claim);
    if (room.height < 2)
        return;
    draw_rule(room.x, rect_take_top(&room, 1).y, room.width, _("The longest defence"));
    const int first = 2 * max_int(v->played / 2 + 1 - room.height, 0);
    for (int i = first; i < min_int(v->answer.length, first + 2 * room.height); i++) {
        const rect cell = {room.x + i % 2 * MOVE_WIDTH, room.y + (i - first) / 2, MOVE_WIDTH, 1};
        const bool is_shown = i + 1 == v->played;
        draw_printf(cell.x, cell.y, 3, theme_look(LOOK_DIM), "%2d", i + 1);
        draw_stone(cell.x + 3, cell.y, color_of(v, i));
        draw_printf(cell.x + 3 + DRAW_STONE_WIDTH, cell.y, 5,
                    theme_look(is_shown ? LOOK_ACCENT : LOOK_TEXT), "%c%s", is_shown ? '>' : ' ',
                    POINT_NAME(v->answer.line[i]));
        draw_target(cell, (target){TARGET_ITEM, i + 1});
    }
}

static void draw(view *self, tui *t)
{
    const proof_view *v = (const proof_view *)self;
    const bool searching = v->screen.work.running;
    const control keys[] = {{.action = ACTION_FORWARD},
                            {.action = ACTION_BACK},
                            {.key = UI_KEY_ESCAPE, .label = searching ? _("Stop") : _("Close")},
                            {0}};
    scene s;
    buffer status = {0};
    if (searching) {
        scene_from_board(&s, &v->subject.b);
        buffer_printf(&status, "%s ", _("Looking for a forced win..."));
        chart_add_bar(&status, BAR_WIDTH,
                      (double)(clock_ms() - v->started_ms) / (double)v->time_ms);
    } else {
        compose_scene(v, &s);
        add_status(v, &status);
    }
    const control *offered = searching ? keys + 2 : keys;
    const rect panel = stage_draw(t, &(stage){.scene = &s,
                                              .title = _("Forced win"),
                                              .status = buffer_text(&status),
                                              .keys = offered,
                                              .buttons = offered});
    if (!searching && panel.height)
        draw_line(v, panel);
    buffer_free(&status);
}

static bool handle(view *self, tui *t, const input *in)
{
    proof_view *v = (proof_view *)self;
    if (in->key == UI_KEY_ESCAPE || in->action == ACTION_SOLVE) {
        coach_screen_close(&v->screen, t);
        return true;
    }
    return !v->screen.work.running && coach_screen_step(in, &v->played, v->answer.length);
}

static int watch(view *self, const tui *t, int64_t *deadline)
{
    const proof_view *v = (const proof_view *)self;
    const int64_t tick = clock_ms() + v->time_ms / BAR_WIDTH;
    if (v->screen.work.running && tick < *deadline)
        *deadline = tick;
    return coach_screen_watch(self, t, deadline);
}

static void update(view *self, tui *t)
{
    proof_view *v = (proof_view *)self;
    if (!job_poll(&v->screen.work) || (v->status == GMK_OK && v->answer.outcome != SOLVER_UNKNOWN))
        return;
    coach_screen_close(&v->screen, t);
    tui_say(t, LOOK_TEXT, "%s", "");
    if (explain_success(&t->message, v->status))
        explain_solution(&t->message, v->subject.to_move, &v->answer);
}

/* NULL, with that said, if memory ran out. */
static proof_view *open_view(tui *t)
{
    static const view_ops ops = {.draw = draw,
                                 .handle = handle,
                                 .watch = watch,
                                 .update = update,
                                 .hear = coach_screen_hear,
                                 .destroy = coach_screen_destroy};
    proof_view *v = calloc(1, sizeof *v);
    if (v)
        coach_screen_open(&v->screen, t, &ops);
    else
        tui_push(t, NULL);
    return v;
}

static void solve(void *context)
{
    proof_view *v = context;
    v->status = hint_solve(&v->subject, v->time_ms, &v->screen.work.stop, &v->answer);
}

bool screen_solve(const action_call *call)
{
    tui *t = tui_of(call);
    proof_view *v = open_view(t);
    if (!v)
        return false;
    advice_mark(t->app);
    advice_subject(t->app, &v->subject);
    v->started_ms = clock_ms();
    v->time_ms = advice_time_ms(t->app, HINT_SOLVE_MS);
    if (!explain_success(&t->message, job_start(&v->screen.work, solve, v)))
        coach_screen_close(&v->screen, t);
    return v->screen.work.running;
}

void proof_show(tui *t, const board *b, gmk_color to_move, const solver_answer *answer)
{
    proof_view *v = open_view(t);
    if (!v)
        return;
    v->subject.b = *b;
    v->subject.to_move = to_move;
    v->answer = *answer;
}
