#include "engine/solver/search.h"

#include <string.h>

#include "base/util.h"
#include "engine/board/moves.h"
#include "engine/solver/guess.h"

enum {
    MAX_PLY = SOLVER_MAX_LINE - 1,
    /* Stones tried in a look for a win by fours. What that misses, the search itself finds. */
    QUICK_EFFORT = 200,
    THOROUGH_EFFORT = 4000,
    WORTH_WIDENING = 4, /* the fewest defences for which a zone is widened to refute them */
    NODES_A_WORK = 16
};

/* How far the defender's moves have been listed. */
enum { DEFENCE_PASS, DEFENCE_MOVES, DEFENCE_BLOCKS };

static const float COST_CEILING = 1e30F;
/* Keeps a limit above the cost it was derived from, whatever the rounding. */
static const float ROUNDING_MARGIN = 1.001F;

static uint64_t key_of(uint64_t position_key, search_goal goal, bool defended_root)
{
    const int terms = ((goal.moves * 4 + (int)goal.means) * 2 + (int)goal.attacker) * 2;
    return position_key ^ (uint64_t)(terms + defended_root) * 0x9e3779b97f4a7c15U;
}

static const graph_node *find_proof(const proof_search *s, uint64_t position_key, search_goal goal,
                                    bool defended_root)
{
    const graph_node *n = graph_find(s->nodes, key_of(position_key, goal, defended_root));
    return n && n->proved ? n : NULL;
}

static bool is_attacking(const proof_search *s, search_goal goal)
{
    return position_to_move(&s->pos) == goal.attacker;
}

static graph_edge *edges_of(const proof_search *s, const graph_node *n)
{
    return graph_at(s->nodes, n->edges);
}

static zone *zone_of(const proof_search *s, const graph_node *n)
{
    return graph_at(s->nodes, n->zone);
}

static void set_edges(proof_search *s, graph_node *n, const graph_edge *edges, int count)
{
    n->edges = graph_store(s->nodes, edges, sizeof *edges * count);
    n->edge_count = (uint16_t)count;
}

static void set_zone(proof_search *s, graph_node *n, const zone *z)
{
    n->zone = graph_store(s->nodes, z, s->nodes->zone_bytes);
}

static void drop_edge(const proof_search *s, graph_node *n, int index)
{
    graph_edge *edges = edges_of(s, n);
    edges[index] = edges[--n->edge_count];
}

/* Marks the node as proved or failed. It never changes after that. */
static void decide(graph_node *n, float cost)
{
    n->cost = cost;
    if (!n->by_fours)
        n->edge_count = 0;
    atomic_store_explicit(&n->proved, cost == COST_PROVED, memory_order_release);
}

static bool is_decided(float cost)
{
    return cost == COST_PROVED || cost == COST_FAILED;
}

static float bounded(float cost)
{
    return cost < COST_CEILING ? cost : COST_CEILING;
}

/* Looks for the mover's win by fours: thoroughly where that may settle the goal, otherwise quickly.
 */
static bool look_for_fours(proof_search *s, search_goal goal, int ply, fours_line *line)
{
    const bool thorough = goal.means == SOLVER_FOURS || goal.moves <= 3 || ply <= 1;
    const fours_limits limits = {.moves = goal.moves,
                                 .thorough = thorough,
                                 .effort = thorough ? THOROUGH_EFFORT : QUICK_EFFORT};
    return fours_find(&s->fours, &s->pos, limits, line);
}

static search_goal goal_after_attack(search_goal goal)
{
    goal.moves -= goal.moves < FOURS_ANY_MOVES;
    return goal;
}

/* Readies the step after `v`, which goes on by `edge`. */
static search_step *step(const proof_search *s, search_step *v, graph_edge *edge, float limit)
{
    search_step *next = v + 1;
    next->goal = is_attacking(s, v->goal) ? goal_after_attack(v->goal) : v->goal;
    next->ply = v->ply + 1;
    next->key = position_key_after(&s->pos, edge->cell);
    next->twin = v->twin ^ v->key ^ next->key;
    graph_prefetch(s->nodes, key_of(next->key, next->goal, false));
    graph_prefetch(s->nodes, key_of(next->twin, next->goal, false));
    next->limit = limit * ROUNDING_MARGIN;
    v->undo.cell = edge->cell;
    v->stage = v->node->stage;
    edge->visitors++;
    return next;
}

/* ---- The attacker is to move: one move must win. ---- */

