#include "engine/solver/graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORD = sizeof(uint64_t),
    FIRST_SLOTS = 1 << 10,
    /* Each node on the path may still store its zone and all its moves. */
    SPARE_WORDS = 1 << 16,
    LEAST_WORDS = 4 * SPARE_WORDS,
    MOST_WORDS = 1 << 29,
    WORK_CLASSES = 33
};

static size_t words_for(size_t bytes)
{
    return (bytes + WORD - 1) / WORD;
}

/* The rest of the memory is for the slots, and for the copy that compacting makes. */
bool graph_init(graph *g, size_t memory)
{
    const size_t words = memory / 2 / WORD;
    *g = (graph){.capacity = words < LEAST_WORDS  ? LEAST_WORDS
                             : words > MOST_WORDS ? MOST_WORDS
                                                  : words};
    g->arena = malloc(g->capacity * WORD);
    g->slots = malloc(FIRST_SLOTS * sizeof *g->slots);
    return g->arena && g->slots;
}

void graph_free(graph *g)
{
    free(g->arena);
    free(g->slots);
}

void graph_clear(graph *g, size_t zone_bytes)
{
    g->used = 1;
    g->node_count = 0;
    g->slot_count = FIRST_SLOTS;
    g->zone_bytes = zone_bytes;
    memset(g->slots, 0, FIRST_SLOTS * sizeof *g->slots);
}

static graph_ref *slot_for(const graph *g, uint64_t key)
{
    for (size_t i = key;; i++) {
        graph_ref *slot = &g->slots[i & (g->slot_count - 1)];
        if (!*slot || ((const graph_node *)graph_at(g, *slot))->key == key)
            return slot;
    }
}

static bool grow_slots(graph *g)
{
    graph_ref *const old = g->slots, *const fresh = calloc(g->slot_count * 4, sizeof *fresh);
    if (!fresh)
        return false;
    const size_t old_count = g->slot_count;
    g->slots = fresh;
    g->slot_count *= 4;
    for (size_t i = 0; i < old_count; i++) {
        if (old[i])
            *slot_for(g, ((const graph_node *)graph_at(g, old[i]))->key) = old[i];
    }
    free(old);
    return true;
}

bool graph_has_room(graph *g)
{
    return g->used + SPARE_WORDS < g->capacity &&
           (g->node_count * 2 < g->slot_count || grow_slots(g));
}

graph_node *graph_find(const graph *g, uint64_t key)
{
    const graph_ref ref = *slot_for(g, key);
    return ref ? graph_at(g, ref) : NULL;
}

graph_ref graph_store(graph *g, const void *bytes, size_t length)
{
    const graph_ref ref = (graph_ref)g->used;
    memcpy(graph_at(g, ref), bytes, length);
    g->used += words_for(length);
    return ref;
}

graph_node *graph_add(graph *g, uint64_t key)
{
    graph_ref *slot = slot_for(g, key);
    *slot = graph_store(g, &(graph_node){.key = key}, sizeof(graph_node));
    g->node_count++;
    return graph_at(g, *slot);
}

static size_t edge_bytes(const graph_node *n)
{
    return n->edge_count * (n->by_fours ? sizeof(int16_t) : sizeof(graph_edge));
}

static size_t words_of(const graph *g, const graph_node *n)
{
    return words_for(sizeof *n) + words_for(edge_bytes(n)) +
           (n->zone ? words_for(g->zone_bytes) : 0);
}

static int work_class(const graph_node *n)
{
    return n->work ? 32 - __builtin_clz(n->work) : 0;
}

/* 0 if `to` is full. */
static graph_ref move_node(graph *to, const graph *from, graph_ref ref)
{
    graph_node *old = graph_at(from, ref);
    if (old->moved)
        return old->next;
    const graph_ref next = old->next ? move_node(to, from, old->next) : 0;
    if ((old->next && !next) || to->used + words_of(from, old) > to->capacity)
        return 0;
    graph_node *n = graph_add(to, old->key);
    *n = *old;
    n->next = next;
    n->edges = graph_store(to, graph_at(from, old->edges), edge_bytes(old));
    if (old->zone)
        n->zone = graph_store(to, graph_at(from, old->zone), from->zone_bytes);
    old->moved = true;
    return old->next = graph_ref_of(to, n);
}

bool graph_compact(graph *g)
{
    size_t words[WORK_CLASSES] = {0}, kept = 0;
    for (size_t i = 0; i < g->slot_count; i++) {
        if (g->slots[i])
            words[work_class(graph_at(g, g->slots[i]))] += words_of(g, graph_at(g, g->slots[i]));
    }
    int least = WORK_CLASSES;
    while (least > 0 && kept + words[least - 1] <= g->capacity / 4)
        kept += words[--least];

    graph to = *g;
    to.used = 1;
    to.node_count = 0;
    to.capacity = g->capacity / 2;
    to.arena = malloc(to.capacity * WORD);
    to.slots = calloc(g->slot_count, sizeof *to.slots);
    bool fits = to.arena && to.slots;
    /* Main lines take room that was not counted, so the most valuable nodes go first. */
    for (int bar = least + 3; bar >= least; bar -= 3) {
        for (size_t i = 0; i < g->slot_count && fits && to.used < g->capacity / 3; i++) {
            if (g->slots[i] && work_class(graph_at(g, g->slots[i])) >= bar)
                fits = move_node(&to, g, g->slots[i]) != 0;
        }
    }
    if (fits) {
        memcpy(g->arena + 1, to.arena + 1, (to.used - 1) * WORD);
        memcpy(g->slots, to.slots, g->slot_count * sizeof *g->slots);
        g->used = to.used;
        g->node_count = to.node_count;
    }
    graph_free(&to);
    return fits && graph_has_room(g);
}
