/* Going through a book of any kind, of which one can only ask what it has in a position. */
#ifndef LIBRARY_BOOK_WALK_H
#define LIBRARY_BOOK_WALK_H

#include "library/answer.h"

typedef struct {
    /* Fills the answer with what the book has. */
    void (*look_up)(void *context, const board *b, gmk_color to_move, library_answer *answer);
    void *context;
} any_book;

/* Whether a line goes on with the move; a label alone is not that. */
static inline bool move_goes_on(const library_move *move)
{
    return move->in_book || move->score.games || move->engine_lines;
}

/* `label` is that of the move that led to the position, or "". */
typedef void position_visitor(const library_answer *answer, const char *label, void *context);

/* Visits up to `most` positions from this one on, the nearest first. Gives the number of lines
 * that they make: one, and one more for each further move at a fork. */
int book_walk(const any_book *book, const board *b, gmk_color to_move, int most,
              position_visitor *visit, void *context);

#endif
