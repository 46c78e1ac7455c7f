/* What a game in progress is, besides its tree: a plain value, copied by assignment. Seats are not
 * colours: a swap opening or a rematch changes who holds which. */
#ifndef PLAY_STATE_H
#define PLAY_STATE_H

#include "core/game.h"
#include "engine/balance.h"

typedef enum { SEAT_NONE = -1, SEAT_A = 0, SEAT_B = 1 } seat;

enum { SEATS = 2, SEAT_NAME_SIZE = 64, PRO_DISTANCE = 3, PRO_MIN_SIZE = 7 };

typedef enum { OPENING_FREE, OPENING_PRO, OPENING_SWAP, OPENING_SWAP2 } opening_rule;

typedef enum {
    PLAYER_KEYBOARD,
    PLAYER_COMPUTER,
    PLAYER_ENGINE,
    PLAYER_REMOTE,
    PLAYER_TRAINER /* sets exercises: its games are neither saved nor counted */
} player_kind;

/* How a game ended that the board did not decide. RULING_RECORDED: a record gives no reason. */
typedef enum { RULING_NONE, RULING_RESIGNED, RULING_TIME, RULING_AGREED, RULING_RECORDED } ruling;

typedef struct {
    player_kind kind;
    int level;                 /* of PLAYER_COMPUTER */
    char name[SEAT_NAME_SIZE]; /* safe on a terminal; empty for none */
    int64_t left_ms;
} seat_state;

/* {0} is a free opening without clocks between two people, SEAT_A being Black. */
typedef struct {
    opening_rule opening;
    int64_t clock_ms, increment_ms; /* clock_ms is 0 without clocks */
    seat opener;                    /* who starts: Black, unless a swap opening changes that */
    int choice_count;               /* of the swap choices, made after three stones and five */
    opening_choice choices[2];
    ruling ruling;
    gmk_result ruled; /* the result, unless RULING_NONE */
    bool uncounted;   /* begun from a given position, or ended before: no fair test of the player */
    bool assisted;    /* by a hint or an undo */
    bool adopted;     /* from a record made elsewhere, whose players and date stay as they came */
    seat_state seats[SEATS];
} play_state;

/* What the game waits for. */
typedef enum {
    TASK_NONE,         /* it is over */
    TASK_MOVE,         /* an ordinary move */
    TASK_PRO_CENTRE,   /* the first stone, on the centre */
    TASK_PRO_AWAY,     /* the third stone, PRO_DISTANCE or more from the centre */
    TASK_PLACE,        /* a stone of a swap opening, whichever its colour */
    TASK_CHOOSE,       /* take Black or take White */
    TASK_CHOOSE_OR_ADD /* or add two stones */
} task_kind;

typedef struct {
    task_kind kind;
    seat seat;       /* SEAT_NONE with TASK_NONE */
    gmk_color color; /* of the next stone */
    int stones_left; /* of TASK_PLACE, this one included */
} task;

static inline seat seat_other(seat s)
{
    return s == SEAT_A ? SEAT_B : SEAT_A;
}

static inline bool task_is_choice(task t)
{
    return t.kind == TASK_CHOOSE || t.kind == TASK_CHOOSE_OR_ADD;
}

/* "free", "pro", "swap" or "swap2". */
const char *opening_name(opening_rule opening);
bool opening_from_name(const char *name, opening_rule *opening);

/* Reads a decimal number of units, each `unit_ms` long, up to a day. Returns where the number ends,
 * or NULL if there is none. */
const char *state_read_duration(const char *text, int64_t unit_ms, int64_t *ms);

/* Reads "5+3" (minutes and seconds), "5", or "none", which gives 0. */
bool state_read_clock(const char *text, int64_t *clock_ms, int64_t *increment_ms);

/* Copies `text` in a form that is safe on one line, cut to fit between characters. */
void state_copy_text(char *to, size_t size, const char *text);

/* Makes `name` safe, and cuts it to fit between characters. */
void state_set_name(play_state *state, seat s, const char *name);

/* Gives both seats a full clock; 0 for none. */
void state_set_clock(play_state *state, int64_t clock_ms, int64_t increment_ms);

/* Until the colours are chosen, the opener counts as Black. */
seat state_seat_of(const play_state *state, gmk_color color);
gmk_color state_color_of(const play_state *state, seat s);
bool state_colors_chosen(const play_state *state);

/* Forgets the choices that come after the node `at`, and a swap opening that play has gone past
 * without them. */
void state_rewind(play_state *state, const node *at);

/* How many stones lie on the board at the first swap choice (0), or at the second (1). */
int state_stones_before_choice(int choice);

/* Who made the move of a node on the main line. */
seat state_mover(const play_state *state, const node *n);

/* For the game as it stands at the node `at`. */
task state_task(const play_state *state, const node *at);
gmk_result state_result(const play_state *state, const node *at);

/* Whether the opening rule lets the task's stone go on `at`. */
bool task_allows(task t, const board *b, gmk_point at);

/* Keeps the state in the root's properties, so that SGF carries a whole game in progress. */
gmk_status state_store(const play_state *state, gmk_game *game);

/* Reads it back, leaving out whatever does not fit the game. False if the game was not stored by
 * state_store: the state then has only the record's names and result. */
bool state_load(play_state *state, const gmk_game *game);

#endif
