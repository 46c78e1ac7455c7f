#include "app/puzzle_mode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/job.h"
#include "play/replica.h"
#include "text/explain.h"
#include "text/wording.h"

enum { MAX_TRIES = BOARD_MAX_POINTS / 2 + 1, SOLVER_MEMORY = 16 << 20 };

static const seat USER = SEAT_A, DEFENDER = SEAT_B;

typedef struct {
    mode base;
    app *app;
    const puzzle_set *set;
    puzzle_progress *solved;
    const char *path;
    int index;
    bool given_away; /* the solution has been shown */
    bool trapped;    /* solved by a four that the defender may not block */
    uint64_t revision;

    /* How things stood before each of the user's moves, as far as they have been judged. */
    puzzle_attempt attempts[MAX_TRIES];
    gmk_point history[BOARD_MAX_POINTS + SOLVER_MAX_LINE];
    int length;

    /* The job's alone while it runs. */
    job judging;
    solver *prover;
    puzzle_attempt trial;
    puzzle_result result;
    gmk_status status;

    buffer words;
} puzzle_mode;

static const puzzle *current(const puzzle_mode *m)
{
    return &m->set->items[m->index];
}

/* The puzzle, and the first `length` moves of the history; NULL if memory ran out. */
static gmk_game *build_game(puzzle_mode *m, int length)
{
    const puzzle *p = current(m);
    gmk_game *game;
    gmk_status status = gmk_game_new(p->start.size, p->start.rule, &game);
    if (status != GMK_OK)
        return NULL;
    for (int i = 0; i < p->start.size * p->start.size && status == GMK_OK; i++) {
        const gmk_point at = board_point(&p->start, i);
        if (!board_is_free(&p->start, at))
            status = game_set_stone(game, at, board_at(&p->start, at));
    }
    if (status == GMK_OK)
        status = game_settle(game, p->to_move);
    for (int i = 0; i < length && status == GMK_OK; i++)
        status = gmk_game_play(game, m->history[i]);
    if (status != GMK_OK) {
        gmk_game_free(game);
        return NULL;
    }
    return game;
}

/* The words follow the board's events, so that they are what stays on the screen. */
static void speak(puzzle_mode *m)
{
    if (m->words.length > 0)
        play_say(m->app->play, EVENT_NOTICE, "%s", m->words.data);
    buffer_clear(&m->words);
}

static bool show(puzzle_mode *m, int length, bool another)
{
    play *p = m->app->play;
    gmk_game *game = build_game(m, length);
    play_state state = {.opener = current(m)->to_move == GMK_BLACK ? USER : DEFENDER,
                        .assisted = true};
    snprintf(state.seats[DEFENDER].name, SEAT_NAME_SIZE, _("Puzzle %d"), m->index + 1);
    state_set_name(&state, USER, m->app->setup.name);
    if (game && another)
        play_start(p, game, &state, player_keyboard(), player_exercise(), NULL);
    else if (game)
        play_submit(p, &(player_message){.kind = MESSAGE_REPLACE, .game = game, .state = &state});
    else
        wording_add(&m->words, "%s", gmk_status_text(GMK_ERR_MEMORY));
    return game != NULL;
}

static bool choose(puzzle_mode *m, int index)
{
    m->index = index;
    m->given_away = false;
    const puzzle *p = current(m);
    memset(m->attempts, 0, sizeof m->attempts);
    puzzle_start(p, &m->attempts[0]);
    wording_add(&m->words,
                p->exact ? P_("Puzzle %d of %d: %s to win in %d move.",
                              "Puzzle %d of %d: %s to win in %d moves.", p->moves)
                         : P_("Puzzle %d of %d: %s to win in at most %d move.",
                              "Puzzle %d of %d: %s to win in at most %d moves.", p->moves),
                index + 1, m->set->count, wording_color(p->to_move), p->moves);
    wording_add(&m->words, _("Skip: %s. Solution: %s."), APP_KEY(m->app, ACTION_SKIP),
                APP_KEY(m->app, ACTION_SOLUTION));
    const bool shown = show(m, 0, true);
    speak(m);
    return shown;
}

