#include "engine/solver/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/util.h"
#include "engine/board/moves.h"
#include "engine/solver/search.h"

enum {
    DEFAULT_MEMORY = 64 << 20,
    SLICE = 4000,  /* stones tried between looks at the clock */
    LOSS_TURN = 8, /* one slice in so many goes to proving a loss */
    PROGRESS_US = 100000
};

struct solver {
    proof_search search;
    const solver_request *request;
    int64_t began_us, reported_us;
    bool out_of_memory;
};

typedef enum { GOAL_OPEN, GOAL_PROVED, GOAL_FAILED } goal_state;

gmk_status solver_new(size_t memory, solver **made)
{
    solver *s = *made = malloc(sizeof *s);
    if (s && graph_init(&s->search.nodes, memory ? memory : DEFAULT_MEMORY))
        return GMK_OK;
    solver_free(s);
    *made = NULL;
    return GMK_ERR_MEMORY;
}

void solver_free(solver *s)
{
    if (s)
        graph_free(&s->search.nodes);
    free(s);
}

static bool may_go_on(solver *s)
{
    const solver_request *request = s->request;
    const uint64_t nodes = s->search.fours.nodes;
    const int64_t now = clock_us(), elapsed_ms = (now - s->began_us) / 1000;
    if (request->progress && now - s->reported_us >= PROGRESS_US) {
        s->reported_us = now;
        request->progress(nodes, elapsed_ms, request->context);
    }
    return !s->out_of_memory && !(request->stop && atomic_load(request->stop)) &&
           !(request->nodes && nodes >= request->nodes) &&
           !(request->time_ms && elapsed_ms >= request->time_ms);
}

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

static void read_proof(const solver *s, const graph_node *n, search_goal goal,
                       solver_answer *answer)
{
    const graph *nodes = &s->search.nodes;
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
    proof_search *search = &s->search;
    search->pause_at = search->fours.nodes + SLICE;
    const graph_node *root = search_prove(search, goal);
    if (root && root->cost == COST_PROVED) {
        read_proof(s, root, goal, answer);
        return GOAL_PROVED;
    }
    if (root && root->cost == COST_FAILED)
        return GOAL_FAILED;
    if (search->full && !graph_compact(&search->nodes))
        s->out_of_memory = true;
    return GOAL_OPEN;
}

/* Short wins are ruled out first, as that is cheap and may find the best at once; by turns, the
 * proof in hand is undercut, so that something is gained even where time runs out. */
static bool shorten(solver *s, search_goal goal, solver_answer *answer)
{
    int none_within = 0;
    for (int turn = 0; none_within < answer->moves - 1; turn++) {
        if (turn >= 4 && !may_go_on(s))
            return false;
        goal.moves = turn % 2 == 0 ? answer->moves - 1 : none_within + 1;
        if (pursue(s, goal, answer) == GOAL_FAILED)
            none_within = goal.moves;
        if (s->out_of_memory)
            return false;
    }
    return true;
}

void solver_solve(solver *s, const board *b, gmk_color to_move, const solver_request *request,
                  solver_answer *answer)
{
    proof_search *search = &s->search;
    s->request = request;
    s->began_us = s->reported_us = clock_us();
    s->out_of_memory = search->cut = false;
    position_init(&search->pos, b, to_move);
    graph_clear(&search->nodes, zone_bytes(&search->pos));
    memset(&search->fours, 0, sizeof search->fours);
    *answer = (solver_answer){.foul = POINT_PASS};

    const solver_means means = request->means ? request->means : SOLVER_QUIET;
    const int moves =
        request->max_moves ? min_int(request->max_moves, SEARCH_ANY_MOVES) : SEARCH_ANY_MOVES;
    const search_goal goals[2] = {{to_move, means, moves}, {color_other(to_move), means, moves}};
    const bool can_draw = request->after_pass && b->rule == GMK_RENJU;
    goal_state states[2] = {request->seek == SOLVER_SEEK_LOSS ? GOAL_FAILED : GOAL_OPEN,
                            request->seek == SOLVER_SEEK_WIN || can_draw ? GOAL_FAILED : GOAL_OPEN};
    for (int turn = 1; states[0] == GOAL_OPEN || states[1] == GOAL_OPEN; turn++) {
        const int which =
            states[0] != GOAL_OPEN || (states[1] == GOAL_OPEN && turn % LOSS_TURN == 0);
        states[which] = pursue(s, goals[which], answer);
        if (states[which] == GOAL_PROVED) {
            answer->complete = !request->shortest || shorten(s, goals[which], answer);
            break;
        }
        answer->complete = states[0] == GOAL_FAILED && states[1] == GOAL_FAILED;
        if (!may_go_on(s))
            break;
    }
    if (search->cut && (answer->outcome == SOLVER_UNKNOWN || request->shortest))
        answer->complete = false;
    answer->nodes = search->fours.nodes;
    answer->elapsed_us = clock_us() - s->began_us;
}
