/* The new-game form. */
#ifndef TUI_FORM_H
#define TUI_FORM_H

#include "tui/view.h"

void form_open(tui *t);

#endif
