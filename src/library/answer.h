/* What is known of one position, gathered from games, books and an opened file. */
#ifndef LIBRARY_ANSWER_H
#define LIBRARY_ANSWER_H

#include "base/buffer.h"
#include "engine/solver/solver.h"
#include "library/key.h"

enum { ANSWER_LABEL_SIZE = 48 };

/* Games that have no result count in `games` alone. */
typedef struct {
    int games, black, white, draws;
    int won, lost; /* by the filter's player, if it names one */
} library_score;

/* How a move ends for its player, with best play. */
typedef struct {
    solver_outcome outcome;
    int moves; /* that the winner needs, the five included; 0 if that is not known */
} move_verdict;

/* Moves that lead to images of one position are one move. Texts are their source's own: show them
 * through base/text.h. */
typedef struct {
    gmk_point at;
    uint64_t after; /* the key of the position that it leads to */
    library_score score;
    bool in_book;         /* a line of a book or file goes on here; a label alone is not that */
    int engine_lines;     /* of the engine's book, that go on with it */
    int chance;           /* the engine's estimate for the mover, in percent; 0 if it has none */
    move_verdict proved;  /* by our own solver */
    move_verdict claimed; /* by a book */
    bool counts_fifths;   /* it is a fourth move of renju, and the engine's book says that it */
    int fifths;           /* leaves Black so many playable fifth moves */
    char label[ANSWER_LABEL_SIZE];
    char *comment; /* or NULL */
} library_move;

/* Start from {0}. It is large: keep it off small stacks. */
typedef struct {
    board board;
    gmk_color to_move;
    key_stones stones;
    position_key key;

    library_score score; /* of the games that reach the position */
    buffer comment;      /* on the position; those of several books are parted by a line end */
    bool for_player;     /* the filter names one, and the scores to show are theirs */
    bool names_rule;     /* a book that knows the position says that it is for */
    gmk_rule rule;       /* this rule */
    bool in_engine_book;
    gmk_rule engine_rule;
    int count;
    library_move moves[BOARD_MAX_POINTS + 1];
} library_answer;

/* Empties it, and turns it to a position. */
void answer_begin(library_answer *answer, const board *b, gmk_color to_move);
void answer_free(library_answer *answer);

/* The row for a move, or for its image, which is added if there is none. NULL if `at` is taken. */
library_move *answer_move(library_answer *answer, gmk_point at);

/* The same, but nothing is added. */
const library_move *answer_find(const library_answer *answer, gmk_point at);

/* By the key of the position that the move leads to. */
const library_move *answer_find_after(const library_answer *answer, uint64_t after);

/* A move keeps the first label and the first comment that it is given. Either may be NULL. */
void answer_note_move(library_move *move, const char *label, const char *comment);
void answer_note_position(library_answer *answer, const char *comment);

/* The most played first, then a book's moves in the book's order, then the engine's best: of
 * renju's fourth moves, those that leave the fewest fifths. */
void answer_sort(library_answer *answer);

/* A book that knows the position is for this rule. The board's own rule is preferred. */
void answer_note_rule(library_answer *answer, gmk_rule rule);

/* Counts so many games of one result, in which the filter's player had `side`, or GMK_EMPTY. */
void score_count(library_score *score, gmk_result result, gmk_color side, int games);

/* What `mover` made of the games that have a result, in percent; -1 if none has. */
int score_percent(const library_score *score, gmk_color mover);

/* The same for the filter's player. */
int score_player_percent(const library_score *score);

/* The player's if the answer is for one, and otherwise the mover's. */
int answer_percent(const library_answer *answer, const library_score *score);

#endif
