#include "engine/solver/prover.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/thread.h"
#include "base/util.h"

enum {
    DEFAULT_MEMORY = 64 << 20,
    SLICE = 4000, /* stones tried between looks at the clock */
    BRIEF_SLICE = 1000,
    BRIEF_MS = 100,
    SOLO_SLICES = 2, /* most goals are decided sooner than a thread would be of use */
    /* The deep look for fours: its slices, its part of the memory, and its percent of the stones.
     */
    DEEP_SLICES = 6,
    DEEP_MEMORY_SHARE = 16,
    DEEP_PERCENT = 80,
    PROGRESS_US = 100000
};

gmk_status solver_new(size_t memory, solver **made)
{
    solver *s = *made = calloc(1, sizeof *s);
    memory = memory ? memory : DEFAULT_MEMORY;
    if (s && graph_init(&s->nodes, memory)) {
        s->deep_count = FOURS_TABLE_SIZE;
        while (2 * s->deep_count * sizeof *s->deep_failed <= memory / DEEP_MEMORY_SHARE)
            s->deep_count *= 2;
        s->search.nodes = &s->nodes;
        return GMK_OK;
    }
    solver_free(s);
    *made = NULL;
    return GMK_ERR_MEMORY;
}

void solver_free(solver *s)
{
    if (!s)
        return;
    graph_free(&s->nodes);
    free(s->deep_failed);
    for (int i = 0; i < COUNT_OF(s->helpers); i++)
        free(s->helpers[i]);
    free(s);
}

void prover_begin(solver *s, const board *b, gmk_color to_move, const solver_request *request)
{
    proof_search *search = &s->search;
    const board *before = &search->pos.plain;
    const bool keep =
        request->keep && s->used && before->size == b->size && before->rule == b->rule;
    position_init(&search->pos, b, to_move);
    if (!keep) {
        graph_clear(&s->nodes, zone_bytes(&search->pos));
        memset(search->fours.failed, 0, sizeof search->fours.failed);
        free(s->deep_failed);
        s->deep_failed = NULL;
    }
    s->used = true;
    s->request = request;
    s->began_us = s->reported_us = clock_us();
    s->limit = SOLVER_NO_LIMIT;
    s->helper_nodes = 0;
    s->deep_nodes = search->fours.nodes = 0;
    s->slices = 0;
}

uint64_t prover_nodes(const solver *s)
{
    return s->search.fours.nodes + s->helper_nodes;
}

bool prover_may_go_on(solver *s)
{
    const solver_request *request = s->request;
    const uint64_t nodes = prover_nodes(s);
    const int64_t now = clock_us(), elapsed_ms = (now - s->began_us) / 1000;
    if (request->progress && now - s->reported_us >= PROGRESS_US) {
        s->reported_us = now;
        request->progress((int64_t)nodes, (int64_t)request->nodes, request->context);
    }
    if (s->limit != SOLVER_NO_LIMIT)
        return false;
    if (request->stop && atomic_load(request->stop))
        s->limit = SOLVER_STOPPED;
    else if (request->nodes && nodes >= request->nodes)
        s->limit = SOLVER_OUT_OF_NODES;
    else if (request->time_ms && elapsed_ms >= request->time_ms)
        s->limit = SOLVER_OUT_OF_TIME;
    return s->limit == SOLVER_NO_LIMIT;
}

static int pack(search_goal goal)
{
    return (goal.moves * 4 + (int)goal.means) * 2 + (int)goal.attacker;
}

static search_goal unpack(int packed)
{
    return (search_goal){(gmk_color)(packed % 2), (solver_means)(packed / 2 % 4), packed / 8};
}

/* Ends where the goal is decided or the graph is full, as the caller's thread will soon find. */
static void *help(void *context)
{
    prover_helper *helper = context;
    proof_search *search = &helper->search;
    solver *s = helper->owner;
    while (!s->halt) {
        search->fours.nodes = 0;
        const goal_state state = search_prove(search, unpack(s->goal), 0, SLICE);
        s->helper_nodes += search->fours.nodes;
        if (state != GOAL_OPEN || search->full)
            break;
    }
    return NULL;
}

