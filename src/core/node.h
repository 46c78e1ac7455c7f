/* One step of a game's history, and the notes that hang on it. Anyone may read a node's fields;
 * its links, move and set-up stones change only through core/game.h. */
#ifndef CORE_NODE_H
#define CORE_NODE_H

#include <stddef.h>

#include "core/board.h"

enum { NODE_NO_TIME = -1 };

/* How the board decided the game. */
typedef enum { END_NONE, END_FIVE, END_FOUL, END_FULL_BOARD, END_TWO_PASSES } node_ending;

/* One value of an SGF property that the game itself has no field for. Neighbours of one name are
 * one property with several values. */
typedef struct {
    char *name;
    const char *value; /* UTF-8; shares the name's allocation */
} node_property;

typedef struct {
    int8_t x, y;
    uint8_t color, was; /* gmk_color; GMK_EMPTY clears the point */
} node_stone;

typedef struct {
    char *comment;
    node_property *properties;
    node_stone *stones; /* set up before the node's move, if it has one */
    int property_count, stone_count;
    bool names_mover; /* the side to move was set, not derived */
} node_notes;

typedef struct node {
    struct node *parent, *first_child, *last_child, *next_sibling;
    struct node *preferred; /* the child that redo goes to; NULL only where there is none */
    node_notes *notes;      /* NULL while there are none */
    int32_t number;         /* the moves from the root, this one included */
    int32_t left_ms;        /* the mover's clock after the move, or NODE_NO_TIME */
    int32_t spent_ms;       /* the time the move took, or NODE_NO_TIME */
    int8_t x, y;
    uint8_t color;   /* gmk_color of the mover; GMK_EMPTY in a node without a move */
    uint8_t to_move; /* gmk_color */
    uint8_t result;  /* gmk_result */
    uint8_t ending;  /* node_ending */
    bool after_pass; /* the latest move up to here is a pass */
} node;

static inline bool node_has_move(const node *n)
{
    return n->color != GMK_EMPTY;
}

/* POINT_PASS for a pass, and for a node without a move. */
static inline gmk_point node_point(const node *n)
{
    return (gmk_point){n->x, n->y};
}

/* Whether more than one line goes on from `n`, which may be NULL. */
static inline bool node_forks(const node *n)
{
    return n && n->first_child && n->first_child->next_sibling;
}

/* The mover's clock after the move, and the time that the move took; or NODE_NO_TIME. */
int32_t node_left_ms(const node *n);
int32_t node_spent_ms(const node *n);
gmk_status node_set_times(node *n, int32_t left_ms, int32_t spent_ms);

/* The node after `n` in a depth-first walk of the whole tree; NULL at its end. */
node *node_walk(const node *n);

/* NULL where there is none. Setting NULL or "" removes it. */
const char *node_comment(const node *n);
gmk_status node_set_comment(node *n, const char *text);

/* The property's first value, or NULL. */
const char *node_get(const node *n, const char *name);

/* Adds one more value, in constant time. */
gmk_status node_add(node *n, const char *name, const char *value);

/* Replaces all the property's values; NULL removes it. */
gmk_status node_set(node *n, const char *name, const char *value);

/* For core/game.c. */
node_notes *node_open_notes(node *n);
gmk_status node_add_stone(node *n, node_stone stone);
void node_free_notes(node *n);

#endif
