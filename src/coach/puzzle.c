#include "coach/puzzle.h"

#include "engine/engine.h"

/* Limits are in nodes, so that a move gets the same verdict on every machine. */
enum { JUDGE_NODES = 2000000, POLISH_NODES = 400000, DEFENCE_NODES = 30000 };

puzzle_line puzzle_line_of(const solver_answer *answer, int skipped)
{
    puzzle_line line = {0};
    for (int i = skipped; i < answer->length; i++)
        line.moves[line.length++] = answer->line[i];
    return line;
}

void puzzle_start(const puzzle *p, puzzle_attempt *attempt)
{
    *attempt = (puzzle_attempt){
        .now = p->start, .color = p->to_move, .moves_left = p->moves, .solution = p->solution};
}

static bool is_stopped(const atomic_bool *stop)
{
    return stop && atomic_load(stop);
}

/* A proof in `moves` is looked for first, then any. Either is made as short as a little more work
 * can, since the longest defence to a roundabout win may be a poor one. */
static void prove(solver *s, const board *b, gmk_color to_move, int moves, const atomic_bool *stop,
                  solver_answer *answer)
{
    solver_request request = {.shortest = true, .nodes = POLISH_NODES, .stop = stop};
    solver_solve(s, b, to_move, &request, answer);
    const bool found = answer->outcome != SOLVER_UNKNOWN;
    if (answer->complete || (found && answer->moves <= moves))
        return;
    solver_answer longer;
    request = (solver_request){.max_moves = moves, .nodes = JUDGE_NODES, .stop = stop};
    solver_solve(s, b, to_move, &request, &longer);
    if (longer.outcome == SOLVER_UNKNOWN && !found) {
        request.max_moves = 0;
        solver_solve(s, b, to_move, &request, &longer);
    }
    if (longer.outcome != SOLVER_UNKNOWN)
        *answer = longer;
}

static gmk_status find_defence(const board *b, gmk_color to_move, const atomic_bool *stop,
                               gmk_point *reply)
{
    gmk_engine *engine;
    engine_answer answer;
    gmk_status status = gmk_engine_new(1, &engine);
    if (status != GMK_OK)
        return status;
    engine_configure(engine, 1, 4 << 20);
    const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = DEFENCE_NODES, .stop = stop};
    status = engine_think(engine, b, to_move, &request, &answer);
    gmk_engine_free(engine);
    *reply = status == GMK_OK ? answer.move : POINT_PASS;
    return status == GMK_ERR_NO_MOVE ? GMK_OK : status;
}

gmk_status puzzle_try(puzzle_attempt *attempt, solver *s, gmk_point at, const atomic_bool *stop,
                      puzzle_result *result)
{
    const gmk_color defender = color_other(attempt->color);
    const gmk_status legal = attempt->solved     ? GMK_ERR_GAME_OVER
                             : point_is_pass(at) ? GMK_ERR_NO_PASSING
                                                 : judge_legal(&attempt->now, at, attempt->color);
    if (legal != GMK_OK)
        return legal;
    puzzle_attempt next = *attempt;
    board_set(&next.now, at, next.color);
    next.played++;
    *result = (puzzle_result){PUZZLE_SOLVED, POINT_PASS, false};

    solver_answer answer = {.outcome = SOLVER_LOSS};
    if (judge_point(&next.now, at, next.color).verdict != LINE_WINS) {
        const int moves = next.moves_left > 1 ? next.moves_left - 1 : 1;
        prove(s, &next.now, defender, moves, stop, &answer);
    }
    if (is_stopped(stop)) {
        result->verdict = PUZZLE_STOPPED;
        return GMK_OK;
    }
    if (answer.outcome == SOLVER_UNKNOWN) {
        result->verdict = PUZZLE_UNPROVED;
        return find_defence(&next.now, defender, stop, &result->reply);
    }
    if (answer.outcome == SOLVER_WIN) {
        *result = (puzzle_result){PUZZLE_REFUTED, answer.line[0], false};
        return GMK_OK;
    }
    next.solved = answer.length == 0;
    next.moves_left = next.solved ? 0 : answer.moves;
    next.solution = puzzle_line_of(&answer, 1);
    if (!next.solved) {
        *result = (puzzle_result){PUZZLE_GOES_ON, answer.line[0], false};
        if (!point_is_pass(result->reply))
            board_set(&next.now, result->reply, defender);
    } else if (answer.by_foul) {
        *result = (puzzle_result){PUZZLE_SOLVED, answer.foul, true};
    }
    *attempt = next;
    return GMK_OK;
}
