/* The pages that teach the game, and the one with the player's record. */
#ifndef TUI_HELP_H
#define TUI_HELP_H

#include "tui/view.h"

void help_open(tui *t);
void help_open_record(tui *t);

#endif
