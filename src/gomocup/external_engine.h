/* Somebody else's engine, from the manager's end of the Gomocup protocol. Only external_wait
 * blocks. Its program is started when it is first asked, and again after any fault. */
#ifndef GOMOCUP_EXTERNAL_ENGINE_H
#define GOMOCUP_EXTERNAL_ENGINE_H

#include <poll.h>

#include "base/buffer.h"
#include "core/game.h"

enum { EXTERNAL_FDS = 2, EXTERNAL_MOST_POINTS = 3 };

typedef struct external_engine external_engine;

typedef struct {
    const char *command;
    int64_t turn_ms;
    int64_t grace_ms; /* how far past its time it may go before it counts as hung */
    int64_t start_ms; /* how long it may take to start */
    int64_t memory, nodes, depth, threads; /* 0: not mentioned */
    bool against_person;
    /* For an engine that is asked for lines: hears all that it says while it searches for them, and
     * returns false for nonsense. */
    bool (*listen)(const char *line, void *context);
    void *context;
} external_setup;

typedef struct {
    const gmk_game *game;      /* asked about at its current node; copied */
    bool swap2;                /* SWAP2BOARD, in the place of a move */
    int64_t clock_ms, left_ms; /* clock_ms is 0 without clocks */
} external_question;

typedef enum {
    ENGINE_FAULT_NONE,
    ENGINE_FAULT_NO_START, /* it cannot be run, or does not take the board */
    ENGINE_FAULT_CRASH,
    ENGINE_FAULT_TIME,
    ENGINE_FAULT_ILLEGAL, /* a move that is off the board or on a stone; a foul is the caller's to
                             judge */
    ENGINE_FAULT_ERROR,   /* it said ERROR, UNKNOWN or nonsense */
    ENGINE_FAULT_KINDS
} engine_fault;

typedef struct {
    engine_fault fault;
    const char
        *why;  /* of a fault: a translated sentence, safe on a terminal, until the next call */
    int count; /* 1 for a move; in Swap2 as the protocol has it, and 0 for SWAP */
    gmk_point points[EXTERNAL_MOST_POINTS];
} external_answer;

/* NULL without memory. The command is copied. Ask from a thread that outlives the engine. */
external_engine *external_new(const external_setup *setup);
void external_free(external_engine *engine);

/* Starts the program ahead of the first question. False, with the reason added to `why`, if it
 * cannot be run. */
bool external_launch(external_engine *engine, buffer *why);

/* Each question gets one answer, unless it is cancelled or another is asked. A side with no
 * legal move passes, and its engine is not asked. */
void external_ask(external_engine *engine, const external_question *question);
void external_cancel(external_engine *engine);

/* Asks, in Yixin's dialect, for the best `lines` and then a move. external_hurry ends that search
 * early, as the end of the setup's turn does. */
void external_ask_lines(external_engine *engine, const board *b, gmk_color to_move, int lines);
void external_hurry(external_engine *engine);

/* Fills in up to EXTERNAL_FDS descriptors to poll, and returns how many. May lower `*deadline`, a
 * time of clock_ms(). */
int external_watch(const external_engine *engine, struct pollfd *fds, int64_t *deadline);

/* For a caller with nothing else to poll: blocks until there is news, for `most_ms` at most. */
void external_wait(const external_engine *engine, int most_ms);

/* Call after each poll; true when the answer is there. */
bool external_take(external_engine *engine, external_answer *answer);

/* What it calls itself or, until it says, its program's name. Safe on a terminal. */
const char *external_name(const external_engine *engine);

/* Whether it has taken a board yet, and whether it gave its name before that. */
bool external_has_started(const external_engine *engine);
bool external_gave_name(const external_engine *engine);

/* Whether it is one of those known to speak Yixin's dialect, and so to take a pass and a hurry. */
bool external_speaks_yixin(const external_engine *engine);

#endif
