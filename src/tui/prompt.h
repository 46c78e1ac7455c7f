/* Asking the user: for a line of text under the board, for several in a box, or for yes or no. */
#ifndef TUI_PROMPT_H
#define TUI_PROMPT_H

#include "tui/view.h"

void prompt_ask(front_end *self, const question *q);

#endif
