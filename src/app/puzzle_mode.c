#include "app/puzzle_mode.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/job.h"
#include "text/explain.h"
#include "text/wording.h"

enum { MAX_MESSAGES = 4, MAX_TRIES = BOARD_MAX_POINTS / 2 + 1, SOLVER_MEMORY = 16 << 20 };

static const seat USER = SEAT_A, TRAINER = SEAT_B;

typedef struct {
    player base;
    const app *app;
    const puzzle_set *set;
    puzzle_progress *solved;
    const char *path;
    int index;
    bool given_away; /* the solution has been shown */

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
    uint64_t turn;

    player_message messages[MAX_MESSAGES];
    int message_count;
    play_state state;
    buffer words, spoken;
} trainer;

static const puzzle *current(const trainer *t)
{
    return &t->set->items[t->index];
}

static void queue(trainer *t, player_message d)
{
    d.seat = TRAINER;
    d.left_ms = NODE_NO_TIME;
    if (t->message_count < MAX_MESSAGES)
        t->messages[t->message_count++] = d;
    else
        gmk_game_free(d.game);
}

static void drop_messages(trainer *t)
{
    while (t->message_count > 0)
        gmk_game_free(t->messages[--t->message_count].game);
    buffer_clear(&t->words);
}

/* The puzzle, and the first `length` moves of the history; NULL if memory ran out. */
static gmk_game *build_game(trainer *t, int length)
{
    const puzzle *p = current(t);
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
        status = gmk_game_play(game, t->history[i]);
    if (status != GMK_OK) {
        gmk_game_free(game);
        return NULL;
    }
    t->state = (play_state){.opener = p->to_move == GMK_BLACK ? USER : TRAINER, .assisted = true};
    buffer name = {0};
    buffer_printf(&name, _("Puzzle %d"), t->index + 1);
    state_set_name(&t->state, TRAINER, buffer_text(&name));
    state_set_name(&t->state, USER, t->app->name);
    buffer_free(&name);
    return game;
}

static void show(trainer *t, int length, bool another)
{
    gmk_game *game = build_game(t, length);
    queue(t, game
                 ? (player_message){.kind = MESSAGE_REPLACE,
                                    .game = game,
                                    .state = &t->state,
                                    .another_game = another}
                 : (player_message){.kind = MESSAGE_FAIL, .text = gmk_status_text(GMK_ERR_MEMORY)});
}

static void choose(trainer *t, int index)
{
    t->index = index;
    t->given_away = false;
    const puzzle *p = current(t);
    memset(t->attempts, 0, sizeof t->attempts);
    puzzle_start(p, &t->attempts[0]);
    wording_add(&t->words,
                p->exact ? P_("Puzzle %d of %d: %s to win in %d move.",
                              "Puzzle %d of %d: %s to win in %d moves.", p->moves)
                         : P_("Puzzle %d of %d: %s to win in at most %d move.",
                              "Puzzle %d of %d: %s to win in at most %d moves.", p->moves),
                index + 1, t->set->count, wording_color(p->to_move), p->moves);
    wording_add(&t->words, _("Skip: %s. Solution: %s."), WORDING_KEY(t->app, ACTION_REMATCH),
                WORDING_KEY(t->app, ACTION_RESIGN));
}

static void read_history(trainer *t, const gmk_game *game)
{
    t->length = min_int(game_tip(game)->number, BOARD_MAX_POINTS);
    for (const node *n = game_tip(game); n; n = n->parent) {
        if (node_has_move(n) && n->number <= t->length)
            t->history[n->number - 1] = node_point(n);
    }
}

/* The attempt before move `ply` of the history, which is the user's. False if the history got there
 * by a way that was not judged: the attempt then has no solution. */
static bool recall(const trainer *t, int ply, puzzle_attempt *attempt)
{
    const puzzle_attempt *kept = &t->attempts[ply / 2];
    puzzle_start(current(t), attempt);
    gmk_color color = attempt->color;
    for (int i = 0; i < ply; i++, color = color_other(color)) {
        if (!point_is_pass(t->history[i]))
            board_set(&attempt->now, t->history[i], color);
    }
    attempt->solution.length = 0;
    const bool known = memcmp(&kept->now, &attempt->now, sizeof kept->now) == 0;
    if (known)
        *attempt = *kept;
    return known;
}

static void offer_next(trainer *t)
{
    wording_add(&t->words, _("Next puzzle: %s."), WORDING_KEY(t->app, ACTION_REMATCH));
}

static void congratulate(trainer *t)
{
    if (t->given_away) {
        offer_next(t);
        return;
    }
    const gmk_status status = puzzle_progress_mark(t->solved, current(t), t->path);
    const char *cause = file_cause(status);
    wording_add(&t->words, _("Solved! That makes %d of %d."),
                puzzle_count_solved(t->solved, t->set), t->set->count);
    if (status != GMK_OK)
        wording_add(&t->words, _("Your progress cannot be saved (%s)."), cause);
    offer_next(t);
}

/* Plays the rest out, from the latest position whose solution is known. */
static void give_away(trainer *t)
{
    puzzle_attempt attempt;
    int ply = t->length - t->length % 2;
    while (!recall(t, ply, &attempt))
        ply -= 2;
    buffer line = {0};
    explain_points(&line, attempt.solution.moves, attempt.solution.length);
    memcpy(&t->history[ply], attempt.solution.moves, sizeof *t->history * attempt.solution.length);
    t->given_away = true;
    show(t, ply + attempt.solution.length, false);
    wording_add(&t->words, _("The solution: %s."), buffer_text(&line));
    offer_next(t);
    buffer_free(&line);
}

