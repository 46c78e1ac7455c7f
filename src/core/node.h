/* One step of a game's history, and the notes that hang on it. Anyone may read a node's fields;
 * its links, move and set-up stones change only through core/game.h. */
#ifndef CORE_NODE_H
#define CORE_NODE_H

#include <stddef.h>

#include "core/board.h"

enum { NODE_NO_TIME = -1 };

/* How the board decided the game. */
typedef enum { END_NONE, END_FIVE, END_FOUL, END_FULL_BOARD, END_TWO_PASSES } node_ending;

/* One value of an SGF property that the game itself has no field for. Those of one name are one
 * property with several values. */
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
    node_stone *stones; /* set up; only in a node without a move */
    int property_count, stone_count;
    int32_t left_ms, spent_ms;
    bool names_mover; /* the side to move was set, not derived */
} node_notes;

/* A library may have millions of these, so one takes 48 bytes, and what few have is in its notes.
 */
typedef struct node {
    struct node *parent, *first_child, *next_sibling;
    struct node *preferred; /* the child that redo goes to; NULL only where there is none */
    node_notes *notes;      /* NULL while there are none */
    int32_t number;         /* the moves from the root, this one included */
    int8_t x, y;
    uint8_t color;           /* gmk_color of the mover; GMK_EMPTY in a node without a move */
    unsigned to_move : 1;    /* gmk_color */
    unsigned result : 2;     /* gmk_result */
    unsigned ending : 3;     /* node_ending */
    unsigned after_pass : 1; /* the latest move up to here is a pass */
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

/* The node that follows all below `n` in that walk. */
node *node_walk_past(const node *n);

/* How many nodes there are from `top` down, itself included. */
size_t node_count(const node *top);

/* NULL where there is none. Setting NULL or "" removes it. */
const char *node_comment(const node *n);
gmk_status node_set_comment(node *n, const char *text);

/* Adds `text`, which may be NULL, as further lines, unless the comment has those very lines. */
gmk_status node_add_comment(node *n, const char *text);

static inline int node_property_count(const node *n)
{
    return n->notes ? n->notes->property_count : 0;
}

static inline int node_stone_count(const node *n)
{
    return n->notes ? n->notes->stone_count : 0;
}

/* The property's first value, or NULL. */
const char *node_get(const node *n, const char *name);

/* Adds one more value, in constant time. */
gmk_status node_add(node *n, const char *name, const char *value);

/* Replaces all the property's values; NULL removes it. */
gmk_status node_set(node *n, const char *name, const char *value);

void node_clear_properties(node *n);

/* The label (SGF's LB) that the position at `n` shows on a point of a board of `size`, or NULL. A
 * move's own label is its parent's, on its point. Setting NULL or "" removes it. */
const char *node_label(const node *n, int size, gmk_point at);
gmk_status node_set_label(node *n, int size, gmk_point at, const char *text);

/* The text of a property that is a label, with its point in `at`; otherwise NULL. */
const char *node_property_label(const node_property *property, int size, gmk_point *at);

/* Adds a label, in constant time, to a point that has none. */
gmk_status node_add_label(node *n, int size, gmk_point at, const char *text);

/* For core/game.c and core/edit.c. */
node_notes *node_open_notes(node *n);
gmk_status node_add_stone(node *n, node_stone stone);
void node_free_notes(node *n);

/* Moves its stones, labels and marks by one of core/symmetry.h's ways. */
void node_turn(node *n, int way, int size);

/* Gives `to`, which has none, notes like those of `from`. */
gmk_status node_copy_notes(node *to, const node *from);

#endif
