/* One game's tree as a book: the nodes that show a position in any orientation, after any order of
 * moves. Only lines whose every stone fits the position are followed, so it needs no index, and is
 * quick in a tree of millions. */
#ifndef LIBRARY_TREE_BOOK_H
#define LIBRARY_TREE_BOOK_H

#include "core/game.h"
#include "library/answer.h"

/* `way` turns the match's points into the position's. Return false to stop. */
typedef bool match_visitor(const node *match, int way, void *context);

/* In the tree's order. A line that clears or recolours a stone is not followed past that. */
void tree_book_visit(const gmk_game *game, const board *b, gmk_color to_move, match_visitor *visit,
                     void *context);

/* Adds the variations, labels and comments that the tree has for the answer's position, but for
 * those of `except`, which may be NULL. */
void tree_book_consult(const gmk_game *game, const node *except, library_answer *answer);

#endif
