#include "engine/solver/search.h"

#include <string.h>

#include "base/rng.h"
#include "base/util.h"
#include "engine/board/moves.h"
#include "engine/solver/guess.h"

enum {
    MAX_PLY = SOLVER_MAX_LINE - 2,
    /* Stones tried in a look for a win by fours. What that misses, the search itself finds. */
    QUICK_EFFORT = 200,
    THOROUGH_EFFORT = 4000,
    WORTH_WIDENING = 4, /* defences */
    NODES_A_WORK = 16
};

/* How far the defender's moves have been listed. */
enum { DEFENCE_PASS, DEFENCE_MOVES, DEFENCE_BLOCKS };

static const float COST_CEILING = 1e30F;
/* Keeps a limit above the cost it was derived from, whatever the rounding. */
static const float LEEWAY = 1.001F;

/* One step of the walk. A twin is a position much like this one whose proof may work here too. */
typedef struct {
    search_goal goal;
    int ply;
    uint64_t twin; /* a position's key */
} visit;

static graph_node *prove(proof_search *s, visit v, float limit);

static uint64_t key_of(uint64_t position_key, search_goal goal)
{
    const int terms = (goal.moves * 4 + (int)goal.means) * 2 + (int)goal.attacker;
    return position_key ^ (uint64_t)terms * 0x9e3779b97f4a7c15U;
}

static const graph_node *find_proof(const proof_search *s, uint64_t position_key, search_goal goal)
{
    const graph_node *n = graph_find(&s->nodes, key_of(position_key, goal));
    return n && n->cost == COST_PROVED ? n : NULL;
}

static graph_edge *edges_of(const proof_search *s, const graph_node *n)
{
    return graph_at(&s->nodes, n->edges);
}

static zone *zone_of(const proof_search *s, const graph_node *n)
{
    return graph_at(&s->nodes, n->zone);
}

static void set_edges(proof_search *s, graph_node *n, const graph_edge *edges, int count)
{
    n->edges = graph_store(&s->nodes, edges, sizeof *edges * count);
    n->edge_count = (uint16_t)count;
}

static void set_zone(proof_search *s, graph_node *n, const zone *z)
{
    n->zone = graph_store(&s->nodes, z, s->nodes.zone_bytes);
}

static void drop_edge(const proof_search *s, graph_node *n, int index)
{
    graph_edge *edges = edges_of(s, n);
    edges[index] = edges[--n->edge_count];
}

static void decide(graph_node *n, float cost)
{
    n->cost = cost;
    n->edge_count = 0;
}

static float bounded(float cost)
{
    return cost < COST_CEILING ? cost : COST_CEILING;
}

static fours_limits fours_limits_for(search_goal goal, int ply)
{
    if (goal.means == SOLVER_FOURS || goal.moves <= 3 || ply <= 1)
        return (fours_limits){goal.moves, true, THOROUGH_EFFORT};
    return (fours_limits){goal.moves, false, QUICK_EFFORT};
}

static visit step(const proof_search *s, visit v, int cell)
{
    v.twin ^= s->pos.totals.key ^ position_key_after(&s->pos, cell);
    v.ply++;
    if (position_to_move(&s->pos) == v.goal.attacker && v.goal.moves < SEARCH_ANY_MOVES)
        v.goal.moves--;
    return v;
}

/* ---- The attacker is to move: one move must win. ---- */

static void list_attacks(proof_search *s, graph_node *n, visit v)
{
    graph_edge edges[BOARD_MAX_POINTS + 2];
    const int old = n->edge_count;
    memcpy(edges, edges_of(s, n), sizeof *edges * old);
    const int count = old + guess_attacks(&s->pos, (guess_stage)n->stage++, v.goal.means,
                                          v.goal.moves, edges + old);
    set_edges(s, n, edges, count);
}

