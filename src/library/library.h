/* The library: the games and books that were added, the player's own games, and the engine's book.
 * docs/library.md describes it. One thread uses a library at a time; threads and programs may each
 * have their own for the same file. */
#ifndef LIBRARY_LIBRARY_H
#define LIBRARY_LIBRARY_H

#include "base/progress.h"
#include "library/answer.h"
#include "library/game_opening.h"
#include "record/record.h"

typedef struct library library;

/* Opens nothing until it is asked. With `file` NULL it has only the engine's book. The finished
 * games in `own_folder`, which may be NULL, are taken in by themselves. NULL without memory. */
library *library_new(const char *file, const char *own_folder);
void library_free(library *lib);

/* The one in the user's data folder, with the games that are saved by themselves. */
library *library_of_user(void);

/* Why the latest call returned false: a translated phrase that may hold a file's name. */
const char *library_error(const library *lib);

/* Whether there is more than the engine's book to be had. If not, the error says what is missing.
 */
bool library_is_available(library *lib);

/* {0} lets everything through. Books have no players or dates, so those two leave books out. */
typedef struct {
    bool has_rule;
    gmk_rule rule;
    const char
        *player; /* each of its words is part of one player's name, whatever the case and accents */
    int since;   /* from library_parse_date */
    const char *source; /* only this file, or the files in this folder; an error if it is unknown */
    bool whole_name;    /* `player` has all the words of the name, and no others */
    bool has_side;      /* only the player's games with this colour */
    gmk_color side;
} library_filter;

/* Reads YEAR, YEAR-MONTH or YEAR-MONTH-DAY as a number that sorts; 0 if `text` is no such date. */
int library_parse_date(const char *text);

/* On false the answer still has what the engine's book says. */
bool library_find(library *lib, const board *b, gmk_color to_move, const library_filter *filter,
                  library_answer *answer);

enum { LIBRARY_OPENING_MOVES = 24 };

/* Texts are the file's own, and "" where it says nothing. */
typedef struct {
    int64_t id;
    const char *black, *white, *date, *event, *round, *path;
    int number; /* in its file, from 1 */
    int moves;
    gmk_rule rule;
    gmk_result result;
    bool own;
    gmk_color side; /* of the filter's player; GMK_EMPTY if it names none */
    game_opening opening;
    int first_count; /* its first moves, as it was played; none after set-up stones or a pass */
    gmk_point first[LIBRARY_OPENING_MOVES];
    bool goes_on;   /* from the position that was asked for, */
    gmk_point next; /* with this move */
} library_game;

typedef struct {
    int skip, most; /* of the games, the latest first */
    void (*visit)(const library_game *game, void *context);
    void *context;
} library_page;

/* Visits one page of the games that reach the position; `total` is how many there are in all. */
bool library_games(library *lib, const board *b, gmk_color to_move, const library_filter *filter,
                   const library_page *page, int *total);

/* The game, turned to match the position and showing it. The caller frees it. NULL on failure. */
gmk_game *library_open_game(library *lib, int64_t id, const board *b, gmk_color to_move);

typedef struct {
    const char *path;
    int64_t files, games, book_moves;
    int size; /* of its first board */
    bool own;
} library_source;

typedef void source_visitor(const library_source *source, void *context);

/* Every file, in the order of their paths. */
bool library_sources(library *lib, source_visitor *visit, void *context);

/* The same for people: a folder of many files is one source, whose path ends in a slash, and the
 * player's own games are one, without a path. */
bool library_grouped_sources(library *lib, source_visitor *visit, void *context);

typedef struct {
    record_options options; /* the size, rule and charset to read with */
    /* Each of these may be NULL. `progress` counts bytes; `wait` is called over and over while
     * another import is waited for; `complain` gets a line that names a file and its fault. */
    const atomic_bool *stop;
    progress_callback *progress;
    void (*wait)(void *context);
    void (*complain)(const char *line, const char *skipped_path, void *context);
    void *context;
} library_import;

/* Only what is safely on disk is counted. */
typedef struct {
    int64_t files, games, book_moves;
    int64_t skipped; /* files that could not be read */
    int64_t copies;  /* of the games, those that the library had already */
} library_tally;

/* Adds files, and folders with all below them. A file is in the library whole or not at all,
 * whatever happens. False if the library itself failed, or if it was stopped. */
bool library_add(library *lib, const char *const *paths, int count, const library_import *how,
                 library_tally *added);

/* Forgets a file, or all those in a folder; they need not exist any more. */
bool library_remove(library *lib, const char *path, const library_import *how,
                    library_tally *removed);

#endif
