/* Somebody else's engine, from the manager's end of the Gomocup protocol. Nothing here waits for
 * it. Its program is started when it is first asked, and again after any fault. */
#ifndef GOMOCUP_OUTSIDE_H
#define GOMOCUP_OUTSIDE_H

#include <poll.h>

#include "base/buffer.h"
#include "core/game.h"

enum { OUTSIDE_FDS = 2, OUTSIDE_MOST_POINTS = 3 };

typedef struct outside outside;

typedef struct {
    const char *command;
    int64_t turn_ms;
    int64_t grace_ms; /* how far past its time it may go before it counts as hung */
    int64_t start_ms; /* how long it may take to start */
    int64_t memory, nodes, depth, threads; /* 0: not mentioned */
    bool against_person;
} outside_setup;

typedef struct {
    const gmk_game *game;      /* asked about at its current node; copied */
    bool swap2;                /* SWAP2BOARD, in the place of a move */
    int64_t clock_ms, left_ms; /* clock_ms is 0 without clocks */
} outside_question;

typedef enum {
    FAULT_NONE,
    FAULT_NO_START, /* it cannot be run, or does not take the board */
    FAULT_CRASH,
    FAULT_TIME,
    FAULT_ILLEGAL, /* a move that is off the board or on a stone; a foul is the caller's to judge */
    FAULT_ERROR,   /* it said ERROR or UNKNOWN */
    FAULT_KINDS
} outside_fault;

typedef struct {
    outside_fault fault;
    const char
        *why;  /* of a fault: a translated sentence, safe on a terminal, until the next call */
    int count; /* 1 for a move; in Swap2 as the protocol has it, and 0 for SWAP */
    gmk_point points[OUTSIDE_MOST_POINTS];
} outside_answer;

/* NULL without memory. The command is copied. Ask from a thread that outlives the engine. */
outside *outside_new(const outside_setup *setup);
void outside_free(outside *engine);

/* Starts the program ahead of the first question. False, with the reason added to `why`, if it
 * cannot be run. */
bool outside_launch(outside *engine, buffer *why);

/* Each question gets one answer, unless it is cancelled or another is asked. */
void outside_ask(outside *engine, const outside_question *question);
void outside_cancel(outside *engine);

/* Fills in up to OUTSIDE_FDS descriptors to poll, and returns how many. May lower `*deadline`, a
 * time of clock_ms(). */
int outside_watch(const outside *engine, struct pollfd *fds, int64_t *deadline);

/* Call after each poll; true when the answer is there. */
bool outside_take(outside *engine, outside_answer *answer);

/* What it calls itself or, until it says, its program's name. Safe on a terminal. */
const char *outside_name(const outside *engine);

/* Whether it has taken a board yet, and whether it gave its name before that. */
bool outside_has_started(const outside *engine);
bool outside_gave_name(const outside *engine);

#endif
