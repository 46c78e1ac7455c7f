/* The index from positions to what games and books have there. */
#ifndef LIBRARY_STORE_INDEX_H
#define LIBRARY_STORE_INDEX_H

#include "library/store/store.h"

enum {
    SEGMENT_CAPACITY = 1 << 20, /* entries */
    INDEX_MOST_PLAYERS = (1 << 24) - 1,
    /* A move is a point's number, or one of these. */
    INDEX_PASS = BOARD_MAX_POINTS,
    INDEX_NO_MOVE,
    INDEX_MOVES,
    INDEX_ANY_RULE = 15
};

typedef enum {
    ENTRY_GAME,    /* a game reaches the position, and goes on with the move */
    ENTRY_LINE,    /* a book goes on with the move */
    ENTRY_LABEL,   /* the note is the move's label */
    ENTRY_COMMENT, /* the note is about the move or, without one, about the position */
    ENTRY_DECIDED, /* a book goes on with the move, and says that it wins or loses */
} entry_kind;

/* A game's entry repeats all that a filter asks of it, so that a look-up reads no game's row. */
typedef struct {
    uint64_t key;
    uint32_t item;
    union {
        uint32_t note;
        uint32_t date;    /* from library_parse_date */
        uint32_t verdict; /* from index_verdict */
    };
    uint32_t black, white; /* players */
    uint16_t move;         /* turned by the key's way */
    uint8_t kind, rule, result;
} index_entry;

static inline uint16_t index_move(gmk_point at, position_key key, int size)
{
    const gmk_point turned = symmetry_apply(key.way, at, size);
    return (uint16_t)(point_is_pass(at) ? INDEX_PASS : turned.y * GMK_MAX_SIZE + turned.x);
}

static inline gmk_point index_point(int move, position_key key, int size)
{
    const gmk_point turned = {move % GMK_MAX_SIZE, move / GMK_MAX_SIZE};
    return move == INDEX_PASS ? POINT_PASS
                              : symmetry_apply(symmetry_inverse(key.way), turned, size);
}

static inline uint32_t index_verdict(move_verdict verdict)
{
    return (uint32_t)verdict.moves << 1 | (verdict.outcome == SOLVER_WIN);
}

static inline move_verdict index_verdict_of(uint32_t verdict)
{
    return (move_verdict){verdict & 1 ? SOLVER_WIN : SOLVER_LOSS, (int)(verdict >> 1)};
}

/* Visits every entry of a position. */
void index_look_up(store *s, uint64_t key, void (*visit)(const index_entry *entry, void *context),
                   void *context);

typedef struct {
    int64_t first, end;
} item_run;

/* One transaction's changes. Start from {.store = s}. */
typedef struct {
    store *store;
    index_entry *entries; /* those not yet in a segment */
    size_t count, room;
    int64_t added;
    ARRAY(item_run) dropped;
} index_batch;

void index_add(index_batch *batch, const index_entry *entry);

/* Drops the entries of the items from `first` up to, but without, `end`. */
void index_drop(index_batch *batch, int64_t first, int64_t end);

/* Writes the changes, and leaves the batch as it started. */
void index_finish(index_batch *batch);

#endif
