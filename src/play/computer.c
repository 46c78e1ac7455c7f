/* The built-in AI as a player. A search is a job; the weight table answers on the spot. */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/job.h"
#include "base/util.h"
#include "engine/balance.h"
#include "engine/tournament.h"
#include "play/player.h"

enum {
    FULL_STRENGTH_AIM_MS = 2000, /* level 10, where no limit is given */
    FULL_STRENGTH_MS = 5000,
    OPENING_MS = 2500,
    EARLY_MS = 250, /* times the square of the stones: the most that a move aims to take */
    LONG_THOUGHT_MS = 4000,
    OBVIOUS_LOOK_MS = 700,
    HURRIED_NODES = 1000,
    UNHURRIED_MS = 5000,
    FAIR_LIMIT_MS = 1000, /* with less for a move, a level is not itself */
    PAUSES_TO_PLAN_FOR = 50,
    CLOCK_RESERVE_MS = 100,
    MOVES_TO_PLAN_FOR = 25,
    MAX_PLAN = 8
};

static const double OBVIOUS_LEAD = 0.17; /* in the chance of winning, over the second best move */

typedef struct {
    player base;
    computer_setup setup;
    gmk_engine *engine;
    job search;
    bool asked; /* and its answer has not been taken */
    int64_t not_before;

    /* The job's alone while it runs. */
    task task;
    opening_progress opening;
    board board;
    bool allowed[BOARD_MAX_POINTS];
    engine_request request;
    gmk_status status;
    player_message answer;
    /* The stones of a swap opening are chosen together, and given one by one. */
    gmk_point plan[MAX_PLAN];
    int plan_length;
    board plan_board;
} computer;

static void place_opening_stone(computer *c)
{
    if (c->plan_length != c->task.stones_left ||
        memcmp(c->plan_board.cells, c->board.cells, sizeof c->board.cells) != 0) {
        c->plan_length = 0;
        c->status = opening_balance(c->engine, &c->board, c->task.color, c->task.stones_left,
                                    &c->request, c->plan);
        if (c->status != GMK_OK)
            return;
    }
    c->answer.at = c->plan[0];
    c->plan_length = c->task.stones_left - 1;
    memmove(c->plan, c->plan + 1, (size_t)c->plan_length * sizeof *c->plan);
    c->plan_board = c->board;
    board_set(&c->plan_board, c->answer.at, c->task.color);
}

/* A short look that may show one move to be the only sensible one. */
static bool finds_obvious_move(computer *c, engine_answer *found)
{
    engine_request look = c->request;
    look.lines = 2;
    look.aim_ms = 0;
    look.time_ms = OBVIOUS_LOOK_MS;
    if (engine_think(c->engine, &c->board, c->task.color, &look, found) != GMK_OK)
        return false;
    const engine_line *lines = found->lines;
    return c->search.stop || found->line_count == 1 || lines[0].score > SCORE_DECIDED ||
           engine_win_chance(lines[0].score) - engine_win_chance(lines[1].score) > OBVIOUS_LEAD;
}

static bool is_cut_short(const computer *c)
{
    const computer_setup *setup = &c->setup;
    return setup->level > ENGINE_LAST_TABLE_LEVEL &&
           (c->search.stop || setup->depth || setup->nodes ||
            (setup->time_ms && setup->time_ms < FAIR_LIMIT_MS));
}

static void find_move(computer *c)
{
    engine_answer found;
    if (c->request.aim_ms < LONG_THOUGHT_MS || !finds_obvious_move(c, &found))
        c->status = engine_think(c->engine, &c->board, c->task.color, &c->request, &found);
    /* Hurried before it had begun, it still takes a glance. */
    if (c->status == GMK_OK && c->search.stop && c->request.level == GMK_MAX_LEVEL &&
        found.nodes < HURRIED_NODES) {
        const engine_request glance = {
            .level = c->request.level, .nodes = HURRIED_NODES, .allowed = c->request.allowed};
        c->status = engine_think(c->engine, &c->board, c->task.color, &glance, &found);
    }
    if (c->status == GMK_OK) {
        c->answer.at = found.move;
        c->answer.score = found.lines[0].score;
        c->answer.cut_short = is_cut_short(c);
    }
}

/* Whether the task is to find the strongest move, and not a fair one. */
static bool is_plain_move(const computer *c)
{
    return c->task.kind == TASK_MOVE || c->task.kind == TASK_CENTRE ||
           (c->task.kind == TASK_STONE && !opening_most_offers(c->opening.step, 1));
}

static void think(void *context)
{
    computer *c = context;
    c->status = GMK_OK;
    if (is_plain_move(c)) {
        find_move(c);
    } else if (c->task.kind == TASK_PLACE && !task_is_limited(c->task) &&
               !opening_most_offers(c->opening.step, 1)) {
        place_opening_stone(c);
    } else {
        opening_decision made;
        c->status =
            opening_decide(c->engine, &c->board, c->task.color, &c->opening, &c->request, &made);
        c->answer.kind = task_takes_point(c->task) ? MESSAGE_MOVE
                         : task_is_choice(c->task) ? MESSAGE_CHOOSE
                                                   : MESSAGE_DECLARE;
        c->answer.at = made.at;
        c->answer.choice = made.choice;
        c->answer.number = made.number;
    }
}

