/* An exercise as an activity: what each action means in it, and its page. */
#include <string.h>

#include "app/coach/why.h"
#include "app/game/board_page.h"
#include "app/game/narration.h"
#include "app/game/status.h"
#include "app/learn/course_record.h"
#include "app/learn/exercise.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

enum { SOLVER_MEMORY = 16 << 20 };

static const activity_type type;

static exercise *top_exercise(const app *a)
{
    return activity_on_top(a, &type);
}

static bool is_choosing(const exercise *e)
{
    return e->step && e->step->task == STEP_CHOOSE && !exercise_is_over(e);
}

/* ---- When each action can be used. ---- */

bool can_exercise(const app *a, buffer *why_not)
{
    const exercise *e = top_exercise(a);
    return action_needs(e && e->is_set, why_not, _("No puzzle is on the board."));
}

static bool is_unfinished(const app *a, buffer *why_not)
{
    if (!can_exercise(a, why_not))
        return false;
    const bool is_done = exercise_is_over(top_exercise(a));
    if (is_done)
        buffer_printf(why_not, _("That one is done, so go on (%s)."), APP_KEY(a, ACTION_SKIP));
    return !is_done;
}

static bool is_open(const app *a, buffer *why_not)
{
    if (!is_unfinished(a, why_not))
        return false;
    const exercise *e = top_exercise(a);
    if (work_is_running(&e->judging))
        buffer_printf(why_not, _("Checking %s."), POINT_NAME(e->tried));
    return !work_is_running(&e->judging);
}

static bool is_over(const app *a, buffer *why_not)
{
    return can_exercise(a, why_not) && action_needs(exercise_is_over(top_exercise(a)), why_not,
                                                    _("This one is not solved yet."));
}

static bool can_take_color(const app *a, buffer *why_not)
{
    return action_needs(is_choosing(top_exercise(a)), why_not,
                        _("There is no colour to choose now."));
}

static bool can_go_back_a_step(const app *a, buffer *why_not)
{
    return action_needs(top_exercise(a)->owner->goes_back, why_not, _("That cannot be done now."));
}

/* ---- The actions. ---- */

static gmk_point stone_of(const board *b, gmk_color color)
{
    int i = 0;
    while (i < b->size * b->size - 1 && board_at(b, board_point(b, i)) != color)
        i++;
    return board_point(b, i);
}

static bool answer(const action_call *call)
{
    app *a = call->app;
    exercise *e = top_exercise(a);
    gmk_point at = POINT_PASS;
    if (play_get_mode(e->base.play) == PLAY_VIEWING && play_go_to_end(e->base.play) == PLAY_DONE)
        return app_say(a, SAY_NOTE, "%s", _("This is the position to solve."));
    if (call->id == ACTION_TAKE_BLACK || call->id == ACTION_TAKE_WHITE)
        at = stone_of(&exercise_attempt(e)->now,
                      call->id == ACTION_TAKE_BLACK ? GMK_BLACK : GMK_WHITE);
    else if (call->id == ACTION_PLACE && !app_read_point(a, call->argument, &at))
        return false;
    return exercise_try(e, at);
}

static bool give_hint(const action_call *call)
{
    play_go_to_end(app_board(call->app));
    return exercise_hint(top_exercise(call->app));
}

static bool take_back(const action_call *call)
{
    if (call->id == ACTION_REDO)
        return status_check(call->app, REFUSED_NO_REDO, POINT_PASS);
    return exercise_take_back(top_exercise(call->app), call->id == ACTION_RETRY);
}

static bool go(const action_call *call)
{
    exercise *e = top_exercise(call->app);
    exercise_clear_words(e);
    return e->owner->go(e, call->id == ACTION_PREVIOUS_VARIATION ? -1 : 1);
}

static bool show_solution(const action_call *call)
{
    return exercise_show_solution(top_exercise(call->app));
}

static bool can_ask_why(const app *a, buffer *why_not)
{
    const exercise *e = top_exercise(a);
    const bool has_moves = !e->step || (e->step->task != STEP_READ && e->step->task < STEP_EVEN);
    return can_exercise(a, why_not) &&
           action_needs(has_moves && !work_is_running(&e->judging), why_not,
                        _("There is nothing to play out here."));
}

static bool ask_why(const action_call *call)
{
    exercise *e = top_exercise(call->app);
    gmk_point at = POINT_PASS;
    if ((*call->argument || !exercise_is_over(e)) &&
        !why_read_point(call, &exercise_attempt(e)->now, &at))
        return false;
    return exercise_show_why(e, at);
}

