#include "app/coach/review.h"

#include <string.h>

#include "app/coach/advice.h"
#include "app/coach/pupil.h"
#include "app/coach/retry.h"
#include "app/game/opponent.h"
#include "app/game/status.h"
#include "app/learn/course_record.h"
#include "base/i18n.h"
#include "text/explain.h"
#include "text/review_words.h"

enum { KIOSK_NODES = REVIEW_NODES / 4, NODES_A_MS = 1000 };

static const activity_type type;

review_activity *review_on_top(const app *a)
{
    return activity_on_top(a, &type);
}

/* ---- The review that is kept. ---- */

static void release_kept(aid *self)
{
    review_free(&((kept_review *)self)->last);
    buffer_free(&((kept_review *)self)->kept);
}

/* The app keeps the latest review, unless another review further down is still showing that one. */
static activity *holder_of_kept(const activity *self)
{
    const activity *each = self->below;
    while (each && each->type != &type)
        each = each->below;
    return each ? self->below : NULL;
}

static bool is_same_move(const review_move *a, const review_move *b)
{
    return a->color == b->color && point_equal(a->move, b->move) && a->is_set == b->is_set &&
           a->before.size == b->before.size && a->before.rule == b->before.rule &&
           memcmp(a->before.cells, b->before.cells, sizeof a->before.cells) == 0;
}

/* The same moves may by now lie in another tree, so the nodes are taken from the fresh copy. */
static bool reuse(review *kept, const review *fresh)
{
    if (kept->count != fresh->count || (fresh->loser != GMK_EMPTY && fresh->loser != kept->loser))
        return false;
    for (int i = 0; i < kept->count; i++) {
        if (!is_same_move(&kept->moves[i], &fresh->moves[i]))
            return false;
        kept->moves[i].step = fresh->moves[i].step;
    }
    return true;
}

static void take_side(kept_review *k, gmk_color you)
{
    k->you = you;
    k->lesson_count = review_lessons_for(&k->last, you, k->lessons);
    memset(k->answered, 0, sizeof k->answered);
}

int review_lesson_at(const kept_review *k, int index)
{
    int lesson = k->lesson_count - 1;
    while (lesson >= 0 && k->lessons[lesson] != index)
        lesson--;
    return lesson;
}

int review_main_mistake(const kept_review *k)
{
    const review *r = &k->last;
    if (k->lesson_count && review_has_better(&r->moves[k->lessons[0]]))
        return k->lessons[0];
    return k->you != color_other(r->loser) ? r->losing_move : -1;
}

int review_listed(const kept_review *k, int row)
{
    const review *r = &k->last;
    if (row < k->lesson_count)
        return k->lessons[row];
    row -= k->lesson_count;
    const gmk_color whose = k->you != GMK_EMPTY ? k->you : r->loser;
    for (int i = r->first_seen; i < r->count; i++)
        if (review_is_praised(r, i) && (whose == GMK_EMPTY || r->moves[i].color == whose) &&
            row-- == 0)
            return i;
    for (int i = r->first_seen; i < r->count; i++)
        if (review_is_mistake(&r->moves[i]) && review_lesson_at(k, i) < 0 && row-- == 0)
            return i;
    return -1;
}

/* ---- Playing a move again. ---- */

static bool retry_reviewed(review_activity *v, int index)
{
    app *a = v->base.app;
    if (index < 0)
        return app_say(a, SAY_NOTE, "%s", _("No move of yours needs another try."));
    const int number = v->kept->last.moves[index].number;
    activity_close(&v->base);
    return retry_move(a, number);
}

/* ---- Going from stage to stage. ---- */

const review_move *review_shown_move(const review_activity *v)
{
    return &v->kept->last.moves[v->index];
}

bool review_try_was_right(const review_activity *v)
{
    return !point_is_pass(v->tried.at) &&
           (v->tried.verdict == TRY_FOUND || v->tried.verdict == TRY_AS_GOOD);
}

static void turn_to(review_activity *v, review_stage stage)
{
    v->stage = stage;
    v->base.cursor_hidden = true;
    v->edition++;
    buffer_clear(&v->words);
    review_add_words(v, &v->words);
}

