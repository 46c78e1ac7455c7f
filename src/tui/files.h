/* Saving by name, and opening a file, a past game or another game of a collection. */
#ifndef TUI_FILES_H
#define TUI_FILES_H

#include "tui/view.h"

void files_save(tui *t);
void files_open(tui *t);
void files_pick_game(tui *t);

#endif
