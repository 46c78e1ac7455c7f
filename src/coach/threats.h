/* The threats on a board, and what one move does to them. Every fact holds under the board's rule:
 * a row that cannot become a winning five, or only by a forbidden move, is no threat. */
#ifndef COACH_THREATS_H
#define COACH_THREATS_H

#include "core/board.h"

typedef enum {
    ROW_THREE,    /* one legal move makes it an open four */
    ROW_FOUR,     /* one move makes it a winning five */
    ROW_OPEN_FOUR /* either end does, and no one stone stops both */
} row_kind;

typedef struct {
    row_kind kind;
    int direction;
    gmk_point from, to; /* its outermost stones; there may be a gap between them */
    int point_count;
    gmk_point points[2]; /* the moves that make the open four, or the five */
} threat_row;

/* Rows past this many are left out; fours are listed first. */
enum { THREATS_MAX_ROWS = 128 };

typedef struct {
    int count;
    threat_row rows[THREATS_MAX_ROWS];
} threat_list;

void threats_find(const board *b, gmk_color color, threat_list *list);

/* Whether `at` lies on the row, from its first stone to its last. */
bool threats_row_spans(const threat_row *row, gmk_point at);

/* What a stone makes, the least first. */
typedef enum {
    GAIN_NOTHING,
    GAIN_TWO,          /* one more stone would leave three with room for an open four */
    GAIN_CLOSED_THREE, /* one more stone would make a four */
    GAIN_DOUBLE_TWO,
    GAIN_THREE,
    GAIN_FOUR,
    GAIN_DOUBLE_THREE,
    GAIN_FOUR_THREE,
    GAIN_FOUL_TRAP, /* a four whose block is forbidden to Black */
    GAIN_DOUBLE_FOUR,
    GAIN_OPEN_FOUR,
    GAIN_FIVE,
    GAINS
} threat_gain;

/* What `color` would make on each empty point, by row then column, from GAIN_THREE up;
 * GAIN_NOTHING for less, and where that side may not play. */
void threats_map(const board *b, gmk_color color, uint8_t gains[GMK_MAX_SIZE][GMK_MAX_SIZE]);

/* Two threats from one stone, on two rows. */
static inline bool threats_is_fork(threat_gain gain)
{
    return gain == GAIN_DOUBLE_THREE || gain == GAIN_FOUR_THREE || gain == GAIN_DOUBLE_FOUR;
}

/* Stones in a line that are no threat yet: an open two, or a closed three. */
typedef struct {
    int stones;
    gmk_point from, to;
} threat_start;

typedef struct {
    threat_gain makes;
    threat_row made;   /* with GAIN_THREE and above, short of a five: the strongest new row */
    threat_row second; /* a fork's other row */
    int start_count;
    threat_start starts[DIRECTIONS]; /* what it builds on its other lines */
    bool blocks;
    threat_row blocked; /* the strongest row of the opponent's that is a threat no more */
    bool leaves;
    threat_row left;     /* the strongest that still is one */
    threat_gain denies;  /* what the opponent would have made on the point */
    threat_start denied; /* if that is a three or a four: the stones it would have been made of */
    int cut_count;
    gmk_point cut[DIRECTIONS]; /* the opponent's lone stones that would make an open two there */
    gmk_point five_left;       /* where the opponent can still make five; otherwise a pass */
} move_facts;

/* For a legal move on a board where nobody has won. A pass or an illegal move makes nothing. */
void threats_of_move(const board *b, gmk_color color, gmk_point at, move_facts *facts);

/* The legal moves of `color` that leave the opponent's `row` no threat. Returns how many. */
enum { THREATS_MAX_BLOCKS = 4 };
int threats_blocks(const board *b, gmk_color color, const threat_row *row,
                   gmk_point blocks[THREATS_MAX_BLOCKS]);

/* The board after a stone; a pass leaves it as it is. */
static inline board threats_board_after(const board *b, gmk_color color, gmk_point at)
{
    board after = *b;
    if (!point_is_pass(at))
        board_set(&after, at, color);
    return after;
}

#endif
