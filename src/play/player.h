/* One interface for whoever sits in a seat: the keyboard, the built-in AI, an outside engine or a
 * remote person. A player proposes messages; only `play` applies them. No operation may block, and
 * any but `destroy` may be NULL. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include <poll.h>

#include "play/state.h"

enum { PLAYER_MAX_FDS = 64 };

typedef struct play play;
typedef struct player player;

typedef enum { OFFER_NONE, OFFER_DRAW, OFFER_UNDO, OFFER_REMATCH } offer_kind;

typedef enum {
    /* Answers to a turn request; dropped unless `turn` is the open request's number. */
    MESSAGE_MOVE,   /* `at`, which may be POINT_PASS; also an offer, its withdrawal, or the one kept
                     */
    MESSAGE_CHOOSE, /* `choice` */
    MESSAGE_DECLARE, /* `number` */

    /* At any time. An offer that meets the same offer from the other seat accepts it. An undo offer
     * lapses with any move, a draw offer with a move of the seat it was made to. */
    MESSAGE_RESIGN,
    MESSAGE_OFFER,   /* `offer`; an undo goes back to before the asker's latest move or choice */
    MESSAGE_ACCEPT,  /* `offer` names what is answered */
    MESSAGE_DECLINE, /* likewise */
    MESSAGE_CHAT,    /* `text`; from SEAT_NONE, `name` says who speaks */
    MESSAGE_TIMEOUT, /* `seat` loses on time. `play` rules so by itself, but not in remote games. */

    /* About the player itself; nobody else hears of them. */
    MESSAGE_NOTICE, /* `text`, a translated sentence for the user */
    MESSAGE_NAME,   /* `text` is the name of `seat` */
    MESSAGE_AWAY,   /* `seat` is not there: the clocks stop and moves wait; `text` may say why */
    MESSAGE_BACK,
    MESSAGE_FAIL,   /* `text` says why it cannot go on; the game is kept */
    MESSAGE_ABORT,  /* `text` says why the program must end */
    MESSAGE_REPLACE /* `game`, which `play` takes over, and `state`; see below */
} message_kind;

/* Texts are borrowed until the next call to the player that gave them. */
typedef struct {
    message_kind kind;
    seat seat; /* preset to the player's own before `take` */
    uint64_t turn;
    gmk_point at;
    opening_choice choice;
    int number;
    offer_kind offer;
    const char *text, *name;

    /* The seat's clock after a move or choice, increment included. Preset to NODE_NO_TIME, which
     * leaves it to `play`; always filled in when the message is heard in a game with clocks. */
    int64_t left_ms;
    /* With the computer's move: how it stands, on the engine's scale; 0 if it does not know. */
    int score;
    bool cut_short; /* it was hurried, or held below its level by a limit */

    /* MESSAGE_REPLACE keeps the players in their seats, and their kinds. Any offer lapses. */
    gmk_game *game;
    const play_state *state;
    bool another_game; /* not the same game brought up to date: it gets a file of its own */
} player_message;

static inline bool message_answers_turn(message_kind kind)
{
    return kind <= MESSAGE_DECLARE;
}

/* Borrowed for the length of the call. The game's current node is its tip. */
typedef struct {
    uint64_t number; /* never 0, never used twice */
    task task;
    const gmk_game *game;
    const play_state *state; /* with both clocks as they stand */
    const bool *allowed;     /* by board_point index where the opening limits the move, or NULL */
    int pace_ms;             /* as in computer_setup; the larger one holds */
} turn_request;

typedef struct {
    /* Asks for one stone or one decision; the stones and offers of an opening are asked for one by
     * one. */
    void (*begin_turn)(player *self, const turn_request *request);

    /* The open request is withdrawn. A late answer does no harm. */
    void (*cancel)(player *self);

    /* The open request is to be answered as soon as can be. */
    void (*hurry)(player *self);

    /* Fills in up to PLAYER_MAX_FDS descriptors to poll, and returns how many. May lower
     * `*deadline`, a time of clock_ms(), to be woken by then. */
    int (*watch)(player *self, struct pollfd *fds, int64_t *deadline);

    /* Called after every poll, in or out of turn, until it returns false. Each message is applied,
     * and the next turn begun, before the next call. */
    bool (*take)(player *self, player_message *out);

    /* A message that has just been applied, whoever did it, the player itself included. `p` may be
     * read, not changed. It comes before the next begin_turn. */
    void (*hear)(player *self, const play *p, const player_message *done);

    /* A message of this player broke the rules, and nothing changed; `why` is a translated
     * sentence. The request stays open. Without this operation, the player has failed. */
    void (*refused)(player *self, const player_message *tried, const char *why);

    /* Whether the other seat may pass. Without it, an outside engine takes no pass, as its protocol
     * has none, and every other player does. */
    bool (*takes_pass)(const player *self);

    /* The game that it played is still on the board, to be read. */
    void (*destroy)(player *self);
} player_ops;

/* The first member of each kind's own struct. One player may fill both seats, as the remote
 * player of somebody who only watches does; it is then polled, told and destroyed once. */
struct player {
    const player_ops *ops;
    player_kind kind;
};

/* The person at this keyboard, who acts through play_move and its kin. Needs no freeing.
 */
player *player_keyboard(void);

/* A seat that does nothing by itself, and likewise needs no freeing. */
player *player_exercise(void);

/* Zero leaves a limit at the level's own. */
typedef struct {
    int level;
    int64_t time_ms;
    uint64_t nodes;
    int depth, threads;
    size_t memory;
    uint64_t seed;
    int pace_ms; /* the least time a move takes, while its clock has time to spare */
} computer_setup;

/* The time that it aims to take for a move under a clock. Early moves get little, however much
 * there is. */
int64_t computer_share_ms(int64_t left_ms, int64_t increment_ms, int stones);

/* The built-in AI; NULL if memory ran out. */
player *player_computer(const computer_setup *setup);

#endif
