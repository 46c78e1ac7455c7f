/* Looking through a game, playing on from anywhere in it, and setting up a position. */
#ifndef PLAY_BROWSE_H
#define PLAY_BROWSE_H

#include "play/play.h"

/* Makes the game one to look through, not to play, until play_from_here: nobody is asked to move,
 * undo and redo step, and its record is saved as it came. */
void play_browse(play *p);
bool play_is_browsing(const play *p);

/* Viewing. None of these changes the main line. A remote move brings the board back to the tip. */
refusal play_step(play *p, int moves);        /* negative: back; as far as it can */
refusal play_go_to_move(play *p, int number); /* along the line shown; 0 is the start */
refusal play_go_to_end(play *p);              /* the game as it stands */
refusal play_go_to_node(play *p, const node *n);
refusal play_switch_variation(play *p, int way);     /* +1 or -1, at the nearest fork behind */
refusal play_set_comment(play *p, const char *text); /* of the node shown; "" removes it */

/* Makes the position shown the game as it stands; what followed it stays as a variation. A game
 * that had ended, or had moves deleted, keeps its file, and this one gets another. */
refusal play_from_here(play *p);

/* Setting up starts from the position shown, and ends in a new game, which is browsed. With `keep`
 * false the game from before comes back. A position that is left in any other way stays among the
 * past games. */
refusal play_setup_begin(play *p);
refusal play_setup_stone(play *p, gmk_point at, gmk_color color); /* GMK_EMPTY clears */
refusal play_setup_clear(play *p);
refusal play_setup_mover(play *p, gmk_color to_move); /* GMK_EMPTY: by the count of stones */
refusal play_setup_end(play *p, bool keep);

#endif
