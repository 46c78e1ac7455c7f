#include "tui/coach_review.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "text/explain.h"
#include "text/review_words.h"
#include "text/wording.h"
#include "tui/coach_proof.h"
#include "tui/stage.h"

enum { PERCENT = 100 };

int review_view_listed(const review_view *v, int row)
{
    const coaching *c = v->coach;
    const review *r = &c->last;
    if (row < c->lesson_count)
        return c->lessons[row];
    row -= c->lesson_count;
    const gmk_color whose = c->you != GMK_EMPTY ? c->you : r->loser;
    for (int i = r->first_seen; i < r->count; i++)
        if (review_is_praised(r, i) && (whose == GMK_EMPTY || r->moves[i].color == whose) &&
            row-- == 0)
            return i;
    for (int i = r->first_seen; i < r->count; i++)
        if (review_is_mistake(&r->moves[i]) && coaching_lesson_at(c, i) < 0 && row-- == 0)
            return i;
    return -1;
}

static const review_move *shown(const review_view *v)
{
    return &v->coach->last.moves[v->index];
}

/* Each paragraph starts with the mark that its move has on the board. */
static void add_reason(buffer *out, const review_move *m)
{
    const bool loses = m->loss.outcome == SOLVER_WIN;
    buffer_add_text(out, loses && !point_equal(m->loss.line[0], m->better) ? "! " : "");
    if (loses || m->verdict != REVIEW_MISSED_WIN)
        review_words_fault(out, m);
    if (!review_has_better(m))
        return;
    buffer_add_text(out, out->length ? "\n* " : "* ");
    review_words_better(out, m);
}

static void turn_to(review_view *v, tui *t, review_page page)
{
    const review_move *m = shown(v);
    v->page = page;
    buffer_clear(&v->words);
    if (page == REVIEW_OVERVIEW) {
        review_words_summary(&v->words, &v->coach->last, v->coach->you);
        review_words_accuracy(&v->words, &v->coach->last);
    } else if (page == REVIEW_QUESTION) {
        review_words_question(&v->words, m);
    } else if (m->topic != TOPIC_NONE) {
        add_reason(&v->words, m);
    } else if (review_is_praised(&v->coach->last, v->index)) {
        review_words_praise(&v->words, m);
    } else if (m->is_set) {
        wording_add(&v->words, "%s", _("An opening stone, which is not judged."));
    } else {
        explain_move(&v->words, &m->before, m->color, m->move);
    }
    coaching_note(t->app, buffer_text(&v->words));
}

static void forget_try(review_view *v)
{
    buffer_clear(&v->verdict);
    v->tried = (review_try){.at = POINT_PASS};
}

/* A lesson comes as a question until it is answered, however it is reached. */
static void show_move(review_view *v, tui *t, int index)
{
    coaching *c = v->coach;
    v->index = index;
    forget_try(v);
    coaching_open_lesson(c, coaching_lesson_at(c, index));
    const bool asks = c->lesson >= 0 && !c->answered[c->lesson];
    if (asks)
        t->cursor = index > 0 && !point_is_pass(shown(v)[-1].move)
                        ? shown(v)[-1].move
                        : board_centre(&shown(v)->before);
    turn_to(v, t, asks ? REVIEW_QUESTION : REVIEW_MOVE);
}

static void show_overview(review_view *v, tui *t, int row)
{
    const int index = review_view_listed(v, row);
    v->row = index >= 0 ? row : 0;
    v->index = index >= 0 ? index : v->coach->last.count - 1;
    forget_try(v);
    coaching_open_lesson(v->coach, -1);
    turn_to(v, t, REVIEW_OVERVIEW);
}

/* To the next or the previous move of the list, and past its ends to the overview. */
static void go_along_list(review_view *v, tui *t, int way)
{
    int row = 0;
    while (review_view_listed(v, row) >= 0 && review_view_listed(v, row) != v->index)
        row++;
    row = review_view_listed(v, row) >= 0 ? row + way : v->row;
    if (row < 0 || review_view_listed(v, row) < 0) {
        show_overview(v, t, 0);
    } else {
        v->row = row;
        show_move(v, t, review_view_listed(v, row));
    }
}

static void reveal(review_view *v, tui *t)
{
    v->coach->answered[v->coach->lesson] = true;
    turn_to(v, t, REVIEW_MOVE);
}

static void try_point(review_view *v, tui *t)
{
    forget_try(v);
    if (coaching_try(v->coach, t->cursor, &v->tried, &v->verdict))
        reveal(v, t);
    else
        coaching_note(t->app, buffer_text(&v->verdict));
}

static void retry(review_view *v, tui *t, int index)
{
    gmk_point played;
    if (index < 0) {
        app_say(t->app, SAY_NOTE, "%s", _("No move of yours needs another try."));
    } else if (coaching_retry(t->app, v->coach->last.moves[index].step, &played)) {
        t->cursor = point_is_pass(played) ? t->cursor : played;
        coach_screen_close(&v->screen, t);
    }
}