/* The search goes on with fewer threads than were asked for, if it must. What a helper's table of
 * fours holds is true of any search, so it is never cleared. */
static void start_helpers(solver *s)
{
    const int most = min_int(SOLVER_MAX_THREADS, graph_most_threads(&s->nodes));
    s->halt = false;
    for (; s->helper_count + 1 < min_int(s->request->threads, most); s->helper_count++) {
        prover_helper **place = &s->helpers[s->helper_count];
        prover_helper *helper = *place = *place ? *place : calloc(1, sizeof **place);
        if (!helper)
            return;
        helper->owner = s;
        helper->search.nodes = &s->nodes;
        helper->search.pos = s->search.pos;
        if (thread_start(&helper->thread, help, helper) != 0)
            return;
    }
}

void prover_halt(solver *s)
{
    s->halt = true;
    while (s->helper_count > 0)
        pthread_join(s->helpers[--s->helper_count]->thread, NULL);
}

/* The stones of so many slices, or those that the request has left. */
static int effort_of(const solver *s, int slices)
{
    const solver_request *request = s->request;
    const int effort =
        slices * (request->time_ms && request->time_ms < BRIEF_MS ? BRIEF_SLICE : SLICE);
    const uint64_t nodes = prover_nodes(s),
                   left = request->nodes > nodes ? request->nodes - nodes : 1;
    return request->nodes && left < (uint64_t)effort ? (int)left : effort;
}

/* Where the root has very many fours, a depth-first search that forgets nothing gets through them
 * far sooner than the graph does. It allows two loose stones, then four, then any number. Each call
 * starts afresh, and its failures bring it straight back to where the last one stopped. Under caro
 * it would stop at every choice of blocks. */
static goal_state look_deep(solver *s, search_goal goal)
{
    static const int loose[] = {2, FOURS_MOST_LOOSE, 0};
    proof_search *search = &s->search;
    const uint64_t began = search->fours.nodes;
    if (s->deep_nodes * 100 >= began * DEEP_PERCENT || position_is_caro(&search->pos) ||
        !search_has_many_fours(search, goal))
        return GOAL_OPEN;
    if (!s->deep_failed)
        s->deep_failed = calloc(s->deep_count, sizeof *s->deep_failed);
    if (!s->deep_failed)
        return GOAL_OPEN;
    fours_line line = {.sure = true};
    for (int i = 0; i < COUNT_OF(loose) && line.sure && line.moves == 0; i++) {
        const fours_limits limits = {goal.moves, true,           effort_of(s, DEEP_SLICES),
                                     loose[i],   s->deep_failed, s->deep_count};
        fours_find(&search->fours, &search->pos, limits, &line);
    }
    s->deep_nodes += search->fours.nodes - began;
    if (line.moves == 0)
        return line.sure && goal.means == SOLVER_FOURS ? GOAL_FAILED : GOAL_OPEN;
    prover_halt(s);
    search_adopt(search, goal, &line);
    return GOAL_PROVED;
}

goal_state prover_pursue(solver *s, search_goal goal, uint64_t twin)
{
    s->goal = pack(goal);
    if (s->slices < SOLO_SLICES)
        s->slices++;
    else if (s->helper_count == 0)
        start_helpers(s);
    goal_state state = search_prove(&s->search, goal, twin, effort_of(s, 1));
    if (state == GOAL_OPEN && !s->search.full)
        state = look_deep(s, goal);
    if (state != GOAL_OPEN) {
        prover_halt(s);
        s->slices = 0;
    } else if (s->search.full) {
        prover_halt(s);
        if (!graph_make_room(&s->nodes))
            s->limit = SOLVER_OUT_OF_MEMORY;
    }
    return state;
}

const graph_node *prover_finish(solver *s, search_goal goal, uint64_t twin)
{
    goal_state state = prover_pursue(s, goal, twin);
    while (state == GOAL_OPEN && prover_may_go_on(s))
        state = prover_pursue(s, goal, twin);
    prover_halt(s);
    return state == GOAL_PROVED ? search_proof(&s->search, goal, true) : NULL;
}
