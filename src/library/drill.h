/* Practising a repertoire. The drill plays the other side's moves from a book, in any orientation,
 * checks the player's, and brings back the positions that were missed. */
#ifndef LIBRARY_DRILL_H
#define LIBRARY_DRILL_H

#include "core/game.h"
#include "library/labels.h"
#include "library/soundness.h"

typedef struct drill drill;

typedef struct {
    /* Fills the answer with what the repertoire has. */
    void (*look_up)(void *context, const board *b, gmk_color to_move, library_answer *answer);
    void *context;
    gmk_color side;   /* the player's */
    const char *name; /* tells this repertoire's misses from those of others */
    const char *file; /* where misses and bad labels are kept for another day, or NULL */
    uint64_t seed;
} drill_terms;

typedef struct {
    int lines, right, wrong;
    int to_repeat;  /* missed positions that will come back */
    bool repeating; /* this line began at one */
    bool missed;    /* the position on the board was, just now; its answers may be shown */
    bool line_over;
    bool unsaved; /* the misses or the labels could not be written */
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
move_soundness drill_soundness(const drill *d, const library_move *move);
bool drill_accepts(const drill *d, const library_move *move);

typedef struct {
    label_set used;
    label_set bad;    /* as the user said, or else as proposed */
    bool to_be_asked; /* the book has labels, and the user has not said which are bad */
} drill_labels;

const drill_labels *drill_labels_of(const drill *d);

/* Remembers the user's answer, and judges the position on the board again. */
void drill_set_bad_labels(drill *d, const label_set *bad);

/* A right move is played and answered. A wrong one is not played, and gives GMK_ERR_ARGUMENT. */
gmk_status drill_try(drill *d, gmk_point at);

/* Counts the position as missed, without a try. */
void drill_give_up(drill *d);

gmk_status drill_next_line(drill *d);

#endif
