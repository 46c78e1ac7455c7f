/* The attempt is the truth, and the game on the board follows it. */
#include "app/learn/exercise.h"

#include <string.h>

#include "app/coach/pupil.h"
#include "app/coach/why.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "play/replica.h"
#include "text/lessons.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

static const seat USER = SEAT_A, OPPONENT = SEAT_B;

static int depth_of(const exercise *e)
{
    return e->history.count - 1;
}

static const puzzle_attempt *attempt_at(const exercise *e, int depth)
{
    return &e->history.items[depth];
}

const puzzle_attempt *exercise_attempt(const exercise *e)
{
    return attempt_at(e, depth_of(e));
}

bool exercise_is_over(const exercise *e)
{
    return e->shown || exercise_attempt(e)->solved;
}

bool exercise_is_at_stake(const exercise *e)
{
    return e->cost.length && !e->helped && !e->failed && !e->credited;
}

void exercise_choose_words(const exercise *e)
{
    if (e->step)
        pupil_meet_in_lesson(e->base.app, e->lesson_index);
    else
        pupil_read(true); /* the puzzles start easy, and so do the words */
}

/* The position as it stands, as a game of its own. */
static gmk_game *game_of(const exercise *e)
{
    const puzzle_attempt *first = attempt_at(e, 0);
    const board *b = &first->now;
    const bool has_last = !point_is_pass(e->last);
    gmk_game *game;
    gmk_status status = gmk_game_new(b->size, b->rule, &game);
    memory_check(status == GMK_OK);
    for (int i = 0; i < b->size * b->size && status == GMK_OK; i++) {
        const gmk_point at = board_point(b, i);
        if (!board_is_free(b, at) && !(has_last && point_equal(at, e->last)))
            status = game_set_stone(game, at, board_at(b, at));
    }
    if (status == GMK_OK)
        status = game_settle(game, has_last ? color_other(first->color) : first->color);
    for (int i = -has_last; i < e->moves.length && status == GMK_OK; i++)
        status = gmk_game_play(game, i < 0 ? e->last : e->moves.moves[i]);
    memory_check(status == GMK_OK);
    return game;
}

/* With the opponent's name it is another game; without, the same one put right. */
static void put_on_board(exercise *e, const char *opponent)
{
    play *p = e->base.play;
    gmk_game *game = game_of(e);
    play_state state = opponent ? (play_state){0} : play_get_state(p);
    if (opponent) {
        state.opener = exercise_attempt(e)->color == GMK_BLACK ? USER : OPPONENT;
        state_set_name(&state, USER, e->base.app->setup.name);
        state_set_name(&state, OPPONENT, opponent);
        play_start(p, game, &state, player_keyboard(), player_exercise(), NULL);
    } else {
        play_submit(p, &(player_message){.kind = MESSAGE_REPLACE, .game = game, .state = &state});
    }
}

void exercise_clear_words(exercise *e)
{
    e->verdict = NULL;
    e->wrong = POINT_PASS;
    e->edition++;
    buffer_clear(&e->words);
    buffer_clear(&e->spoken);
}

static void clear_marks(exercise *e)
{
    const puzzle_attempt *now = exercise_attempt(e);
    const puzzle_line choices =
        e->step && !now->solved ? lesson_choices(e->step) : (puzzle_line){0};
    scene_from_board(&e->marks, &now->now, POINT_PASS);
    for (int i = 0; i < choices.length; i++)
        scene_put(&e->marks, choices.moves[i], MARK_NOTE, "+");
}

static void mark_answers(exercise *e, mark_kind kind)
{
    const puzzle_line points = lesson_answers(e->step);
    for (int i = 0; i < points.length; i++)
        scene_put(&e->marks, points.moves[i], kind, "*");
}

/* The cursor is put away, so that an Enter too many places no stone. */
static void set(exercise *e, const puzzle_attempt *attempt, const char *opponent)
{
    work_cancel(&e->judging);
    while (e->base.aids)
        aid_drop(e->base.aids);
    e->history.count = 0;
    MEMORY_ADD(&e->history, *attempt);
    e->moves.length = e->hints = 0;
    e->helped = e->failed = e->shown = e->spoiled = e->credited = false;
    e->base.cursor = board_centre(&attempt->now);
    e->base.cursor_hidden = true;
    e->wrong = POINT_PASS;
    buffer_clear(&e->cost_question);
    wording_add(&e->cost_question, _("%s Go on?"), buffer_text(&e->cost));
    exercise_choose_words(e);
    clear_marks(e);
    if (e->step && e->step->task == STEP_READ)
        mark_answers(e, MARK_GOOD);
    put_on_board(e, opponent);
}