static void judge(void *context)
{
    trainer *t = context;
    t->status =
        puzzle_try(&t->trial, t->prover, t->history[t->length - 1], &t->judging.stop, &t->result);
}

static void take_back(trainer *t)
{
    const char *tried = POINT_NAME(t->history[t->length - 1]);
    const char *reply = POINT_NAME(t->result.reply);
    const char *defender = wording_color(color_other(t->trial.color));
    show(t, t->length - 1, false);
    if (t->status == GMK_OK && t->result.verdict == PUZZLE_REFUTED)
        wording_add(&t->words, _("After %s, %s has a forced win with %s."), tried, defender, reply);
    else if (t->status == GMK_OK && !point_is_pass(t->result.reply))
        wording_add(&t->words, _("After %s, %s answers %s, and no win was found."), tried, defender,
                    reply);
    wording_add(&t->words, "%s", _("Try again."));
}

static void answer(trainer *t)
{
    if (t->status == GMK_ERR_MEMORY) {
        queue(t, (player_message){.kind = MESSAGE_FAIL, .text = gmk_status_text(t->status)});
    } else if (t->status == GMK_OK && t->result.verdict == PUZZLE_GOES_ON) {
        t->attempts[(t->length + 1) / 2] = t->trial;
        queue(t, (player_message){.kind = MESSAGE_MOVE, .turn = t->turn, .at = t->result.reply});
        wording_add(&t->words,
                    P_("That wins: at most %d more move.", "That wins: at most %d more moves.",
                       t->trial.moves_left),
                    t->trial.moves_left);
    } else if (t->status == GMK_OK && t->result.verdict == PUZZLE_SOLVED) {
        queue(t, (player_message){.kind = MESSAGE_RESIGN});
        wording_add(&t->words, _("Black may not block at %s."), POINT_NAME(t->result.reply));
        congratulate(t);
    } else {
        take_back(t);
    }
}

static void cancel(player *self)
{
    job_cancel(&((trainer *)self)->judging);
}

static void begin_turn(player *self, const turn_request *request)
{
    trainer *t = (trainer *)self;
    cancel(self);
    read_history(t, request->game);
    t->turn = request->number;
    if (t->length % 2 == 0) {
        queue(t, (player_message){.kind = MESSAGE_FAIL,
                                  .text = _("This is no longer the puzzle's position.")});
        return;
    }
    recall(t, t->length - 1, &t->trial);
    if (job_start(&t->judging, judge, t) != GMK_OK) {
        atomic_store(&t->judging.stop, false);
        judge(t);
        answer(t);
    }
}

static void hear(player *self, const play *p, const player_message *done)
{
    trainer *t = (trainer *)self;
    if (done->seat != USER)
        return;
    if (done->kind == MESSAGE_OFFER && done->offer == OFFER_REMATCH) {
        cancel(self);
        drop_messages(t);
        choose(t, puzzle_next(t->solved, t->set, t->index));
        show(t, 0, true);
    } else if (done->kind == MESSAGE_RESIGN) {
        drop_messages(t);
        read_history(t, play_game(p));
        give_away(t);
    } else if (done->kind == MESSAGE_MOVE &&
               play_result(p) == result_win_for(current(t)->to_move)) {
        puzzle_attempt before;
        read_history(t, play_game(p));
        t->given_away |= !recall(t, t->length - 1, &before);
        congratulate(t);
    }
}

static int watch(player *self, struct pollfd *fds, int64_t *deadline)
{
    const trainer *t = (trainer *)self;
    if (t->message_count > 0 || t->words.length > 0)
        *deadline = 0;
    fds[0] = (struct pollfd){job_fd(&t->judging), POLLIN, 0};
    return t->judging.running;
}

/* The words come last, so that they are what stays on the screen. */
static bool take(player *self, player_message *out)
{
    trainer *t = (trainer *)self;
    if (job_poll(&t->judging))
        answer(t);
    if (t->message_count > 0) {
        *out = t->messages[0];
        memmove(t->messages, t->messages + 1, sizeof *t->messages * --t->message_count);
        return true;
    }
    if (t->words.length == 0)
        return false;
    buffer_clear(&t->spoken);
    buffer_add_text(&t->spoken, t->words.data);
    buffer_clear(&t->words);
    out->kind = MESSAGE_NOTICE;
    out->text = buffer_text(&t->spoken);
    return true;
}

static void destroy(player *self)
{
    trainer *t = (trainer *)self;
    cancel(self);
    drop_messages(t);
    solver_free(t->prover);
    buffer_free(&t->words);
    buffer_free(&t->spoken);
    free(t);
}

bool trainer_start(app *a, const puzzle_set *set, int index, puzzle_progress *solved,
                   const char *path)
{
    static const player_ops ops = {.begin_turn = begin_turn,
                                   .cancel = cancel,
                                   .watch = watch,
                                   .take = take,
                                   .hear = hear,
                                   .destroy = destroy};
    trainer *t = calloc(1, sizeof *t);
    if (!t)
        return false;
    t->base = (player){&ops, PLAYER_TRAINER};
    t->app = a;
    t->set = set;
    t->solved = solved;
    t->path = path;
    choose(t, index);
    gmk_game *game = solver_new(SOLVER_MEMORY, &t->prover) == GMK_OK ? build_game(t, 0) : NULL;
    if (!game) {
        destroy(&t->base);
        return false;
    }
    play_start(a->play, game, &t->state, player_keyboard(), &t->base, NULL);
    return true;
}
