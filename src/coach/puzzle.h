/* A position with a forced win or a single defence, and an attempt at it. */
#ifndef COACH_PUZZLE_H
#define COACH_PUZZLE_H

#include "base/buffer.h"
#include "core/opening_names.h"
#include "engine/solver/solver.h"

enum { PUZZLE_MOST_MOVES = SOLVER_MAX_LINE / 2 };

/* The winner's moves and the longest defence, as in a solver_answer. */
typedef struct {
    int length;
    gmk_point moves[SOLVER_MAX_LINE];
} puzzle_line;

/* What the solution shows: first the wins, and then the defences. */
typedef enum {
    PUZZLE_FINISH,     /* a five or an open four at once */
    PUZZLE_FORK,       /* two threats with the first stone */
    PUZZLE_FOURS,      /* continuous fours */
    PUZZLE_THREES,     /* threes and fours */
    PUZZLE_QUIET,      /* a move that makes neither */
    PUZZLE_TRAP,       /* a four whose block is forbidden to Black */
    PUZZLE_BLOCK,      /* the right block of an open three or a four */
    PUZZLE_PREVENTION, /* there is no such row, and the threat must be found */
    PUZZLE_COUNTER,    /* a four of one's own comes first */
    PUZZLE_HOLD,       /* the attack goes on, and each of its moves has one answer */
    PUZZLE_KINDS
} puzzle_kind;

/* As in --kind, JSON and files. */
extern const char *const puzzle_kind_names[PUZZLE_KINDS];

static inline bool puzzle_is_defence(puzzle_kind kind)
{
    return kind >= PUZZLE_BLOCK;
}

/* Sets of kinds have a bit for each. */
enum { PUZZLE_DEFENCES = (1 << PUZZLE_KINDS) - (1 << PUZZLE_BLOCK) };

/* The set that a name stands for: one kind, or with "defence" all the defences; 0 if it is no name.
 * Takes any case, and the American spelling. */
unsigned puzzle_kinds_named(const char *name);

/* Of a defence, `moves` is the longest win that a wrong move is known to allow, and `exact` says
 * that at each of the defender's turns every move but the solution's is proved to lose. */
typedef struct {
    board start;
    gmk_color to_move;
    int moves;  /* its grade: a win in so many moves, the five included */
    bool exact; /* it is proved that no win is shorter */
    puzzle_line solution;
    puzzle_kind kind;
    int rating;                   /* an estimate of how hard it is */
    gmk_point last;               /* the opponent's last stone; a pass if that is not known */
    const named_opening *opening; /* of its game, or NULL */
} puzzle;

/* Names a position, the same in every version. */
uint64_t puzzle_id(const puzzle *p);

/* Makes a win of the position that `p` holds, from the solver's proof, and labels it. */
void puzzle_take_win(puzzle *p, const solver_answer *win);

/* Makes a defence of it, with one known answer to a win in `moves`, and labels it. */
void puzzle_take_defence(puzzle *p, gmk_point answer, int moves);

/* Sets the rating and the kind from the other fields. A win stays a win, and a defence a defence.
 */
void puzzle_label(puzzle *p);

/* The answer's line, without its first `skipped` moves. */
puzzle_line puzzle_line_of(const solver_answer *answer, int skipped);

/* ---- A puzzle as a row of text, which docs/puzzles.md describes. ---- */

enum { PUZZLE_WORD_SIZE = 16 };

/* What a row says before its stones: enough to choose a puzzle by. */
typedef struct {
    uint64_t id;
    const char *row;
    char *own_row; /* the same, where its set must free it */
    gmk_rule rule;
    puzzle_kind kind;
    int rating, size, moves;
    bool exact;
    char opening[PUZZLE_WORD_SIZE]; /* its code, or empty */
} puzzle_entry;

/* Without a line end. */
void puzzle_write_row(const puzzle *p, buffer *out);

/* Returns where the stones begin, or NULL if this is no row. */
const char *puzzle_read_label(const char *row, puzzle_entry *entry);

/* False unless the stones and the solution can be played. */
bool puzzle_read_row(const char *row, puzzle *p);

/* ---- An attempt: a value, so a copy made before a move takes that move back. ---- */

typedef struct {
    board now;       /* with the solver of the puzzle to move, until it is solved */
    gmk_color color; /* who solves it */
    bool defends, only_defence;
    bool strict;          /* a win must come within `moves_left` */
    int played;           /* that side's accepted moves */
    int moves_left;       /* it takes at most so many more */
    puzzle_line solution; /* from `now` */
    bool solved;
} puzzle_attempt;

typedef enum {
    /* The move and `reply` are on the board: the longest defence to it, or the next attack. */
    PUZZLE_GOES_ON,
    /* The move is on the board: a five, a four that Black may not block at `reply`, or a defence.
     */
    PUZZLE_SOLVED,
    PUZZLE_REFUTED,  /* after the move the opponent wins, by `refutation` */
    PUZZLE_UNPROVED, /* no win was found after the move; `reply` is the engine's defence */
    PUZZLE_TOO_SLOW, /* in a strict attempt: there is no win in time, after `reply` */
    PUZZLE_MISSED,   /* the move is not what was asked for */
    PUZZLE_STOPPED   /* by the stop flag */
} puzzle_verdict;

/* A winning move, beside the attempt's solution. */
typedef enum {
    PACE_KEPT,
    PACE_SEEMS_SLOWER, /* the win that was found is longer */
    PACE_SLOWER        /* and there is none as short */
} puzzle_pace;

typedef struct {
    puzzle_verdict verdict;
    gmk_point reply; /* a pass where there is none */
    puzzle_pace pace;
    solver_answer refutation;
    int score; /* for Black, where a lesson asked for an even game */
} puzzle_result;

void puzzle_start(const puzzle *p, puzzle_attempt *attempt);

/* The rest of a win, as the solver would give it. */
solver_answer puzzle_proof_of(const puzzle_attempt *attempt);

/* Judges a move. Unless the attempt is strict, any move that is proved to win is accepted, however
 * slow. It blocks, for a second or two at worst; `stop` may be NULL. Only PUZZLE_GOES_ON and
 * PUZZLE_SOLVED change the attempt. An illegal move gives judge_legal's status. */
gmk_status puzzle_try(puzzle_attempt *attempt, solver *s, gmk_point at, const atomic_bool *stop,
                      puzzle_result *result);

#endif