/* Once it is over, there is nothing to do with a cursor, and the answer can be stepped through. */
static bool step_or_steer(const action_call *call)
{
    return exercise_is_over(top_exercise(call->app)) ? app_run(call->app, ACTION_WHY, "")
                                                     : do_steer(call);
}

static bool can_step(const app *a, buffer *why_not)
{
    return is_over(a, why_not) && can_ask_why(a, why_not);
}

static const char *cost_of(const activity *self, action_id id)
{
    const exercise *e = (const exercise *)self;
    if (id == ACTION_SOLUTION && !e->step && !e->failed && !e->credited)
        return _("Show the solution? The puzzle then counts as missed.");
    if (!exercise_is_at_stake(e))
        return NULL;
    if (id == ACTION_SKIP && e->skip_costs)
        return _("Skip it? That ends your streak.");
    const bool is_help =
        id == ACTION_HINT || id == ACTION_THREATS || (id == ACTION_WHY && !self->cursor_hidden);
    return is_help ? buffer_text(&e->cost_question) : NULL;
}

static const binding bindings[] = {
    {.id = ACTION_LEFT, step_or_steer},
    {.id = ACTION_RIGHT, step_or_steer},
    {.id = ACTION_CONTINUE, go, is_over},
    {.id = ACTION_PLACE, answer, is_open},
    {.id = ACTION_TYPE, .available = is_unfinished},
    {.id = ACTION_PASS, answer, is_open, .is_for_links = true},
    {.id = ACTION_TAKE_BLACK, answer, can_take_color, .help = N_("Take Black")},
    {.id = ACTION_TAKE_WHITE, answer, can_take_color, .help = N_("Take White")},
    {.id = ACTION_HINT, give_hint, is_open},
    {.id = ACTION_SOLUTION, show_solution},
    {.id = ACTION_WHY, ask_why, can_ask_why, .help = N_("Play out a wrong move, or the answer")},
    {.id = ACTION_SKIP, go},
    {.id = ACTION_NEXT_VARIATION, go, can_exercise, .is_for_links = true},
    {.id = ACTION_PREVIOUS_VARIATION,
     go,
     can_go_back_a_step,
     N_("Previous step"),
     N_("Go back a step in the lesson")},
    {.id = ACTION_UNDO, take_back, can_exercise},
    {.id = ACTION_REDO, take_back, can_exercise, .is_for_links = true},
    {.id = ACTION_RETRY, take_back, can_exercise, .help = N_("Start this one again")},
    {.id = ACTION_BACK, ask_why, can_step, .by_key_only = true, .is_rare = true},
    {.id = ACTION_FORWARD, ask_why, can_step, .by_key_only = true, .is_rare = true},
    {.id = ACTION_THREATS},
    {.id = ACTION_PLAY_ON},
    {0}};

/* ---- The page. ---- */

static void describe_status(const exercise *e, page *out)
{
    const app *a = e->base.app;
    const bool is_viewing = play_get_mode(e->base.play) == PLAY_VIEWING;
    buffer *status = &out->status;
    out->status_look = LOOK_STRONG;
    if (is_viewing)
        buffer_printf(status, _("Move %d of %d."), game_current(play_game(e->base.play))->number,
                      game_tip(play_game(e->base.play))->number);
    if (exercise_is_over(e))
        wording_add(status, _("%s to go on."), APP_PROMPT(a, ACTION_CONTINUE));
    else if (is_choosing(e))
        wording_add(status, _("Take Black (%s) or White (%s)."), APP_KEY(a, ACTION_TAKE_BLACK),
                    APP_KEY(a, ACTION_TAKE_WHITE));
    else if (e->step && e->step->task == STEP_FOUL)
        wording_add(status, "%s", _("Which point is it?"));
    else if (!is_viewing)
        wording_add(status, _("Your move, as %s."), wording_color(exercise_attempt(e)->color));
    out->names_cursor = !exercise_is_over(e);
}

static void offer_controls(const exercise *e, page *out)
{
    const bool is_for_reading = e->step && e->step->task == STEP_READ;
    page_offer(out, ACTION_CONTINUE, e->next_label);
    if (!exercise_is_over(e)) {
        PAGE_OFFER(out, ACTION_TAKE_BLACK, ACTION_TAKE_WHITE);
        if (!is_choosing(e))
            page_offer(out, ACTION_PLACE, NULL);
        if (!point_is_pass(e->wrong))
            page_offer(out, ACTION_WHY, NULL);
        PAGE_OFFER(out, ACTION_HINT, ACTION_SOLUTION, ACTION_SKIP);
        if (e->moves.length > 0)
            page_offer(out, ACTION_UNDO, NULL);
    } else if (e->shown) {
        PAGE_OFFER(out, ACTION_WHY, ACTION_RETRY);
    } else if (!is_for_reading) {
        PAGE_OFFER(out, ACTION_WHY, ACTION_RETRY, ACTION_SOLUTION);
    }
    page_offer(out, ACTION_PREVIOUS_VARIATION, NULL);
}