static void read_history(puzzle_mode *m)
{
    const gmk_game *game = play_game(m->app->play);
    m->length = min_int(game_tip(game)->number, BOARD_MAX_POINTS);
    for (const node *n = game_tip(game); n; n = n->parent) {
        if (node_has_move(n) && n->number <= m->length)
            m->history[n->number - 1] = node_point(n);
    }
}

/* The attempt before move `ply` of the history, which is the user's. False if the history got there
 * by a way that was not judged: the attempt then has no solution. */
static bool recall(const puzzle_mode *m, int ply, puzzle_attempt *attempt)
{
    const puzzle_attempt *kept = &m->attempts[ply / 2];
    puzzle_start(current(m), attempt);
    gmk_color color = attempt->color;
    for (int i = 0; i < ply; i++, color = color_other(color)) {
        if (!point_is_pass(m->history[i]))
            board_set(&attempt->now, m->history[i], color);
    }
    attempt->solution.length = 0;
    const bool known = memcmp(&kept->now, &attempt->now, sizeof kept->now) == 0;
    if (known)
        *attempt = *kept;
    return known;
}

static void offer_next(puzzle_mode *m)
{
    wording_add(&m->words, _("Next puzzle: %s."), APP_KEY(m->app, ACTION_SKIP));
}

static void congratulate(puzzle_mode *m)
{
    if (m->given_away) {
        offer_next(m);
        return;
    }
    const gmk_status status = puzzle_progress_mark(m->solved, current(m), m->path);
    const char *cause = file_cause(status);
    wording_add(&m->words, _("Solved! That makes %d of %d."),
                puzzle_count_solved(m->solved, m->set), m->set->count);
    if (status != GMK_OK)
        wording_add(&m->words, _("Your progress cannot be saved (%s)."), cause);
    offer_next(m);
}

/* Plays the rest out, from the latest position whose solution is known. */
static bool give_away(const action_call *call)
{
    puzzle_mode *m = (puzzle_mode *)call->app->mode;
    job_cancel(&m->judging);
    read_history(m);
    puzzle_attempt attempt;
    int ply = m->length - m->length % 2;
    while (!recall(m, ply, &attempt))
        ply -= 2;
    buffer line = {0};
    explain_points(&line, attempt.solution.moves, attempt.solution.length);
    memcpy(&m->history[ply], attempt.solution.moves, sizeof *m->history * attempt.solution.length);
    m->given_away = true;
    show(m, ply + attempt.solution.length, false);
    wording_add(&m->words, _("The solution: %s."), buffer_text(&line));
    offer_next(m);
    speak(m);
    buffer_free(&line);
    return true;
}

static void judge(void *context)
{
    puzzle_mode *m = context;
    m->status =
        puzzle_try(&m->trial, m->prover, m->history[m->length - 1], &m->judging.stop, &m->result);
}

static void take_back(puzzle_mode *m)
{
    const char *tried = POINT_NAME(m->history[m->length - 1]);
    const char *reply = POINT_NAME(m->result.reply);
    const char *defender = wording_color(color_other(m->trial.color));
    show(m, m->length - 1, false);
    if (m->status == GMK_OK && m->result.verdict == PUZZLE_REFUTED)
        wording_add(&m->words, _("After %s, %s has a forced win with %s."), tried, defender, reply);
    else if (m->status == GMK_OK && !point_is_pass(m->result.reply))
        wording_add(&m->words, _("After %s, %s answers %s, and no win was found."), tried, defender,
                    reply);
    wording_add(&m->words, "%s", _("Try again."));
}

static void answer(puzzle_mode *m)
{
    if (m->status == GMK_OK && m->result.verdict == PUZZLE_GOES_ON) {
        m->attempts[(m->length + 1) / 2] = m->trial;
        play_submit(
            m->app->play,
            &(player_message){.kind = MESSAGE_MOVE, .seat = DEFENDER, .at = m->result.reply});
        wording_add(&m->words,
                    P_("That wins: at most %d more move.", "That wins: at most %d more moves.",
                       m->trial.moves_left),
                    m->trial.moves_left);
    } else if (m->status == GMK_OK && m->result.verdict == PUZZLE_SOLVED) {
        m->trapped = true;
        wording_add(&m->words, _("Black may not block at %s."), POINT_NAME(m->result.reply));
        congratulate(m);
    } else {
        take_back(m);
    }
    speak(m);
}