static void show_proof(const review_view *v, tui *t)
{
    stand from;
    const solver_answer *proof = review_words_proof(shown(v), &from);
    if (proof)
        proof_show(t, &from.b, from.to_move, proof);
    else
        tui_say(t, LOOK_TEXT, "%s", _("No forced win was found for either side."));
}

static bool handle_overview(review_view *v, tui *t, const input *in)
{
    const int way = (in->action == ACTION_DOWN) - (in->action == ACTION_UP);
    if (way && v->row + way >= 0 && review_view_listed(v, v->row + way) >= 0)
        show_overview(v, t, v->row + way);
    else if (in->action == ACTION_PLACE || in->action == ACTION_NEXT_VARIATION)
        show_move(v, t, v->index);
    else if (in->action == ACTION_RETRY)
        retry(v, t, coaching_main_mistake(v->coach));
    else
        return way != 0;
    return true;
}

static bool handle_question(review_view *v, tui *t, const input *in)
{
    const steer steered = stage_steer(t, in, shown(v)->before.size);
    if (steered == STEER_CHOSEN) {
        try_point(v, t);
    } else if (in->action == ACTION_REVEAL || in->action == ACTION_HINT ||
               in->action == ACTION_SOLVE) {
        forget_try(v);
        reveal(v, t);
    } else {
        return steered == STEER_MOVED;
    }
    return true;
}

static bool handle_any_page(review_view *v, tui *t, const input *in)
{
    const action_id id = in->action;
    const review *r = &v->coach->last;
    int index = v->index;
    if (in->kind == INPUT_ITEM && in->item >= REVIEW_ROW_ITEM)
        show_move(v, t, review_view_listed(v, v->row = in->item - REVIEW_ROW_ITEM));
    else if (id == ACTION_RETRY || id == ACTION_PLAY_ON)
        retry(v, t, v->index);
    else if (id == ACTION_SOLVE)
        show_proof(v, t);
    else if (id == ACTION_GLOSSARY)
        app_run(t->app, id, "");
    else if (id == ACTION_PLACE || id == ACTION_NEXT_VARIATION || id == ACTION_DOWN)
        go_along_list(v, t, 1);
    else if (id == ACTION_PREVIOUS_VARIATION || id == ACTION_UP)
        go_along_list(v, t, -1);
    else if (coach_screen_step(in, &index, r->count - 1))
        show_move(v, t, max_int(index, r->first_seen));
    else
        return false;
    return true;
}

static bool handle(view *self, tui *t, const input *in)
{
    review_view *v = (review_view *)self;
    const bool is_running = v->screen.work.running;
    if (in->key == UI_KEY_ESCAPE && (is_running || v->page == REVIEW_OVERVIEW))
        coach_screen_close(&v->screen, t);
    else if (is_running)
        return false;
    else if (in->key == UI_KEY_ESCAPE || in->action == ACTION_REVIEW)
        show_overview(v, t, v->row);
    else
        return (v->page == REVIEW_OVERVIEW && handle_overview(v, t, in)) ||
               (v->page == REVIEW_QUESTION && handle_question(v, t, in)) ||
               handle_any_page(v, t, in);
    return true;
}

static void present(review_view *v, tui *t)
{
    show_overview(v, t, 0);
    if (v->retries)
        retry(v, t, coaching_main_mistake(v->coach));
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
    coaching_finish(t->app, &v->pending);
    present(v, t);
}

static void destroy(view *self)
{
    review_view *v = (review_view *)self;
    job_cancel(&v->screen.work);
    v->coach->lesson = -1;
    review_free(&v->pending);
    buffer_free(&v->words);
    buffer_free(&v->verdict);
    free(v);
}

static void note_progress(int done, int total, void *context)
{
    review_view *v = context;
    v->percent = PERCENT * done / total;
    job_wake(&v->screen.work);
}

static void run(void *context)
{
    review_view *v = context;
    v->status = review_run(&v->pending, &v->limits);
}

bool screen_review(const action_call *call)
{
    static const view_ops ops = {.draw = review_view_draw,
                                 .handle = handle,
                                 .watch = coach_screen_watch,
                                 .update = update,
                                 .hear = coach_screen_hear,
                                 .destroy = destroy};
    tui *t = tui_of(call);
    review_view *v = calloc(1, sizeof *v);
    if (!v)
        return tui_push(t, NULL);
    tui_say(t, LOOK_BAD, "%s", "");
    const coaching_start start = coaching_begin(t->app, &v->pending, &v->limits);
    if (start == COACHING_REFUSED) {
        free(v);
        return false;
    }
    v->coach = t->app->coaching;
    v->retries = call->id == ACTION_RETRY;
    v->limits.stop = &v->screen.work.stop;
    v->limits.progress = note_progress;
    v->limits.context = v;
    coach_screen_open(&v->screen, t, &ops);
    if (start == COACHING_READY)
        present(v, t);
    else if (!explain_success(&t->message, job_start(&v->screen.work, run, v)))
        coach_screen_close(&v->screen, t);
    return true;
}

bool screen_retry(const action_call *call)
{
    return screen_review(call);
}

/* A lesson is open only while the review's screen is, which takes this action itself. */
bool screen_reveal(const action_call *call)
{
    return screen_review(call);
}
