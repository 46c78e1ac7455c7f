/* The attempt is the truth, and the game on the board follows it. */
#include "app/learn/exercise.h"

#include <string.h>

#include "base/i18n.h"
#include "play/replica.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

enum { MOST_NUMBERED = 9 };

static const seat USER = SEAT_A, OPPONENT = SEAT_B;

static int depth_of(const exercise *e)
{
    return (int)(e->history.length / sizeof(puzzle_attempt)) - 1;
}

static const puzzle_attempt *attempt_at(const exercise *e, int depth)
{
    return (const puzzle_attempt *)(const void *)e->history.data + depth;
}

const puzzle_attempt *exercise_attempt(const exercise *e)
{
    return attempt_at(e, depth_of(e));
}

bool exercise_is_over(const exercise *e)
{
    return e->shown || exercise_attempt(e)->solved;
}

gmk_game *exercise_game(const exercise *e)
{
    const puzzle_attempt *first = attempt_at(e, 0);
    const board *b = &first->now;
    const bool has_last = !point_is_pass(e->last);
    gmk_game *game;
    gmk_status status = gmk_game_new(b->size, b->rule, &game);
    if (status != GMK_OK)
        return NULL;
    for (int i = 0; i < b->size * b->size && status == GMK_OK; i++) {
        const gmk_point at = board_point(b, i);
        if (!board_is_free(b, at) && !(has_last && point_equal(at, e->last)))
            status = game_set_stone(game, at, board_at(b, at));
    }
    if (status == GMK_OK)
        status = game_settle(game, has_last ? color_other(first->color) : first->color);
    for (int i = -has_last; i < e->moves.length && status == GMK_OK; i++)
        status = gmk_game_play(game, i < 0 ? e->last : e->moves.moves[i]);
    if (status == GMK_OK)
        return game;
    gmk_game_free(game);
    return NULL;
}

/* With the opponent's name it is another game; without, the same one put right. */
static bool put_on_board(exercise *e, const char *opponent)
{
    play *p = e->app->play;
    gmk_game *game = exercise_game(e);
    if (!game) {
        wording_add(&e->words, "%s", gmk_status_text(GMK_ERR_MEMORY));
        return false;
    }
    play_state state = opponent ? (play_state){0} : play_get_state(p);
    if (opponent) {
        state.opener = exercise_attempt(e)->color == GMK_BLACK ? USER : OPPONENT;
        state_set_name(&state, USER, e->app->setup.name);
        state_set_name(&state, OPPONENT, opponent);
        play_start(p, game, &state, player_keyboard(), player_exercise(), NULL);
    } else {
        play_submit(p, &(player_message){.kind = MESSAGE_REPLACE, .game = game, .state = &state});
    }
    return true;
}

/* The words follow the board's events, so that they are what stays on the screen. */
static bool speak(exercise *e)
{
    e->base.on_enter = e->is_set && exercise_is_over(e) ? ACTION_SKIP : ACTION_NONE;
    if (e->base.on_enter && e->app->plain)
        wording_add(&e->words, "%s", _("Press Enter, or type next, to go on."));
    for (const char *line = buffer_text(&e->words); *line; line += strspn(line, "\n")) {
        const int length = (int)strcspn(line, "\n");
        play_say(e->app->play, EVENT_NOTICE, "%.*s", length, line);
        line += length;
    }
    buffer_clear(&e->words);
    return true;
}

static void clear_marks(exercise *e)
{
    memset(&e->marks, 0, sizeof e->marks);
}

static void mark_answers(exercise *e, mark_kind kind)
{
    const puzzle_line points = lesson_answers(e->step);
    for (int i = 0; i < points.length; i++)
        marks_put(&e->marks, points.moves[i], kind, "*");
}

/* Numbers every other move of the line, from the first. */
static void mark_line(exercise *e, const gmk_point *line, int length, mark_kind kind)
{
    for (int i = 0; i < length && i / 2 < MOST_NUMBERED; i += 2)
        marks_put(&e->marks, line[i], kind, (const char[]){(char)('1' + i / 2), '\0'});
}

static bool set(exercise *e, const puzzle_attempt *attempt, const char *opponent)
{
    job_cancel(&e->judging);
    buffer_clear(&e->history);
    buffer_add(&e->history, attempt, sizeof *attempt);
    e->moves.length = e->hints = 0;
    e->helped = e->failed = e->shown = e->spoiled = e->credited = false;
    clear_marks(e);
    if (e->step && e->step->task == STEP_READ)
        mark_answers(e, MARK_GOOD);
    const bool done = put_on_board(e, opponent);
    if (e->app->plain) {
        buffer_add_text(&e->words, e->words.length > 0 ? "\n" : "");
        exercise_add_task(e, &e->words);
    }
    speak(e);
    return done;
}

