#include "engine/solver/graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORD = sizeof(uint64_t),
    FIRST_SLOTS = 1 << 10,
    STEP_WORDS = 1 << 12, /* a node, its zone and every list of its moves */
    SPARE_SHARE = 8,      /* one part in so many of the arena is kept for the steps under way */
    LEAST_WORDS = 1 << 18,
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
    while (g->ref_mask < g->capacity)
        g->ref_mask = 2 * g->ref_mask + 1;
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
    g->cut = false;
    g->slot_count = FIRST_SLOTS;
    g->zone_bytes = zone_bytes;
    memset(g->slots, 0, FIRST_SLOTS * sizeof *g->slots);
}

static graph_ref tag_of(const graph *g, uint64_t key)
{
    return (graph_ref)(key >> 32) & ~g->ref_mask;
}

static graph_node *node_in(const graph *g, graph_ref slot)
{
    return graph_at(g, slot & g->ref_mask);
}

static bool holds(const graph *g, graph_ref slot, uint64_t key)
{
    return (slot & ~g->ref_mask) == tag_of(g, key) && node_in(g, slot)->key == key;
}

graph_node *graph_find(const graph *g, uint64_t key)
{
    for (size_t i = key;; i++) {
        const graph_ref slot = g->slots[i & (g->slot_count - 1)];
        if (!slot)
            return NULL;
        if (holds(g, slot, key))
            return node_in(g, slot);
    }
}

static graph_node *give_slot(graph *g, graph_node *n)
{
    const graph_ref own = tag_of(g, n->key) | graph_ref_of(g, n);
    for (size_t i = n->key;; i++) {
        _Atomic graph_ref *slot = &g->slots[i & (g->slot_count - 1)];
        graph_ref there = *slot;
        if (!there && atomic_compare_exchange_strong(slot, &there, own))
            return n;
        if (holds(g, there, n->key))
            return node_in(g, there);
    }
}

static bool grow_slots(graph *g)
{
    _Atomic graph_ref *const old = g->slots, *const fresh = calloc(g->slot_count * 4, sizeof *old);
    if (!fresh)
        return false;
    const size_t old_count = g->slot_count;
    g->slots = fresh;
    g->slot_count *= 4;
    for (size_t i = 0; i < old_count; i++) {
        if (old[i])
            give_slot(g, node_in(g, old[i]));
    }
    free(old);
    return true;
}

int graph_most_threads(const graph *g)
{
    return (int)(g->capacity / SPARE_SHARE / STEP_WORDS);
}

static bool has_words(const graph *g)
{
    return g->used < g->capacity - g->capacity / SPARE_SHARE;
}

static bool has_slots(const graph *g)
{
    return g->node_count * 2 < g->slot_count;
}

bool graph_has_room(const graph *g)
{
    return has_words(g) && has_slots(g);
}

graph_ref graph_store(graph *g, const void *bytes, size_t length)
{
    const graph_ref ref = (graph_ref)atomic_fetch_add(&g->used, words_for(length));
    memcpy(graph_at(g, ref), bytes, length);
    return ref;
}

graph_node *graph_add(graph *g, const graph_node *n)
{
    g->node_count++;
    return give_slot(g, graph_at(g, graph_store(g, n, sizeof *n)));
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
    graph_node *n = graph_add(to, old);
    n->next = next;
    n->edges = graph_store(to, graph_at(from, old->edges), edge_bytes(old));
    if (old->zone)
        n->zone = graph_store(to, graph_at(from, old->zone), from->zone_bytes);
    old->moved = true;
    return old->next = graph_ref_of(to, n);
}

static bool compact(graph *g)
{
    size_t words[WORK_CLASSES] = {0}, kept = 0;
    for (size_t i = 0; i < g->slot_count; i++) {
        if (g->slots[i])
            words[work_class(node_in(g, g->slots[i]))] += words_of(g, node_in(g, g->slots[i]));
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
            if (g->slots[i] && work_class(node_in(g, g->slots[i])) >= bar)
                fits = move_node(&to, g, g->slots[i] & g->ref_mask) != 0;
        }
    }
    if (fits) {
        memcpy(g->arena + 1, to.arena + 1, (to.used - 1) * WORD);
        memcpy(g->slots, to.slots, g->slot_count * sizeof *g->slots);
        g->used = to.used;
        g->node_count = to.node_count;
    }
    graph_free(&to);
    return fits;
}

bool graph_make_room(graph *g)
{
    if ((has_words(g) || compact(g)) && (has_slots(g) || grow_slots(g)))
        return true;
    graph_clear(g, g->zone_bytes);
    return false;
}
