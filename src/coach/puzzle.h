/* Positions with a forced win: sets of them, an attempt at one, and which ones are solved. */
#ifndef COACH_PUZZLE_H
#define COACH_PUZZLE_H

#include "core/game.h"
#include "engine/solver/solver.h"

/* The winner's moves and the longest defence, as in a solver_answer. */
typedef struct {
    int length;
    gmk_point moves[SOLVER_MAX_LINE];
} puzzle_line;

typedef struct {
    board start;
    gmk_color to_move;
    int moves;  /* its grade: a win in so many moves, the five included */
    bool exact; /* it is proved that no win is shorter */
    puzzle_line solution;
} puzzle;

/* Start from {0}. A position is held once. */
typedef struct {
    puzzle *items;
    int count, capacity;
} puzzle_set;

/* Adds the built-in puzzles, easiest first. */
gmk_status puzzle_add_built_in(puzzle_set *set);

/* Adds the position if the side to move has a win that is proved within the limits' time, nodes
 * and stop flag; GMK_ERR_NO_MOVE if none is. */
gmk_status puzzle_add_position(puzzle_set *set, solver *s, const board *b, gmk_color to_move,
                               const solver_request *limits);

/* Adds the positions of the main line where `color` (GMK_EMPTY: either side) had a forced win and
 * let it go. The limits are for each search. The game ends on the node it was on. */
gmk_status puzzle_add_missed(puzzle_set *set, solver *s, gmk_game *game, gmk_color color,
                             const solver_request *limits);

/* Adds a game of a file of problems: its set-up position if it has one, and otherwise its last. As
 * puzzle_add_position; the game ends on the node it was on. */
gmk_status puzzle_add_problem(puzzle_set *set, solver *s, gmk_game *game,
                              const solver_request *limits);

void puzzle_set_free(puzzle_set *set);

/* The answer's line, without its first `skipped` moves. */
puzzle_line puzzle_line_of(const solver_answer *answer, int skipped);

/* Names a position, the same in every version. */
uint64_t puzzle_id(const puzzle *p);

/* ---- An attempt: a value, so a copy made before a move takes that move back. ---- */

typedef enum {
    PUZZLE_GOES_ON,  /* the move wins; it and the longest defence, `reply`, are on the board */
    PUZZLE_SOLVED,   /* the move is on the board: a five, or a four that Black may not block */
    PUZZLE_REFUTED,  /* after the move the opponent wins, starting with `reply` */
    PUZZLE_UNPROVED, /* no win was found after the move; `reply` is the engine's defence */
    PUZZLE_STOPPED   /* by the stop flag */
} puzzle_verdict;

typedef struct {
    board now;            /* with the solver of the puzzle to move, until it is solved */
    gmk_color color;      /* who solves it */
    int played;           /* that side's accepted moves */
    int moves_left;       /* a win needs at most so many more */
    puzzle_line solution; /* from `now` */
    bool solved;
} puzzle_attempt;

typedef struct {
    puzzle_verdict verdict;
    gmk_point reply; /* a pass where there is none */
    bool by_foul;    /* PUZZLE_SOLVED: the block, `reply`, is forbidden */
} puzzle_result;

void puzzle_start(const puzzle *p, puzzle_attempt *attempt);

/* Judges a move; any move that is proved to win is accepted, however slow. It blocks, for a second
 * or two at worst; `stop` may be NULL. Only PUZZLE_GOES_ON and PUZZLE_SOLVED change the attempt.
 * An illegal move gives judge_legal's status. */
gmk_status puzzle_try(puzzle_attempt *attempt, solver *s, gmk_point at, const atomic_bool *stop,
                      puzzle_result *result);

/* ---- Progress. Start from {0}. ---- */

typedef struct {
    uint64_t *solved; /* puzzle_id */
    int count, capacity;
} puzzle_progress;

/* Adds what the file holds; a missing file holds nothing. GMK_ERR_FORMAT for a file of another
 * kind or a later version. */
gmk_status puzzle_progress_load(puzzle_progress *progress, const char *path);

/* Marks the puzzle solved, in memory whatever happens, and in the file unless `path` is NULL or
 * the file is one that load refuses. What another copy of the program wrote is kept. */
gmk_status puzzle_progress_mark(puzzle_progress *progress, const puzzle *p, const char *path);

bool puzzle_is_solved(const puzzle_progress *progress, const puzzle *p);
int puzzle_count_solved(const puzzle_progress *progress, const puzzle_set *set);

/* The first unsolved puzzle after index `after` (-1: from the start), going round; where all are
 * solved, simply the next. The set is not empty. */
int puzzle_next(const puzzle_progress *progress, const puzzle_set *set, int after);

void puzzle_progress_free(puzzle_progress *progress);

#endif