void exercise_set_puzzle(exercise *e, const puzzle *p, const char *opponent)
{
    puzzle_attempt attempt = {0};
    board_init(&attempt.now, BOARD_DEFAULT_SIZE, GMK_FREESTYLE);
    if (p)
        puzzle_start(p, &attempt);
    e->is_set = p != NULL;
    e->step = NULL;
    e->last = p ? p->last : POINT_PASS;
    set(e, &attempt, opponent);
}

void exercise_set_step(exercise *e, int lesson_index, int step, const char *opponent)
{
    const lesson *l = &lessons[lesson_index];
    puzzle_attempt attempt;
    work_cancel(&e->judging);
    lesson_start(l, &l->steps[step], e->prover, &attempt);
    e->is_set = true;
    e->step = &l->steps[step];
    e->lesson_index = lesson_index;
    e->last = POINT_PASS;
    set(e, &attempt, opponent);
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
    play *p = e->base.play;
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
    e->verdict_look = LOOK_GOOD;
    if (e->step && e->step->task == STEP_FOUL)
        mark_answers(e, MARK_FORBIDDEN);
    scene_put(&e->marks, e->result.reply, MARK_FORBIDDEN, "");
    if (e->step || (!e->credited && !e->spoiled))
        e->owner->note(e, e->helped || e->failed ? COURSE_SOLVED : COURSE_UNAIDED);
    else
        e->verdict = _("That is it.");
    e->credited = true;
    if (e->trial.played > first->moves_left)
        wording_add(&e->words, _("You took %d moves where %d will do: see the solution (%s)."),
                    e->trial.played, first->moves_left, APP_KEY(e->base.app, ACTION_SOLUTION));
}

static void accept_move(exercise *e)
{
    const int first = e->moves.length;
    if (e->trial.now.stones > exercise_attempt(e)->now.stones)
        e->moves.moves[e->moves.length++] = e->tried;
    if (e->result.verdict == PUZZLE_GOES_ON)
        e->moves.moves[e->moves.length++] = e->result.reply;
    MEMORY_ADD(&e->history, e->trial);
    e->hints = 0;
    clear_marks(e);
    play_moves(e, first);
    e->verdict = e->result.pace == PACE_KEPT ? _("Good.") : _("That wins, but slowly.");
    e->verdict_look = e->result.pace == PACE_KEPT ? LOOK_GOOD : LOOK_ACCENT;
    if (e->result.pace != PACE_KEPT && !e->trial.solved)
        wording_add(&e->words, _("Play on, or take it back (%s)."),
                    APP_KEY(e->base.app, ACTION_UNDO));
    if (e->trial.solved)
        finish(e);
}

/* Only the move and its answer are shown. The rest of a refutation waits until it is asked for. */
static void reject_move(exercise *e)
{
    const puzzle_attempt *now = exercise_attempt(e);
    const bool is_stone = !e->step || e->step->task < STEP_FOUL;
    e->wrong = e->tried;
    if (is_stone)
        scene_show_move(&e->marks, e->tried, now->color, 0);
    if (board_is_free(&now->now, e->tried))
        scene_put(&e->marks, e->tried, MARK_BAD, "?");
    if (puzzle_words_tell_reply(e->step, now, &e->result)) {
        scene_show_move(&e->marks, e->result.reply, color_other(now->color), 0);
        scene_put(&e->marks, e->result.reply, MARK_BAD, "!");
        if (e->result.verdict == PUZZLE_REFUTED && e->result.refutation.moves > 1)
            wording_add(&e->words, _("%s to see how."), APP_PROMPT(e->base.app, ACTION_WHY));
    }
    e->verdict = _("Try again.");
    e->verdict_look = LOOK_BAD;
    note_failure(e);
}

static void answer(void *context)
{
    exercise *e = context;
    clear_marks(e);
    exercise_clear_words(e);
    if (e->judging.was_stopped)
        return;
    exercise_choose_words(e);
    if (e->status != GMK_OK) {
        wording_add(&e->words, _("The coach cannot answer: %s."), gmk_status_text(e->status));
    } else {
        puzzle_words_result(&e->words, e->step, exercise_attempt(e), &e->trial, e->tried,
                            &e->result);
        (e->result.verdict <= PUZZLE_SOLVED ? accept_move : reject_move)(e);
    }
}

static void judge(void *context)
{
    exercise *e = context;
    const atomic_bool *stop = &e->judging.job.stop;
    e->status = e->step ? lesson_try(e->step, &e->trial, e->prover, e->tried, stop, &e->result)
                        : puzzle_try(&e->trial, e->prover, e->tried, stop, &e->result);
}