static void list_attacks(proof_search *s, graph_node *n, const search_step *v)
{
    graph_edge edges[BOARD_MAX_POINTS + 2];
    const int old = n->edge_count;
    memcpy(edges, edges_of(s, n), sizeof *edges * old);
    const int count = old + guess_attacks(&s->judge, &s->pos, (guess_stage)n->stage++,
                                          v->goal.means, v->goal.moves, edges + old);
    set_edges(s, n, edges, count);
}

/* Has the move tried first, whichever stage would have listed it. */
static void favour(proof_search *s, graph_node *n, const search_step *v, int cell)
{
    for (int i = 0; i < n->edge_count; i++) {
        graph_edge *edge = &edges_of(s, n)[i];
        if (edge->cell == cell) {
            *edge = graph_new_edge(fminf(TWIN_COST, edge->cost), cell, WEIGHT_UNIT);
            return;
        }
        if (edge->cell == NO_CELL &&
            position_threat(&s->pos, v->goal.attacker, cell) == THREAT_NONE) {
            drop_edge(s, n, i--);
            list_attacks(s, n, v);
        }
    }
}

/* The twin's winning move and, at the root, any that an earlier search proved from its far side. */
static void favour_known_wins(proof_search *s, graph_node *n, const search_step *v)
{
    const position *pos = &s->pos;
    const graph_node *twin = find_proof(s, v->twin, v->goal, false);
    if (twin && position_is_empty(pos, twin->move))
        favour(s, n, v, twin->move);
    for (int i = 0; v->ply == 0 && i < pos->plain.size * pos->plain.size; i++) {
        const int cell = cell_of_point(board_point(&pos->plain, i));
        if (position_is_empty(pos, cell) &&
            find_proof(s, position_key_after(pos, cell), goal_after_attack(v->goal), true))
            favour(s, n, v, cell);
    }
}

static void win_by_fours(proof_search *s, graph_node *n, const fours_line *line)
{
    zone z;
    fours_zone(&s->fours, &s->pos, line, &z);
    s->fours.nodes += (uint64_t)line->length;
    set_zone(s, n, &z);
    n->edges = graph_store(s->nodes, line->cells, sizeof *line->cells * line->length);
    n->edge_count = (uint16_t)line->length;
    n->by_fours = true;
    n->move = line->cells[0];
    n->moves = (uint8_t)line->moves;
    n->means = SOLVER_FOURS;
    decide(n, COST_PROVED);
}

static void open_attack(proof_search *s, graph_node *n, const search_step *v)
{
    fours_line line;
    if (look_for_fours(s, v->goal, v->ply, &line)) {
        win_by_fours(s, n, &line);
    } else if (v->goal.moves < 2 ||
               (line.sure && (v->goal.means == SOLVER_FOURS || v->goal.moves == 2))) {
        decide(n, COST_FAILED);
    } else {
        n->cost = 1;
        n->many_fours = s->fours.nodes - v->began > THOROUGH_EFFORT;
        list_attacks(s, n, v);
        favour_known_wins(s, n, v);
    }
}

static void win_with(proof_search *s, graph_node *n, int cell, const graph_node *child)
{
    set_zone(s, n, zone_of(s, child));
    zone_add_attack(zone_of(s, n), &s->pos, cell);
    n->move = (int16_t)cell;
    n->next = graph_ref_of(s->nodes, child);
    n->moves = child->moves + 1;
    n->means = child->means;
    decide(n, COST_PROVED);
}

static float crowded(const graph_edge *edge)
{
    return 1 + CROWDING * (float)edge->visitors;
}

/* Sets the node's cost, and picks the cheapest move, or one that fewer threads are at. */
static int weigh_attacks(const proof_search *s, graph_node *n, float *second)
{
    const graph_edge *edges = edges_of(s, n);
    float first = *second = n->cost = COST_FAILED;
    int best = 0;
    for (int i = 0; i < n->edge_count; i++) {
        const float cost = edges[i].cost * crowded(&edges[i]);
        n->cost = edges[i].cost < n->cost ? edges[i].cost : n->cost;
        if (cost < first) {
            *second = first;
            first = cost;
            best = i;
        } else if (cost < *second) {
            *second = cost;
        }
    }
    return best;
}

/* Whether the walk goes on down. */
static bool choose_attack(proof_search *s, search_step *v)
{
    graph_node *n = v->node;
    while (n->edge_count > 0) {
        float second;
        const int best = weigh_attacks(s, n, &second);
        graph_edge *edge = &edges_of(s, n)[best];
        if (n->cost >= v->limit || s->paused)
            return false;
        if (edge->cell == NO_CELL) {
            drop_edge(s, n, best);
            list_attacks(s, n, v);
            continue;
        }
        const float limit = fminf(v->limit * (edge->cost / n->cost), second * PERSISTENCE);
        search_step *next = step(s, v, edge, limit * WEIGHT_UNIT / (float)edge->weight);
        /* After a four and its block, the position before the four is a good twin. */
        if (v->ply > 0 && position_count(&s->pos, color_other(v->goal.attacker), THREAT_FIVE) &&
            !find_proof(s, next->twin, next->goal, false))
            next->twin = v[-1].key;
        return true;
    }
    decide(n, COST_FAILED);
    return false;
}

