/* The review of a game: a graph, its mistakes with their reasons, and retrying one. */
#include <stdlib.h>
#include <string.h>

#include "app/advice.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/explain.h"
#include "text/review_words.h"
#include "text/wording.h"
#include "tui/coach_chart.h"
#include "tui/coach_proof.h"
#include "tui/coach_screen.h"
#include "tui/overlay.h"
#include "tui/stage.h"

enum { BAR_WIDTH = 30, PERCENT = 100, LOWEST_GRAPH = 4, TALLEST_GRAPH = 12 };

typedef struct {
    coach_screen screen;
    review pending; /* the work's, with `status`; it becomes `*kept` when done */
    review_request limits;
    gmk_status status;
    atomic_int percent;
    review *kept;
    bool retries;
    int index;
} review_view;

static const review_move *shown(const review_view *v)
{
    return &v->kept->moves[v->index];
}

static board board_after(const review_move *m)
{
    board b = m->before;
    if (!point_is_pass(m->move))
        board_set(&b, m->move, m->color);
    return b;
}

static bool is_mistake(const review_move *m)
{
    return m->verdict != REVIEW_SOUND;
}

static bool shows_own_win(const review_move *m)
{
    return m->win.outcome == SOLVER_WIN &&
           (m->verdict == REVIEW_MISSED_WIN || m->loss.outcome != SOLVER_WIN);
}

static bool has_proof(const review_move *m)
{
    return m->win.outcome == SOLVER_WIN || m->loss.outcome == SOLVER_WIN;
}

static void compose_scene(const review_move *m, scene *s)
{
    const board b = board_after(m);
    scene_from_board(s, &b);
    s->last = m->move;
    s->line = judge_board(&b);
    if (!is_mistake(m))
        return;
    if (m->loss.outcome == SOLVER_WIN)
        scene_label(s, m->loss.line[0], "!", TONE_BAD);
    scene_label(s, m->better, "*", TONE_BLACK);
    scene_shade(s, m->better, SHADE_WIN);
}

static void add_heading(const review_view *v, buffer *out)
{
    const review_move *m = shown(v);
    if (is_mistake(m))
        wording_add(out, _("Move %d, %s %s: %s."), m->number, wording_color(m->color),
                    POINT_NAME(m->move), review_words_title(v->kept, v->index));
    else
        wording_add(out, _("Move %d, %s %s."), m->number, wording_color(m->color),
                    POINT_NAME(m->move));
}

static void add_reason(const review_move *m, buffer *out)
{
    if (is_mistake(m))
        review_words_reason(out, m);
    else
        explain_move(out, &m->before, m->color, m->move);
}

/* The list scrolls to keep the move that is shown in sight. */
static void draw_mistakes(const review_view *v, rect room)
{
    const review *r = v->kept;
    int skip = 1 - room.height;
    for (int i = 0; i < v->index; i++)
        skip += is_mistake(&r->moves[i]);
    skip = min_int(skip + room.height / 2, r->mistakes - room.height);
    for (int i = 0; i < r->count && room.height; i++) {
        const review_move *m = &r->moves[i];
        if (!is_mistake(m) || skip-- > 0)
            continue;
        const rect row = rect_take_top(&room, 1);
        const int x = row.x + 4 + DRAW_STONE_WIDTH;
        draw_printf(row.x, row.y, 3, theme_look(LOOK_DIM), "%3d", m->number);
        draw_stone(row.x + 4, row.y, m->color);
        draw_printf(x, row.y, row.x + row.width - x,
                    theme_look(i == v->index ? LOOK_ACCENT : LOOK_TEXT), "%c%-4s%s",
                    i == v->index ? '>' : ' ', POINT_NAME(m->move), review_words_title(r, i));
        draw_target(row, (target){TARGET_ITEM, i});
    }
}

