/* The curses front end. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include <stdbool.h>

struct app;

/* Whether standard input and output are a terminal that can place its cursor. Where they are not,
 * use plain mode. */
bool tui_is_usable(void);

/* Shows the app's game until the user leaves, and returns the exit status. */
int tui_run(struct app *a);

#endif