/* The walk is back from the move at `index`, whose position now costs `cost`. */
static void after_attack(proof_search *s, const search_step *v, int index, float cost)
{
    graph_node *n = v->node;
    graph_edge *edge = &edges_of(s, n)[index];
    if (!is_decided(cost)) {
        edge->cost = bounded(cost * (float)edge->weight / WEIGHT_UNIT);
    } else if (cost == COST_PROVED && v[1].node->moves + 1 < FOURS_ANY_MOVES) {
        win_with(s, n, edge->cell, v[1].node);
    } else {
        if (cost == COST_PROVED)
            s->nodes->cut = true;
        drop_edge(s, n, index);
    }
}

/* ---- The defender is to move: every move must lose. ---- */

static void list_blocks(proof_search *s, graph_node *n)
{
    int16_t cells[BOARD_MAX_POINTS];
    graph_edge edges[MOVES_MAX_BLOCKS];
    const int count = moves_stopping_five(&s->pos, cells);
    for (int i = 0; i < count; i++)
        edges[i] = graph_new_edge(1, cells[i], 0);
    zone z = {0};
    zone_add_four(&z, &s->pos);
    set_zone(s, n, &z);
    set_edges(s, n, edges, count);
    n->stage = DEFENCE_BLOCKS;
    n->moves = 1;
    n->means = SOLVER_FOURS;
}

/* A pass loses, by a proof with this zone: the moves at its first level are left to refute. */
static void list_defences(proof_search *s, graph_node *n, const zone *passed)
{
    const position *pos = &s->pos;
    zone z = {0};
    int16_t cells[BOARD_MAX_POINTS];
    graph_edge edges[BOARD_MAX_POINTS];
    int count = zone_list_defences(&z, pos, passed, cells);
    /* Where all of those are forbidden, one other move is refuted, for a line to show. */
    for (int i = 0; count == 0 && i < pos->plain.size * pos->plain.size; i++) {
        cells[0] = (int16_t)cell_of_point(board_point(&pos->plain, i));
        count = position_is_empty(pos, cells[0]) &&
                !moves_is_forbidden(pos, position_to_move(pos), cells[0]);
    }
    for (int i = 0; i < count; i++)
        edges[i] = graph_new_edge(guess_defence(pos, cells[i]), cells[i], 0);
    if (count == 0)
        edges[count++] = (graph_edge){.cost = 1, .cell = NO_CELL};
    set_zone(s, n, &z);
    set_edges(s, n, edges, count);
    n->tempo = (uint8_t)min_int(passed->tempo, UINT8_MAX);
    n->stage = DEFENCE_MOVES;
}

/* What may follow a pass. At the root the attacker has made no move that must be a threat. */
static search_goal goal_after_pass(const search_step *v)
{
    search_goal goal = v->goal;
    if (v->ply > 0 && goal.means == SOLVER_THREATS)
        goal.means = SOLVER_FOURS;
    return goal;
}

static void note_pass(graph_node *n, const search_step *v, int moves, solver_means means)
{
    n->moves = (uint8_t)moves;
    n->means = (v->ply == 0 ? means : means == SOLVER_FOURS ? SOLVER_THREATS : SOLVER_QUIET) & 3U;
}

static void open_defence(proof_search *s, graph_node *n, const search_step *v)
{
    position *pos = &s->pos;
    const bool four = position_count(pos, v->goal.attacker, THREAT_FIVE) > 0;
    fours_line line;
    n->cost = 1;
    if (v->goal.moves < 1 || position_count(pos, position_to_move(pos), THREAT_FIVE) ||
        (!four && v->goal.means == SOLVER_FOURS && v->ply > 0)) {
        decide(n, COST_FAILED);
        return;
    }
    if (four) {
        list_blocks(s, n);
        return;
    }
    if (moves_can_make_four(pos, position_to_move(pos)) &&
        fours_find(&s->fours, pos, (fours_limits){.moves = FOURS_ANY_MOVES, .effort = QUICK_EFFORT},
                   &line)) {
        decide(n, COST_FAILED);
        return;
    }
    const search_goal goal = goal_after_pass(v);
    position_undo undo;
    zone z;
    position_make(pos, NO_CELL, &undo);
    const bool threatens = look_for_fours(s, goal, v->ply + 1, &line);
    if (threatens)
        fours_zone(&s->fours, pos, &line, &z);
    position_unmake(pos, &undo);
    if (threatens) {
        s->fours.nodes += (uint64_t)line.length;
        note_pass(n, v, line.moves, SOLVER_FOURS);
        list_defences(s, n, &z);
    } else if (line.sure && (goal.means == SOLVER_FOURS || goal.moves <= 2)) {
        decide(n, COST_FAILED);
    } else {
        set_edges(s, n, &(graph_edge){.cost = 1, .cell = NO_CELL}, 1);
    }
}

