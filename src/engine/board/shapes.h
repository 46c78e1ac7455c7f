/* What a stone would make at a point: a shape in each direction, a code for the four shapes in any
 * order, and the threat that the code amounts to. */
#ifndef ENGINE_BOARD_SHAPES_H
#define ENGINE_BOARD_SHAPES_H

#include <stdint.h>

/* Each shape is defined by the best that one more stone makes of it. "Wide" has more ways to. */
typedef enum {
    SHAPE_DEAD,
    SHAPE_FOUL, /* renju's overline, or two fours in the one line */
    SHAPE_CLOSED_ONE,
    SHAPE_ONE,
    SHAPE_CLOSED_TWO,
    SHAPE_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_WIDEST_TWO,
    SHAPE_CLOSED_THREE,
    SHAPE_WIDE_CLOSED_THREE,
    SHAPE_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR, /* a four that no one stone stops */
    SHAPE_FIVE,
    SHAPES
} shape;

/* "Plus" adds an open two or a closed three in another direction. */
typedef enum {
    THREAT_NONE,
    THREAT_FOUL, /* for Black under renju: an overline or a double four */
    THREAT_THREE,
    THREAT_THREE_PLUS,
    /* For Black under renju this is forbidden unless a three is false, and it takes in the points
     * that make a four, open or not, as well. */
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_PLUS,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* or a double four */
    THREAT_FIVE,
    THREATS
} threat;

enum {
    CODES = 3060, /* the ways to choose four shapes, repeats allowed */
    CODE_BITS = 12,
    CODE_MASK = (1 << CODE_BITS) - 1,
    /* A line is kept two bits a cell, and a point sees REACH cells on each side. */
    REACH = 5,
    HALF_KEYS = 1 << (2 * REACH),
    HALVES = 364, /* the different things that one side can hold: nothing lies past the edge */
    HALF_STRIDE = 368,
    SHAPE_RULES = 5
};

/* A point's codes by colour. */
typedef struct {
    uint16_t of[2];
} point_codes;

enum { LINE_BITS_EMPTY, LINE_BITS_BLACK, LINE_BITS_WHITE, LINE_BITS_EDGE };

/* Tables that gen_shapes.c derives from the rules. */
extern const uint16_t shapes_half_before[HALF_KEYS], shapes_half_after[HALF_KEYS];
/* By rule, then by the two halves: Black's shape in the low four bits, White's in the high. */
extern const uint8_t shapes_of_line[SHAPE_RULES][HALVES][HALF_STRIDE];
/* By whether fouls apply, then by four shapes of four bits: the code, and above it the threat. */
extern const uint16_t shapes_code[2][1 << 16];
/* A code's four shapes, four bits each, the best one highest. */
extern const uint16_t shapes_in_code[CODES];

/* A rule's place in shapes_of_line. */
static inline int shapes_rule_index(int rule)
{
    return rule < 2 ? rule : rule == 4 ? 2 : rule - 5;
}

#endif
