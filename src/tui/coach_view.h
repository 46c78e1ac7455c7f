/* The coach on the game's screen: hints, overlays and analysis, and the way to its own screens. */
#ifndef TUI_COACH_VIEW_H
#define TUI_COACH_VIEW_H

#include "tui/view.h"

/* For `tui.coach`. NULL if memory ran out. It does no work until one of its keys is pressed. */
view *coach_view_new(void);

#endif
