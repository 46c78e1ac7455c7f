/* A remote game as its terms and a list of events. Both sides keep one, and the same ledger
 * always gives the same game. Start from {0}. */
#ifndef NET_LEDGER_H
#define NET_LEDGER_H

#include "net/wire.h"
#include "play/play.h"

typedef struct {
    wire_terms terms; /* `round` is 0 until there is a game */
    wire_event *events;
    int count, capacity;
} ledger;

void ledger_free(ledger *j);

/* The number of the seat's latest event, or 0. */
int ledger_latest(const ledger *j, seat author);

/* Numbers `event` as the next. */
void ledger_number(const ledger *j, wire_event *event);

/* The most that the seat's clock can show. */
int64_t ledger_clock_ceiling(const ledger *j, seat s);

/* Whether `event` is numbered as the next, and its clock has gained no more than the increment. */
wire_fault ledger_check(const ledger *j, const wire_event *event);

/* False if it is full. */
bool ledger_add(ledger *j, const wire_event *event);

/* Adds the game's result to the score, and empties it for the rematch. */
void ledger_next_round(ledger *j);

bool ledger_same_game(const ledger *a, const ledger *b);

/* How many events the two start with in common. */
int ledger_shared(const ledger *a, const ledger *b);

/* Adds the lines of the terms and of every event. */
void ledger_encode(const ledger *j, buffer *out);

/* False if the message is not one that a ledger keeps. */
bool ledger_event_of(const player_message *done, wire_event *event);

/* Applies one event to a game; false, with nothing changed, if the rules forbid it. */
bool ledger_apply(const wire_terms *terms, const wire_event *event, play *p);

/* The start of the game that the terms give; NULL if memory ran out. */
gmk_game *ledger_first_position(const wire_terms *terms, play_state *state);

/* Counts the game in `p`, if it is over. */
void running_score_add(running_score *score, const play *p);

/* Plays it through on a board of its own, which the caller frees. NULL if the rules forbid an
 * event. */
play *ledger_replay(const ledger *j);
bool ledger_is_legal(const ledger *j);

#endif