/* `z` is the zone of the refutation of `cell`. Drops the moves that it refutes as well, and says
 * whether there were any. That widens the node's own zone, so a few moves are not worth it. */
static bool refutes_others(proof_search *s, graph_node *n, int cell, const zone *z)
{
    if (n->stage != DEFENCE_MOVES || n->edge_count == 0)
        return false;
    cell_set relevant;
    zone_first_level(z, &s->pos, &relevant);
    if (cell_set_has(&relevant, cell))
        return false;
    const graph_edge *edges = edges_of(s, n);
    int others = 0;
    for (int i = 0; i < n->edge_count; i++)
        others += !cell_set_has(&relevant, edges[i].cell);
    if (others < (z->tempo <= n->tempo ? 1 : WORTH_WIDENING))
        return false;
    for (int i = n->edge_count; i-- > 0;) {
        if (!cell_set_has(&relevant, edges[i].cell))
            drop_edge(s, n, i);
    }
    return true;
}

static void note_refutation(proof_search *s, graph_node *n, int cell, const graph_node *child,
                            const zone *z)
{
    zone_merge(zone_of(s, n), &s->pos, z, refutes_others(s, n, cell, z));
    if (!n->next || child->moves > ((const graph_node *)graph_at(s->nodes, n->next))->moves) {
        n->move = (int16_t)cell;
        n->next = graph_ref_of(s->nodes, child);
    }
    n->moves = (uint8_t)max_int(n->moves, child->moves);
    if (child->means > n->means)
        n->means = child->means;
    if (!fours_is_made(&s->pos, position_to_move(&s->pos), cell))
        n->latest = (int16_t)cell;
}

/* Sets the node's cost, and picks the defence that looks the hardest for the work it has had. */
static int weigh_defences(const proof_search *s, graph_node *n)
{
    const graph_edge *edges = edges_of(s, n);
    float sum = 0, most = 0, best_urge = 0;
    int best = 0;
    for (int i = 0; i < n->edge_count; i++) {
        const float cost = edges[i].cost;
        const float urge = cost *
                           (edges[i].work ? powf(edges[i].work, -WORK_EXPONENT) : UNTRIED_BONUS) /
                           crowded(&edges[i]);
        sum += cost;
        most = cost > most ? cost : most;
        if (urge > best_urge) {
            best_urge = urge;
            best = i;
        }
    }
    n->cost =
        bounded(n->stage == DEFENCE_PASS ? sum * PASS_COST : most + (sum - most) * OTHER_DEFENCES);
    return best;
}

/* Whether the walk goes on down. */
static bool choose_defence(proof_search *s, search_step *v)
{
    graph_node *n = v->node;
    if (n->edge_count == 0) {
        decide(n, COST_PROVED);
        return false;
    }
    graph_edge *edge = &edges_of(s, n)[weigh_defences(s, n)];
    if (n->cost >= v->limit || s->paused)
        return false;
    float allowed =
        n->stage == DEFENCE_PASS ? v->limit / PASS_COST : edge->cost + (v->limit - n->cost);
    if (n->edge_count > 1)
        allowed = edge->work ? fminf(allowed, edge->cost * 2) : 0;
    search_step *next = step(s, v, edge, allowed);
    if (n->stage == DEFENCE_PASS)
        next->goal = goal_after_pass(v);
    else if (!find_proof(s, next->twin, next->goal, false))
        next->twin = position_key_after(&s->pos, n->latest);
    return true;
}

