/* Shared by brain.c (the protocol's commands), brain_yixin.c (the dialect's), brain_think.c (moves)
 * and brain_openings.c (opening rules). */
#ifndef GOMOCUP_BRAIN_INSIDE_H
#define GOMOCUP_BRAIN_INSIDE_H

#include "core/opening.h"
#include "gomocup/brain.h"
#include "gomocup/budget.h"

enum { MOST_MOVES = 2 * BOARD_MAX_POINTS };

/* The stones that open a game, and the most that may be added or offered after them. */
enum { SWAP2_FIRST = 3, SWAP2_MORE = 2, SOOSORV_FIRST = 3, SOOSORV_MOST_OFFERS = 8 };

typedef struct {
    gmk_point at;
    bool own;
} heard_move;

/* The protocol says whose a stone is, never its colour. */
typedef struct {
    int count;
    heard_move moves[MOST_MOVES];
} heard_game;

/* The slow part of a command: searches `position`, which is b->asked with b->own to move, and adds
 * the whole reply to `out`. On any status but GMK_OK it has added none. */
typedef gmk_status brain_search(brain *b, const board *position, engine_request request,
                                buffer *out);

/* A command is one line, which goes to `hear`, or a list that ends with DONE. */
typedef struct {
    const char *word;
    brain_state (*hear)(brain *b, const char *rest, buffer *out);
    const char *(*item)(brain *b, const char *line); /* returns what is wrong; NULL ignores them */
    brain_state (*done)(brain *b, buffer *out);
    brain_search *search; /* if one of those returns BRAIN_THINKS; NULL: brain_search_move */
    bool before_start;    /* it needs no board */
} brain_command;

struct brain {
    gmk_engine *engine;
    int level, threads;
    size_t memory;        /* the engine's */
    int64_t memory_limit; /* under which that was chosen */
    uint64_t seed;
    budget_limits limits;
    bool told_time_left; /* since the last move, so it is of the game to come */
    int64_t rule;        /* as the manager gave it; see brain_rule */
    int64_t detail, ponders;
    int size; /* 0 before START */
    bool blocked[BOARD_MAX_POINTS];
    heard_game game; /* as it stood after the last command that succeeded */

    /* The present command. */
    heard_game asked;
    const brain_command *command;
    bool listing;          /* it waits for its DONE */
    const char *flaw;      /* the first thing wrong with it */
    int64_t number;        /* that follows its word; 0 if none does */
    int lines;             /* to report */
    opening_offers offers; /* of fifth moves, to choose from */

    /* The latest search. */
    gmk_color own;
    engine_answer answer;
    gmk_point expected; /* reply; a pass if there is none */
    engine_line ranking[ENGINE_ALL_LINES];
};

/* Ends with {0}. */
extern const brain_command brain_yixin_commands[];

brain_state brain_refuse(buffer *out, const char *why);

/* INFO rule as a gmk_rule, if it is one. */
int64_t brain_rule(const brain *b);

/* Adds a stone of the reply to b->asked. */
void brain_remember(brain *b, gmk_point at, bool own);

brain_search brain_search_move, brain_search_balance_one, brain_search_balance_two;
brain_search brain_search_swap2, brain_search_yixin_swap2;
brain_search brain_search_soosorv_start, brain_search_soosorv_swap, brain_search_soosorv_fourth,
    brain_search_soosorv_offers, brain_search_soosorv_keep;

/* These return what is wrong, or NULL. */
const char *brain_add_opening_stone(brain *b, const char *line);
const char *brain_read_point(const brain *b, const char *text, gmk_point *at);
const char *brain_add_stone(brain *b, const char *line);
const char *brain_board(const brain *b, const heard_game *h, gmk_color own, board *position);

/* A Yixin board lists the moves in order, and then has the engine take either side. This swaps the
 * owners if that is needed for the next move to be the engine's `own`, or the opponent's. */
void brain_give_turn(heard_game *h, bool own);

#endif
