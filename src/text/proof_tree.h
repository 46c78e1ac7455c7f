/* A whole proof as a game's variations. */
#ifndef TEXT_PROOF_TREE_H
#define TEXT_PROOF_TREE_H

#include "core/game.h"
#include "engine/solver/tree.h"

/* A proof of more moves than this, written out, spells out each position only once. */
enum { PROOF_TREE_FULL_SIZE = 200000 };

/* Adds the tree, which is of the game's current position, below the current node, and stays there;
 * stepping forward then follows the proof's main line. Moves that the game already has are shared.
 * Each defence that was a choice gets a comment. Past `full_size`, a line that reaches an earlier
 * line's position ends with a comment that says so. */
gmk_status proof_tree_add(gmk_game *game, const proof_tree *tree, int full_size);

#endif