/* As after_attack. With a proof, `z` is its zone. */
static void after_defence(proof_search *s, const search_step *v, int index, float cost,
                          const zone *z)
{
    graph_node *n = v->node;
    const graph_node *child = v[1].node;
    graph_edge *edge = &edges_of(s, n)[index];
    if (cost == COST_FAILED) {
        decide(n, COST_FAILED);
    } else if (cost != COST_PROVED) {
        edge->cost = cost;
        const uint64_t work = edge->work + (s->fours.nodes - v[1].began) / NODES_A_WORK + 1;
        edge->work = work < UINT16_MAX ? (uint16_t)work : UINT16_MAX;
    } else if (n->stage == DEFENCE_PASS) {
        note_pass(n, v, child->moves, (solver_means)child->means);
        list_defences(s, n, z);
    } else {
        drop_edge(s, n, index);
        note_refutation(s, n, v->undo.cell, child, z);
    }
}

/* ---- The walk. ---- */

static void enter(proof_search *s, search_step *v)
{
    const bool attacking = is_attacking(s, v->goal);
    const uint64_t key = key_of(v->key, v->goal, v->ply == 0 && !attacking);
    v->began = s->fours.nodes++;
    v->node = graph_find(s->nodes, key);
    if (v->node)
        return;
    graph_node n = {.key = key};
    if (v->ply == MAX_PLY) {
        s->nodes->cut = true;
        decide(&n, COST_FAILED);
    } else {
        (attacking ? open_attack : open_defence)(s, &n, v);
    }
    v->node = graph_add(s->nodes, &n);
}

/* Takes the step from `v` back, locks its node and tells it what the step found. Another thread
 * may have dealt with the move meanwhile. A proof waits while there is no room to note it. */
static void come_back(proof_search *s, const search_step *v, float cost)
{
    graph_node *n = v->node;
    const int cell = v->undo.cell;
    const bool defended = is_attacking(s, v->goal);
    zone z;
    if (defended && cost == COST_PROVED) {
        memcpy(&z, zone_of(s, v[1].node), s->nodes->zone_bytes);
        if (cell != NO_CELL)
            zone_add_defence(&z, &s->pos, cell, v[1].node->move);
    }
    position_unmake(&s->pos, &v->undo);
    graph_lock(n);
    graph_edge *edges = edges_of(s, n);
    int index = 0;
    while (index < n->edge_count && edges[index].cell != cell)
        index++;
    if (index == n->edge_count || (defended && n->stage != v->stage))
        return;
    edges[index].visitors--;
    if (cost == COST_PROVED && s->full)
        return;
    if (defended)
        after_defence(s, v, index, cost, &z);
    else
        after_attack(s, v, index, cost);
}

static void check_limits(proof_search *s)
{
    s->full |= !graph_has_room(s->nodes);
    s->paused = s->full || s->fours.nodes >= s->pause_at;
}

goal_state search_prove(proof_search *s, search_goal goal, uint64_t twin, int effort)
{
    search_step *v = s->path;
    *v = (search_step){.goal = goal, .key = s->pos.totals.key, .twin = twin, .limit = COST_FAILED};
    s->pause_at = s->fours.nodes + (uint64_t)effort;
    s->full = !graph_has_room(s->nodes);
    if (s->full)
        return GOAL_OPEN;
    enter(s, v);
    graph_lock(v->node);
    for (;;) {
        graph_node *n = v->node;
        check_limits(s);
        if (!is_decided(n->cost) && v->ply < MAX_PLY &&
            (is_attacking(s, v->goal) ? choose_attack(s, v) : choose_defence(s, v))) {
            graph_unlock(n);
            position_make(&s->pos, v->undo.cell, &v->undo);
            enter(s, ++v);
            graph_lock(v->node);
            continue;
        }
        const float cost = n->cost;
        const uint64_t work = n->work + (s->fours.nodes - v->began);
        n->work = work < UINT32_MAX ? (uint32_t)work : UINT32_MAX;
        graph_unlock(n);
        if (v == s->path)
            return cost == COST_PROVED   ? GOAL_PROVED
                   : cost == COST_FAILED ? GOAL_FAILED
                                         : GOAL_OPEN;
        come_back(s, --v, cost);
    }
}

static graph_node *root_of(const proof_search *s, search_goal goal)
{
    return graph_find(s->nodes, key_of(s->pos.totals.key, goal, false));
}

bool search_has_many_fours(const proof_search *s, search_goal goal)
{
    graph_node *n = is_attacking(s, goal) ? root_of(s, goal) : NULL;
    if (!n)
        return false;
    graph_lock(n);
    const bool many = n->many_fours;
    graph_unlock(n);
    return many;
}

void search_adopt(proof_search *s, search_goal goal, const fours_line *line)
{
    graph_node *n = root_of(s, goal);
    if (!n->proved)
        win_by_fours(s, n, line);
}

const graph_node *search_proof(const proof_search *s, search_goal goal, bool root)
{
    return find_proof(s, s->pos.totals.key, goal, root && !is_attacking(s, goal));
}
