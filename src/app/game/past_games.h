/* The list of the games that were saved by themselves. */
#ifndef APP_PAST_GAMES_H
#define APP_PAST_GAMES_H

#include "app/app.h"
#include "play/archive.h"

/* The latest first, without those that have no stone. Each row's argument is the game's file. */
listing past_games_list(const app *a);

/* As archive_latest_unfinished, but it passes over what was left on the study board. */
const archive_entry *past_games_to_continue(archive_list *list, int limit);

#endif
