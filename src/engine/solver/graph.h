/* The positions that a search has met, by key, in one arena. Threads share it: a node is read
 * and changed under its lock, but for a proved one, which never changes. Nothing moves until
 * graph_make_room; that and graph_clear are for when one thread is left. */
#ifndef ENGINE_SOLVER_GRAPH_H
#define ENGINE_SOLVER_GRAPH_H

#include <math.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A cost guesses the work that is left to prove the attacker's win. */
#define COST_PROVED 0.0F
#define COST_FAILED INFINITY

typedef uint32_t graph_ref; /* a place in the arena; 0 is none */

typedef struct {
    float cost; /* of the position after the move, when it was last seen, times `weight` */
    unsigned cell : 10;
    unsigned visitors : 6; /* threads that are below it now */
    union {
        uint16_t weight; /* of the attacker's move, in sixteenths */
        uint16_t work;   /* spent on the defender's move */
    };
} graph_edge;

typedef struct {
    uint64_t key;
    float cost;
    uint32_t work;
    graph_ref edges; /* the moves still open; for a win by fours, its whole line */
    graph_ref zone;
    /* The proof's main line so far goes on with `move` to `next`, which is 0 after the last. */
    graph_ref next;
    uint16_t edge_count;
    int16_t move;
    int16_t latest;      /* the defence that was refuted last */
    uint8_t moves;       /* the attacker's, in the longest line so far */
    uint8_t tempo;       /* of the proof that a pass loses */
    unsigned means : 2;  /* solver_means */
    unsigned stage : 2;  /* how far the moves have been listed */
    bool by_fours : 1;   /* `edges` is a line */
    bool many_fours : 1; /* too many for the look that opened it */
    bool moved : 1;      /* while making room: to `next` */
    atomic_bool locked, proved;
} graph_node;

typedef struct {
    uint64_t *arena;
    size_t capacity; /* in words */
    /* A slot's bits above `ref_mask` are some of its key's, so a miss seldom reads a node. */
    _Atomic graph_ref *slots;
    graph_ref ref_mask;
    size_t slot_count, zone_bytes;
    atomic_bool cut; /* a line was given up for its length alone */
    /* Every thread writes these, so they are kept a cache line away from the rest. */
    char gap[64];
    atomic_size_t used, node_count;
} graph;

bool graph_init(graph *g, size_t memory);
void graph_free(graph *g);
void graph_clear(graph *g, size_t zone_bytes);

/* How many threads the memory allows. */
int graph_most_threads(const graph *g);

/* Whether there is room for all that one step of each thread may add. */
bool graph_has_room(const graph *g);

/* Where the arena is full, keeps the nodes that took the most work, with their main lines. False
 * if memory ran out; the graph is then empty. */
bool graph_make_room(graph *g);

graph_node *graph_find(const graph *g, uint64_t key);

/* Adds a copy of the node; but if another thread was first with its key, returns that one. */
graph_node *graph_add(graph *g, const graph_node *n);

/* Stores a copy of the bytes. */
graph_ref graph_store(graph *g, const void *bytes, size_t length);

static inline graph_edge graph_new_edge(float cost, int cell, int weight)
{
    return (graph_edge){.cost = cost, .cell = (unsigned)cell & 0x3ffU, .weight = (uint16_t)weight};
}

/* The key will soon be looked for. */
static inline void graph_prefetch(const graph *g, uint64_t key)
{
    __builtin_prefetch(&g->slots[key & (g->slot_count - 1)]);
}

static inline void graph_lock(graph_node *n)
{
    enum { SPINS = 1000 };
    while (atomic_exchange_explicit(&n->locked, true, memory_order_acquire)) {
        for (int spins = 0; atomic_load_explicit(&n->locked, memory_order_relaxed); spins++) {
            if (spins > SPINS)
                sched_yield();
        }
    }
}

static inline void graph_unlock(graph_node *n)
{
    atomic_store_explicit(&n->locked, false, memory_order_release);
}

static inline void *graph_at(const graph *g, graph_ref ref)
{
    return g->arena + ref;
}

static inline graph_ref graph_ref_of(const graph *g, const graph_node *n)
{
    return (graph_ref)((const uint64_t *)n - g->arena);
}

#endif