static int64_t lower_limit(int64_t limit, int64_t other)
{
    return limit > 0 && limit < other ? limit : other > 0 ? other : 1;
}

int64_t computer_share_ms(int64_t left_ms, int64_t increment_ms, int stones)
{
    const int64_t share = left_ms / MOVES_TO_PLAN_FOR + increment_ms * 3 / 4;
    return lower_limit((int64_t)EARLY_MS * max_int(stones * stones, 2), share);
}

static engine_request limits_for(computer *c, const turn_request *turn)
{
    const play_state *state = turn->state;
    engine_request request = {.level = c->setup.level,
                              .time_ms = c->setup.time_ms,
                              .nodes = c->setup.nodes,
                              .depth = c->setup.depth,
                              .allowed = turn->allowed ? c->allowed : NULL,
                              .no_pass =
                                  state->seats[seat_other(c->task.seat)].kind == PLAYER_ENGINE,
                              .stop = &c->search.stop};
    const bool full_strength = request.level == GMK_MAX_LEVEL && !request.nodes;
    if (state->clock_ms) {
        const int64_t left = state->seats[c->task.seat].left_ms - CLOCK_RESERVE_MS;
        const int64_t share = computer_share_ms(left, state->increment_ms, c->board.stones);
        request.time_ms = lower_limit(request.time_ms, lower_limit(3 * share, left / 3));
        if (full_strength)
            request.aim_ms = lower_limit(share, request.time_ms);
    } else if (full_strength && !request.time_ms && !request.depth) {
        request.aim_ms = FULL_STRENGTH_AIM_MS;
        request.time_ms = FULL_STRENGTH_MS;
    }
    if (full_strength && !is_plain_move(c)) {
        request.time_ms = lower_limit(request.time_ms, OPENING_MS);
        request.aim_ms = 0;
    }
    return request;
}

/* The offers of a turn share one pause, and a clock pays for it only from time to spare. */
static int64_t pause_for(const computer *c, const turn_request *turn)
{
    const play_state *state = turn->state;
    const int64_t pause =
        max_int(c->setup.pace_ms, turn->pace_ms) / (c->task.kind == TASK_OFFER ? c->task.count : 1);
    const int64_t spare = (state->seats[c->task.seat].left_ms - UNHURRIED_MS) / PAUSES_TO_PLAN_FOR;
    return state->clock_ms && spare < pause ? spare : pause;
}

static void cancel(player *self)
{
    computer *c = (computer *)self;
    const bool interrupted = c->search.running;
    job_cancel(&c->search);
    if (interrupted)
        c->plan_length = 0;
    c->asked = false;
}

static void begin_turn(player *self, const turn_request *turn)
{
    computer *c = (computer *)self;
    cancel(self);
    c->task = turn->task;
    c->opening = state_progress(turn->state, game_tip(turn->game)->number);
    c->board = *game_board(turn->game);
    if (turn->allowed)
        memcpy(c->allowed, turn->allowed, (size_t)c->board.size * c->board.size * sizeof(bool));
    c->request = limits_for(c, turn);
    c->answer = (player_message){
        .kind = MESSAGE_MOVE, .seat = c->task.seat, .turn = turn->number, .left_ms = NODE_NO_TIME};
    c->not_before = clock_ms() + pause_for(c, turn);
    c->search.stop = false;

    const bool instant = c->setup.level <= ENGINE_LAST_TABLE_LEVEL && is_plain_move(c);
    c->asked = true;
    if (instant || job_start(&c->search, think, c) != GMK_OK)
        think(c);
}

static void hurry(player *self)
{
    computer *c = (computer *)self;
    c->search.stop = true;
    c->not_before = 0;
}

static int watch(player *self, struct pollfd *fds, int64_t *deadline)
{
    const computer *c = (computer *)self;
    if (c->asked && !c->search.running && c->not_before < *deadline)
        *deadline = c->not_before;
    fds[0] = (struct pollfd){job_fd(&c->search), POLLIN, 0};
    return c->search.running;
}

static bool take(player *self, player_message *out)
{
    computer *c = (computer *)self;
    job_poll(&c->search);
    if (!c->asked || c->search.running || clock_ms() < c->not_before)
        return false;
    c->asked = false;
    *out = c->answer;
    if (c->status != GMK_OK) {
        out->kind = MESSAGE_FAIL;
        out->text = gmk_status_text(c->status);
    }
    return true;
}

static void destroy(player *self)
{
    computer *c = (computer *)self;
    cancel(self);
    gmk_engine_free(c->engine);
    free(c);
}

player *player_computer(const computer_setup *setup)
{
    static const player_ops ops = {.begin_turn = begin_turn,
                                   .cancel = cancel,
                                   .hurry = hurry,
                                   .watch = watch,
                                   .take = take,
                                   .destroy = destroy};
    computer *c = calloc(1, sizeof *c);
    if (!c)
        return NULL;
    c->base = (player){&ops, PLAYER_COMPUTER};
    c->setup = *setup;
    if (gmk_engine_new(setup->seed, &c->engine) != GMK_OK) {
        destroy(&c->base);
        return NULL;
    }
    engine_configure(c->engine, max_int(setup->threads, 1), setup->memory);
    return &c->base;
}
