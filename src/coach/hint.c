#include "coach/hint.h"

#include "core/judge.h"

/* Nodes make a hint repeatable; time only bounds the wait. */
enum {
    SEARCH_NODES = 300000,
    SEARCH_MS = 1500,
    PROOF_NODES = 150000,
    PROOF_MS = 700,
    PUZZLE_FACTOR = 20,
    MEMORY = 8 << 20,
    SOLVE_MEMORY = 32 << 20
};

static solver_request proof_limits(solver_means means, int factor, const atomic_bool *stop)
{
    return (solver_request){.means = means,
                            .seek = SOLVER_SEEK_WIN,
                            .nodes = (uint64_t)PROOF_NODES * factor,
                            .time_ms = (int64_t)PROOF_MS * factor,
                            .stop = stop};
}

/* A row of fours is the easiest win to follow, so another is shown only if it is shorter. */
static void find_win(solver *s, const hint_request *request, const atomic_bool *stop,
                     solver_answer *win)
{
    solver_request limits = proof_limits(SOLVER_FOURS, 1, stop);
    limits.shortest = true;
    limits.after_pass = request->after_pass;
    solver_solve(s, &request->b, request->to_move, &limits, win);

    solver_answer other;
    limits.means = SOLVER_THREATS;
    limits.max_moves = win->outcome == SOLVER_WIN ? win->moves - 1 : 0;
    if (win->outcome == SOLVER_WIN && win->moves <= 3)
        return;
    solver_solve(s, &request->b, request->to_move, &limits, &other);
    if (other.outcome == SOLVER_WIN)
        *win = other;
    if (win->outcome == SOLVER_WIN || !request->expects_win)
        return;
    limits = proof_limits(SOLVER_QUIET, PUZZLE_FACTOR, stop);
    limits.after_pass = request->after_pass;
    solver_solve(s, &request->b, request->to_move, &limits, win);
}

static gmk_point fours_stopped_by(solver *s, const hint_request *request, gmk_point move,
                                  const atomic_bool *stop)
{
    const solver_request limits = proof_limits(SOLVER_FOURS, 1, stop);
    const gmk_color enemy = color_other(request->to_move);
    solver_answer before, after;
    solver_solve(s, &request->b, enemy, &limits, &before);
    if (before.outcome != SOLVER_WIN)
        return POINT_PASS;
    board next = request->b;
    board_set(&next, move, request->to_move);
    solver_solve(s, &next, enemy, &limits, &after);
    return after.outcome == SOLVER_UNKNOWN && after.complete ? before.line[0] : POINT_PASS;
}

static gmk_status ask_engine(const hint_request *request, const atomic_bool *stop, hint *out)
{
    gmk_engine *engine;
    gmk_status status = gmk_engine_new(1, &engine);
    if (status != GMK_OK)
        return status;
    engine_configure(engine, 1, MEMORY);
    const engine_request limits = {.level = GMK_MAX_LEVEL,
                                   .nodes = SEARCH_NODES,
                                   .time_ms = SEARCH_MS,
                                   .allowed = request->limited ? request->allowed : NULL,
                                   .stop = stop};
    const board *b = &request->b;
    if (request->task == HINT_MOVE) {
        engine_answer answer = {.move = POINT_PASS};
        status = engine_think(engine, b, request->to_move, &limits, &answer);
        out->move = answer.move;
    } else if (request->task == HINT_BALANCE) {
        status = opening_balance(engine, b, request->to_move, 1, &limits, &out->move);
    } else {
        status = opening_choose(engine, b, request->to_move, request->task == HINT_CHOOSE_OR_ADD,
                                &limits, &out->choice);
    }
    gmk_engine_free(engine);
    return status;
}

static void add_facts(solver *s, const hint_request *request, const atomic_bool *stop, hint *out)
{
    const move_facts *facts = &out->facts;
    threats_of_move(&request->b, request->to_move, out->move, &out->facts);
    out->block_forbidden =
        request->to_move == GMK_BLACK && judge_foul(&request->b, facts->five_left) != GMK_NO_FOUL;
    /* A four only puts the opponent's fours off by a move. */
    const bool forces = facts->makes >= GAIN_FOUR && facts->makes != GAIN_DOUBLE_THREE;
    if (out->win.outcome != SOLVER_WIN && !facts->blocks && !forces && !point_is_pass(out->move))
        out->stops_fours = fours_stopped_by(s, request, out->move, stop);
}

gmk_status hint_find(const hint_request *request, const atomic_bool *stop, hint *out)
{
    *out = (hint){.task = request->task,
                  .color = request->to_move,
                  .move = POINT_PASS,
                  .stops_fours = POINT_PASS};
    if (request->task != HINT_MOVE)
        return ask_engine(request, stop, out);

    solver *s;
    gmk_status status = solver_new(MEMORY, &s);
    if (status != GMK_OK)
        return status;
    if (!request->limited)
        find_win(s, request, stop, &out->win);
    if (out->win.outcome == SOLVER_WIN)
        out->move = out->win.line[0];
    else
        status = ask_engine(request, stop, out);
    if (status == GMK_OK)
        add_facts(s, request, stop, out);
    solver_free(s);
    return status;
}

gmk_status hint_solve(const hint_request *subject, int64_t time_ms, const atomic_bool *stop,
                      solver_answer *answer)
{
    solver *s;
    const gmk_status status = solver_new(SOLVE_MEMORY, &s);
    if (status != GMK_OK)
        return status;
    find_win(s, subject, stop, answer);
    const solver_request limits = {
        .after_pass = subject->after_pass, .time_ms = time_ms, .stop = stop};
    if (answer->outcome == SOLVER_UNKNOWN)
        solver_solve(s, &subject->b, subject->to_move, &limits, answer);
    solver_free(s);
    return GMK_OK;
}
