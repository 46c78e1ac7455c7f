/* What the explorer's files share. */
#ifndef APP_EXPLORER_INSIDE_H
#define APP_EXPLORER_INSIDE_H

#include "app/library/excursion.h"
#include "app/library/explorer.h"
#include "base/job.h"
#include "library/drill.h"

/* A change to the library, made on a thread of its own. The texts are the job's while it runs. */
typedef struct {
    job work;
    atomic_int percent;
    atomic_bool waiting; /* for another import */
    bool forgets, done;
    record_options options;
    library_tally tally;
    buffer path, complaints, error;
} library_change;

/* This stands for a file in the argument of `drill`. */
#define ENGINE_BOOK_WORD "engine"

/* What is drilled: a tree in memory, a source of the library, or with neither the engine's book. */
typedef struct {
    const gmk_game *tree;
    gmk_game *loaded; /* the tree, if it was read for the drill */
    buffer path, title;
    gmk_color side;
} repertoire;

typedef struct {
    mode base;
    app *app;
    library *lib;
    excursion away;

    library_filter filter;
    buffer player, since, source; /* the filter's texts */
    library_answer answer;
    uint64_t revision; /* of the board that the answer is for */
    bool stale;        /* the filter or the library has changed since */
    bool failed;
    buffer game_title; /* of the library's game on the board */

    library_change change;

    drill *drill; /* NULL while exploring */
    repertoire drilled;
    buffer verdict, remark; /* on the latest try; the remark is the book's */
} explorer;

/* NULL outside the library. */
explorer *explorer_of(const app *a);

/* The same, entering the library first if need be. NULL, with that said, if it cannot. */
explorer *explorer_enter(app *a);

/* Puts the game on the board, at its current node, and takes it over. NULL is out of memory. */
bool explorer_show(explorer *e, gmk_game *game);

/* Ends a drill, and brings the answer up to date. */
void explorer_explore(explorer *e);

/* Says the library's latest error, and returns false. */
bool explorer_complain(explorer *e);

/* In app/library/explorer_files.c. */
void change_poll(explorer *e);
void change_add_status(const explorer *e, buffer *out);
void change_end(explorer *e);
void explorer_list_source(listing *list, const library_source *source, action_id id);

/* In app/library/explorer_drill.c: the mode's operations while there is a drill. */
bool drill_intercept(explorer *e, const action_call *call);
void drill_add_status(const explorer *e, buffer *out);
void drill_describe(const explorer *e, buffer *title, buffer *text);
void drill_mark(const explorer *e, board_marks *marks);
void drill_list_controls(const explorer *e, controls *keys, controls *buttons);
void drill_begin_line(explorer *e);

/* In app/library/explorer_repertoire.c. */
void drill_end(explorer *e);

#endif