/* The twin's winning move goes first, whichever stage it belongs to. */
static void follow_twin(proof_search *s, graph_node *n, visit v)
{
    const graph_node *twin = find_proof(s, v.twin, v.goal);
    if (!twin || !position_is_empty(&s->pos, twin->move))
        return;
    for (int i = 0; i < n->edge_count; i++) {
        graph_edge *edge = &edges_of(s, n)[i];
        if (edge->cell == twin->move) {
            *edge = (graph_edge){fminf(TWIN_COST, edge->cost), edge->cell, {WEIGHT_UNIT}};
            return;
        }
        if (edge->cell == NO_CELL &&
            position_threat(&s->pos, v.goal.attacker, twin->move) == THREAT_NONE) {
            drop_edge(s, n, i--);
            list_attacks(s, n, v);
        }
    }
}

static void open_attack(proof_search *s, graph_node *n, visit v)
{
    fours_line line;
    if (fours_find(&s->fours, &s->pos, fours_limits_for(v.goal, v.ply), &line)) {
        zone z;
        fours_zone(&s->pos, &line, &z);
        s->fours.nodes += (uint64_t)line.length;
        set_zone(s, n, &z);
        n->edges = graph_store(&s->nodes, line.cells, sizeof *line.cells * line.length);
        n->edge_count = (uint16_t)line.length;
        n->by_fours = true;
        n->move = line.cells[0];
        n->moves = (uint8_t)line.moves;
        n->means = SOLVER_FOURS;
        n->cost = COST_PROVED;
    } else if (v.goal.moves < 2 ||
               (line.sure && (v.goal.means == SOLVER_FOURS || v.goal.moves == 2))) {
        decide(n, COST_FAILED);
    } else {
        n->cost = 1;
        list_attacks(s, n, v);
        follow_twin(s, n, v);
    }
}

static void win_with(proof_search *s, graph_node *n, int cell, const graph_node *child)
{
    set_zone(s, n, zone_of(s, child));
    zone_add_attack(zone_of(s, n), &s->pos, cell);
    n->move = (int16_t)cell;
    n->next = graph_ref_of(&s->nodes, child);
    n->moves = child->moves + 1;
    n->means = child->means;
    decide(n, COST_PROVED);
}

static void attack(proof_search *s, graph_node *n, visit v, float limit)
{
    while (n->edge_count > 0) {
        graph_edge *edges = edges_of(s, n);
        int best = 0;
        float second = COST_FAILED;
        for (int i = 1; i < n->edge_count; i++) {
            if (edges[i].cost < edges[best].cost) {
                second = edges[best].cost;
                best = i;
            } else if (edges[i].cost < second) {
                second = edges[i].cost;
            }
        }
        graph_edge *edge = &edges[best];
        n->cost = edge->cost;
        if (n->cost >= limit || s->paused)
            return;
        if (edge->cell == NO_CELL) {
            drop_edge(s, n, best);
            list_attacks(s, n, v);
            continue;
        }
        visit next = step(s, v, edge->cell);
        /* Once a four is blocked, things stand much as they did before it was made. */
        if (v.ply > 0 && position_count(&s->pos, color_other(v.goal.attacker), THREAT_FIVE) &&
            !find_proof(s, next.twin, next.goal))
            next.twin = s->keys[v.ply - 1];
        const float weight = (float)edge->weight / WEIGHT_UNIT;
        position_undo undo;
        position_make(&s->pos, edge->cell, &undo);
        const graph_node *child =
            prove(s, next, fminf(limit, second * PERSISTENCE) / weight * LEEWAY);
        position_unmake(&s->pos, &undo);
        if (!child)
            return;
        if (child->cost == COST_PROVED && child->moves + 1 < SEARCH_ANY_MOVES) {
            win_with(s, n, edge->cell, child);
            return;
        }
        s->cut |= child->cost == COST_PROVED;
        if (child->cost == COST_PROVED || child->cost == COST_FAILED)
            drop_edge(s, n, best);
        else
            edge->cost = bounded(child->cost * weight);
    }
    decide(n, COST_FAILED);
}

