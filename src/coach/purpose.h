/* What a move is for, found by letting each side pass; text/explain.h puts it into words. */
#ifndef COACH_PURPOSE_H
#define COACH_PURPOSE_H

#include "coach/examiner.h"
#include "coach/threats.h"

/* A proved win, by how it starts. `moves` is 0 where none was found. */
typedef struct {
    int moves;
    solver_means means;
    gmk_point first;
    threat_gain gain; /* of the first move */
} purpose_win;

/* For a SOLVER_WIN of the side to move; anything else gives none. */
purpose_win purpose_win_of(const stand *s, const solver_answer *win);

/* Another way to block the three that the move blocks. */
typedef struct {
    gmk_point at;
    purpose_win loses_to;
    bool rates_lower; /* by the engine's estimate, where no win is found */
} purpose_block;

/* How the game stands for the mover, where that decides which reasons are worth giving. */
typedef enum { OUTLOOK_OPEN, OUTLOOK_WON, OUTLOOK_LOST } purpose_outlook;

typedef struct {
    gmk_color color;
    gmk_point move;
    move_facts facts;
    purpose_outlook outlook;
    bool block_forbidden; /* Black may not play on facts.five_left */
    /* The opponent's win after a pass, unless it is a plain three or four on the board. */
    purpose_win danger;
    bool meets_danger; /* no win as simple is found after the move */
    /* The first move of the danger's line that the stone changes, or a pass: a threat that is then
     * no more or, if `counters`, an answer that is then a threat too. */
    gmk_point spoiled;
    threat_gain spoiled_gain;
    bool counters;
    purpose_win threat; /* the mover's win, if the opponent lets a quiet move go unanswered */
    int other_count;
    purpose_block others[THREATS_MAX_BLOCKS];
    /* The answer that the engine expects and the move that it would go on with, or passes. */
    gmk_point reply, next;
    move_facts next_facts;
} purpose;

/* A thirtieth of a second or so for each of the few searches that a purpose takes. */
enum { PURPOSE_EFFORT = 20000 };

/* For a legal move, or a pass, of the side to move. */
void purpose_find(examiner *p, const stand *s, gmk_point move, int64_t effort, purpose *out);

/* The other block that loses soonest, or else one that is rated lower, or else any; or NULL. */
const purpose_block *purpose_worst_block(const purpose *why);

/* A win needs no estimate beside it, and no danger. A lost side's move defends against nothing, and
 * it has no time for a threat. */
void purpose_settle(purpose *why, purpose_outlook outlook);

/* Leaves out a threat of more than `depth` moves, unless that is 0. */
void purpose_keep_within(purpose *why, int depth);

/* Takes the plan from an engine line that starts with the move. */
void purpose_add_plan(purpose *why, const stand *s, const engine_line *line);

/* The same as purpose_find, with an examiner of its own; without memory, only the facts. */
void purpose_of_move(const board *b, gmk_color color, gmk_point move, purpose *out);

#endif