static int update(mode *self, app *a)
{
    puzzle_mode *m = (puzzle_mode *)self;
    if (m->revision != play_revision(a->play)) {
        m->revision = play_revision(a->play);
        job_cancel(&m->judging);
        const bool is_asked =
            play_get_mode(a->play) == PLAY_LIVE && play_task(a->play).seat == DEFENDER;
        m->trapped &= play_task(a->play).seat == DEFENDER;
        read_history(m);
        if (is_asked && !m->trapped && m->length % 2 == 1) {
            recall(m, m->length - 1, &m->trial);
            m->status = GMK_ERR_IO;
            if (job_start(&m->judging, judge, m) != GMK_OK)
                answer(m);
        }
    }
    if (job_poll(&m->judging))
        answer(m);
    return job_fd(&m->judging);
}

static void hear(mode *self, UNUSED app *a, const play_event *event)
{
    puzzle_mode *m = (puzzle_mode *)self;
    if (event->kind != EVENT_ENDED || event->again ||
        event->result != result_win_for(current(m)->to_move))
        return;
    puzzle_attempt before;
    read_history(m);
    m->given_away |= !recall(m, m->length - 1, &before);
    congratulate(m);
    speak(m);
}

static bool status(const mode *self, const app *a, buffer *out)
{
    const bool trapped =
        ((const puzzle_mode *)self)->trapped && play_get_mode(a->play) == PLAY_LIVE;
    if (trapped)
        buffer_add_text(out, _("The four cannot be blocked."));
    return trapped;
}

static bool list_controls(const mode *self, const app *a, controls *keys, controls *buttons)
{
    static const action_id solving[] = {ACTION_PLACE,    ACTION_UNDO, ACTION_HINT,
                                        ACTION_SOLUTION, ACTION_SKIP, ACTION_NEW};
    if (play_get_mode(a->play) == PLAY_VIEWING)
        return false;
    const bool is_over = play_result(a->play) != GMK_OPEN || ((const puzzle_mode *)self)->trapped;
    for (int i = is_over ? COUNT_OF(solving) - 2 : 0; i < COUNT_OF(solving); i++) {
        const char *label = is_over && solving[i] == ACTION_SKIP ? _("Next puzzle") : NULL;
        controls_add(keys, a, solving[i], label);
        if (solving[i] != ACTION_PLACE)
            controls_add(buttons, a, solving[i], label);
    }
    return true;
}

static void destroy(mode *self)
{
    puzzle_mode *m = (puzzle_mode *)self;
    job_cancel(&m->judging);
    solver_free(m->prover);
    buffer_free(&m->words);
    free(m);
}

static const action_alias aliases[] = {
    {ACTION_RESIGN, ACTION_SOLUTION}, {ACTION_REMATCH, ACTION_SKIP}, {0}};
static const mode_ops ops = {aliases, update, hear, status, list_controls, .destroy = destroy};

bool can_puzzle(const app *a, buffer *why_not)
{
    return action_needs(a->mode && a->mode->ops == &ops, why_not, _("No puzzle is on the board."));
}

bool do_solution(const action_call *call)
{
    return app_ask(call->app, (question){ASK_IF_MEANT, _("Show the solution?"), .then = give_away});
}

bool do_skip(const action_call *call)
{
    puzzle_mode *m = (puzzle_mode *)call->app->mode;
    job_cancel(&m->judging);
    return choose(m, puzzle_next(m->solved, m->set, m->index));
}

bool puzzle_mode_start(app *a, const puzzle_set *set, int index, puzzle_progress *solved,
                       const char *path)
{
    puzzle_mode *m = calloc(1, sizeof *m);
    if (!m)
        return false;
    m->base.ops = &ops;
    m->app = a;
    m->set = set;
    m->solved = solved;
    m->path = path;
    app_set_mode(a, &m->base);
    return solver_new(SOLVER_MEMORY, &m->prover) == GMK_OK && choose(m, index);
}
