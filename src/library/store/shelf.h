/* The index from positions to what games and books have there. */
#ifndef LIBRARY_STORE_SHELF_H
#define LIBRARY_STORE_SHELF_H

#include "library/store/store.h"

enum {
    SHELF_CAPACITY = 1 << 20, /* entries */
    SHELF_MOST_PLAYERS = (1 << 24) - 1,
    /* A move is a point's number, or one of these. */
    SHELF_PASS = BOARD_MAX_POINTS,
    SHELF_NO_MOVE,
    SHELF_MOVES,
    SHELF_ANY_RULE = 15
};

typedef enum {
    ENTRY_GAME,    /* a game reaches the position, and goes on with the move */
    ENTRY_LINE,    /* a book goes on with the move */
    ENTRY_LABEL,   /* the note is the move's label */
    ENTRY_COMMENT, /* the note is about the move or, without one, about the position */
} entry_kind;

/* A game's entry repeats all that a filter asks of it, so that a look-up reads no game's row. */
typedef struct {
    uint64_t key;
    uint32_t item;
    union {
        uint32_t note;
        uint32_t date; /* from library_parse_date */
    };
    uint32_t black, white; /* players */
    uint16_t move;         /* turned by the key's way */
    uint8_t kind, rule, result;
} shelf_entry;

static inline uint16_t shelf_move(gmk_point at, position_key key, int size)
{
    const gmk_point turned = symmetry_apply(key.way, at, size);
    return (uint16_t)(point_is_pass(at) ? SHELF_PASS : turned.y * GMK_MAX_SIZE + turned.x);
}

static inline gmk_point shelf_point(int move, position_key key, int size)
{
    const gmk_point turned = {move % GMK_MAX_SIZE, move / GMK_MAX_SIZE};
    return move == SHELF_PASS ? POINT_PASS
                              : symmetry_apply(symmetry_inverse(key.way), turned, size);
}

/* Visits every entry of a position. */
void shelf_look_up(store *s, uint64_t key, void (*visit)(const shelf_entry *entry, void *context),
                   void *context);

/* One transaction's changes. Start from {.store = s}. */
typedef struct {
    store *store;
    shelf_entry *entries; /* those not yet on a shelf */
    size_t count, room;
    int64_t added;
    buffer dropped; /* runs of items */
} shelf_batch;

void shelf_add(shelf_batch *batch, const shelf_entry *entry);

/* Drops the entries of the items from `first` up to, but without, `end`. */
void shelf_drop(shelf_batch *batch, int64_t first, int64_t end);

/* Writes the changes, and leaves the batch as it started. */
void shelf_finish(shelf_batch *batch);

#endif
