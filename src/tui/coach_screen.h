/* What the coach's own screens share. It is the first member of each view's struct. */
#ifndef TUI_COACH_SCREEN_H
#define TUI_COACH_SCREEN_H

#include "base/job.h"
#include "tui/view.h"

typedef struct {
    view view;
    job work;
    play *paused; /* the game, if this screen stopped it and its clocks */
} coach_screen;

/* Pauses a game that goes on, and shows the screen. */
void coach_screen_open(coach_screen *s, tui *t, const view_ops *ops);
void coach_screen_close(coach_screen *s, tui *t);

/* For the view's operations: wake for the work, and leave when another game takes the board. */
int coach_screen_watch(view *self, const tui *t, int64_t *deadline);
void coach_screen_hear(view *self, tui *t, const play_event *event);
void coach_screen_destroy(view *self);

/* Moves `*index` along a line of moves that ends at `last`, by the stepping keys, left, right and
 * the wheel. False for other input. */
bool coach_screen_step(const input *in, int *index, int last);

#endif
