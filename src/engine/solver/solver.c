#include "engine/solver/solver.h"

#include "base/clock.h"
#include "base/util.h"
#include "engine/board/moves.h"
#include "engine/solver/prover.h"

enum { LOSS_TURN = 8 }; /* one slice in so many goes to proving a loss */

static void extend(solver_answer *answer, position *pos, int cell)
{
    position_undo undo;
    answer->line[answer->length++] = cell_point(cell);
    position_make(pos, cell, &undo);
}

/* The defender faces a four that cannot be stopped. */
static void finish_line(solver_answer *answer, position *pos)
{
    const gmk_color defender = position_to_move(pos), attacker = color_other(defender);
    int16_t fives[BOARD_MAX_POINTS];
    const int count = moves_with_threat(pos, attacker, THREAT_FIVE, fives);
    for (int i = 0; i < count; i++) {
        if (!moves_is_forbidden(pos, defender, fives[i])) {
            extend(answer, pos, fives[i]);
            moves_with_threat(pos, attacker, THREAT_FIVE, fives);
            extend(answer, pos, fives[0]);
            return;
        }
    }
    answer->by_foul = true;
    answer->foul = cell_point(fives[0]);
}

static void read_proof(solver *s, search_goal goal, solver_answer *answer)
{
    const graph *nodes = &s->nodes;
    const graph_node *n = search_proof(&s->search, goal, true);
    s->proved = goal;
    position pos = s->search.pos;
    *answer = (solver_answer){.outcome = position_to_move(&pos) == goal.attacker ? SOLVER_WIN
                                                                                 : SOLVER_LOSS,
                              .means = (solver_means)n->means,
                              .moves = n->moves,
                              .foul = POINT_PASS};
    for (; n->next; n = graph_at(nodes, n->next))
        extend(answer, &pos, n->move);
    const int16_t *fours = graph_at(nodes, n->edges);
    for (int i = 0; i < n->edge_count; i++)
        extend(answer, &pos, fours[i]);
    if (!n->by_fours || n->moves > 1)
        finish_line(answer, &pos);
}

/* One slice of work. The answer changes only if the goal is proved. */
static goal_state pursue(solver *s, search_goal goal, solver_answer *answer)
{
    const goal_state state = prover_pursue(s, goal, 0);
    if (state == GOAL_PROVED)
        read_proof(s, goal, answer);
    return state;
}

/* Short wins are ruled out first, as that is cheap and may find the best at once; by turns, a win
 * shorter than the one in hand is sought, so that something is gained even where time runs out. */
static bool shorten(solver *s, search_goal goal, solver_answer *answer)
{
    int none_within = 0;
    for (int turn = 0; none_within < answer->moves - 1; turn++) {
        if ((turn >= 4 || s->limit != SOLVER_NO_LIMIT) && !prover_may_go_on(s))
            return false;
        goal.moves = turn % 2 == 0 ? answer->moves - 1 : none_within + 1;
        if (pursue(s, goal, answer) == GOAL_FAILED)
            none_within = goal.moves;
    }
    return true;
}

static search_goal goal_of(const solver_request *request, gmk_color attacker)
{
    return (search_goal){attacker, request->means ? request->means : SOLVER_QUIET,
                         request->max_moves ? min_int(request->max_moves, FOURS_ANY_MOVES)
                                            : FOURS_ANY_MOVES};
}

/* Says in the answer whether the search is complete. One that `ended` by itself is complete only if
 * no line was given up for its length. */
static void conclude(solver *s, bool ended, solver_answer *answer)
{
    prover_halt(s);
    const bool rules_out = answer->outcome == SOLVER_UNKNOWN || s->request->shortest;
    answer->limit = !ended                      ? s->limit
                    : rules_out && s->nodes.cut ? SOLVER_TOO_LONG
                                                : SOLVER_NO_LIMIT;
    answer->complete = answer->limit == SOLVER_NO_LIMIT;
    answer->nodes = prover_nodes(s);
    answer->elapsed_us = clock_us() - s->began_us;
}

static bool seek(solver *s, solver_answer *answer)
{
    const solver_request *request = s->request;
    const gmk_color to_move = position_to_move(&s->search.pos);
    const search_goal goals[2] = {goal_of(request, to_move),
                                  goal_of(request, color_other(to_move))};
    const bool can_draw = request->after_pass && s->search.pos.plain.rule == GMK_RENJU;
    goal_state states[2] = {request->seek == SOLVER_SEEK_LOSS ? GOAL_FAILED : GOAL_OPEN,
                            request->seek == SOLVER_SEEK_WIN || can_draw ? GOAL_FAILED : GOAL_OPEN};
    for (int turn = 1; states[0] == GOAL_OPEN || states[1] == GOAL_OPEN; turn++) {
        if (turn > 1 && !prover_may_go_on(s))
            return false;
        const int which =
            states[0] != GOAL_OPEN || (states[1] == GOAL_OPEN && turn % LOSS_TURN == 0);
        states[which] = pursue(s, goals[which], answer);
        if (states[which] == GOAL_PROVED)
            return !request->shortest || shorten(s, goals[which], answer);
    }
    return true;
}

void solver_solve(solver *s, const board *b, gmk_color to_move, const solver_request *request,
                  solver_answer *answer)
{
    prover_begin(s, b, to_move, request);
    *answer = (solver_answer){.foul = POINT_PASS};
    conclude(s, seek(s, answer), answer);
}

gmk_status solver_refute(solver *s, const board *b, gmk_color loser, gmk_point defence,
                         const solver_request *request, solver_answer *answer)
{
    const gmk_status status = judge_legal(b, defence, loser);
    if (status != GMK_OK && status != GMK_ERR_NO_PASSING)
        return status;
    board next = *b;
    if (!point_is_pass(defence)) {
        if (judge_point(b, defence, loser).verdict == LINE_WINS)
            return GMK_ERR_GAME_OVER;
        board_set(&next, defence, loser);
    }
    solver_request terms = *request;
    terms.keep = true;
    terms.seek = SOLVER_SEEK_WIN;
    prover_begin(s, &next, color_other(loser), &terms);
    *answer = (solver_answer){.foul = POINT_PASS};

    /* The first proof was most likely made with no limit on moves, and may hold this one. */
    search_goal goal = goal_of(&terms, color_other(loser));
    const int most = goal.moves;
    goal.moves = FOURS_ANY_MOVES;
    const bool known = pursue(s, goal, answer) == GOAL_PROVED && answer->moves <= most;
    if (!known)
        *answer = (solver_answer){.foul = POINT_PASS};
    conclude(s, known ? !terms.shortest || shorten(s, goal, answer) : seek(s, answer), answer);
    return GMK_OK;
}