bool exercise_try(exercise *e, gmk_point at)
{
    app *a = e->base.app;
    const puzzle_attempt *now = exercise_attempt(e);
    const bool points = e->step && e->step->task >= STEP_FOUL;
    if (point_is_pass(at))
        return app_say(a, SAY_BAD, "%s", _("A pass solves nothing here."));
    if (e->step && !lesson_allows(e->step, at))
        return app_say(a, SAY_BAD, _("Choose one of these points: %s."), e->step->choices);
    if (!points && judge_legal(&now->now, at, now->color) != GMK_OK)
        return status_check(a, board_is_free(&now->now, at) ? REFUSED_FORBIDDEN : REFUSED_OCCUPIED,
                            at);
    e->tried = at;
    e->trial = *now;
    clear_marks(e);
    scene_put(&e->marks, at, MARK_BEST, "?");
    exercise_clear_words(e);
    activity_show_cursor(&e->base, at);
    return work_start(a, &e->base, &e->judging,
                      (work_plan){_("Checking your move..."), judge, answer, .context = e});
}

/* ---- Help. ---- */

bool exercise_hint(exercise *e)
{
    const puzzle_attempt *now = exercise_attempt(e);
    clear_marks(e);
    exercise_clear_words(e);
    exercise_choose_words(e);
    if (e->hints++ == 0 && e->base.app->front->nudges_first) {
        puzzle_words_nudge(&e->words, e->step, now);
        wording_add(&e->words, _("%s again for the move."), APP_PROMPT(e->base.app, ACTION_HINT));
    } else {
        puzzle_words_hint(&e->words, e->step, now);
        scene_put(&e->marks, now->solution.moves[0], MARK_BEST, "*");
        activity_show_cursor(&e->base, now->solution.moves[0]);
    }
    exercise_note_help(e);
    return true;
}

static void go_back_to(exercise *e, int depth)
{
    work_cancel(&e->judging);
    e->history.count = depth + 1;
    exercise_clear_words(e);
    e->moves.length = 2 * depth;
    e->shown = false;
    e->hints = 0;
    clear_marks(e);
}

bool exercise_show_solution(exercise *e)
{
    const bool solved = exercise_attempt(e)->solved;
    if (e->step && e->step->task == STEP_READ)
        return app_say(e->base.app, SAY_NOTE, "%s", _("There is nothing to solve in this step."));
    go_back_to(e, solved ? 0 : depth_of(e));
    const puzzle_attempt *now = exercise_attempt(e);
    const puzzle_line *line = &now->solution;
    if (e->step && e->step->task >= STEP_FOUL) {
        mark_answers(e, e->step->task == STEP_FOUL ? MARK_FORBIDDEN : MARK_GOOD);
    } else {
        for (int i = 0; i < line->length && e->moves.length < SOLVER_MAX_LINE; i++)
            e->moves.moves[e->moves.length++] = line->moves[i];
        for (int i = 0; i < line->length; i++)
            scene_put_number(&e->marks, line->moves[i], MARK_PLAIN, i + 1);
    }
    put_on_board(e, NULL);
    exercise_choose_words(e);
    puzzle_words_solution(&e->words, e->step, now, false);
    puzzle_words_solution(&e->spoken, e->step, now, true);
    const size_t length = e->words.length;
    e->shown = e->spoiled = true;
    note_failure(e);
    if (e->owner->shown)
        e->owner->shown(e);
    buffer_add_text(&e->spoken, buffer_text(&e->words) + length);
    return true;
}

bool exercise_show_why(exercise *e, gmk_point at)
{
    app *a = e->base.app;
    const bool is_over = exercise_is_over(e);
    const puzzle_attempt *asked =
        exercise_attempt(e)->solved ? attempt_at(e, 0) : exercise_attempt(e);
    const stand from = {asked->now, asked->color, false};
    const bool is_a_win = !asked->defends && (!e->step || e->step->task == STEP_WIN);
    if (point_is_pass(at) && !is_over)
        at = e->wrong;
    if (point_is_pass(at) && !is_over)
        return app_say(a, SAY_NOTE, "%s",
                       _("Try a move first, or point at the one that you wonder about."));
    exercise_choose_words(e);
    if (point_is_pass(at) && is_a_win) {
        const solver_answer win = puzzle_proof_of(asked);
        return why_show_win(a, &from, &win);
    }
    if (point_is_pass(at))
        return why_show_move(a, &from, e->shown ? asked->solution.moves[0] : e->moves.moves[0]);
    if (point_equal(at, e->wrong) && e->result.verdict == PUZZLE_REFUTED)
        return why_show_loss(a, &from, at, &e->result.refutation);
    if (!why_show_move(a, &from, at))
        return false;
    if (!is_over)
        exercise_note_help(e);
    return true;
}

bool exercise_take_back(exercise *e, bool to_start)
{
    if (depth_of(e) == 0 && !e->shown)
        return status_check(e->base.app, REFUSED_NO_UNDO, POINT_PASS);
    go_back_to(e, to_start ? 0 : depth_of(e) - !e->shown);
    put_on_board(e, NULL);
    return true;
}