/* ---- The defender is to move: every move must lose. ---- */

static void list_blocks(proof_search *s, graph_node *n)
{
    int16_t cells[BOARD_MAX_POINTS];
    graph_edge edges[MOVES_MAX_BLOCKS];
    const int count = moves_stopping_five(&s->pos, cells);
    for (int i = 0; i < count; i++)
        edges[i] = (graph_edge){1, cells[i], {0}};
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
    cell_set relevant;
    zone_merge(&z, pos, passed, true);
    zone_first_level(passed, pos, &relevant);
    graph_edge edges[BOARD_MAX_POINTS];
    int count = 0;
    /* Where all of those are forbidden, one other move is refuted, for a line to show. */
    for (int round = 0; round < 2 && count == 0; round++) {
        for (int row = REACH; row < REACH + pos->plain.size; row++) {
            uint32_t bits = pos->empty[row] & (round ? UINT32_MAX : relevant.rows[row]);
            for (; bits && !(round && count); bits &= bits - 1) {
                const int cell = row * GRID + __builtin_ctz(bits);
                if (!moves_is_forbidden(pos, position_to_move(pos), cell))
                    edges[count++] = (graph_edge){guess_defence(pos, cell), (int16_t)cell, {0}};
                else if (round == 0)
                    zone_add_foul(&z, pos, cell);
            }
        }
    }
    if (count == 0)
        edges[count++] = (graph_edge){1, NO_CELL, {0}};
    set_zone(s, n, &z);
    set_edges(s, n, edges, count);
    n->tempo = (uint8_t)min_int(passed->tempo, UINT8_MAX);
    n->stage = DEFENCE_MOVES;
}

/* What may follow a pass. At the root the attacker has made no move that must be a threat. */
static search_goal goal_after_pass(visit v)
{
    if (v.ply > 0 && v.goal.means == SOLVER_THREATS)
        v.goal.means = SOLVER_FOURS;
    return v.goal;
}

static void note_pass(graph_node *n, visit v, int moves, solver_means means)
{
    n->moves = (uint8_t)moves;
    n->means = (uint8_t)(v.ply == 0              ? means
                         : means == SOLVER_FOURS ? SOLVER_THREATS
                                                 : SOLVER_QUIET);
}

