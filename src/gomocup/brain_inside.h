/* Shared by brain.c (the protocol's commands), brain_yixin.c (the dialect's) and brain_think.c. */
#ifndef GOMOCUP_BRAIN_INSIDE_H
#define GOMOCUP_BRAIN_INSIDE_H

#include "gomocup/brain.h"
#include "gomocup/budget.h"

enum { MOST_MOVES = 2 * BOARD_MAX_POINTS, SWAP2_FIRST = 3, SWAP2_MORE = 2 };

typedef struct {
    gmk_point at;
    bool own;
} heard_move;

/* The protocol says whose a stone is, never its colour. */
typedef struct {
    int count;
    heard_move moves[MOST_MOVES];
} heard_game;

/* A command is one line, or a list that ends with DONE. */
typedef struct {
    const char *word;
    brain_state (*hear)(brain *b, const char *rest, buffer *out);
    const char *(*item)(brain *b, const char *line); /* returns what is wrong; NULL ignores them */
    brain_state (*done)(brain *b, buffer *out);
    bool before_start; /* it needs no board */
} brain_command;

struct brain {
    gmk_engine *engine;
    int level, threads;
    size_t memory;        /* the engine's */
    int64_t memory_limit; /* under which that was chosen */
    uint64_t seed;
    budget_limits limits;
    bool told_time_left; /* since the last move, so it is of the game to come */
    int64_t rule, detail, ponders;
    int size; /* 0 before START */
    bool blocked[BOARD_MAX_POINTS];
    heard_game game; /* as it stood after the last command that succeeded */

    /* The present command. */
    heard_game asked;
    const brain_command *listing; /* while it waits for its DONE */
    const char *flaw;             /* the first thing wrong with it */
    bool swap2;
    int lines;

    /* The latest search. */
    gmk_color own;
    gmk_point expected; /* reply; a pass if there is none */
    engine_line ranking[ENGINE_ALL_LINES];
};

/* Ends with {0}. */
extern const brain_command brain_yixin_commands[];

brain_state brain_refuse(buffer *out, const char *why);

/* These return what is wrong, or NULL. */
const char *brain_read_point(const brain *b, const char *text, gmk_point *at);
const char *brain_add_stone(brain *b, const char *line);
const char *brain_board(const brain *b, const heard_game *h, gmk_color own, board *position);

/* A Yixin board lists the moves in order, and then has the engine take either side. This swaps the
 * owners if that is needed for the next move to be the engine's `own`, or the opponent's. */
void brain_give_turn(heard_game *h, bool own);

#endif
