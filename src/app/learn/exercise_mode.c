/* An exercise as a mode: what each action means in it, and what is shown of it. */
#include <stdlib.h>

#include "app/learn/course_record.h"
#include "app/learn/exercise.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/narrate.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

enum { SOLVER_MEMORY = 16 << 20 };

static bool is_choosing(const exercise *e)
{
    return e->step && e->step->task == STEP_CHOOSE && !exercise_is_over(e);
}

/* The owner's work holds plain mode's next line back only while there is no position. */
static int update(mode *self, UNUSED app *a)
{
    exercise *e = (exercise *)self;
    if (job_poll(&e->judging))
        exercise_answer(e);
    const int own = e->owner->update ? e->owner->update(e) : -1;
    return e->is_set ? job_fd(&e->judging) : own;
}

static bool status(const mode *self, const app *a, buffer *out)
{
    const exercise *e = (const exercise *)self;
    const puzzle_attempt *now = exercise_attempt(e);
    if (!e->is_set)
        buffer_add_text(out, _("Looking through your latest games."));
    else if (play_get_mode(a->play) == PLAY_VIEWING)
        return false;
    else if (e->judging.running)
        buffer_printf(out, _("Checking %s."), POINT_NAME(e->tried));
    else if (exercise_is_over(e) && !a->plain)
        buffer_printf(out, _("Press %s to go on."), KEY_OF(&a->keys, ACTION_PLACE));
    else if (is_choosing(e))
        buffer_printf(out, _("Take Black (%s) or White (%s)."), APP_KEY(a, ACTION_TAKE_BLACK),
                      APP_KEY(a, ACTION_TAKE_WHITE));
    else if (!exercise_is_over(e) && e->step && e->step->task == STEP_FOUL)
        buffer_add_text(out, _("Which point is it?"));
    else if (!exercise_is_over(e))
        buffer_printf(out, _("Your move, as %s."), wording_color(now->color));
    return true;
}

static bool list_controls(const mode *self, const app *a, controls *keys, controls *buttons)
{
    const exercise *e = (const exercise *)self;
    if (!e->is_set)
        return true;
    const bool reads = e->step && e->step->task == STEP_READ;
    if (exercise_is_over(e)) {
        controls_add(keys, a, ACTION_SKIP, e->next_label);
        if (e->shown && e->moves.length > 1) {
            controls_add(keys, a, ACTION_BACK, NULL);
            controls_add(keys, a, ACTION_FORWARD, NULL);
        }
        if (!reads)
            controls_add(keys, a, ACTION_RETRY, NULL);
        if (!reads && !e->shown)
            controls_add(keys, a, ACTION_SOLUTION, NULL);
    } else {
        if (is_choosing(e)) {
            controls_add(keys, a, ACTION_TAKE_BLACK, NULL);
            controls_add(keys, a, ACTION_TAKE_WHITE, NULL);
        } else {
            controls_add(keys, a, ACTION_PLACE, NULL);
        }
        controls_add(keys, a, ACTION_HINT, NULL);
        controls_add(keys, a, ACTION_SOLUTION, NULL);
        controls_add(keys, a, ACTION_SKIP, NULL);
        if (e->moves.length > 0)
            controls_add(keys, a, ACTION_UNDO, NULL);
    }
    if (e->owner->goes_back)
        controls_add(keys, a, ACTION_PREVIOUS_VARIATION, _("Previous step"));
    for (const control *c = keys->items; c->action; c++) {
        if (c->action != ACTION_PLACE)
            controls_add(buttons, a, c->action, c->label);
    }
    return true;
}

/* The position that is shown goes on as an ordinary game, and the exercise is gone. */
static bool leave_for_game(exercise *e)
{
    app *a = e->app;
    buffer error = {0};
    const int length = e->moves.length;
    const int shown = game_current(play_game(a->play))->number - !point_is_pass(e->last);
    e->moves.length = clamp_int(shown, 0, length);
    gmk_game *game = exercise_game(e);
    e->moves.length = length;
    return game ? app_report(a, app_adopt(a, game, &error), &error)
                : app_check(a, REFUSED_MEMORY, POINT_PASS);
}

static gmk_point stone_of(const board *b, gmk_color color)
{
    int i = 0;
    while (i < b->size * b->size - 1 && board_at(b, board_point(b, i)) != color)
        i++;
    return board_point(b, i);
}

static void answer_with(exercise *e, const action_call *call)
{
    app *a = e->app;
    const board *b = &exercise_attempt(e)->now;
    gmk_point at = POINT_PASS;
    if (exercise_is_over(e))
        app_say(a, SAY_NOTE, _("That one is done, so go on (%s)."), APP_KEY(a, ACTION_SKIP));
    else if (e->judging.running)
        app_say(a, SAY_NOTE, _("Checking %s."), POINT_NAME(e->tried));
    else if (call->id == ACTION_HINT && play_go_to_end(a->play) != REFUSED_MEMORY)
        exercise_hint(e);
    else if (play_get_mode(a->play) == PLAY_VIEWING && play_go_to_end(a->play) == PLAY_DONE)
        app_say(a, SAY_NOTE, "%s", _("This is the position to solve."));
    else if (call->id == ACTION_TAKE_BLACK || call->id == ACTION_TAKE_WHITE)
        exercise_try(e, stone_of(b, call->id == ACTION_TAKE_BLACK ? GMK_BLACK : GMK_WHITE));
    else if (call->id == ACTION_PASS || app_read_point(a, call->argument, b->size, &at))
        exercise_try(e, at);
}