static void forget_try(review_activity *v)
{
    work_cancel(&v->work);
    buffer_clear(&v->verdict);
    v->tried = (review_try){.at = POINT_PASS};
}

/* A lesson comes as a question until it is answered, however it is reached. */
static void show_move(review_activity *v, int index)
{
    const int lesson = review_lesson_at(v->kept, index);
    v->index = index;
    forget_try(v);
    const review_move *m = review_shown_move(v);
    const bool asks = lesson >= 0 && !v->kept->answered[lesson];
    review_pose(m, &v->asked);
    v->base.cursor =
        index > 0 && !point_is_pass(m[-1].move) ? m[-1].move : board_centre(&m->before);
    turn_to(v, asks ? REVIEW_QUESTION : REVIEW_MOVE);
}

static void show_overview(review_activity *v, int row)
{
    const int index = review_listed(v->kept, row);
    v->row = index >= 0 ? row : 0;
    v->index = index >= 0 ? index : v->kept->last.count - 1;
    forget_try(v);
    review_pose(review_shown_move(v), &v->asked);
    turn_to(v, REVIEW_OVERVIEW);
}

/* A lesson that is asked for by its number is set afresh. */
static bool show_lesson(review_activity *v, int number)
{
    if (number > v->kept->lesson_count)
        return app_say(v->base.app, SAY_BAD, _("The review has no lesson %d."), number);
    v->kept->answered[number - 1] = false;
    v->row = number - 1;
    show_move(v, v->kept->lessons[number - 1]);
    return true;
}

static bool present(review_activity *v)
{
    app *a = v->base.app;
    const bool retries = v->wants_retry;
    show_overview(v, 0);
    if (!retries && !v->wanted_lesson)
        return true;
    const bool done = retries ? retry_reviewed(v, review_main_mistake(v->kept))
                              : show_lesson(v, v->wanted_lesson);
    if (review_on_top(a) && (retries || !done))
        activity_close(a->top);
    return done;
}

/* ---- Running it. ---- */

/* The computer's time for a move limits a review too, but as nodes, so that it still repeats. */
static uint64_t nodes_for(const app *a, int moves)
{
    const uint64_t most = a->kiosk ? KIOSK_NODES : REVIEW_NODES;
    const uint64_t timed = (uint64_t)a->computer.time_ms * NODES_A_MS * (uint64_t)moves;
    return timed && timed < most ? timed : most;
}

static void run(void *context)
{
    review_activity *v = context;
    v->status = review_run(&v->pending, &v->limits);
}

static void finish(void *context)
{
    review_activity *v = context;
    app *a = v->base.app;
    kept_review *k = v->kept;
    buffer why_not = {0};
    if (v->work.was_stopped || !explain_success(&why_not, v->status)) {
        activity_close(&v->base);
        app_report(a, false, &why_not);
        return;
    }
    review_free(&k->last);
    k->last = v->pending;
    v->pending = (review){0};
    buffer_clear(&k->kept);
    course_keep_review(&k->last, play_game(v->base.play), a->setup.name, &k->kept);
    take_side(k, opponent_own_color(activity_source(&v->base)));
    present(v);
}

static bool begin(app *a, int lesson, bool retries)
{
    static const aid_type kept_type = {sizeof(kept_review), .release = release_kept};
    const gmk_game *game = play_record(app_board(a));
    if (game_tip(game)->number == 0)
        return app_say(a, SAY_BAD, "%s", _("There are no moves to review yet."));
    const play_state state = play_get_state(app_board(a));
    gmk_game *line = game_copy_line(game, game_tip(game));
    advice_mark(a);

    review_activity *v = activity_open(a, &type, sizeof *v);
    v->base.is_copy = v->base.cursor_hidden = true;
    v->kept = aid_get(a, holder_of_kept(&v->base), &kept_type);
    v->wanted_lesson = lesson;
    v->wants_retry = retries;
    activity_show_game(&v->base, line);
    buffer why_not = {0};
    if (explain_success(&why_not, review_begin(play_lend_game(v->base.play), &v->pending))) {
        review_follow_opening(&v->pending, state.opening, &state.decisions);
        const gmk_color you = opponent_own_color(activity_source(&v->base));
        review_pupil pupil = pupil_meet(a);
        pupil.color = you;
        if (reuse(&v->kept->last, &v->pending)) {
            if (v->kept->you != you)
                take_side(v->kept, you);
            return present(v);
        }
        v->limits = (review_request){.nodes = nodes_for(a, v->pending.count),
                                     .pupil = pupil,
                                     .stop = &v->work.job.stop,
                                     .progress = work_report,
                                     .context = &v->work};
        if (work_start(a, &v->base, &v->work,
                       (work_plan){_("Reviewing the game..."), run, finish, .context = v}))
            return true;
    }
    activity_close(&v->base);
    return app_report(a, false, &why_not);
}

