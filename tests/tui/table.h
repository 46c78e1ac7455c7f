/* What the screen tests share. */
#ifndef TUI_TABLE_H
#define TUI_TABLE_H

#include "support/scratch.h"
#include "support/screen.h"

/* The game in the scratch home, after its first frame. */
screen *table_open(screen_options options);
#define TABLE(...) table_open((screen_options){.arguments = SCREEN_WORDS(__VA_ARGS__)})

/* Types each point of a list split by spaces. */
void table_play(screen *s, const char *moves);

/* The screen's place for a point, going by the coordinates drawn, on a board of one row a point. */
void table_find(screen *s, const char *point, int *column, int *row);

/* Waits for the point to show `text`, which is three characters with the point in the middle or
 * the point's one character alone. */
void table_wait_point(screen *s, const char *point, const char *text);

/* Waits for the latest saved game's main line, such as "h8 i9". */
void table_wait_saved(screen *s, const char *moves);

/* Quits by key, and checks the exit status and the terminal. */
void table_leave(screen *s);

#endif
