/* The positions that a search has met, by key, in one arena. Nothing moves until graph_compact. */
#ifndef ENGINE_SOLVER_GRAPH_H
#define ENGINE_SOLVER_GRAPH_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A cost guesses the work that is left to prove the attacker's win. */
#define COST_PROVED 0.0F
#define COST_FAILED INFINITY

typedef uint32_t graph_ref; /* a place in the arena; 0 is none */

typedef struct {
    float cost; /* of the position after the move, when it was last seen, times `weight` */
    int16_t cell;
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
    int16_t latest; /* the defence that was refuted last */
    uint8_t moves;  /* the attacker's, in the longest line so far */
    uint8_t means;  /* solver_means */
    uint8_t tempo;  /* of the proof that a pass loses */
    uint8_t stage;  /* how far the moves have been listed */
    bool by_fours;  /* `edges` is a line */
    bool moved;     /* during graph_compact: to `next` */
} graph_node;

typedef struct {
    uint64_t *arena;
    size_t used, capacity; /* in words */
    graph_ref *slots;
    size_t slot_count, node_count;
    size_t zone_bytes;
} graph;

bool graph_init(graph *g, size_t memory);
void graph_free(graph *g);
void graph_clear(graph *g, size_t zone_bytes);

/* Whether there is room for all that one walk down the graph may add before it asks again. */
bool graph_has_room(graph *g);

/* Keeps the nodes that took the most work, with their main lines. False if memory ran out. */
bool graph_compact(graph *g);

graph_node *graph_find(const graph *g, uint64_t key);

/* A node of zeros; the key is new. */
graph_node *graph_add(graph *g, uint64_t key);

/* Stores a copy of the bytes. */
graph_ref graph_store(graph *g, const void *bytes, size_t length);

static inline void *graph_at(const graph *g, graph_ref ref)
{
    return g->arena + ref;
}

static inline graph_ref graph_ref_of(const graph *g, const graph_node *n)
{
    return (graph_ref)((const uint64_t *)n - g->arena);
}

#endif