bool exercise_set_puzzle(exercise *e, const puzzle *p, const char *opponent)
{
    puzzle_attempt attempt = {0};
    board_init(&attempt.now, BOARD_DEFAULT_SIZE, GMK_FREESTYLE);
    if (p)
        puzzle_start(p, &attempt);
    e->is_set = p != NULL;
    e->step = NULL;
    e->last = p ? p->last : POINT_PASS;
    return set(e, &attempt, opponent);
}

bool exercise_set_step(exercise *e, const lesson *l, const lesson_step *step, const char *opponent)
{
    puzzle_attempt attempt;
    job_cancel(&e->judging);
    lesson_start(l, step, e->prover, &attempt);
    e->is_set = true;
    e->step = step;
    e->last = POINT_PASS;
    return set(e, &attempt, opponent);
}

void exercise_add_task(const exercise *e, buffer *out)
{
    buffer_printf(out, _("%s: %s"), buffer_text(&e->title), buffer_text(&e->text));
}

void exercise_record(exercise *e, course_event event, uint64_t id, int rating)
{
    const gmk_status status = course_note(&e->record, event, id, rating, course_today());
    if (status != GMK_OK && !e->warned)
        puzzle_words_unsaved(&e->words, status);
    e->warned |= status != GMK_OK;
}

/* ---- A move. ---- */

void exercise_note_help(exercise *e)
{
    if (!e->helped && !e->failed && !e->credited && e->is_set)
        e->owner->note(e, COURSE_HELPED);
    e->helped = true;
}

static void note_failure(exercise *e)
{
    if (!e->failed && !e->credited)
        e->owner->note(e, COURSE_FAILED);
    e->failed = true;
}

/* One by one, so that each has its line and its sound. If the user has edited the game meanwhile,
 * it is put right. */
static void play_moves(exercise *e, int first)
{
    play *p = e->app->play;
    for (int i = first; i < e->moves.length; i++)
        play_submit(p, &(player_message){.kind = MESSAGE_MOVE,
                                         .seat = i % 2 == 0 ? USER : OPPONENT,
                                         .at = e->moves.moves[i]});
    if (memcmp(game_board(play_game(p)), &exercise_attempt(e)->now, sizeof(board)) != 0)
        put_on_board(e, NULL);
}

static void finish(exercise *e)
{
    const puzzle_attempt *first = attempt_at(e, 0);
    if (e->step && e->step->task == STEP_FOUL)
        mark_answers(e, MARK_FORBIDDEN);
    marks_put(&e->marks, e->result.reply, MARK_FORBIDDEN, "");
    if (e->step || (!e->credited && !e->spoiled))
        e->owner->note(e, e->helped || e->failed ? COURSE_SOLVED : COURSE_UNAIDED);
    else
        wording_add(&e->words, "%s", _("That is it."));
    e->credited = true;
    if (e->trial.played > first->moves_left)
        wording_add(&e->words, _("You took %d moves where %d will do: see the solution (%s)."),
                    e->trial.played, first->moves_left, APP_KEY(e->app, ACTION_SOLUTION));
}

static void accept_move(exercise *e)
{
    const int first = e->moves.length;
    if (e->trial.now.stones > exercise_attempt(e)->now.stones)
        e->moves.moves[e->moves.length++] = e->tried;
    if (e->result.verdict == PUZZLE_GOES_ON)
        e->moves.moves[e->moves.length++] = e->result.reply;
    buffer_add(&e->history, &e->trial, sizeof e->trial);
    e->hints = 0;
    play_moves(e, first);
    if (e->result.pace != PACE_KEPT && !e->trial.solved)
        wording_add(&e->words, _("Play on, or take it back (%s)."), APP_KEY(e->app, ACTION_UNDO));
    if (e->trial.solved)
        finish(e);
}

static void reject_move(exercise *e)
{
    const puzzle_result *r = &e->result;
    if (r->verdict == PUZZLE_REFUTED)
        mark_line(e, r->refutation.line, r->refutation.length, MARK_BAD);
    else if (exercise_attempt(e)->moves_left > 1)
        mark_line(e, &r->reply, 1, MARK_BAD);
    if (board_is_free(&exercise_attempt(e)->now, e->tried))
        marks_put(&e->marks, e->tried, MARK_BAD, "?");
    wording_add(&e->words, "%s", _("Try again."));
    note_failure(e);
}