/* ---- Its actions. ---- */

bool do_review(const action_call *call)
{
    review_activity *v = review_on_top(call->app);
    int lesson = 0;
    if (*call->argument && !app_read_number(call, 1, &lesson))
        return false;
    if (!v)
        return begin(call->app, lesson, false);
    if (lesson)
        return show_lesson(v, lesson);
    show_overview(v, v->row);
    return true;
}

bool do_retry(const action_call *call)
{
    int number;
    if (!*call->argument)
        return begin(call->app, 0, true);
    return app_read_number(call, 1, &number) && retry_move(call->app, number);
}

static bool is_ready(const app *a, buffer *why_not)
{
    return action_needs(review_on_top(a)->stage != REVIEW_RUNNING, why_not,
                        _("The search has not ended yet."));
}

static bool is_asking(const app *a, buffer *why_not)
{
    return action_needs(review_on_top(a)->stage == REVIEW_QUESTION, why_not,
                        _("Open one of a review's lessons first."));
}

static bool is_telling(const app *a, buffer *why_not)
{
    return is_ready(a, why_not) && action_needs(review_on_top(a)->stage != REVIEW_QUESTION, why_not,
                                                _("Answer the question first."));
}

/* From the overview, an answer is for the lesson that is selected. */
bool can_answer_lesson(const app *a, buffer *why_not)
{
    const review_activity *v = review_on_top(a);
    return action_needs(v && v->stage != REVIEW_RUNNING && review_lesson_at(v->kept, v->index) >= 0,
                        why_not, _("Open one of a review's lessons first."));
}

static void reveal(review_activity *v)
{
    v->kept->answered[review_lesson_at(v->kept, v->index)] = true;
    turn_to(v, REVIEW_MOVE);
}

bool do_reveal(const action_call *call)
{
    forget_try(review_on_top(call->app));
    reveal(review_on_top(call->app));
    return true;
}

static void judge_try(void *context)
{
    review_activity *v = context;
    v->status = review_judge_try(&v->asked, v->trying.at, &v->trying);
}

static void end_try(void *context)
{
    review_activity *v = context;
    buffer why_not = {0};
    if (!app_report(v->base.app, explain_success(&why_not, v->status), &why_not))
        return;
    v->tried = v->trying;
    v->edition++;
    review_words_try(&v->verdict, &v->asked, &v->tried);
    if (review_try_was_right(v))
        reveal(v);
}

bool do_try(const action_call *call)
{
    app *a = call->app;
    review_activity *v = review_on_top(a);
    gmk_point at;
    if (call->id == ACTION_TRY && !*call->argument)
        return app_say(a, SAY_BAD, "%s", _("Type try and a point, or answer."));
    if (!app_read_point(a, call->argument, &at))
        return false;
    if (!board_is_free(&v->asked.before, at))
        return status_check(a, REFUSED_OCCUPIED, at);
    forget_try(v);
    if (v->stage != REVIEW_QUESTION)
        turn_to(v, REVIEW_QUESTION);
    activity_show_cursor(&v->base, at);
    v->trying.at = at;
    return work_start(
        a, &v->base, &v->work,
        (work_plan){_("Looking for the answer..."), judge_try, end_try, .context = v});
}

/* To the next or the previous move of the list, and past its ends to the overview. */
static void go_along_list(review_activity *v, int way)
{
    int row = 0;
    while (review_listed(v->kept, row) >= 0 && review_listed(v->kept, row) != v->index)
        row++;
    row = review_listed(v->kept, row) >= 0 ? row + way : v->row;
    if (row < 0 || review_listed(v->kept, row) < 0) {
        show_overview(v, 0);
    } else {
        v->row = row;
        show_move(v, review_listed(v->kept, row));
    }
}

