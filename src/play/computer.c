/* The built-in AI as a player. A search is a job; the weight table answers on the spot. */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/job.h"
#include "base/util.h"
#include "engine/balance.h"
#include "play/player.h"

enum {
    FULL_STRENGTH_AIM_MS = 2000, /* level 10, where no limit is given */
    FULL_STRENGTH_MS = 5000,
    OPENING_MS = 1500,
    CLOCK_RESERVE_MS = 100,
    MOVES_TO_PLAN_FOR = 25,
    MAX_PLAN = 3
};

typedef struct {
    player base;
    computer_setup setup;
    gmk_engine *engine;
    job search;
    bool asked; /* and its answer has not been taken */
    int64_t not_before;

    /* The job's alone while it runs. */
    task task;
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

static void think(void *context)
{
    computer *c = context;
    c->status = GMK_OK;
    if (task_is_choice(c->task)) {
        c->answer.kind = MESSAGE_CHOOSE;
        c->status =
            opening_choose(c->engine, &c->board, c->task.color, c->task.kind == TASK_CHOOSE_OR_ADD,
                           &c->request, &c->answer.choice);
    } else if (c->task.kind == TASK_PLACE) {
        place_opening_stone(c);
    } else {
        engine_answer found;
        c->status = engine_think(c->engine, &c->board, c->task.color, &c->request, &found);
        if (c->status == GMK_OK) {
            c->answer.at = found.move;
            c->answer.score = found.lines[0].score;
        }
    }
}

static int64_t lower_limit(int64_t limit, int64_t other)
{
    return limit > 0 && limit < other ? limit : other > 0 ? other : 1;
}

static engine_request limits_for(computer *c, const turn_request *turn)
{
    engine_request request = {.level = c->setup.level,
                              .time_ms = c->setup.time_ms,
                              .depth = c->setup.depth,
                              .allowed = turn->allowed ? c->allowed : NULL,
                              .stop = &c->search.stop};
    const play_state *state = turn->state;
    if (state->clock_ms) {
        const int64_t left = state->seats[turn->task.seat].left_ms - CLOCK_RESERVE_MS;
        const int64_t share = left / MOVES_TO_PLAN_FOR + state->increment_ms * 3 / 4;
        request.time_ms = lower_limit(request.time_ms, lower_limit(3 * share, left / 3));
        if (request.level == GMK_MAX_LEVEL)
            request.aim_ms = lower_limit(share, request.time_ms);
    } else if (request.level == GMK_MAX_LEVEL && !request.time_ms && !request.depth) {
        request.aim_ms = FULL_STRENGTH_AIM_MS;
        request.time_ms = FULL_STRENGTH_MS;
    }
    if (request.level == GMK_MAX_LEVEL &&
        (turn->task.kind == TASK_PLACE || task_is_choice(turn->task))) {
        request.time_ms = lower_limit(request.time_ms, OPENING_MS);
        request.aim_ms = 0;
    }
    return request;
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
    c->board = *game_board(turn->game);
    if (turn->allowed)
        memcpy(c->allowed, turn->allowed, (size_t)c->board.size * c->board.size * sizeof(bool));
    c->request = limits_for(c, turn);
    c->answer = (player_message){
        .kind = MESSAGE_MOVE, .seat = c->task.seat, .turn = turn->number, .left_ms = NODE_NO_TIME};
    const bool paced = c->setup.pace_ms > 0 && turn->state->clock_ms;
    c->not_before = clock_ms() + (paced ? lower_limit(c->setup.pace_ms, c->request.time_ms / 3)
                                        : c->setup.pace_ms);
    c->search.stop = false;

    const bool instant = c->setup.level <= ENGINE_LAST_TABLE_LEVEL && c->task.kind != TASK_PLACE &&
                         !task_is_choice(c->task);
    c->asked = true;
    if (instant || job_start(&c->search, think, c) != GMK_OK)
        think(c);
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
