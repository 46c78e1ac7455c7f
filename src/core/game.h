/* A game's tree, for the rest of the project.
 *
 * The board shows the `current` node. The main line, the game as it stands, runs from the root
 * through first children to `tip`. Playing, undo and redo move both; stepping moves only
 * `current`. After an undo the tip has children: they are what redo plays. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/judge.h"
#include "core/node.h"

const board *game_board(const gmk_game *game);
node *game_root(const gmk_game *game);
node *game_current(const gmk_game *game);
node *game_tip(const gmk_game *game);

/* The first walks the whole tree, the second no more than `count` nodes of it. */
size_t game_node_count(const gmk_game *game);
bool game_has_more_nodes(const gmk_game *game, size_t count);

/* A new game of just the line from the root to `end`, with its notes; NULL without memory. */
gmk_game *game_copy_line(const gmk_game *game, const node *end);

/* A new game of the whole tree, at the same node; NULL without memory. */
gmk_game *game_copy(const gmk_game *game);

bool game_is_on_main_line(const gmk_game *game, const node *n);

/* The child of `n` that plays this move, or NULL. */
node *game_find_move(const node *n, gmk_color color, gmk_point at);

/* The node of the latest move up to the current node, or NULL. */
node *game_last_move(const gmk_game *game);

/* The row that won the game; if the last move made a row that the rule rejects, that one;
 * otherwise LINE_SHORT. */
judge_line game_line(const gmk_game *game);

/* As gmk_game_play, but a forbidden move is taken and loses, as in a match. */
gmk_status game_play_strict(gmk_game *game, gmk_point at);

/* Stepping. Each remembers the way it went, so game_forward retraces game_back. */
bool game_back(gmk_game *game);
bool game_forward(gmk_game *game);
void game_go_to(gmk_game *game, node *target);

/* Makes the path to the current node the main line, ending there. */
void game_commit(gmk_game *game);

/* Building, for readers and for setting up. The first two add a last child to the current node
 * and step to it, in constant time for a tree built depth first, leaving the tip and preferred
 * children alone. A forbidden move is taken and loses; a pass is taken under every rule. */
gmk_status game_add_move(gmk_game *game, gmk_color color, gmk_point at);
gmk_status game_add_node(gmk_game *game);

/* Steps to the parent without remembering the way. */
void game_leave(gmk_game *game);

/* Removes the current node, which has a parent and no children, and steps to the parent. */
void game_drop(gmk_game *game);

/* Puts a stone (or GMK_EMPTY) in the current node, which has no move and no children. Follow a
 * batch of them with game_settle. */
gmk_status game_set_stone(gmk_game *game, gmk_point at, gmk_color color);

/* Judges a position that was set up and names the side to move: `to_move` or, for GMK_EMPTY,
 * White if Black has more stones and otherwise Black. */
gmk_status game_settle(gmk_game *game, gmk_color to_move);

/* For core/edit.c, which keeps the current node and the tip in the tree. game_unlink takes `n` and
 * all below it out, to live on until the game is freed, and gives the sibling before it;
 * game_link puts it back after that sibling, or first for NULL. */
node *game_unlink(gmk_game *game, node *n);
void game_link(node *n, node *before);
void game_set_tip(gmk_game *game, node *tip);
void game_turn(gmk_game *game, int way);

#endif
