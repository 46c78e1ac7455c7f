/* Trees of any size, for the tests and the benchmark of saving. */
#ifndef PLAY_LARGE_TREE_H
#define PLAY_LARGE_TREE_H

#include "core/game.h"

/* A 15x15 tree of `nodes` nodes, up to 1,400,000, with ten moves from each position. Every
 * `comment_gap`th node has a comment; 0 gives none. It shows the end of its main line. */
gmk_game *large_tree(size_t nodes, size_t comment_gap);

#endif
