/* What a game in progress is, besides its tree: a plain value, copied by assignment. */
#ifndef PLAY_STATE_H
#define PLAY_STATE_H

#include "core/game.h"
#include "core/opening.h"
#include "core/opening_names.h"
#include "engine/engine.h"

enum { SEAT_NAME_SIZE = 64 };

typedef enum {
    PLAYER_KEYBOARD,
    PLAYER_COMPUTER,
    PLAYER_ENGINE,
    PLAYER_REMOTE,
    PLAYER_EXERCISE /* a mode moves for it; its games are neither saved nor counted */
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
    opening_log decisions;
    const named_opening *practice; /* the game began with its stones; or NULL */
    bool strict;                   /* forbidden points are not shown, and a foul loses */
    ruling ruling;
    gmk_result ruled; /* the result, unless RULING_NONE */
    bool casual;      /* chosen not to go on the player's record */
    bool coached;     /* the coach checks each move first; such a game is casual too */
    bool uncounted;   /* begun from a given position, or ended before: no fair test of the player */
    bool assisted;    /* by a hint, an undo, or a computer that was cut short */
    bool adopted;     /* from a record made elsewhere, whose players and date stay as they came */
    seat_state seats[SEATS];
} play_state;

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

/* How far the opening has come after `stones` moves. */
opening_progress state_progress(const play_state *state, int stones);

/* Forgets the decisions that do not lead to the game's tip, and an opening that play has gone past
 * without them. */
void state_rewind(play_state *state, const gmk_game *game);

/* Whether a game under this opening rule can begin with a named opening. */
bool state_can_practise(opening_rule opening);

/* The board that a game on these terms starts from: empty, or with the stones of `practice`, as if
 * nobody had swapped between them. NULL if memory ran out. */
gmk_game *state_first_position(play_state *state, int size, gmk_rule rule);

/* Who made the move of a node on the main line. */
seat state_mover(const play_state *state, const node *n);

/* For the game as it stands at the node `at`. */
task state_task(const play_state *state, const node *at);
gmk_result state_result(const play_state *state, const node *at);

/* Keeps the state in the root's properties, so that SGF carries a whole game in progress. */
gmk_status state_store(const play_state *state, gmk_game *game);

/* Reads it back, leaving out whatever does not fit the game. False if the game was not stored by
 * state_store: the state then has only the record's names and result. */
bool state_load(play_state *state, const gmk_game *game);

#endif