static void describe_words(const exercise *e, page *out)
{
    const char *text = buffer_text(&e->text);
    if (e->verdict)
        page_set_verdict(out, e->verdict_look, FOR_ALL, e->verdict)->edition = e->edition;
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(&e->words));
    buffer_printf(&out->brief, "%.*s",
                  e->words.length ? (int)e->words.length : (int)strcspn(text, "\n"),
                  e->words.length ? e->words.data : text);
    page_add_text(out, NULL, FOR_THE_EAR, RANK_MAIN,
                  buffer_text(e->spoken.length ? &e->spoken : &e->words))
        ->edition = e->edition;
    page_add_text(out, NULL, FOR_THE_EYE, RANK_USUAL, text)->look =
        e->words.length ? LOOK_DIM : LOOK_TEXT;
    if (exercise_is_at_stake(e))
        page_add_text(out, NULL, FOR_ALL, RANK_USUAL, buffer_text(&e->cost))->look = LOOK_DIM;
    if (e->base.cursor_hidden && !exercise_is_over(e) && !is_choosing(e) && !e->words.length)
        page_add_text(out, NULL, FOR_THE_EYE, RANK_EXTRA,
                      _("Move the cursor with the arrows, or click a point."))
            ->look = LOOK_DIM;
}

static void describe(const activity *self, page *out)
{
    const exercise *e = (const exercise *)self;
    const bool is_viewing = play_get_mode(self->play) == PLAY_VIEWING;
    scene *s = &out->scene;
    buffer_add_text(&out->title, buffer_text(&e->title));
    exercise_add_task(e, &out->caption);
    describe_words(e, out);
    if (!e->is_set)
        return;
    /* A foul that is to be found must not be given away. */
    if (!e->step || e->step->task != STEP_FOUL)
        board_page_marks(self, out);
    for (int i = 0; i < s->board.size * s->board.size; i++) {
        const gmk_point at = board_point(&s->board, i);
        if (scene_kind_at(&e->marks, at) != MARK_NONE &&
            !(is_viewing && board_is_free(&s->board, at)))
            s->marks[at.y][at.x] = e->marks.marks[at.y][at.x];
    }
    s->numbered |= e->shown && e->moves.length > 9;
    if (exercise_is_over(e))
        out->cursor = POINT_PASS;
    describe_status(e, out);
    offer_controls(e, out);
}

static void hear(activity *self, const play_event *event)
{
    narration_hear(self, event);
    if (event->kind == EVENT_ENDED && ((exercise *)self)->verdict)
        app_play_sound(self->app, SYNTH_WIN);
}

static void note_help(activity *self)
{
    exercise *e = (exercise *)self;
    if (!exercise_is_over(e))
        exercise_note_help(e);
}

static void release(activity *self)
{
    exercise *e = (exercise *)self;
    if (e->owner->release)
        e->owner->release(e);
    solver_free(e->prover);
    course_free(&e->record);
    buffer_free(&e->title);
    buffer_free(&e->text);
    buffer_free(&e->cost);
    buffer_free(&e->cost_question);
    buffer_free(&e->words);
    buffer_free(&e->spoken);
    ARRAY_FREE(&e->history);
}

static const activity_type type = {.name = N_("This exercise"),
                                   .bindings = bindings,
                                   .describe = describe,
                                   .hear = hear,
                                   .resume = narration_tell_game,
                                   .note_help = note_help,
                                   .cost_of = cost_of,
                                   .release = release};

exercise *exercise_begin(app *a, const exercise_ops *owner, size_t size)
{
    exercise *e = activity_open(a, &type, size);
    e->owner = owner;
    MEMORY_ADD(&e->history, e->trial);
    memory_check(solver_new(SOLVER_MEMORY, &e->prover) == GMK_OK);
    const gmk_status status = course_open(&e->record);
    e->warned = status != GMK_OK;
    if (e->warned) {
        buffer warning = {0};
        puzzle_words_unsaved(&warning, status);
        app_tell(a, SAY_WARNING, &warning);
    }
    return e;
}
