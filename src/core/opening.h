/* Opening rules as data. A rule is a list of steps, each one stone or one decision. The stones are
 * in the game's tree and the decisions in a log; the two together say what comes next. */
#ifndef CORE_OPENING_H
#define CORE_OPENING_H

#include "base/buffer.h"
#include "core/board.h"

/* Seats are not colours: a swap changes who holds which. */
typedef enum { SEAT_NONE = -1, SEAT_A = 0, SEAT_B = 1 } seat;

enum { SEATS = 2, OPENING_MAX_OFFERS = 20, OPENING_MAX_DECISIONS = OPENING_MAX_OFFERS + 4 };

typedef enum {
    OPENING_FREE,
    OPENING_PRO,
    OPENING_SWAP,
    OPENING_SWAP2,
    OPENING_RIF,
    OPENING_YAMAGUCHI,
    OPENING_SOOSYRV8,
    OPENING_TARAGUCHI10,
    OPENING_COUNT
} opening_rule;

typedef enum {
    OPENING_TAKE_BLACK,
    OPENING_TAKE_WHITE,
    OPENING_ADD_TWO,
    OPENING_OFFER,
    OPENING_CHOICES
} opening_choice;

/* In saved games and the protocol. */
extern const char *const opening_choice_names[OPENING_CHOICES];

/* What the game waits for. */
typedef enum {
    TASK_NONE,   /* it is over */
    TASK_MOVE,   /* an ordinary move */
    TASK_CENTRE, /* a stone on the centre */
    TASK_STONE,  /* a stone of one's own colour, as part of the opening */
    TASK_PLACE,  /* a stone of either colour, before colours are picked */
    TASK_KEEP,   /* the stone of one of the offers */
    /* The rest are decisions, and place no stone. */
    TASK_CHOOSE,          /* take Black or take White */
    TASK_CHOOSE_OR_ADD,   /* or add two stones */
    TASK_CHOOSE_OR_OFFER, /* or stay Black, and offer fifth moves */
    TASK_DECLARE,         /* how many fifth moves are to be offered */
    TASK_OFFER            /* one of them */
} task_kind;

typedef struct opening_step {
    task_kind kind;      /* TASK_NONE ends the list */
    gmk_color actor;     /* whoever holds this colour for now; the opener starts with Black */
    int within, outside; /* the side of a central square that the stone must keep in, or out of */
    bool no_pass;        /* of TASK_MOVE; the other tasks never take a pass */
    int count;           /* the most to declare, or how many to offer (0: as declared) */
    const struct opening_step *fork; /* the steps after a choice that takes no colour */
} opening_step;

typedef struct {
    const char *name;         /* in flags, saved games and the protocol */
    const char *title, *help; /* to be passed to _() */
    const opening_step *steps;
    int least_size;
    int size; /* if it is not 0, the opening implies this size and `rule` */
    gmk_rule rule;
} opening_row;

extern const opening_row opening_rows[OPENING_COUNT];

typedef struct {
    int count;
    gmk_point at[OPENING_MAX_OFFERS];
} opening_offers;

typedef struct {
    task_kind kind;
    seat seat;           /* SEAT_NONE with TASK_NONE */
    gmk_color color;     /* of the next stone */
    int stones_left;     /* that the seat places in a row before a swap, this one included */
    int within, outside; /* these two and `no_pass` are the step's */
    bool no_pass;
    int count; /* the most to declare; otherwise how many offers are due, 0 if unknown */
    opening_offers offers; /* so far, of TASK_OFFER and TASK_KEEP */
} task;

/* The task says which field holds it. */
typedef struct {
    opening_choice choice;
    int number;
    gmk_point at;
} opening_decision;

typedef struct {
    int count;
    opening_decision made[OPENING_MAX_DECISIONS];
} opening_log;

/* How far a game has come through its opening. */
typedef struct {
    const opening_step *step; /* the next */
    seat black;               /* who holds Black for now */
    int stones, decisions;    /* how many of each the steps so far have used */
    bool just_decided;        /* the latest step was a decision */
    int declared;             /* 0 until then */
    opening_offers offers;
} opening_progress;

static inline seat seat_other(seat s)
{
    return s == SEAT_A ? SEAT_B : SEAT_A;
}

static inline bool task_is_choice(task t)
{
    return t.kind == TASK_CHOOSE || t.kind == TASK_CHOOSE_OR_ADD || t.kind == TASK_CHOOSE_OR_OFFER;
}

static inline bool task_is_decision(task t)
{
    return t.kind >= TASK_CHOOSE;
}

static inline bool task_takes_point(task t)
{
    return t.kind != TASK_NONE && (!task_is_decision(t) || t.kind == TASK_OFFER);
}

static inline const char *opening_name(opening_rule opening)
{
    return opening_rows[opening].name;
}

/* Takes any case. */
bool opening_from_name(const char *name, opening_rule *opening);

/* Changes the size and the rule to those that the opening implies, if it does. */
void opening_imply(opening_rule opening, int *size, gmk_rule *rule);

/* Whether it can be played on this board. */
bool opening_fits(opening_rule opening, int size, gmk_rule rule);

/* Whether a colour is picked at any of these steps. */
bool opening_swaps(const opening_step *steps);

/* How many fifth moves these steps may come to ask for; 0 if they have no offers. */
int opening_most_offers(const opening_step *steps, int declared);

/* Follows the steps until one needs more than `stones` stones, or more decisions than `log` has. */
opening_progress opening_follow(opening_rule opening, seat opener, const opening_log *log,
                                int stones);

/* Adds each decision as a record keeps it, after a space: a number, a point or a choice's name. */
void opening_add_decisions(buffer *out, opening_rule opening, const opening_log *decisions);

/* What comes next there, with `to_move` as the colour of the next stone. */
task opening_task(const opening_progress *so_far, gmk_color to_move);

/* One of the square's symmetries, numbered from 0, which changes nothing. It takes `from` to `to`,
 * and turns or mirrors the rest of the board around that. */
enum { OPENING_TURNS = 8 };
gmk_point opening_turn(gmk_point at, int turn, gmk_point from, gmk_point to);

/* Whether the opening limits the task to some of the points. */
bool task_is_limited(task t);

/* The place of `at` among the offers, or -1. */
int opening_find_offer(const opening_offers *offers, gmk_point at);

/* The place of an offer that is `at` again by a symmetry of the stones on the board, or -1. The
 * symmetry is the stones' own: the edges do not count. */
int opening_find_twin(const opening_offers *offers, const board *b, gmk_point at);

/* Whether the opening lets the task's stone or offer go on `at`. */
bool task_allows(task t, const board *b, gmk_point at);

bool task_allows_choice(task t, opening_choice choice);

/* Whether `decision` answers the task on this board. */
bool task_allows_decision(task t, const board *b, opening_decision decision);

#endif
