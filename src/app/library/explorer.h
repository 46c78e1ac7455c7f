/* The explorer: an activity in which every position shown is looked up in the library. Nothing that
 * is tried on its board is saved. */
#ifndef APP_EXPLORER_H
#define APP_EXPLORER_H

#include "app/app.h"
#include "app/work.h"
#include "library/library.h"

/* Files being added to the library, or taken out. The rest is the work's while that runs. */
typedef struct {
    work work;
    atomic_bool waiting; /* for another import */
    bool forgets, done;
    record_options options;
    library_tally tally;
    buffer path, complaints, error;
} library_change;

typedef struct {
    activity base;
    library *lib;

    library_filter filter;
    buffer player, since, source; /* the filter's texts */

    library_answer answer;
    uint64_t revision; /* of the board that the answer is for */
    uint64_t edition;  /* grows with each answer */
    bool stale;        /* the filter or the library has changed since */
    bool failed;
    buffer game_title; /* of the library's game on the board */

    library_change change;
} explorer;

/* The explorer on top. explorer_enter opens it first if need be, where explorer_of gives NULL. */
explorer *explorer_of(const app *a);
explorer *explorer_enter(app *a);

/* The user's library or, on a kiosk or if that cannot be read, one with the engine's book alone. */
library *explorer_open_library(app *a);

/* The nearest activity, from `from` down, that has a file open; or NULL. Its tree is one more book.
 */
const activity *explorer_find_book(const activity *from);

/* That activity, if the filter lets its book through. */
const activity *explorer_book(const explorer *e);

/* Puts the game on the board, at its current node, and takes it over. */
void explorer_show(explorer *e, gmk_game *game);

/* Copies the filter and its texts; `since` is its date as it was typed. */
void explorer_set_filter(explorer *e, const library_filter *filter, const char *since);

/* Brings the answer up to date with the board and the filter. */
void explorer_look_up(explorer *e);

/* Says the library's latest error, and returns false. */
bool explorer_complain(explorer *e);

/* In explorer_page.c. */
void explorer_describe(const activity *self, page *out);

/* In explorer_files.c. */
void explorer_end_change(explorer *e);
void explorer_list_source(listing *list, const library_source *source, action_id id);

#endif
