/* The view at the bottom of the stack: playing a game, and looking through one. */
#ifndef TUI_GAME_VIEW_H
#define TUI_GAME_VIEW_H

#include "tui/view.h"

/* The stones of a five light up one after another, this far apart. */
enum { GAME_VIEW_LIGHT_MS = 90, GAME_VIEW_LIGHTS = 6 };

typedef struct {
    view view;
    bool had_turn; /* to ring when the turn comes back in a remote game */
    buffer chat;   /* the latest lines */
} game_view;

/* NULL if memory ran out. */
view *game_view_new(void);

/* Its `draw`. */
void game_view_draw(view *self, tui *t);

#endif