static bool go_on(const action_call *call)
{
    review_activity *v = review_on_top(call->app);
    if (v->stage == REVIEW_OVERVIEW)
        show_move(v, v->index);
    else
        go_along_list(v, 1);
    return true;
}

static bool step(const action_call *call)
{
    review_activity *v = review_on_top(call->app);
    const review *r = &v->kept->last;
    int wanted = call->id == ACTION_FIRST  ? 0
                 : call->id == ACTION_LAST ? r->count - 1
                 : call->id == ACTION_BACK ? v->index - 1
                                           : v->index + 1;
    if (call->id == ACTION_GO_TO && !app_read_number(call, 0, &wanted))
        return false;
    show_move(v, clamp_int(wanted, r->first_seen, r->count - 1));
    return true;
}

static bool steer(const action_call *call)
{
    review_activity *v = review_on_top(call->app);
    const int way = (call->id == ACTION_DOWN) - (call->id == ACTION_UP);
    if (v->stage == REVIEW_QUESTION)
        return do_steer(call);
    if (!way)
        return app_run(call->app, call->id == ACTION_LEFT ? ACTION_BACK : ACTION_FORWARD, "");
    if (v->stage == REVIEW_MOVE)
        go_along_list(v, way);
    else if (v->row + way >= 0 && review_listed(v->kept, v->row + way) >= 0)
        show_overview(v, v->row + way);
    return true;
}

static bool retry_shown(const action_call *call)
{
    review_activity *v = review_on_top(call->app);
    return retry_reviewed(v, v->stage == REVIEW_OVERVIEW ? review_main_mistake(v->kept) : v->index);
}

static bool can_retry(const app *a, buffer *why_not)
{
    return is_ready(a, why_not) && can_leave(a, why_not);
}

static bool go_back(const action_call *call)
{
    review_activity *v = review_on_top(call->app);
    if (v->stage <= REVIEW_OVERVIEW)
        return do_return(call);
    show_overview(v, v->row);
    return true;
}

static const binding bindings[] = {
    {.id = ACTION_RETURN, go_back, .by_key_only = true},
    {.id = ACTION_UP, steer, is_ready},
    {.id = ACTION_DOWN, steer, is_ready},
    {.id = ACTION_LEFT, steer, is_ready},
    {.id = ACTION_RIGHT, steer, is_ready},
    {.id = ACTION_PLACE, do_try, is_asking, N_("Try it"), N_("Answer a review's lesson"), true},
    {.id = ACTION_CONTINUE,
     go_on,
     is_telling,
     .help = N_("Open the move, or go on to the next"),
     .by_key_only = true},
    {.id = ACTION_TYPE, .available = is_asking},
    {.id = ACTION_TRY, .is_for_links = true},
    {.id = ACTION_REVEAL},
    {.id = ACTION_WHY, review_show_why, is_ready, .help = N_("Play the move out, stone by stone")},
    {.id = ACTION_LESSON, review_take_lesson, has_lesson_shown},
    {.id = ACTION_SIMILAR},
    {.id = ACTION_RETRY, retry_shown, can_retry, .by_key_only = true},
    {.id = ACTION_REVIEW,
     .available = is_ready,
     .label = N_("List"),
     .help = N_("Go back to the list of lessons")},
    {.id = ACTION_BACK, step, is_ready, .by_key_only = true},
    {.id = ACTION_FORWARD, step, is_ready, .by_key_only = true},
    {.id = ACTION_FIRST, step, is_ready, .by_key_only = true},
    {.id = ACTION_LAST, step, is_ready, .help = N_("Go to the end"), .by_key_only = true},
    {.id = ACTION_GO_TO, step, is_ready, .by_key_only = true, .is_for_links = true},
    {0}};

/* A lesson of the course has its own words. */
static void resume(activity *self)
{
    pupil_meet(self->app);
}

static void release(activity *self)
{
    review_activity *v = (review_activity *)self;
    review_free(&v->pending);
    buffer_free(&v->words);
    buffer_free(&v->verdict);
}

static const activity_type type = {.name = N_("Review"),
                                   .bindings = bindings,
                                   .gives_way = true,
                                   .describe = review_describe,
                                   .resume = resume,
                                   .release = release};