/* `reason` is NULL where the status holds it. */
static void draw_panel(const review_view *v, rect room, const char *reason)
{
    buffer summary = {0};
    review_words_summary(&summary, v->kept);
    const char *text = reason ? reason : buffer_text(&summary);
    const int text_rows = width_count_lines(text, room.width);
    const int list_rows = reason ? 0 : min_int(v->kept->mistakes, 3);
    const int graph_rows =
        clamp_int(min_int(room.height - 3 - text_rows - list_rows, room.height / 2), LOWEST_GRAPH,
                  TALLEST_GRAPH);
    chart_draw_chances(rect_take_top(&room, 1), shown(v)->chance_after);
    if (room.height > graph_rows + text_rows)
        draw_rule(room.x, rect_take_top(&room, 1).y, room.width, _("Black's chance"));
    chart_draw_review(rect_take_top(&room, graph_rows), v->kept, v->index);
    rect_take_top(&room, draw_wrapped(room, theme_look(LOOK_TEXT), text, 0));
    if (room.height >= 2 && v->kept->mistakes) {
        draw_rule(room.x, rect_take_top(&room, 1).y, room.width, _("Mistakes"));
        draw_mistakes(v, room);
    }
    buffer_free(&summary);
}

static void draw_progress(const review_view *v, tui *t)
{
    const control keys[] = {{.key = UI_KEY_ESCAPE, .label = _("Stop")}, {0}};
    scene s;
    scene_from_game(&s, play_game(t->app->play));
    buffer status = {0};
    const int percent = v->percent;
    buffer_printf(&status, "%s ", _("Reviewing the game..."));
    chart_add_bar(&status, BAR_WIDTH, (double)percent / PERCENT);
    buffer_printf(&status, " %d%%", percent);
    stage_draw(
        t,
        &(stage){.scene = &s, .title = _("Review"), .status = buffer_text(&status), .keys = keys});
    buffer_free(&status);
}

static void list_controls(const review_view *v, const tui *t, control *list)
{
    if (!play_is_remote(t->app->play))
        *list++ = (control){.action = ACTION_RETRY};
    if (has_proof(shown(v)))
        *list++ = (control){.action = ACTION_SOLVE, .label = _("Show the win")};
    *list++ = (control){.key = UI_KEY_ESCAPE, .label = _("Close")};
    if (v->kept->mistakes > is_mistake(shown(v)))
        *list++ = (control){.action = ACTION_NEXT_VARIATION, .label = _("Next mistake")};
    *list++ = (control){.action = ACTION_BACK};
    *list++ = (control){.action = ACTION_FORWARD};
}

static void draw(view *self, tui *t)
{
    const review_view *v = (const review_view *)self;
    if (v->screen.work.running) {
        draw_progress(v, t);
        return;
    }
    scene s;
    control keys[8] = {0};
    buffer status = {0}, reason = {0};
    compose_scene(shown(v), &s);
    list_controls(v, t, keys);
    add_reason(shown(v), &reason);
    add_heading(v, &status);
    const size_t heading = status.length;
    wording_add(&status, "%s", buffer_text(&reason));

    const layout *l = &t->layout;
    if (!l->panel.height && is_mistake(shown(v)) && !play_is_remote(t->app->play))
        wording_add(&status, _("Press %s to try again."), APP_KEY(t->app, ACTION_RETRY));
    /* A status that is too long would cover the foot of the board. */
    const int free_rows = l->status.y + l->status.height - (l->panel.y + l->panel.height);
    const bool in_panel = l->panel.height && !status.failed &&
                          width_count_lines(status.data, l->status.width) > free_rows;
    if (in_panel)
        status.data[heading] = '\0';
    const rect panel = stage_draw(t, &(stage){.scene = &s,
                                              .title = _("Review"),
                                              .status = buffer_text(&status),
                                              .keys = keys,
                                              .buttons = in_panel ? NULL : keys});
    if (panel.height)
        draw_panel(v, panel, in_panel ? buffer_text(&reason) : NULL);
    buffer_free(&status);
    buffer_free(&reason);
}

static void retry(review_view *v, tui *t)
{
    const review_move *m = shown(v);
    tui_say(t, LOOK_TEXT, "%s", "");
    if (!advice_retry_move(t->app, m->step, &t->message)) {
        t->message_look = LOOK_BAD;
        return;
    }
    if (!point_is_pass(m->move))
        t->cursor = m->move;
    coach_screen_close(&v->screen, t);
}

static void show_proof(const review_move *m, tui *t)
{
    const board after = board_after(m);
    if (shows_own_win(m))
        proof_show(t, &m->before, m->color, &m->win);
    else if (has_proof(m))
        proof_show(t, &after, color_other(m->color), &m->loss);
    else
        tui_say(t, LOOK_TEXT, "%s", _("No forced win was found for either side."));
}

/* Goes round. */
static void go_to_mistake(review_view *v, int way)
{
    const int count = v->kept->count;
    for (int steps = 1; steps < count; steps++) {
        const int i = (v->index + count + way * steps) % count;
        if (is_mistake(&v->kept->moves[i])) {
            v->index = i;
            return;
        }
    }
}

