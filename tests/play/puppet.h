/* A player that a test moves by hand, and games to seat it in. */
#ifndef PLAY_PUPPET_H
#define PLAY_PUPPET_H

#include "play/play.h"
#include "support/check.h"

typedef struct {
    player base;
    uint64_t turn; /* of the latest request */
    int requests, cancels, destroyed;
    player_message queued, heard;
    bool has_message;
} puppet;

player *puppet_init(puppet *self, player_kind kind);

/* Hands the message over through play_wait. */
void puppet_do(play *p, puppet *self, player_message d);
void puppet_move(play *p, puppet *self, const char *point);

/* An empty 15x15 board; nothing is saved. */
play *play_between(player *a, player *b, gmk_rule rule, play_state state);

/* The keyboard's moves, split by spaces. */
void keyboard_moves(play *p, const char *moves);
#define try_move(p, name) play_move(p, point_named(name))

/* Tries whatever the task asks for, most often in a way that is allowed. */
void keyboard_step_at_random(play *p, rng *random);

/* Until the keyboard is to act or the game is over. */
void wait_for_computer(play *p);

/* Takes events up to the next of this kind, and fails if there is none. */
play_event expect_event(play *p, event_kind kind);

int tip_number(const play *p);

#endif
