/* What a user does and looks for, in the screen tests. */
#ifndef TUI_USER_H
#define TUI_USER_H

#include "support/scratch.h"
#include "support/screen.h"

/* The game in the scratch home, after its first frame. */
screen *user_open(screen_options options);
#define USER(...) user_open((screen_options){.arguments = SCREEN_WORDS(__VA_ARGS__)})

/* Types each point of a list split by spaces. */
void user_play(screen *s, const char *moves);

/* The screen's place for a point, going by the coordinates drawn, on a board of one row a point. */
void user_find(screen *s, const char *point, int *column, int *row);

/* Waits for the point to show `text`, which is three characters with the point in the middle or
 * the point's one character alone. */
void user_wait_point(screen *s, const char *point, const char *text);

/* Waits for the point to be lit as one of a winning five, or not to be. */
void user_wait_lit(screen *s, const char *point, bool lit);

/* Waits for the latest saved game's main line, such as "h8 i9". */
void user_wait_saved(screen *s, const char *moves);

/* Opens a game with stones side by side, a last move and forbidden points, crosses them in every
 * direction, and returns the most bytes that one step of the cursor took. */
int user_dearest_step(screen_options options);

/* Quits with Ctrl-C, from any activity, and checks the exit status and the terminal. */
void user_leave(screen *s);

#endif
