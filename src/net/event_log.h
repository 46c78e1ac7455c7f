/* A remote game as its terms and a list of events. Both sides keep one, and the same log
 * always gives the same game. Start from {0}. */
#ifndef NET_EVENT_LOG_H
#define NET_EVENT_LOG_H

#include "net/wire.h"
#include "play/play.h"

typedef struct {
    wire_terms terms; /* `round` is 0 until there is a game */
    wire_event *events;
    int count, capacity;
} event_log;

void event_log_free(event_log *log);

/* The number of the seat's latest event, or 0. */
int event_log_latest(const event_log *log, seat author);

/* Numbers `event` as the next. */
void event_log_number(const event_log *log, wire_event *event);

/* The most that the seat's clock can show. */
int64_t event_log_clock_ceiling(const event_log *log, seat s);

/* Whether `event` is numbered as the next, and its clock has gained no more than the increment. */
wire_fault event_log_check(const event_log *log, const wire_event *event);

/* False if it is full. */
bool event_log_add(event_log *log, const wire_event *event);

/* Adds the game's result to the score, and empties it for the rematch. */
void event_log_next_round(event_log *log);

bool event_log_same_game(const event_log *a, const event_log *b);

/* How many events the two start with in common. */
int event_log_shared(const event_log *a, const event_log *b);

/* Adds the lines of the terms and of every event. */
void event_log_encode(const event_log *log, buffer *out);

/* False if the message is not one that a log keeps. */
bool wire_event_of(const player_message *done, wire_event *event);

/* Applies one event to a game; false, with nothing changed, if the rules forbid it. */
bool event_log_apply(const wire_terms *terms, const wire_event *event, play *p);

/* The start of the game that the terms give; NULL if memory ran out. */
gmk_game *event_log_first_position(const wire_terms *terms, play_state *state);

/* Counts the game in `p`, if it is over. */
void running_score_add(running_score *score, const play *p);

/* Plays it through on a board of its own, which the caller frees. NULL if the rules forbid an
 * event. */
play *event_log_replay(const event_log *log);
bool event_log_is_legal(const event_log *log);

#endif
