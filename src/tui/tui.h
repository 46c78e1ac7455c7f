/* The curses front end. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "app/app.h"

extern const front_end tui_front_end;

/* Whether standard input and output are a terminal that can place its cursor. Where they are not,
 * use plain mode. */
bool tui_is_usable(void);

/* Shows the app until the user leaves. False, with that said, if the terminal cannot be set up. */
bool tui_run(app *a);

#endif