static bool intercept(mode *self, const action_call *call)
{
    exercise *e = (exercise *)self;
    const action_id id = call->id;
    const bool chooses = (id == ACTION_TAKE_BLACK || id == ACTION_TAKE_WHITE) && is_choosing(e);
    if (id == ACTION_PLACE || id == ACTION_PASS || id == ACTION_HINT || chooses) {
        if (e->is_set)
            answer_with(e, call);
    } else if (id == ACTION_UNDO || id == ACTION_RETRY) {
        exercise_take_back(e, id == ACTION_RETRY);
    } else if (id == ACTION_REDO) {
        app_check(e->app, REFUSED_NO_REDO, POINT_PASS);
    } else if (id == ACTION_PREVIOUS_VARIATION && e->owner->goes_back) {
        e->owner->go(e, -1);
    } else {
        const bool leaves = id == ACTION_PLAY_ON || id == ACTION_SETUP;
        if ((leaves || action_get(id)->group == GROUP_COACH) && !exercise_is_over(e))
            exercise_note_help(e);
        if (id == ACTION_BOARD && e->is_set) {
            buffer text = {0};
            exercise_add_task(e, &text);
            app_report(e->app, true, &text);
        }
        return leaves && (!leave_for_game(e) || id == ACTION_PLAY_ON);
    }
    return true;
}

/* While a solution is stepped through, the move that is shown is told in the place of the text. */
static void describe(const mode *self, const app *a, buffer *title, buffer *text)
{
    const exercise *e = (const exercise *)self;
    const gmk_game *game = play_game(a->play);
    const node *n = game_current(game);
    const int first = point_is_pass(e->last) ? 1 : 2;
    buffer_add_text(title, buffer_text(&e->title));
    if (play_get_mode(a->play) != PLAY_VIEWING || !node_has_move(n) || n->number < first ||
        !exercise_is_over(e) || point_is_pass(node_point(n))) {
        buffer_add_text(text, buffer_text(&e->text));
        return;
    }
    board before = *game_board(game);
    board_set(&before, node_point(n), GMK_EMPTY);
    narrate_move(text, &before, (gmk_color)n->color, node_point(n),
                 n->color == exercise_attempt(e)->color);
}

static void mark(const mode *self, const app *a, board_marks *marks)
{
    const exercise *e = (const exercise *)self;
    const board *b = game_board(play_game(a->play));
    const bool is_viewing = play_get_mode(a->play) == PLAY_VIEWING;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (e->marks.at[at.y][at.x].kind != MARK_NONE && !(is_viewing && board_is_free(b, at)))
            marks->at[at.y][at.x] = e->marks.at[at.y][at.x];
    }
}

static void destroy(mode *self)
{
    exercise *e = (exercise *)self;
    job_cancel(&e->judging);
    if (e->owner->release)
        e->owner->release(e);
    solver_free(e->prover);
    course_free(&e->record);
    buffer_free(&e->title);
    buffer_free(&e->text);
    buffer_free(&e->words);
    buffer_free(&e->history);
    free(e);
}

/* The first two are how release 1.0.0 did it. */
static const action_alias aliases[] = {{ACTION_RESIGN, ACTION_SOLUTION},
                                       {ACTION_REMATCH, ACTION_SKIP},
                                       {ACTION_NEXT_VARIATION, ACTION_SKIP},
                                       {0}};
static const mode_ops ops = {.aliases = aliases,
                             .update = update,
                             .status = status,
                             .controls = list_controls,
                             .destroy = destroy,
                             .intercept = intercept,
                             .describe = describe,
                             .mark = mark};

exercise *exercise_begin(app *a, const exercise_ops *owner, size_t size)
{
    exercise *e = calloc(1, size);
    if (!e)
        return NULL;
    e->base.ops = &ops;
    e->owner = owner;
    e->app = a;
    buffer_add(&e->history, &e->trial, sizeof e->trial);
    if (e->history.failed || solver_new(SOLVER_MEMORY, &e->prover) != GMK_OK) {
        destroy(&e->base);
        return NULL;
    }
    app_set_mode(a, &e->base);
    app_set_path(a, NULL, 0, 0);
    a->offer_resume = false;
    const gmk_status status = course_open(&e->record);
    e->warned = status != GMK_OK;
    if (e->warned) {
        buffer warning = {0};
        puzzle_words_unsaved(&warning, status);
        app_warn(a, buffer_text(&warning));
        buffer_free(&warning);
    }
    return e;
}

bool can_exercise(const app *a, buffer *why_not)
{
    return action_needs(a->mode && a->mode->ops == &ops && ((const exercise *)a->mode)->is_set,
                        why_not, _("No puzzle is on the board."));
}

static bool show_solution(const action_call *call)
{
    return app_can(call->app, ACTION_SOLUTION) &&
           exercise_show_solution((exercise *)call->app->mode);
}

bool do_solution(const action_call *call)
{
    const exercise *e = (const exercise *)call->app->mode;
    if (e->step || e->failed || exercise_is_over(e))
        return show_solution(call);
    return app_ask(call->app,
                   (question){ASK_IF_MEANT, _("Show the solution?"), .then = show_solution});
}

bool do_skip(const action_call *call)
{
    exercise *e = (exercise *)call->app->mode;
    return e->owner->go(e, 1);
}