static bool handle(view *self, tui *t, const input *in)
{
    review_view *v = (review_view *)self;
    const action_id id = in->action;
    if (in->key == UI_KEY_ESCAPE)
        coach_screen_close(&v->screen, t);
    else if (v->screen.work.running)
        return false;
    else if (id == ACTION_RETRY || id == ACTION_PLAY_ON)
        retry(v, t);
    else if (id == ACTION_SOLVE)
        show_proof(shown(v), t);
    else if (id == ACTION_NEXT_VARIATION || id == ACTION_DOWN)
        go_to_mistake(v, 1);
    else if (id == ACTION_PREVIOUS_VARIATION || id == ACTION_UP)
        go_to_mistake(v, -1);
    else
        return coach_screen_step(in, &v->index, v->kept->count - 1);
    return true;
}

static void present(review_view *v, tui *t)
{
    const int worst = advice_main_mistake(t->app, v->kept);
    v->index = worst >= 0 ? worst : v->kept->count - 1;
    if (v->retries && worst >= 0)
        retry(v, t);
}

static void update(view *self, tui *t)
{
    review_view *v = (review_view *)self;
    if (!job_poll(&v->screen.work))
        return;
    if (!explain_success(&t->message, v->status)) {
        coach_screen_close(&v->screen, t);
        return;
    }
    review_free(v->kept);
    *v->kept = v->pending;
    v->pending = (review){0};
    present(v, t);
}

static void destroy(view *self)
{
    review_view *v = (review_view *)self;
    job_cancel(&v->screen.work);
    review_free(&v->pending);
    free(v);
}

static void note_progress(int done, int total, void *context)
{
    review_view *v = context;
    const int percent = PERCENT * done / max_int(total, 1);
    if (atomic_exchange(&v->percent, percent) != percent)
        job_wake(&v->screen.work);
}

static void run(void *context)
{
    review_view *v = context;
    v->status = review_run(&v->pending, &v->limits);
}

static bool is_same_move(const review_move *a, const review_move *b)
{
    return a->color == b->color && point_equal(a->move, b->move) &&
           a->before.size == b->before.size && a->before.rule == b->before.rule &&
           memcmp(a->before.cells, b->before.cells, sizeof a->before.cells) == 0;
}

/* The same moves may by now lie in another tree, so the nodes are taken from the fresh copy. */
static bool reuse(review *kept, const review *fresh)
{
    for (int i = 0; kept->count == fresh->count && i < kept->count; i++) {
        if (!is_same_move(&kept->moves[i], &fresh->moves[i]))
            return false;
        kept->moves[i].step = fresh->moves[i].step;
    }
    return kept->count == fresh->count;
}

/* The last finished review outlives its screen, so that the same game opens again at once. */
typedef struct {
    view view;
    review review;
} keeper;

static void destroy_keeper(view *self)
{
    review_free(&((keeper *)self)->review);
    free(self);
}

bool screen_review(const action_call *call)
{
    static const view_ops keeper_ops = {.destroy = destroy_keeper};
    static const view_ops ops = {.draw = draw,
                                 .handle = handle,
                                 .watch = coach_screen_watch,
                                 .update = update,
                                 .hear = coach_screen_hear,
                                 .destroy = destroy};
    tui *t = tui_of(call);
    keeper *k = (keeper *)overlay_get(t, &keeper_ops, sizeof *k);
    review_view *v = k ? calloc(1, sizeof *v) : NULL;
    if (!v)
        return tui_push(t, NULL);
    tui_say(t, LOOK_BAD, "%s", "");
    if (!advice_begin_review(t->app, &v->pending, &t->message)) {
        free(v);
        return false;
    }
    v->kept = &k->review;
    v->retries = call->id == ACTION_RETRY;
    v->limits = advice_review_limits(t->app);
    v->limits.stop = &v->screen.work.stop;
    v->limits.progress = note_progress;
    v->limits.context = v;
    coach_screen_open(&v->screen, t, &ops);
    if (reuse(v->kept, &v->pending))
        present(v, t);
    else if (!explain_success(&t->message, job_start(&v->screen.work, run, v)))
        coach_screen_close(&v->screen, t);
    return true;
}

bool screen_retry(const action_call *call)
{
    return screen_review(call);
}
