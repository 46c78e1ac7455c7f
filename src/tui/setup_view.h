/* Setting up a position stone by stone. */
#ifndef TUI_SETUP_VIEW_H
#define TUI_SETUP_VIEW_H

#include "tui/view.h"

void setup_view_open(tui *t);

#endif
