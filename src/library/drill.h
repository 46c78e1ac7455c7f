/* Practising a repertoire. The drill plays the other side's moves from a book, in any orientation,
 * checks the player's, and brings back the positions that were missed. */
#ifndef LIBRARY_DRILL_H
#define LIBRARY_DRILL_H

#include "core/game.h"
#include "library/answer.h"

typedef struct drill drill;

typedef struct {
    /* Fills the answer with what the repertoire has. */
    void (*look_up)(void *context, const board *b, gmk_color to_move, library_answer *answer);
    void *context;
    gmk_color side;   /* the player's */
    const char *name; /* tells this repertoire's misses from those of others */
    const char *file; /* where misses are kept for another day, or NULL */
    uint64_t seed;
} drill_terms;

typedef struct {
    int lines, right, wrong;
    int to_repeat;  /* missed positions that will come back */
    bool repeating; /* this line began at one */
    bool missed;    /* the position on the board was, just now; its answers may be shown */
    bool line_over;
    bool unsaved; /* the misses could not be written */
} drill_standing;

/* Lines start from the position that `start` shows; the first is begun. GMK_ERR_NO_MOVE if the
 * repertoire has no move for the player to find from there. drill_free takes NULL too. */
gmk_status drill_new(const drill_terms *terms, const gmk_game *start, drill **made);
void drill_free(drill *d);

/* The line so far, at its end. It is replaced with each new line. */
const gmk_game *drill_game(const drill *d);
drill_standing drill_standing_of(const drill *d);

/* What the repertoire has for the position on the board, and which of that counts as right. */
const library_answer *drill_answer(const drill *d);
bool drill_accepts(const drill *d, const library_move *move);

/* A right move is played and answered. A wrong one is not played, and gives GMK_ERR_ARGUMENT. */
gmk_status drill_try(drill *d, gmk_point at);

/* Counts the position as missed, without a try. */
void drill_give_up(drill *d);

gmk_status drill_next_line(drill *d);

#endif