static void open_defence(proof_search *s, graph_node *n, visit v)
{
    position *pos = &s->pos;
    const bool four = position_count(pos, v.goal.attacker, THREAT_FIVE) > 0;
    fours_line line;
    n->cost = 1;
    if (v.goal.moves < 1 || position_count(pos, position_to_move(pos), THREAT_FIVE) ||
        (!four && v.goal.means == SOLVER_FOURS && v.ply > 0)) {
        decide(n, COST_FAILED);
        return;
    }
    if (four) {
        list_blocks(s, n);
        return;
    }
    if (moves_can_make_four(pos, position_to_move(pos)) &&
        fours_find(&s->fours, pos, (fours_limits){SEARCH_ANY_MOVES, false, QUICK_EFFORT}, &line)) {
        decide(n, COST_FAILED);
        return;
    }
    const search_goal goal = goal_after_pass(v);
    position_undo undo;
    zone z;
    position_make(pos, NO_CELL, &undo);
    const bool threatens = fours_find(&s->fours, pos, fours_limits_for(goal, v.ply + 1), &line);
    if (threatens)
        fours_zone(pos, &line, &z);
    position_unmake(pos, &undo);
    if (threatens) {
        s->fours.nodes += (uint64_t)line.length;
        note_pass(n, v, line.moves, SOLVER_FOURS);
        list_defences(s, n, &z);
    } else if (line.sure && (goal.means == SOLVER_FOURS || goal.moves <= 2)) {
        decide(n, COST_FAILED);
    } else {
        set_edges(s, n, &(graph_edge){1, NO_CELL, {0}}, 1);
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
    if (!n->next || child->moves > ((const graph_node *)graph_at(&s->nodes, n->next))->moves) {
        n->move = (int16_t)cell;
        n->next = graph_ref_of(&s->nodes, child);
    }
    n->moves = (uint8_t)max_int(n->moves, child->moves);
    n->means = (uint8_t)max_int(n->means, child->means);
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
        const float urge = edges[i].work ? cost * powf(edges[i].work, -FATIGUE) : cost * FRESH_URGE;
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

static void defend(proof_search *s, graph_node *n, visit v, float limit)
{
    while (n->edge_count > 0) {
        const int best = weigh_defences(s, n);
        if (n->cost >= limit || s->paused)
            return;
        graph_edge *edge = &edges_of(s, n)[best];
        const int cell = edge->cell;
        visit next = step(s, v, cell);
        float allowed = edge->cost + (limit - n->cost);
        if (n->stage == DEFENCE_PASS) {
            next.goal = goal_after_pass(v);
            allowed = limit / PASS_COST;
        } else if (!find_proof(s, next.twin, next.goal)) {
            next.twin = position_key_after(&s->pos, n->latest);
        }
        if (n->edge_count > 1)
            allowed = edge->work ? fminf(allowed, edge->cost * 2) : 0;

        position_undo undo;
        zone z;
        const uint64_t began = s->fours.nodes;
        position_make(&s->pos, cell, &undo);
        const graph_node *child = prove(s, next, allowed * LEEWAY);
        if (child && child->cost == COST_PROVED) {
            memcpy(&z, zone_of(s, child), s->nodes.zone_bytes);
            if (cell != NO_CELL)
                zone_add_defence(&z, &s->pos, cell, child->move);
        }
        position_unmake(&s->pos, &undo);

        if (!child)
            return;
        if (child->cost == COST_FAILED) {
            decide(n, COST_FAILED);
            return;
        }
        if (child->cost != COST_PROVED) {
            edge->cost = child->cost;
            const uint64_t work = edge->work + (s->fours.nodes - began) / NODES_A_WORK + 1;
            edge->work = work < UINT16_MAX ? (uint16_t)work : UINT16_MAX;
        } else if (n->stage == DEFENCE_PASS) {
            note_pass(n, v, child->moves, (solver_means)child->means);
            list_defences(s, n, &z);
        } else {
            drop_edge(s, n, best);
            note_refutation(s, n, cell, child, &z);
        }
    }
    decide(n, COST_PROVED);
}

/* Works on the position until its cost reaches `limit`. NULL if the graph is full. */
static graph_node *prove(proof_search *s, visit v, float limit)
{
    const bool attacking = position_to_move(&s->pos) == v.goal.attacker;
    const uint64_t began = s->fours.nodes++, key = key_of(s->pos.totals.key, v.goal);
    if (!graph_has_room(&s->nodes)) {
        s->full = s->paused = true;
        return NULL;
    }
    graph_node *n = graph_find(&s->nodes, key);
    if (!n) {
        n = graph_add(&s->nodes, key);
        if (v.ply >= MAX_PLY) {
            s->cut = true;
            decide(n, COST_FAILED);
        } else if (attacking) {
            open_attack(s, n, v);
        } else {
            open_defence(s, n, v);
        }
    }
    s->paused |= s->fours.nodes >= s->pause_at;
    if (n->cost != COST_PROVED && n->cost != COST_FAILED && v.ply < MAX_PLY) {
        s->keys[v.ply] = s->pos.totals.key;
        (attacking ? attack : defend)(s, n, v, limit);
    }
    const uint64_t work = n->work + (s->fours.nodes - began);
    n->work = work < UINT32_MAX ? (uint32_t)work : UINT32_MAX;
    return n;
}

const graph_node *search_prove(proof_search *s, search_goal goal)
{
    s->paused = s->full = false;
    return prove(s, (visit){goal, 0, 0}, COST_FAILED);
}
