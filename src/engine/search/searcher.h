/* One thread of a search, shared by roots.c (the first moves), deepen.c (their search), search.c
 * (the tree), leaf.c (its leaves) and picker.c (the order of moves). */
#ifndef ENGINE_SEARCH_SEARCHER_H
#define ENGINE_SEARCH_SEARCHER_H

#include "engine/board/moves.h"
#include "engine/network/evaluate.h"
#include "engine/search/correction.h"
#include "engine/search/hash.h"
#include "engine/search/levels.h"
#include "engine/search/memo.h"
#include "engine/search/request.h"
#include "engine/search/tuning.h"

enum { MAX_PLY = 127, MAX_DEPTH = 100, SCORE_INFINITE = SCORE_WIN + 1 };

/* What the threads of one search have in common. */
typedef struct {
    engine_request request; /* with the level's own limits filled in */
    const level_style *style;
    hash_table *hash;
    memo_tables *memos;
    uint64_t salt; /* varies the noise */
    int64_t began_us;
    engine_answer *answer; /* the caller's, which thread 0 fills for each progress */
    atomic_bool finished;
    _Atomic uint64_t nodes; /* lags each thread by less than NODES_PER_CHECK */
} search_job;

typedef struct {
    int length;
    int16_t cells[ENGINE_LINE_LENGTH];
} search_line;

typedef struct {
    int cell, surprise;
    int score;   /* as of the last time it was among the best */
    int decided; /* for how many iterations that score has been a win or a loss */
    bool scored;
    int depth; /* of the search that gave the score, in parts of a ply */
    search_line line;
} root_move;

/* What is known of a position on the line being searched. */
typedef struct {
    evaluation made;
    bool evaluated; /* false until `made` is, since a value may come from a memo */
    memo_value raw; /* with the value before its correction */
    int value;
    int surprise; /* of the move that is being searched */
} search_ply;

typedef struct {
    position pos;
    evaluator evaluator;
    search_job *job;
    int index; /* thread 0 reports and decides when to stop */
    uint64_t nodes, nodes_shared;
    bool stopped;
    int depth; /* of the last iteration that finished */
    /* How well moves have done: by mover and cell, and by position_point_key, which also tells
     * apart the shapes that a cell has in different branches. */
    int16_t history[2][CELLS], point_history[POINT_KEYS];
    /* The last good move, by mover, and by the cell of each recent move before it. */
    int16_t replies[2][RECENT_MOVES][CELLS];
    corrections corrections;
    search_line lines[MAX_PLY + 1];
    search_ply plies[MAX_PLY + 1];
    int root_count;
    root_move roots[BOARD_MAX_POINTS];
} searcher;

static inline void searcher_make(searcher *s, int cell, position_undo *undo)
{
    s->nodes++;
    position_make(&s->pos, cell, undo);
}

/* Makes `line` the move followed by `rest`. */
void search_join_line(search_line *line, int cell, const search_line *rest);

/* Lists the moves to choose from, the likeliest first. */
void roots_list(searcher *s);

/* Moves a root up to the place `to`. */
void roots_raise(searcher *s, int from, int to);

/* Sets `stopped` if a limit is reached. */
void deepen_check_limits(searcher *s);

/* Searches deeper and deeper until a limit is reached. */
void deepen(searcher *s);
void deepen_answer(const searcher *s, engine_answer *answer);

/* A move about to be searched. */
typedef struct {
    int cell;
    int number; /* 1 for the first at its node */
    int surprise;
    int depth;   /* what is left for the reply, before any reduction */
    int promise; /* how much less than usual to reduce it */
} search_try;

/* The score of one move, by principal variation search; its line is left in lines[ply + 1].
 * Meaningless once `stopped` is set. */
int search_move(searcher *s, search_try move, int alpha, int beta, int ply, bool expect_cut);

/* The evaluation, with the level's noise, and its correction. */
int leaf_evaluate(searcher *s, int ply);

/* What the policy needs. It is made now, unless the ply is marked as evaluated. */
const evaluation *leaf_evaluation(searcher *s, int ply);

/* The score of a win by continuous fours, with its first move, or 0 if none is found. Nobody has a
 * five to make. */
int leaf_fours(searcher *s, int ply, int *first);

/* The same, in a position that leaf_evaluate was asked about. A failure is remembered, and that
 * search is not repeated. */
int leaf_fours_once(searcher *s, int ply, int *first);

#endif