void exercise_answer(exercise *e)
{
    clear_marks(e);
    if (e->status != GMK_OK) {
        wording_add(&e->words, _("The coach cannot answer: %s."), gmk_status_text(e->status));
    } else {
        puzzle_words_result(&e->words, e->step, exercise_attempt(e), &e->trial, e->tried,
                            &e->result);
        (e->result.verdict <= PUZZLE_SOLVED ? accept_move : reject_move)(e);
    }
    speak(e);
}

static void judge(exercise *e, const atomic_bool *stop)
{
    e->status = e->step ? lesson_try(e->step, &e->trial, e->prover, e->tried, stop, &e->result)
                        : puzzle_try(&e->trial, e->prover, e->tried, stop, &e->result);
}

static void judge_apart(void *context)
{
    exercise *e = context;
    judge(e, &e->judging.stop);
}

bool exercise_try(exercise *e, gmk_point at)
{
    app *a = e->app;
    const puzzle_attempt *now = exercise_attempt(e);
    const bool points = e->step && e->step->task >= STEP_FOUL;
    if (point_is_pass(at))
        return app_say(a, SAY_BAD, "%s", _("A pass solves nothing here."));
    if (!points && judge_legal(&now->now, at, now->color) != GMK_OK)
        return app_check(a, board_is_free(&now->now, at) ? REFUSED_FORBIDDEN : REFUSED_OCCUPIED,
                         at);
    if (play_get_state(a->play).assisted) /* by an overlay that was left on */
        exercise_note_help(e);
    e->tried = at;
    e->trial = *now;
    clear_marks(e);
    marks_put(&e->marks, at, MARK_HIGHLIGHT, "?");
    /* The known move needs no search, and so no wait. */
    if (point_equal(at, now->solution.moves[0]) ||
        job_start(&e->judging, judge_apart, e) != GMK_OK) {
        judge(e, NULL);
        exercise_answer(e);
    }
    return true;
}

/* ---- Help. ---- */

bool exercise_hint(exercise *e)
{
    const puzzle_attempt *now = exercise_attempt(e);
    clear_marks(e);
    if (e->hints++ == 0 && !e->app->plain) {
        puzzle_words_nudge(&e->words, e->step, now);
        wording_add(&e->words, _("Press %s again for the move."), APP_KEY(e->app, ACTION_HINT));
    } else {
        puzzle_words_hint(&e->words, e->step, now);
        marks_put(&e->marks, now->solution.moves[0], MARK_GOOD, "*");
    }
    exercise_note_help(e);
    return speak(e);
}

static void go_back_to(exercise *e, int depth)
{
    job_cancel(&e->judging);
    e->history.length = sizeof(puzzle_attempt) * (size_t)(depth + 1);
    e->moves.length = 2 * depth;
    e->shown = false;
    e->hints = 0;
    clear_marks(e);
}

bool exercise_show_solution(exercise *e)
{
    const bool solved = exercise_attempt(e)->solved;
    if (e->step && e->step->task == STEP_READ)
        return app_say(e->app, SAY_NOTE, "%s", _("There is nothing to solve in this step."));
    go_back_to(e, solved ? 0 : depth_of(e));
    const puzzle_attempt *now = exercise_attempt(e);
    const puzzle_line *line = &now->solution;
    if (e->step && e->step->task >= STEP_FOUL) {
        mark_answers(e, e->step->task == STEP_FOUL ? MARK_FORBIDDEN : MARK_GOOD);
    } else {
        for (int i = 0; i < line->length && e->moves.length < SOLVER_MAX_LINE; i++)
            e->moves.moves[e->moves.length++] = line->moves[i];
        mark_line(e, line->moves, line->length, MARK_GOOD);
    }
    put_on_board(e, NULL);
    puzzle_words_solution(&e->words, e->step, now, e->app->plain);
    e->shown = e->spoiled = true;
    note_failure(e);
    if (e->owner->shown)
        e->owner->shown(e);
    return speak(e);
}

bool exercise_take_back(exercise *e, bool to_start)
{
    if (depth_of(e) == 0 && !e->shown)
        return app_check(e->app, REFUSED_NO_UNDO, POINT_PASS);
    go_back_to(e, to_start ? 0 : depth_of(e) - !e->shown);
    put_on_board(e, NULL);
    return speak(e);
}
